"""The web application, and running it until it is told to stop."""

import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.meetups.live.manager import MeetupManager
from renao.rooms.messages import PROTOCOL_VERSION, describe_invalid, failure
from renao.server.api.invitations import invitation
from renao.server.api.network import network_routes
from renao.server.api.openapi import description
from renao.server.api.pages import CLIENT, pages
from renao.server.api.polling import PeerCalls, polling_routes
from renao.server.api.reopening import reopen
from renao.server.api.routes import HttpAdapter
from renao.server.api.socket import socket_routes
from renao.server.cycle_collector import CycleCollector
from renao.server.failures import refusal
from renao.server.keep_awake import KeepAwake, forbid_sleep
from renao.server.responses import as_json
from renao.server.transport.listeners import Listeners
from renao.server.transport.middleware import GuardMiddleware
from renao.service.call import Service
from renao.service.limits import Quotas
from renao.storage.sql import SqlStore
from renao.study.reviews import Reviewer
from renao.tables.live.room_manager import RoomManager
from renao.workers.service import WorkerPools

log = logging.getLogger(__name__)


def create_app(
    meetups: MeetupManager,
    workers: WorkerPools,
    listeners: Listeners,
    client: Path = CLIENT,
    calls: PeerCalls | None = None,
) -> FastAPI:
    app = FastAPI(title="Renao", version=str(PROTOCOL_VERSION), openapi_url=None)
    service = Service(
        tables=meetups.tables,
        meetups=meetups,
        coach=workers,
        reviewer=Reviewer(workers),
        read_upload=workers.read_upload,
        encode=orjson.dumps,
        invite=partial(invitation, listeners),
    )
    quotas = Quotas(listeners.settings.limits)
    adapter = HttpAdapter(service, listeners, quotas)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(GuardMiddleware, listeners.settings, quotas)

    @app.get("/api/openapi.json", include_in_schema=False)
    async def describe_routes() -> Response:
        return as_json(description(app))

    @app.api_route("/healthz", methods=["GET", "HEAD"], include_in_schema=False)
    async def health() -> Response:
        healthy = await meetups.tables.is_healthy()
        return as_json({"ok": healthy}, 200 if healthy else 503)

    app.include_router(adapter.router())
    app.include_router(network_routes(adapter))
    app.include_router(socket_routes(service, listeners, quotas))
    app.include_router(polling_routes(service, listeners, quotas, calls))
    app.include_router(pages(client, listeners.settings.public_url))

    @app.exception_handler(RenaoError)
    async def refuse(_: Request, error: RenaoError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
        return as_json(failure(describe_invalid(error.errors())), 400)

    @app.exception_handler(HTTPException)
    async def refuse_unrouted(request: Request, error: HTTPException) -> Response:
        asked = excerpt(f"{request.method} {request.scope['path']}")
        return as_json(failure(message("server.no-page", page=asked)), error.status_code)

    @app.exception_handler(ClientDisconnect)
    async def ignore_disconnect(_request: Request, _error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    return app


async def run(store: SqlStore, listeners: Listeners, on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_ready` is called once it is settled who can come in."""
    workers, stop = WorkerPools(), asyncio.Event()
    manager = RoomManager(store, workers)
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl-C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    await manager.start()
    if keep_days := listeners.settings.keep_days:
        manager.start_expiring(store, keep_days)
    calls = store.peers.calls if store.peers else None
    meetups = MeetupManager(store, manager)
    await meetups.start()
    if listeners.settings.public_url is None:
        await reopen(listeners, meetups, store)
    listeners.start(create_app(meetups, workers, listeners, calls=calls))
    chores = [asyncio.create_task(CycleCollector(listeners.count_connections).run())]
    if sys.platform == "win32":
        chores.append(asyncio.create_task(KeepAwake(manager.has_live_game, forbid_sleep).run()))
    log.info("started")
    try:
        on_ready()
        await stop.wait()
    finally:
        for chore in chores:
            chore.cancel()
        await workers.end_reviews()
        await listeners.close()
        await manager.close()
        await workers.close()
        log.info("stopped")
