"""The HTTP routes, all under `/api`."""

import asyncio
from typing import Annotated, TypeVar

import orjson
from fastapi import APIRouter, Query, Request, Response, WebSocket
from pydantic import BaseModel, ValidationError

from renao import locales, registry
from renao.core import record as records
from renao.core.errors import RenaoError
from renao.core.game import Game
from renao.core.messages import excerpt, message
from renao.server import protocol
from renao.server.answers import HEADERS, as_json
from renao.server.doors import Doors
from renao.server.failures import Forbidden, TooLarge, describe
from renao.server.invitations import at_the_keyboard, invitation
from renao.server.socket import serve_socket
from renao.server.streams import ReviewStream
from renao.tables.errors import NotFound
from renao.tables.frames import Lookout, film
from renao.tables.hall import Hall
from renao.tables.lessons import lesson
from renao.tables.opening import NewTable
from renao.tables.reviews import Reviewer, read_order

Model = TypeVar("Model", bound=BaseModel)


class OpenNetwork(BaseModel):
    address: str
    page: str


async def _body(request: Request, limit: int) -> bytes:
    """Up to a chunk past the limit, and no more."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            break
    return body


async def _read(request: Request, model: type[Model]) -> Model:
    body = await _body(request, protocol.MAX_MESSAGE_BYTES)
    if len(body) > protocol.MAX_MESSAGE_BYTES:
        raise TooLarge(message("server.too-large", limit=protocol.MAX_MESSAGE_BYTES))
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise RenaoError(describe(error.errors())) from None


def _game_info(game: Game) -> protocol.GameInfo:
    options = [protocol.OptionInfo(o.name, o.default, list(o.values)) for o in game.options]
    return protocol.GameInfo(game.name, [*game.players], [*game.minutes], options, game.facts)


def reference_routes(reviewer: Reviewer) -> APIRouter:
    """Those that need no table."""
    router = APIRouter(prefix="/api")

    @router.get("/games", response_model=protocol.Shelf)
    async def games() -> Response:
        infos = [_game_info(game) for game in registry.GAMES.values()]
        return as_json(protocol.Shelf(infos, list(registry.BOT_LEVELS), records.MAX_BYTES))

    @router.get("/catalogues/{language}", response_model=dict[str, str])
    async def catalogue(language: str) -> Response:
        if language not in locales.LANGUAGES:
            raise NotFound(message("server.no-page", page=excerpt(language)))
        return as_json(locales.catalogue(language))

    @router.get("/lessons/{game}")
    async def first_game(game: str) -> Response:
        return as_json(await asyncio.to_thread(lesson, game))

    @router.post("/films")
    async def make_film(request: Request, seat: Annotated[Lookout, Query()] = "open") -> Response:
        record = records.parse(await _body(request, records.MAX_BYTES))
        return as_json(await asyncio.to_thread(film, record, seat))

    @router.post("/reviews")
    async def review(
        request: Request, seat: Annotated[list[int] | None, Query()] = None
    ) -> Response:
        record = records.parse(await _body(request, records.MAX_BYTES))
        return ReviewStream(reviewer, await asyncio.to_thread(read_order, record, seat or []))

    return router


def table_routes(hall: Hall, doors: Doors) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.post("/tables", response_model=protocol.Opened, status_code=201)
    async def open_table(request: Request) -> Response:
        return as_json(protocol.Opened(*await hall.open(await _read(request, NewTable))), 201)

    @router.get("/tables/{code}", response_model=protocol.Summary)
    async def summary(code: str) -> Response:
        table = (await hall.room(code)).table
        seated = [table.seating.players[player].name for player in table.seating.seats]
        results = list(table.results.values())
        return as_json(
            protocol.Summary(table.code, table.game.name, seated, table.is_playing, results)
        )

    @router.get("/tables/{code}/records/{number}")
    async def record(code: str, number: int) -> Response:
        table = (await hall.room(code)).table
        told = table.record(number)
        name = f"renao-{told['game']}-{table.code}-{number}.json"
        headers = HEADERS | {"Content-Disposition": f'attachment; filename="{name}"'}
        body = orjson.dumps(told, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
        return Response(body, headers=headers, media_type="application/json")

    @router.get("/tables/{code}/invitation", response_model=protocol.Invitation)
    async def invite(request: Request, code: str, page: str) -> Response:
        return as_json(invitation(request, doors, page, (await hall.room(code)).table.code))

    @router.post("/network", status_code=204)
    async def let_phones_join(request: Request) -> None:
        wanted = await _read(request, OpenNetwork)
        if not at_the_keyboard(request, wanted.page):
            raise Forbidden(message("server.own-machine-only"))
        doors.open(wanted.address)
        doors.remember()

    @router.websocket("/tables/{code}/socket")
    async def table_socket(socket: WebSocket, code: str) -> None:
        await serve_socket(socket, hall, code)

    return router
