"""rust-nostr's relay, behind a proxy that adds TLS and writes down what browsers send it."""

import asyncio
import contextlib
import ssl
import sys
from pathlib import Path

from nostr_sdk import LocalRelayBuilder, RateLimit
from websockets import ConnectionClosed
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from tests.peers.addresses import RELAY_PORT, SERVERS

INNER_PORT = 7000


async def main(certificate, transcript, events_per_minute):
    limit = RateLimit(max_reqs=500, notes_per_minute=events_per_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(INNER_PORT).rate_limit(limit).build()
    await relay.run()

    async def forward(source, target, note=lambda _: None):
        with contextlib.suppress(ConnectionClosed):
            async for message in source:
                note(message)
                await target.send(message)
        await target.close()

    async def handle(browser):
        async with connect(f"ws://127.0.0.1:{INNER_PORT}", proxy=None) as inner:
            await asyncio.gather(
                forward(browser, inner, lambda message: transcript.write(f"{message}\n")),
                forward(inner, browser),
            )

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    async with serve(handle, SERVERS, RELAY_PORT, ssl=tls) as server:
        await server.serve_forever()


if __name__ == "__main__":
    with Path(sys.argv[2]).open("a", buffering=1, encoding="utf-8") as file:
        asyncio.run(main(sys.argv[1], file, int(sys.argv[3])))
