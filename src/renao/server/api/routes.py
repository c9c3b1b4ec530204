"""The service's routes, over HTTP."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from renao.protocol import Opened
from renao.rooms.names import is_table_code
from renao.server.api.bodies import read_bytes
from renao.server.api.openapi import REFUSALS, takes
from renao.server.api.owner import is_owner
from renao.server.responses import HEADERS, as_json, encode
from renao.server.transport.listeners import Listeners
from renao.server.transport.middleware import caller_of
from renao.service import meetups, reference, seats, study, tables
from renao.service.allowance import asker_at
from renao.service.call import Call, Service
from renao.service.limits import Quotas
from renao.service.routing import Events, File, Route

_ROUTES = [*reference.routes, *study.routes, *tables.routes, *seats.routes, *meetups.routes]
_Token = Annotated[str | None, Header(alias="Renao-Token")]  # a proxy may be using `Authorization`
_UNBUFFERED = HEADERS | {"X-Accel-Buffering": "no"}  # by nginx; gzip leaves this type alone


@dataclass(frozen=True)
class HttpAdapter:
    service: Service
    listeners: Listeners
    quotas: Quotas

    def call(self, request: Request, token: str | None = None) -> Call:
        owns = is_owner(request, self.listeners.settings)
        asker = asker_at(caller_of(request), self.quotas, token, is_owner=owns)
        read = partial(read_bytes, request, seconds=self.quotas.limits.slow_body)
        return Call(self.service, asker, read)

    def router(self) -> APIRouter:
        router = APIRouter(prefix="/api", responses=REFUSALS)
        for route in _ROUTES:
            self._add(router, route)
        return router

    def _add(self, router: APIRouter, route: Route) -> None:
        async def endpoint(request: Request, token: str | None = None, **given: object) -> Response:
            answer = await route.answer(self.call(request, token), given)
            if route.creates and isinstance(answer, Opened) and is_table_code(answer.code):
                self.listeners.note_visit(request, answer.code, opened=True)
            return _response(route, answer)

        endpoint.__signature__ = _signature(route)  # type: ignore[attr-defined]
        endpoint.__doc__ = route.handler.__doc__
        router.add_api_route(
            f"/{route.path}",
            endpoint,
            methods=[route.method],
            name=route.handler.__name__,
            dependencies=[Depends(self._hold_upload_slot)] if route.is_upload else [],
            openapi_extra=None if route.takes is None else takes(route.takes),
            **_describe_answer(route),
        )

    async def _hold_upload_slot(self, request: Request) -> AsyncIterator[None]:
        """Until the answer has been sent."""
        with self.quotas.uploads.held(caller_of(request).address):
            yield


def _signature(route: Route) -> Signature:
    """FastAPI reads from it what to parse. A token is of one room, so it comes only with a code."""
    named = partial(Parameter, kind=Parameter.KEYWORD_ONLY)
    parameters = [named("request", annotation=Request)]
    for each in route.parameters:
        in_path = f"{{{each.name}}}" in route.path
        kind = each.annotation if in_path else Annotated[each.annotation, Query()]
        parameters.append(named(each.name, annotation=kind, default=each.default))
    if "{code}" in route.path:
        parameters.append(named("token", annotation=_Token, default=None))
    return Signature(parameters)


def _describe_answer(route: Route) -> dict[str, Any]:
    kind = route.holds or route.signature.return_annotation
    if kind is None:
        return {"status_code": 204}
    if kind is File:
        return {"response_class": Response}
    if kind is Events:
        content: dict[str, Any] = {"content": {"text/event-stream": {}}}
        return {"response_class": Response, "responses": {200: content}}
    return {"response_model": kind, "status_code": 201 if route.creates else 200}


def _response(route: Route, answer: object) -> Response:
    match answer:
        case None:
            return Response(status_code=204)
        case Events():
            return _EventStream(answer)
        case File(content, media_type) if route.is_upload:
            # A stream does not end, and give up its slot, until it has been read.
            return StreamingResponse(iter([content]), 200, HEADERS, media_type)
        case File(content, media_type, name):
            saving = {"Content-Disposition": f'attachment; filename="{name}"'} if name else {}
            return Response(content, 200, HEADERS | saving, media_type)
    return as_json(answer, 201 if route.creates else 200)


class _EventStream(Response):
    """Server-sent events, which are followed for just as long as the client is there."""

    def __init__(self, events: Events) -> None:
        super().__init__()
        self._events = events

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._events.following as events:
            lines = (b"data: " + encode(event) + b"\n\n" async for event in events)
            stream = StreamingResponse(lines, 200, _UNBUFFERED, "text/event-stream")
            await stream(scope, receive, send)
