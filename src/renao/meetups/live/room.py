"""A meetup in memory."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass

from renao.meetups.live.table_entries import opening_entries
from renao.meetups.model import entries
from renao.meetups.model.meetup import Meetup
from renao.meetups.model.standings import Standing, standings_by_round
from renao.meetups.store import MeetupStore
from renao.rooms.base_room import BaseRoom
from renao.rooms.presence import Watcher
from renao.rooms.store import EntryRow
from renao.rooms.stored_log import StoredLog, rows_for
from renao.tables.live.room_manager import RoomManager


@dataclass(frozen=True)
class Progress:
    """Of a game that is running, as a spectator sees it."""

    scores: list[int]  # by seat
    waiting: list[int]  # seats
    bots: list[int]  # seats
    last_round: bool


class MeetupLog(StoredLog[Meetup, entries.Entry]):
    """A deal opens its games' tables in the same transaction, so a crash leaves all or none."""

    def __init__(self, code: str, store: MeetupStore) -> None:
        super().__init__(Meetup(code), entries.read, store)
        self._append_all = store.append_all

    def _append(self, added: Sequence[entries.Entry], rows: list[EntryRow]) -> Awaitable[None]:
        logs = {self.model.code: rows}
        for entry in added:
            if isinstance(entry, entries.Dealt):
                logs[entry.code] = rows_for(opening_entries(self.model, entry), 0)
        return self._append_all(logs)


class MeetupRoom(BaseRoom[Meetup, entries.Entry]):
    """Its presence knows each person by their id."""

    def __init__(self, code: str, store: MeetupStore, tables: RoomManager) -> None:
        super().__init__(MeetupLog(code, store), store.peers)
        self.meetup = self.log.model
        self.tables = tables
        self.progress: dict[str, Progress] = {}  # by code
        self.overseers: set[Watcher] = set()  # the organisers' pages, which show the progress
        self._standings: tuple[int, list[list[Standing]]] = 0, []

    def show_progress(self, code: str, progress: Progress) -> None:
        if self.progress.get(code) != progress:
            self.progress[code] = progress
            for watcher in self.overseers:
                watcher.changed.set()

    def standings(self) -> list[list[Standing]]:
        """Overall, and then for each round. They are worked out once for every viewer."""
        meetup = self.meetup
        results = sum(not pairing.is_running for pairing in meetup.pairings.values())
        if self._standings[0] != results:
            self._standings = results, standings_by_round(meetup)
        return self._standings[1]
