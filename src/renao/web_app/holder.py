"""Whoever holds the device that the web app runs on. They are its owner, and have no limits."""

from collections.abc import Awaitable, Callable

from renao.protocol import Invitation
from renao.service.call import Asker, Found
from renao.service.links import home_of


class _Unlimited:
    def count_tables(self, count: int = 1) -> None: ...

    def count_advice(self) -> None: ...

    def count_upload(self) -> None: ...

    async def look_up(self, find: Callable[[], Awaitable[Found]], token: str | None) -> Found:
        return await find()


def holder(token: str | None) -> Asker:
    return Asker("this device", token, is_owner=True, allowance=_Unlimited())


def invite(page: str, ending: str, is_owner: bool) -> Invitation:
    """The page adds the key that leads to this device, which Python never sees."""
    return Invitation(link=home_of(page) + ending, local=False, can_open=is_owner, networks=[])
