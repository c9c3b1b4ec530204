"""What every session says, and reading what is sent. The client's types are generated from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from renao.bots.coach.hints import Hint
from renao.core.errors import RenaoError
from renao.core.messages import Message, excerpt, message
from renao.rooms.choices import Choices

Body = TypeVar("Body", bound=BaseModel)
Read = TypeVar("Read")

PROTOCOL_VERSION = 1  # of the part that docs/program/protocol.md promises
MAX_MESSAGE_BYTES = 4096


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    id: Annotated[int, Field(ge=0, lt=2**53)] = 0  # comes back in the reply


class Hello(Request):
    """The first message. With no token, or one that the table does not know, you watch."""

    type: Literal["hello"]
    protocol: int | None = None
    token: Annotated[str | None, Field(repr=False)] = None
    seat: int | Literal["public"] | None = None
    changes: bool = False  # it takes what has changed in place of a whole snapshot


class Ping(Request):
    type: Literal["ping"]


@dataclass
class Reply:
    """Sent once a change is stored, and after the snapshot that shows it."""

    id: int = 0
    error: Message | None = None
    token: str | None = None
    choices: Choices | None = None
    words: list[str] | None = None
    hints: list[Hint] | None = None
    type: Literal["reply"] = "reply"


@dataclass(frozen=True)
class Failure:
    """The body of an HTTP error, or the last message of a session or a stream."""

    error: Message
    text: str  # in English
    type: Literal["failure"] = "failure"


def failure(reason: Message) -> Failure:
    return Failure(reason, RenaoError.wording(reason))


def describe_invalid(errors: Sequence[Any]) -> Message:
    """The first of Pydantic's complaints."""
    field = ".".join(map(str, errors[0]["loc"])) or "JSON"
    return message("server.malformed", field=excerpt(field), cause=excerpt(errors[0]["msg"], 160))


def read_body(model: type[Body], text: str | bytes) -> Body:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        raise RenaoError(describe_invalid(error.errors())) from None


def read_as(adapter: TypeAdapter[Read], text: str | bytes) -> Read:
    try:
        return adapter.validate_json(text)
    except ValidationError as error:
        raise RenaoError(describe_invalid(error.errors())) from None


def id_in(text: str | bytes) -> int:
    """So that the sender of a malformed request can still tell which one was refused."""
    try:
        request_id = from_json(text, allow_inf_nan=False)["id"]
    except (ValueError, LookupError, TypeError):
        return 0
    return request_id if type(request_id) is int and -(2**63) <= request_id < 2**64 else 0
