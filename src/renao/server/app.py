"""The web application, and running it until it is told to stop."""

import asyncio
import contextlib
import signal
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.server.answers import as_json
from renao.server.doors import Doors
from renao.server.failures import Forbidden, TooLarge, describe, failure
from renao.server.pages import CLIENT, pages
from renao.server.routes import reference_routes, table_routes
from renao.tables.errors import Busy, NotFound
from renao.tables.hall import Hall
from renao.tables.reviews import Reviewer
from renao.tables.store import Store, Unavailable

_STATUSES: dict[type, int] = {NotFound: 404, Forbidden: 403, TooLarge: 413, Busy: 503}


def create_app(hall: Hall, doors: Doors, client: Path = CLIENT) -> FastAPI:
    app = FastAPI(title="Renao", docs_url=None, redoc_url=None, openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=6)

    @app.get("/healthz")
    async def health() -> Response:
        healthy = await hall.is_healthy()
        return as_json({"ok": healthy}, 200 if healthy else 503)

    reviewer = Reviewer(hall.minds)
    for router in (reference_routes(reviewer), table_routes(hall, doors), pages(client)):
        app.include_router(router)

    @app.exception_handler(RenaoError)
    async def refuse(_: Request, error: RenaoError) -> Response:
        down = isinstance(error.__cause__, Unavailable)
        return as_json(failure(error.reason), 503 if down else _STATUSES.get(type(error), 400))

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
        return as_json(failure(describe(error.errors())), 400)

    @app.exception_handler(HTTPException)
    async def refuse_unrouted(request: Request, error: HTTPException) -> Response:
        asked = excerpt(f"{request.method} {request.scope['path']}")
        return as_json(failure(message("server.no-page", page=asked)), error.status_code)

    @app.exception_handler(ClientDisconnect)
    async def shrug(_request: Request, _error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    return app


async def run(store: Store, doors: Doors, keep_days: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    hall, stop = Hall(store, keep_days=keep_days), asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl-C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    await hall.start()
    doors.start(create_app(hall, doors))
    try:
        await stop.wait()
    finally:
        await hall.minds.end_reviews()
        await doors.close()
        await hall.close()
