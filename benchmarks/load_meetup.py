"""A club night over real WebSockets: how long a new round takes to reach every phone."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Any

import orjson
from load_clients import HTTP
from websockets.asyncio.client import ClientConnection, connect


class Connection:
    """To a meetup or a table. `seen` is its latest snapshot."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.seen: Any = None
        self.received = 0  # bytes

    async def until(self, condition: Callable[[Any], object]) -> None:
        while not (self.seen and condition(self.seen)):
            await self._read()

    async def ask(self, kind: str, **fields: object) -> None:
        await self.socket.send(orjson.dumps({"type": kind, **fields}), text=True)
        while (await self._read())["type"] != "reply":
            pass

    async def _read(self) -> Any:
        frame = await self.socket.recv(decode=False)
        self.received += len(frame)
        received = orjson.loads(frame)
        if received.get("error"):
            raise RuntimeError(received["error"])
        if received["type"] != "reply":
            self.seen = received
        return received


async def connect_to(url: str, code: str, token: str, **hello: object) -> Connection:
    address = f"ws{url[4:]}api/tables/{code}/socket"
    socket = await connect(address, proxy=None, ping_interval=None, max_queue=None)
    await socket.send(orjson.dumps({"type": "hello", "token": token, **hello}), text=True)
    return Connection(socket)


async def _go_to_table(url: str, phone: Connection, token: str, number: int) -> Connection:
    """As the page does: it hears of its game, connects to that table, and is sent its hand."""
    await phone.until(
        lambda seen: seen["round"] == number and seen["tables"][:1] and seen["tables"][0]["pairing"]
    )
    table = await connect_to(url, phone.seen["tables"][0]["pairing"]["code"], token)
    await table.until(lambda seen: seen["match"]["view"]["seat"] is not None)
    return table


async def seconds_to_reseat(url: str, people: int, rounds: int) -> list[float]:
    """For each round, from the organiser's request until the last person has their hand."""
    answer = await asyncio.to_thread(HTTP.post, f"{url}api/meetups", json={"game": "dintao"})
    opened = answer.raise_for_status().json()
    organiser, phones = await connect_to(url, opened["code"], opened["token"]), {}
    for number in range(people):
        token = secrets.token_hex(16)
        phones[token] = await connect_to(url, opened["code"], token)
        await phones[token].ask("join", name=f"Guest {number}")
    waits = []
    for number in range(1, rounds + 1):
        began = time.monotonic()
        moving = asyncio.gather(*(_go_to_table(url, phones[each], each, number) for each in phones))
        await organiser.ask("seat", round=max(number - 1, 1), next=number > 1, by="standings")
        await organiser.ask("deal-all", round=number)
        tables = await moving
        waits.append(time.monotonic() - began)
        await organiser.ask("stop", round=number)
        await organiser.until(lambda seen: not any(t["pairing"]["running"] for t in seen["tables"]))
        await asyncio.gather(*(table.socket.close() for table in tables))
    await asyncio.gather(*(each.socket.close() for each in [organiser, *phones.values()]))
    return waits
