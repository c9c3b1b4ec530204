"""Errors, as they go over the wire."""

from collections.abc import Sequence
from typing import Any

from renao.core.errors import RenaoError
from renao.core.messages import Message, excerpt, message
from renao.server.protocol import Failure


class Forbidden(RenaoError):
    """Not from where the request came."""


class TooLarge(RenaoError):
    """The request is past a stated limit."""


def failure(reason: Message) -> Failure:
    return Failure(reason, RenaoError.wording(reason))


def describe(errors: Sequence[Any]) -> Message:
    """The first of Pydantic's complaints."""
    field = ".".join(map(str, errors[0]["loc"])) or "JSON"
    return message("server.malformed", field=excerpt(field), cause=excerpt(errors[0]["msg"], 160))
