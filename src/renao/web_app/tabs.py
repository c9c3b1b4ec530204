"""The tables' `Peers`: the browser's other tabs, which share its database."""

import asyncio
import secrets
import time
from typing import NamedTuple

from pydantic_core import from_json, to_json

from renao.rooms.names import is_meetup_code
from renao.rooms.store import PeerListener, PeerState, Visit
from renao.web_app.bridge import Port

HEARTBEAT_SECONDS = 1.5
SILENCE_SECONDS = 5  # after which a tab is taken to be frozen or closed


class _OtherTab(NamedTuple):
    heard_at: float
    visits: dict[str, Visit]


class Tabs:
    """Every tab in which a table is open runs its bots and timer, and waits for no other.

    A phone freezes a hidden tab without warning, so an elected leader could hold up the tab in
    sight. When two tabs move at once, the log takes one entry and the other tab catches up.
    Who is connected to a tab counts in the others for as long as its heartbeats keep coming.
    """

    def __init__(self, broadcast_channel: Port) -> None:
        self._channel = broadcast_channel
        self._name = secrets.token_hex(8)
        self._visits: dict[str, tuple[PeerListener, Visit]] = {}
        self._others: dict[str, _OtherTab] = {}

    async def run(self) -> None:
        beating = asyncio.create_task(self._beat())
        try:
            self._send_visits()  # which the others answer with theirs
            while (text := await self._channel.receive()) is not None:
                self._hear(text)
        finally:
            beating.cancel()

    def visit(self, code: str, listener: PeerListener, visit: Visit) -> None:
        self._visits[code] = listener, visit
        self._send_visits()
        asyncio.get_running_loop().call_soon(self._give_peer_state, code)

    def leave(self, code: str) -> None:
        self._visits.pop(code, None)
        self._send_visits()

    def broadcast(self, code: str, note: str) -> None:
        self._send("note", code, note)

    def announce_entry(self, code: str, number: int) -> None:
        self._send("entry", code, number)

    def announce_erasure(self, code: str) -> None:
        self._send("erased", code)

    async def wait_for_peer_state(self, code: str) -> None:
        self._give_peer_state(code)

    def _hear(self, text: str) -> None:
        match from_json(text):
            case ["entry", str(code), int(number)] if code in self._visits:
                self._visits[code][0].on_entry(number)
            case ["note", str(code), str(note)] if code in self._visits:
                self._visits[code][0].on_note(note)
            case ["erased", str(code)] if code in self._visits:
                self._visits[code][0].mark_behind()
            case ["visits", str(name), dict(visits)]:
                if name not in self._others:
                    self._send_visits()
                theirs = {code: Visit(*visit) for code, visit in visits.items()}
                self._others[name] = _OtherTab(time.monotonic(), theirs)
                for code in self._visits:
                    self._give_peer_state(code)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self._watched():
                self._send_visits()
            for name, other in list(self._others.items()):
                if time.monotonic() - other.heard_at > SILENCE_SECONDS:
                    del self._others[name]
                    for code, visit in other.visits.items():
                        # Its people could not move, and need time to find this tab.
                        self._give_peer_state(code, time.time() if visit.members else 0)

    def _watched(self) -> dict[str, Visit]:
        return {code: visit for code, (room, visit) in self._visits.items() if room.is_watched}

    def _send_visits(self) -> None:
        self._send("visits", self._name, self._watched())

    def _send(self, *news: object) -> None:
        self._channel.send(to_json(news).decode())

    def _give_peer_state(self, code: str, timer_from: float = 0) -> None:
        if code not in self._visits:
            return
        listener, visit = self._visits[code]
        theirs = [tab.visits[code] for tab in self._others.values() if code in tab.visits]
        members = frozenset(member for each in theirs for member in each.members)
        timer_from = max([timer_from, *(each.timer_from for each in theirs)])
        leads = listener.is_watched or is_meetup_code(code)  # which may have a deletion to finish
        listener.on_peer_state(PeerState(members, None if leads else visit, timer_from))
