"""Making one viewer's snapshots."""

import time
from typing import Literal

from renao.core.options import settle
from renao.core.view import View
from renao.rooms.choices import choices_after
from renao.rooms.clock import seconds_until
from renao.rooms.encoder import JsonEncoder
from renao.rooms.presence import Watcher
from renao.tables.commands.base import may_host
from renao.tables.live.differences import differences
from renao.tables.live.room import Room
from renao.tables.live.snapshot import (
    Changes,
    ClaimInfo,
    DecisionInfo,
    HostAway,
    MatchInfo,
    PlayerInfo,
    Snapshot,
)
from renao.tables.live.succession import is_host_away, next_host
from renao.tables.model.match import Match
from renao.tables.model.seating import Player
from renao.tables.model.unrated import why_unrated


class Viewer:
    """Each snapshot has only the events that the last did not, so every one must be sent."""

    def __init__(self, room: Room, watcher: Watcher, encoder: JsonEncoder | None = None) -> None:
        self._room = room
        self._watcher = watcher
        self._wanted_seat: int | Literal["public"] | None = None
        self._wanted_in: Match | None = None
        self._events_key: tuple[int, int | None] | None = None  # the epoch and seat last sent
        self._sent = 0
        self._facts_key: object = None  # the game and options whose facts the viewer has
        self._encoder = encoder or JsonEncoder()
        self._table_key: object = None  # all that the last snapshot depended on, but for moves
        self._view: dict[str, object] = {}  # this and the next are as the viewer has them
        self._guide: dict[str, object] = {}

    def look(self, seat: int | Literal["public"] | None) -> None:
        """A seat is chosen for this game only: after the next deal it may be someone else's."""
        self._wanted_seat, self._wanted_in = seat, self._room.table.match
        self._table_key = None
        self._watcher.changed.set()

    def changes(self) -> Changes | None:
        """None if it takes a whole snapshot."""
        match = self._room.table.match
        if match is None or self._table_key != self._key() or self._watcher.reactions:
            return None
        if not self._sent or self._events_key is None:
            return None
        _, seat = self._events_key
        before, self._sent = self._sent, len(match.state.journal)
        old_view, old_guide = self._view, self._guide
        self._see(match, seat)
        return Changes(
            type="changes",
            view=differences(old_view, self._view),
            guide=differences(old_guide, self._guide),
            decision=None if seat is None else _decision(match, seat),
            events_before=before,
            events=match.views.events(seat, before),
            take_back=None if seat is None else match.take_back_point(seat),
            may_withdraw=seat is not None and match.may_withdraw(seat),
            seconds_left=self._seconds_left(match),
            last_round_in=_last_round_in(match),
        )

    def snapshot_json(self) -> bytes:
        return self._encoder.encode(self.snapshot())

    def snapshot(self) -> Snapshot:
        table, member = self._room.table, self._watcher.member
        seating, reactions = table.seating, list(self._watcher.reactions)
        self._watcher.reactions.clear()
        host_away = _host_away(self._room) if is_host_away(self._room) else None
        self._table_key = None if host_away else self._key()  # its countdown is in no `Changes`
        return Snapshot(
            type="table",
            code=table.code,
            attached=table.attached,
            game=table.game.name,
            options=table.options,
            facts=self._new_facts(),
            pace=table.pace,
            timer=table.timer,
            hints=table.hints,
            open_hands=member is not None and member == table.open_hands,
            locked=seating.locked,
            players=self._describe(list(seating.players.values())),
            seats=seating.seats,
            queue=seating.queue,
            next_seats=table.next_seats(),
            starter=seating.starter,
            member=member,
            hosting=member == seating.host and may_host(table, seating.host),
            host_away=host_away,
            claims=self._claims(),
            losses=[] if member is None else seating.losses.get(member, []),
            match=None if table.match is None else self._match(table.match),
            results=list(table.results.values()),
            reactions=reactions,
        )

    def _key(self) -> object:
        table = self._room.table
        bots_changed = table.match and table.match.bots_changed  # which a mere move can bring about
        return table.revision, bots_changed, self._room.presence.members, self._watcher.member

    def _see(self, match: Match, seat: int | None) -> tuple[View, object]:
        view = match.views.view(seat)
        guide = view.guide()
        self._view, self._guide = vars(view), {} if guide is None else vars(guide)
        return view, guide

    def _new_facts(self) -> object:
        """Sent when the options change, but for the printed game's, which every client has."""
        table = self._room.table
        options = table.options if table.match is None else table.match.state.machine.options
        if (table.game, options) == self._facts_key:
            return None
        self._facts_key = table.game, options
        return None if options == settle(table.game.options, {}) else table.game.facts(options)

    def _claims(self) -> list[ClaimInfo]:
        seating, claims = self._room.table.seating, []
        for claimant, claim in seating.claims.items():
            concerned = self._watcher.member in (seating.host, claimant)
            if concerned or self._wanted_seat == "public":
                players = [player.id for player in seating.wanted_by(claim)]
                word = claim.word if concerned else None
                claims.append(ClaimInfo(claimant, claim.player, players, word))
        return claims

    def _seat(self, match: Match) -> int | None:
        """A device that has been shared in this game is sent no hand until that is asked for."""
        mine, wanted = match.seats_of(self._watcher.member), self._wanted_seat
        if isinstance(wanted, int) and wanted in mine and match is self._wanted_in:
            return wanted
        is_covered = match.is_running and self._watcher.member in match.shared_devices
        return mine[0] if len(mine) == 1 and wanted != "public" and not is_covered else None

    def _describe(self, players: list[Player]) -> list[PlayerInfo]:
        present, seating = self._room.presence.members, self._room.table.seating
        hosts = seating.players_of(seating.host)[:1]  # the first of those who share the device
        return [
            PlayerInfo(
                id=player.id,
                name=player.name,
                avatar=player.avatar,
                person=player.member is not None,
                device=player.member,
                bot=player.bot,
                mine=player.member is not None and player.member == self._watcher.member,
                host=player in hosts,
                online=player.member is None or player.member in present,
            )
            for player in players
        ]

    def _match(self, match: Match) -> MatchInfo:
        state, seat = match.state, self._seat(match)
        before = self._sent if self._events_key == (match.epoch, seat) else 0
        self._events_key, self._sent = (match.epoch, seat), len(state.journal)
        view, guide = self._see(match, seat)
        return MatchInfo(
            number=match.number,
            players=self._describe(match.players),
            view=view,
            guide=guide,
            decision=None if seat is None else _decision(match, seat),
            events_before=before,
            events=match.views.events(seat, before),
            take_backs=[] if before else match.take_backs,
            take_back=None if seat is None else match.take_back_point(seat),
            may_withdraw=seat is not None and match.may_withdraw(seat),
            seconds_left=self._seconds_left(match),
            last_round=match.is_last_round,
            last_round_in=_last_round_in(match),
            paused=match.paused,
            stopped=match.stopped,
            solo=match.is_solo,
            practice=match.practice,
            continued=match.is_continued,
            unrated=why_unrated(match),
            fell_back=sorted(match.fell_back),
        )

    def _seconds_left(self, match: Match) -> list[float | None]:
        left: list[float | None] = [None] * len(match.players)
        for seat in match.decisions if self._room.table.timer else ():
            if (deadline := self._room.deadline(seat)) is not None:
                left[seat] = round(max(deadline - time.monotonic(), 0), 1)
        return left


def _decision(match: Match, seat: int) -> DecisionInfo | None:
    if seat not in match.decisions or match.paused:
        return None
    choices = choices_after(match.state.machine, seat, [])
    forced = match.forced_move(seat)
    return DecisionInfo(match.decisions[seat], choices, forced is not None, forced)


def _last_round_in(match: Match) -> float | None:
    return None if match.is_last_round else seconds_until(match.last_round_at)


def _host_away(room: Room) -> HostAway:
    heir = next_host(room)
    if heir is None:
        return HostAway(None, None)
    names = (player.name for player in room.table.seating.players_of(heir.member))
    return HostAway(next(names, None), round(max(heir.due - time.monotonic(), 0)))
