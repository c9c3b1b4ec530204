"""Errors, as HTTP sends them."""

import math

from fastapi import Response

from renao.core.errors import RenaoError
from renao.rooms.errors import Busy, Forbidden, NotFound, TooLarge, TooMany, TooSlow
from renao.rooms.messages import failure
from renao.rooms.store import Unavailable
from renao.server.responses import as_json

_STATUSES: dict[type, int] = {
    Forbidden: 403,
    NotFound: 404,
    TooSlow: 408,
    TooLarge: 413,
    TooMany: 429,
    Busy: 503,
}


def refusal(error: RenaoError) -> Response:
    down = isinstance(error.__cause__, Unavailable)
    response = as_json(failure(error.reason), 503 if down else _STATUSES.get(type(error), 400))
    if isinstance(error, TooMany):
        response.headers["Retry-After"] = str(math.ceil(error.seconds))
    return response
