"""The built client."""

import contextlib
import gzip
import html
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from renao.core.messages import excerpt, message
from renao.rooms.errors import NotFound
from renao.server.settings import PublicUrl

CLIENT = Path(__file__).parent.with_name("client")

# Not `mimetypes`: on Windows it reads the registry, where scripts are often `text/plain`.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


@lru_cache(maxsize=16)
def _compressed(body: bytes) -> bytes:
    """Once, or each visitor would cost the games some milliseconds."""
    return gzip.compress(body)


def _read(folder: Path, name: str) -> bytes:
    """The name is looked up in a listing, so no path can lead anywhere else.

    The listing is fresh each time, since the client may be rebuilt under a running server.
    """
    with contextlib.suppress(OSError):
        for path in folder.rglob("*"):
            if path.relative_to(folder).as_posix() == name:
                return path.read_bytes()
    if name == "index.html":
        raise NotFound(message("server.no-client"))
    raise NotFound(message("server.no-page", page=excerpt(name)))


def _with_whole_picture_address(page: bytes, home: str) -> bytes:
    """A chat shows a link's picture only if its address is absolute. See `link-preview.ts`."""
    return page.replace(b'"preview.png"', f'"{html.escape(home)}preview.png"'.encode())


def pages(folder: Path, public_url: PublicUrl | None = None) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.api_route("/{name:path}", methods=["GET", "HEAD"])
    def page(request: Request, name: str) -> Response:
        name = name or "index.html"
        body = _read(folder, name)
        is_page = name == "index.html"
        if is_page:  # `GuardMiddleware` has checked the host
            home = public_url or f"{request.scope['scheme']}://{request.headers.get('host', '')}/"
            body = _with_whole_picture_address(body, str(home))
        hashed = name.startswith("assets/")
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get("accept-encoding", ""):
            # The page differs by host, so keeping it would push the large files out.
            body = gzip.compress(body) if is_page else _compressed(body)
            headers["Content-Encoding"] = "gzip"
        media_type = _TYPES.get(Path(name).suffix, "application/octet-stream")
        return Response(body, headers=headers, media_type=media_type)

    return router
