"""A host's limits, as the service asks about them. Nobody may try every code."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from renao.core.errors import RenaoError
from renao.rooms.errors import NotFound
from renao.service.call import Asker, Found
from renao.service.limits import Caller, Quotas

_EVEN_SECONDS = 0.25  # longer than a table takes to read, so the wait tells nothing


def asker_at(caller: Caller, quotas: Quotas, token: str | None, *, is_owner: bool = False) -> Asker:
    return Asker(caller.address, token, is_owner, _AddressAllowance(caller, quotas))


@dataclass(frozen=True)
class _AddressAllowance:
    caller: Caller
    quotas: Quotas

    def count_tables(self, count: int = 1) -> None:
        self.quotas.count_tables(self.caller, count)

    def count_advice(self) -> None:
        self.caller.advice.take()

    def count_upload(self) -> None:
        self.caller.records.take()

    async def look_up(self, find: Callable[[], Awaitable[Found]], token: str | None) -> Found:
        """An address that is out of guesses gets one answer for every code, but for its token's."""
        caller = self.caller
        if caller.guesses.left() - caller.looking_up < 1:
            return await self._look_up_own(find, token)
        caller.looking_up += 1
        try:
            return await find()
        except NotFound:
            caller.guesses.take()
            raise
        finally:
            caller.looking_up -= 1

    async def _look_up_own(self, find: Callable[[], Awaitable[Found]], token: str | None) -> Found:
        if token is not None:
            clock = asyncio.get_running_loop().time
            answer_at = clock() + _EVEN_SECONDS
            with contextlib.suppress(RenaoError):
                room = await find()
                if room.log.model.knows(token):
                    return room
            await asyncio.sleep(answer_at - clock())
        raise self.caller.guesses.refusal()
