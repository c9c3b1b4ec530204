"""The requests of a session at a table. The client's types are generated from these."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from renao.core.errors import RenaoError
from renao.core.messages import message
from renao.rooms.errors import refused
from renao.rooms.messages import PROTOCOL_VERSION, Hello, Ping, Request, read_as
from renao.tables.commands import handover, lobby, play


class Arrive(Request):
    """Become a member. The reply has the token, which is given only this once."""

    type: Literal["arrive"]


class Look(Request):
    """See the table from one of your seats, or with no hand at all."""

    type: Literal["look"]
    seat: int | Literal["public"] | None


class Ask(Request):
    """What may follow these words of a move? If nothing may, the reply says why."""

    type: Literal["ask"]
    seat: int
    words: list[str]


class Suggest(Request):
    """A sensible way to finish a move that starts with these words."""

    type: Literal["suggest"]
    seat: int
    words: list[str]


class AskHint(Request):
    """The best few moves. Requests that are sent after this one may be answered before it."""

    type: Literal["hint"]
    seat: int


class Hurry(Request):
    """Alone against bots: skip ahead to your next choice."""

    type: Literal["hurry"]
    seat: int


class React(Request):
    type: Literal["react"]
    player: int
    name: Literal["clap", "wow", "laugh", "think", "oops", "thanks"]


ClientMessage = (
    Hello
    | Arrive
    | Look
    | Ask
    | Suggest
    | AskHint
    | Hurry
    | React
    | Ping
    | lobby.Join
    | lobby.AddBot
    | lobby.SwapBot
    | lobby.Remove
    | lobby.SetBot
    | handover.Claim
    | handover.AnswerClaim
    | lobby.Lock
    | lobby.Arrange
    | lobby.Configure
    | lobby.SetTiming
    | lobby.SetHints
    | lobby.SetOpenHands
    | play.Deal
    | play.PlayMove
    | play.PlayMoves
    | play.TakeBack
    | play.Withdraw
    | play.Pause
    | play.SetLastRound
    | play.Stop
    | play.Clear
)
_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


def read_request(text: str | bytes) -> ClientMessage:
    return read_as(_CLIENT_MESSAGE, text)


def read_hello(text: str | bytes) -> Hello:
    hello = read_request(text)
    if not isinstance(hello, Hello):
        raise refused("hello-first")
    if hello.protocol not in (None, PROTOCOL_VERSION):
        raise RenaoError(message("server.other-protocol", known=PROTOCOL_VERSION))
    return hello
