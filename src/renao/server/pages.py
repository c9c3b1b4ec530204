"""The built client."""

from pathlib import Path

from fastapi import APIRouter, Response

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.tables.errors import NotFound

CLIENT = Path(__file__).with_name("client")

# Not `mimetypes`: on Windows it reads the registry, where scripts are often `text/plain`.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def pages() -> APIRouter:
    """Only the files that the build left are served, so no path can lead anywhere else."""
    files = {
        path.relative_to(CLIENT).as_posix(): path for path in CLIENT.rglob("*") if path.is_file()
    }
    router = APIRouter(include_in_schema=False)

    @router.api_route("/{name:path}", methods=["GET", "HEAD"])
    def page(name: str) -> Response:
        if not files:
            raise RenaoError(message("server.no-client"))
        path = files.get(name or "index.html")
        if path is None:
            raise NotFound(message("server.no-page", page=excerpt(name)))
        hashed = name.startswith("assets/")
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "Content-Security-Policy": _POLICY,
            "X-Content-Type-Options": "nosniff",
        }
        media_type = _TYPES.get(path.suffix, "application/octet-stream")
        return Response(path.read_bytes(), headers=headers, media_type=media_type)

    return router
