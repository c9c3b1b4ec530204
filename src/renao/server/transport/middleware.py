"""What every request passes first: whom it is for, whose page sent it, and how many there are."""

import contextlib
import ipaddress
import re
from dataclasses import dataclass

from fastapi import WebSocket
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.rooms.base_session import ChannelClosed
from renao.rooms.errors import Forbidden
from renao.server.addresses import address_of
from renao.server.failures import refusal
from renao.server.settings import Settings
from renao.server.transport.websocket import WebSocketChannel
from renao.service.limits import Caller, Quotas, log_refusal

POLLING_PATH = "/api/channel"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
    (b"referrer-policy", b"same-origin"),  # a page's address has its table's code
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
]
_HOST = re.compile(r"(\[[^]]*]|[^:]*)(:\d*)?")
# Reserved names, which nobody on the internet can point at this machine.
_PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".home.arpa", ".test")


def caller_of(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.scope["caller"]
    return caller


@dataclass
class GuardMiddleware:
    app: ASGIApp
    settings: Settings
    quotas: Quotas

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                event = {**event, "headers": [*event["headers"], *_HEADERS]}
            await send(event)

        try:
            self._check(scope)
        except RenaoError as error:
            if scope["type"] == "http":
                await refusal(error)(scope, receive, send_with_headers)
            else:
                with contextlib.suppress(ChannelClosed):
                    channel = WebSocketChannel(WebSocket(scope, receive, send))
                    await channel.accept()  # or a browser would not be told why
                    await channel.close_with_failure(error)
        else:
            await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, scope: Scope) -> None:
        address = address_of(scope["client"][0] if scope["client"] else "")
        caller = scope["caller"] = self.quotas.caller(address)
        path, headers = scope["path"], Headers(scope=scope)
        if path != "/healthz":  # a monitor may know the server by any name
            self._check_names(headers, caller)
        (caller.polls if path == POLLING_PATH else caller.requests).take()
        # A handshake that a proxy has stripped keeps its key.
        if scope["type"] == "http" and "sec-websocket-key" in headers:
            reason = message("server.no-upgrade")
            log_refusal(caller.address, reason)
            raise RenaoError(reason)

    def _check_names(self, headers: Headers, caller: Caller) -> None:
        """Another site's page must not use this server, even by pointing its own name at it."""
        public = self.settings.public_url
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        ours = (None, f"http://{host}", f"https://{host}", public and public.origin)
        if not _is_our_name(host, public.host if public else None):
            reason = message("server.unknown-host", host=excerpt(host))
        elif origin not in ours:
            reason = message("server.unknown-origin", origin=excerpt(origin))
        else:
            if "x-forwarded-for" in headers and not self.settings.trusted_proxies:
                log_refusal(caller.address, message("server.untrusted-proxy"))
            return
        log_refusal(caller.address, reason)
        raise Forbidden(reason)


def _is_our_name(host: str, public_name: str | None) -> bool:
    if not (found := _HOST.fullmatch(host)):
        return False
    if found[1] == public_name or found[1].endswith(_PRIVATE_DOMAINS):
        return True
    try:
        ipaddress.ip_address(found[1].strip("[]"))
    except ValueError:
        return "." not in found[1]  # a machine's own name, on its network
    return True
