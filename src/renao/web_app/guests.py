"""Those who ask from other devices. Each was invited to one table or meetup, and has limits."""

from collections.abc import Iterable

from renao.core.messages import message
from renao.rooms.base_session import ChannelClosed
from renao.rooms.errors import Forbidden, TooLarge
from renao.rooms.messages import MAX_MESSAGE_BYTES
from renao.rooms.names import is_meetup_code, read_code
from renao.service.allowance import asker_at
from renao.service.call import Asker, Service
from renao.service.limits import Quotas
from renao.service.routing import Route, resolve
from renao.service.sessions import run_limited_session
from renao.web_app.bridge import Port
from renao.web_app.ports import PortChannel, send_failure


class Guest:
    """All the guests of one invitation count as one address, as a school's pupils do."""

    def __init__(self, service: Service, quotas: Quotas, invited_to: str) -> None:
        self._service = service
        self._quotas = quotas
        self._invited_to = read_code(invited_to)
        self._caller = quotas.caller(self._invited_to)

    def asker(self, token: str | None) -> Asker:
        return asker_at(self._caller, self._quotas, token and _within_size(token))

    async def resolve(
        self, routes: Iterable[Route], method: str, target: str
    ) -> tuple[Route, dict[str, object]]:
        """Only a route that says it is for guests, and only with a code that is theirs."""
        self._caller.requests.take()
        route, arguments = resolve(routes, method, _within_size(target))
        code = arguments.get("code")
        if not (route.for_guests and isinstance(code, str)):
            raise _not_invited()
        await self._check_invited(code)
        return route, arguments

    async def run_session(self, port: Port, code: str) -> None:
        self._caller.requests.take()
        await self._check_invited(_within_size(code))
        channel = _LimitedChannel(port)
        await run_limited_session(self._service, channel, code, self._quotas, self._caller)

    async def _check_invited(self, typed_code: str) -> None:
        """Any other code is never looked up, so the answer cannot tell whether it exists."""
        code, theirs = read_code(typed_code), self._invited_to
        if code == theirs:
            return
        if is_meetup_code(theirs):
            room = await self._service.meetups.room(theirs)
            if code in room.meetup.pairings:
                return
        raise _not_invited()


class _LimitedChannel(PortChannel):
    """A message that is too large ends the session, as it does a WebSocket."""

    async def receive(self) -> str:
        try:
            return _within_size(await super().receive())
        except TooLarge as error:
            send_failure(self._port, error)
            raise ChannelClosed from None


def _not_invited() -> Forbidden:
    return Forbidden(message("guest.not-invited"))


def _within_size(text: str) -> str:
    """Unlike a socket's text, JavaScript's may have half a character. That is replaced."""
    encoded = text.encode(errors="replace")
    if len(encoded) > MAX_MESSAGE_BYTES:
        raise TooLarge(message("server.too-large", limit=MAX_MESSAGE_BYTES))
    return encoded.decode()
