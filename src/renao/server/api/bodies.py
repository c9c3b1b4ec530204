"""Reading a request's body, within a size and a time."""

import asyncio

from fastapi import Request

from renao.core.messages import message
from renao.rooms.errors import TooSlow


async def read_bytes(request: Request, limit: int, seconds: float) -> bytes:
    """Up to a chunk past the limit, and no more."""
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    break
    except TimeoutError:
        raise TooSlow(message("server.too-slow", limit=round(seconds))) from None
    return bytes(body)
