"""The entries of a table's log. They are stored, so a field may be added but never changed.

A member is a browser with a token, and a player is a name in a seat or beside the table. Each is
known by the number of the entry that brought it.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from renao.core.options import Value

Pace = Literal["slow", "steady", "brisk", "fast"]
# A "grouped" move was sent by the player with the one before it, and is taken back with it.
Mover = Literal["player", "grouped", "bot", "forced"]


@dataclass(frozen=True)
class Configured:
    game: str
    options: dict[str, Value]
    type: Literal["configured"] = "configured"


@dataclass(frozen=True)
class Timed:
    pace: Pace
    timer: int  # seconds for a decision before a bot stands in; 0 for no limit
    type: Literal["timed"] = "timed"


@dataclass(frozen=True)
class HintsSet:
    """Until there is one of these, hints are on."""

    hints: bool
    type: Literal["hints-set"] = "hints-set"


@dataclass(frozen=True)
class HandsOpened:
    """This member's device shows its people's hands with no curtain; with None, no device does.

    It ends by itself once anyone at the table is on another device.
    """

    member: int | None
    type: Literal["hands-opened"] = "hands-opened"


@dataclass(frozen=True)
class Attached:
    """The table is for one game of another room's, which hosts it and says who has each seat."""

    meetup: str  # that room's code, under the key that is stored
    title: str
    round: int
    table: int
    type: Literal["attached"] = "attached"


@dataclass(frozen=True)
class Arrived:
    """The first member to arrive owns the table."""

    token_hash: str
    type: Literal["arrived"] = "arrived"


@dataclass(frozen=True)
class Hosted:
    member: int
    type: Literal["hosted"] = "hosted"


@dataclass(frozen=True)
class Resigned:
    """The host has left their seat, so the first person who can host does so at once."""

    member: int
    type: Literal["resigned"] = "resigned"


@dataclass(frozen=True)
class Recovered:
    """The server's owner hosts in place of a host who is away."""

    member: int
    type: Literal["recovered"] = "recovered"


@dataclass(frozen=True)
class Joined:
    name: str
    member: int | None  # None for a bot
    bot: str | None
    avatar: int | None = None  # None for the first that is free
    type: Literal["joined"] = "joined"


@dataclass(frozen=True)
class Left:
    player: int
    removed: bool = False  # by someone else
    type: Literal["left"] = "left"


@dataclass(frozen=True)
class BotSet:
    """A bot's level changes, or a bot stands in for a person, or (with None) stops doing so."""

    player: int
    bot: str | None
    type: Literal["bot-set"] = "bot-set"


@dataclass(frozen=True)
class Claimed:
    """A member asks to be given a player, or (with None) is turned down."""

    member: int
    player: int | None
    whole_device: bool = False  # with everyone who shares that player's device
    type: Literal["claimed"] = "claimed"


@dataclass(frozen=True)
class Handed:
    member: int
    player: int
    type: Literal["handed"] = "handed"


@dataclass(frozen=True)
class LinkMade:
    """Whoever has the key may move these players to their own browser."""

    key_hash: str
    players: list[int]
    type: Literal["link-made"] = "link-made"


@dataclass(frozen=True)
class LinkUsed:
    key_hash: str
    member: int
    type: Literal["link-used"] = "link-used"


@dataclass(frozen=True)
class Locked:
    locked: bool
    type: Literal["locked"] = "locked"


@dataclass(frozen=True)
class Arranged:
    seats: list[int]
    starter: int | None  # None leaves it to chance
    type: Literal["arranged"] = "arranged"


@dataclass(frozen=True)
class Dealt:
    seats: list[int]  # the players, from the one who starts
    draws: list[str]
    logs_hints: bool = False  # in a game from before `Hinted`, only the browser knew of them
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Continued:
    """In place of a deal: part of another game, with what one seat has not seen dealt afresh."""

    seats: list[int]
    draws: list[str]
    moves: list[str]
    seat: int
    secret_piles: dict[str, list[str]]  # by place
    type: Literal["continued"] = "continued"


@dataclass(frozen=True)
class Moved:
    seat: int
    move: str
    draws: list[str]
    by: Mover
    type: Literal["moved"] = "moved"


@dataclass(frozen=True)
class TakenBack:
    keep: int  # how many moves still stand
    type: Literal["taken-back"] = "taken-back"


@dataclass(frozen=True)
class Withdrawn:
    """A seat takes back its secret answer to a shared decision. The others' answers stand."""

    seat: int
    type: Literal["withdrawn"] = "withdrawn"


@dataclass(frozen=True)
class Hinted:
    """A seat is given its first hint of the game."""

    seat: int
    type: Literal["hinted"] = "hinted"


@dataclass(frozen=True)
class FellBack:
    """For the first time in the game, a fallback bot moves in place of the seat's own."""

    seat: int
    type: Literal["fell-back"] = "fell-back"


@dataclass(frozen=True)
class Paused:
    paused: bool
    type: Literal["paused"] = "paused"


@dataclass(frozen=True)
class LastRoundSet:
    at: float | None  # seconds since 1970; None calls it off
    type: Literal["last-round-set"] = "last-round-set"


@dataclass(frozen=True)
class LastRoundCalled:
    options: dict[str, Value]  # added to the game's, as if it had been dealt with them
    type: Literal["last-round-called"] = "last-round-called"


@dataclass(frozen=True)
class Stopped:
    """The game is finished early."""

    type: Literal["stopped"] = "stopped"


@dataclass(frozen=True)
class Cleared:
    """Back to the lobby."""

    type: Literal["cleared"] = "cleared"


HostingEntry = Hosted | Resigned | Recovered
HandoverEntry = Claimed | Handed | LinkMade | LinkUsed
SeatingEntry = Arrived | Joined | Left | BotSet | Locked | Arranged | HostingEntry | HandoverEntry
MatchEntry = Moved | TakenBack | Withdrawn | Paused | LastRoundSet | LastRoundCalled | Stopped
DealEntry = Dealt | Continued
NoteEntry = Hinted | FellBack  # these bear on a game's rating, and not on its play
SetUpEntry = Configured | Timed | HintsSet | HandsOpened | Attached
Entry = SetUpEntry | DealEntry | Cleared | SeatingEntry | MatchEntry | NoteEntry

_READER: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


def read(body: str) -> Entry:
    return _READER.validate_json(body)
