"""What an adapter hands to a route: who is asking, what they sent, and the host's parts."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from renao.core.messages import message
from renao.meetups.live.manager import MeetupManager
from renao.protocol import Invitation
from renao.rooms.errors import Forbidden, TooLarge
from renao.rooms.messages import MAX_MESSAGE_BYTES, Body, read_body
from renao.rooms.room_cache import AnyRoom
from renao.study.questions import Coach
from renao.study.reviews import Reviewer
from renao.tables.live.room_manager import RoomManager

Found = TypeVar("Found", bound=AnyRoom)
Made = TypeVar("Made")


class Allowance(Protocol):
    """The host's limits on one asker. Each method raises `TooMany` to refuse."""

    def count_tables(self, count: int = 1) -> None: ...

    def count_advice(self) -> None: ...

    def count_upload(self) -> None: ...

    async def look_up(self, find: Callable[[], Awaitable[Found]], token: str | None) -> Found:
        """Whatever is found by a code is found through this, since the code may be a guess."""


@dataclass(frozen=True)
class Asker:
    name: str  # for the log, and for taking turns
    token: str | None
    is_owner: bool  # they run the server, or hold the device
    allowance: Allowance

    def check_owner(self) -> None:
        if not self.is_owner:
            raise Forbidden(message("server.owner-only"))


class UploadReader(Protocol):
    async def __call__(self, body: bytes, work: Callable[[bytes], Made]) -> Made:
        """It may be done in another process, so `work` and its result must pickle."""


@dataclass(frozen=True)
class Service:
    tables: RoomManager
    meetups: MeetupManager
    coach: Coach
    reviewer: Reviewer
    read_upload: UploadReader
    encode: Callable[[object], bytes]  # as JSON; it must pickle too
    # It is given the address of the asker's page, the link's query and fragment, and `is_owner`.
    invite: Callable[[str, str, bool], Invitation]


@dataclass(frozen=True)
class Call:
    """The body is read only when a route asks for it, so a refusal need not wait for it."""

    service: Service
    asker: Asker
    read_bytes: Callable[[int], Awaitable[bytes]]  # it may stop once it is past that many

    async def read_within(self, limit: int) -> bytes:
        body = await self.read_bytes(limit)
        if len(body) > limit:
            raise TooLarge(message("server.too-large", limit=limit))
        return body

    async def read(self, model: type[Body], limit: int = MAX_MESSAGE_BYTES) -> Body:
        return read_body(model, await self.read_within(limit))
