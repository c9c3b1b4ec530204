"""How a route is declared, and what it may answer with.

A route is a function. It takes the `Call`, if it needs one, and then the parameters of its path and
query. It returns something to send as JSON, a `File`, `Events` or None, or raises a `RenaoError`.
"""

import contextlib
import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_args, get_origin
from urllib.parse import parse_qs, unquote

from pydantic import TypeAdapter, ValidationError

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.rooms.errors import NotFound
from renao.rooms.messages import describe_invalid

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])


@dataclass(frozen=True)
class File:
    content: bytes
    media_type: str = "application/json"
    name: str | None = None  # to save it under


@dataclass(frozen=True)
class Events:
    """The work goes on for as long as the context is open. The last event may be a `Failure`."""

    following: contextlib.AbstractAsyncContextManager[AsyncGenerator[object, None]]


@dataclass(frozen=True)
class Route:
    method: str
    path: str  # after `api/`
    handler: Callable[..., Awaitable[object]]
    takes: object  # the type of its body
    holds: object  # the type of the JSON in its `File`
    creates: bool
    is_upload: bool  # its body and its answer may be large
    for_guests: bool  # of a web app, who may use it with a code that they were invited to

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.handler)

    @property
    def parameters(self) -> list[inspect.Parameter]:
        return [each for each in self.signature.parameters.values() if each.name != "call"]

    def answer(self, call: object, arguments: dict[str, object]) -> Awaitable[object]:
        if "call" in self.signature.parameters:
            return self.handler(call, **arguments)
        return self.handler(**arguments)


class Routes(list[Route]):
    def add(
        self,
        line: str,
        *,
        takes: object = None,
        holds: object = None,
        creates: bool = False,
        is_upload: bool = False,
        for_guests: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`line` is a method and a path, such as `GET tables/{code}`."""

        def register(handler: Handler) -> Handler:
            method, path = line.split()
            self.append(Route(method, path, handler, takes, holds, creates, is_upload, for_guests))
            return handler

        return register


def resolve(routes: Iterable[Route], method: str, target: str) -> tuple[Route, dict[str, object]]:
    """The route for a path and query, and its arguments; for an adapter with no web framework."""
    path, _, query = target.partition("?")
    for route in routes:
        if route.method == method and (in_path := _match(route.path, path)) is not None:
            given = parse_qs(query, keep_blank_values=True) | in_path
            return route, {
                each.name: _argument(each, given, "path" if each.name in in_path else "query")
                for each in route.parameters
            }
    raise NotFound(message("server.no-page", page=excerpt(f"api/{path}")))


def _match(pattern: str, path: str) -> dict[str, list[str]] | None:
    wanted, given = pattern.split("/"), path.split("/")
    if len(wanted) != len(given):
        return None
    found = {}
    for part, text in zip(wanted, map(unquote, given), strict=True):
        if part.startswith("{") and text:
            found[part.strip("{}")] = [text]
        elif part != text:
            return None
    return found


def _argument(parameter: inspect.Parameter, given: dict[str, list[str]], place: str) -> object:
    name, kind = parameter.name, parameter.annotation
    errors: list[Any]
    if name in given:
        is_list = any(get_origin(each) is list for each in (kind, *get_args(kind)))
        try:
            return TypeAdapter(kind).validate_python(given[name] if is_list else given[name][-1])
        except ValidationError as error:
            errors = [each | {"loc": (place, name, *each["loc"])} for each in error.errors()]
    elif parameter.default is parameter.empty:
        errors = [{"loc": (place, name), "msg": "Field required"}]
    else:
        return parameter.default
    raise RenaoError(describe_invalid(errors))
