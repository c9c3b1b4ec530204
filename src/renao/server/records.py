"""The routes to which a record is uploaded: to step through it, or to have it reviewed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from renao.core import record as records
from renao.server.answers import HEADERS, encode
from renao.server.bodies import read_bytes
from renao.server.gate import caller_of
from renao.server.limits import Ledger
from renao.server.openapi import REFUSALS, takes
from renao.server.protocol import Record
from renao.server.streams import ReviewStream
from renao.tables.frames import Film, Lookout, film
from renao.tables.reviews import Reviewer, read_order

Made = TypeVar("Made")


def record_routes(reviewer: Reviewer, ledger: Ledger) -> APIRouter:
    one_at_a_time = asyncio.Lock()  # each busy thread takes turns with the games

    async def hold_a_place(request: Request) -> AsyncIterator[None]:
        """Until the answer has been sent."""
        caller = caller_of(request)
        with ledger.uploads.held(caller.address):
            caller.records.take()
            yield

    async def work_on(request: Request, work: Callable[[object], Made]) -> Made:
        body = await read_bytes(request, records.MAX_BYTES, ledger.limits.slow_body)
        async with one_at_a_time:
            return await asyncio.to_thread(lambda: work(records.parse(body)))

    router = APIRouter(prefix="/api", responses=REFUSALS, dependencies=[Depends(hold_a_place)])

    @router.post("/films", response_model=Film, openapi_extra=takes(Record))
    async def make_film(request: Request, seat: Annotated[Lookout, Query()] = "open") -> Response:
        body = await work_on(request, lambda record: encode(film(record, seat)))
        # A stream does not end, and give up its place, until it has been read.
        return StreamingResponse(iter([body]), 200, HEADERS, "application/json")

    @router.post(
        "/reviews",
        response_class=Response,
        responses={200: {"content": {"text/event-stream": {}}}},
        openapi_extra=takes(Record),
    )
    async def review(
        request: Request, seat: Annotated[list[int] | None, Query()] = None
    ) -> Response:
        order = await work_on(request, lambda record: read_order(record, seat or []))
        return ReviewStream(reviewer, order, caller_of(request).address)

    return router
