"""A table as its log leaves it. Reading the log never runs a bot or a clock."""

from dataclasses import dataclass
from typing import Any

from renao import registry
from renao.core.game import Game
from renao.core.messages import message
from renao.core.options import Value, settle
from renao.rooms.errors import NotFound, refused
from renao.tables.model import entries
from renao.tables.model.match import Match
from renao.tables.model.seating import Player, Seating
from renao.tables.model.unrated import Unrated, why_unrated

_BOT_CHOICES = {None, *registry.BOTS}


@dataclass(frozen=True)
class Result:
    """A game that has ended, or was finished early."""

    number: int
    game: str
    at: float
    players: list[int]  # by seat
    names: list[str]
    scores: list[int]
    winners: list[int]  # none if it was finished early
    practice: bool
    left: list[int]  # the seats of people who had gone by the end, so that a bot finished


@dataclass(frozen=True)
class Participants:
    """Of a game that has ended, by seat."""

    players: list[Player]
    levels: list[str | None]  # at the deal; None for a person
    unrated: Unrated | None


class Table:
    game: Game  # every log opens with `Configured`

    def __init__(self, code: str) -> None:
        self.code = code
        self.length = 0  # of the log
        self.revision = 0  # the last entry that did more than make a move in a game that goes on
        self.options: dict[str, Value] = {}
        self.pace: entries.Pace = "steady"
        self.timer = 0
        self.hints = True
        self.open_hands: int | None = None  # the member whose device needs no curtain
        self.attached: entries.Attached | None = None
        self.seating = Seating()
        self.match: Match | None = None
        self.results: dict[int, Result] = {}
        self.participants: dict[int, Participants] = {}
        self.moved_at = 0.0  # this and the next are by the monotonic clock
        self.asked_at: dict[int, float] = {}  # when each waiting seat's clock started
        self._records: dict[int, dict[str, Any]] = {}

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.is_running

    def next_seats(self, without: int | None = None) -> list[int]:
        """Whom a deal would seat: those in line take any seats that are free."""
        players = [each for each in [*self.seating.seats, *self.seating.queue] if each != without]
        return players[: self.game.players[-1]]

    def knows(self, token: str) -> bool:
        return self.seating.member_for(token) is not None

    def waits_for(self, member: int) -> bool:
        match = self.match
        if match is None or not match.is_running or match.paused:
            return False
        deciding = (match.players[seat] for seat in match.decisions)
        return any(player.member == member and player.bot is None for player in deciding)

    def running_match(self) -> Match:
        if self.match is None or not self.match.is_running:
            raise refused("no-game")
        return self.match

    def record(self, number: int) -> dict[str, Any]:
        """Only of a game that has ended: a record tells every hand."""
        if number not in self._records:
            raise NotFound(message("table.no-record"))
        return self._records[number]

    def check_after(self, entry: entries.Entry) -> None:
        """Raises `ValueError` for what no command leaves behind, but a damaged entry could."""
        if isinstance(entry, entries.Moved):  # which the rules have checked
            return
        seating = self.seating
        members = {None, *seating.members.values()}
        players = seating.players.values()
        if not (
            hasattr(self, "game")
            and self.timer >= 0
            and (seating.host or None) in members
            and all(player in seating.players for player in seating.seats)
            and all(claim.player in seating.players for claim in seating.claims.values())
            and all(p.member in members and p.bot in _BOT_CHOICES for p in players)
        ):
            raise ValueError(self.code)

    def apply(self, entry: entries.Entry, at: float, monotonic: float = 0) -> None:
        """`at` is the entry's date, and `monotonic` the same moment by the clock of the timers."""
        self.length += 1
        match entry:
            case _ if isinstance(entry, entries.SetUpEntry):
                self._set_up(entry, monotonic)
            case entries.Dealt() | entries.Continued():
                self._deal(entry, monotonic)
            case entries.Cleared():
                self.match = None
            case entries.Hinted() | entries.FellBack():
                self.running_match().note(entry)
            case _ if isinstance(entry, entries.MatchEntry):
                assert self.match is not None
                self._play(self.match, entry, monotonic)
                self._keep_result(self.match, at)
            case _:
                self._reseat(entry, monotonic)
        if not (isinstance(entry, entries.Moved) and self.is_playing):
            self.revision = self.length

    def _set_up(self, entry: entries.SetUpEntry, at: float) -> None:
        match entry:
            case entries.Configured(game, options):
                self.game = registry.GAMES[game]
                self.options = settle(self.game.options, options)
                self.seating.shrink(self.game.players[-1])
            case entries.Timed():
                self._set_timing(entry, at)
            case entries.HintsSet(hints):
                self.hints = hints
            case entries.HandsOpened(member):
                self.open_hands = member
            case entries.Attached():
                self.attached = entry

    def _set_timing(self, timed: entries.Timed, at: float) -> None:
        if timed.timer != self.timer:
            self.asked_at = dict.fromkeys(self.asked_at, at)
        self.pace, self.timer = timed.pace, timed.timer

    def _deal(self, dealt: entries.DealEntry, at: float) -> None:
        players = [self.seating.players[player] for player in dealt.seats]
        self.match = Match(self.game, self.options, players, dealt, self.length)
        self.match.is_solo &= self.attached is None  # its result counts against other people's
        self.moved_at = at
        self.asked_at = dict.fromkeys(self.match.decisions, at)

    def _reseat(self, entry: entries.SeatingEntry, at: float) -> None:
        if self.match is not None:  # the device may be about to come to them
            self.asked_at |= dict.fromkeys(self.match.waiting_for_a_device(), at)
        self.seating.apply(self.length, entry, self.game.players[-1])
        if self.open_hands is not None and not self.seating.is_all_on(self.open_hands):
            self.open_hands = None
        if self.match is not None:
            self.match.note_sharing()
        if isinstance(entry, entries.BotSet | entries.Handed):
            self._restart_clocks([entry.player], at)
        elif isinstance(entry, entries.LinkUsed):
            self._restart_clocks(self.seating.links[entry.key_hash], at)

    def _play(self, match: Match, entry: entries.MatchEntry, at: float) -> None:
        in_line = match.waiting_for_a_device()
        match.apply(self.length, entry)
        self.moved_at = at
        afresh = match.decisions if isinstance(entry, entries.Paused) else in_line
        self.asked_at = {
            seat: at if seat in afresh or decision == self.length else self.asked_at[seat]
            for seat, decision in match.decisions.items()
        }

    def _keep_result(self, match: Match, at: float) -> None:
        if match.is_running:  # in a log of revision 1 or 2, a take-back can reopen a finished game
            self.results.pop(match.number, None)
            self._records.pop(match.number, None)
            return
        if match.is_continued:
            return
        state = match.state
        self.participants[match.number] = Participants(
            match.players, match.levels, why_unrated(match)
        )
        self._records[match.number] = state.record()
        self.results[match.number] = Result(
            number=match.number,
            game=match.game.name,
            at=at,
            players=[player.id for player in match.players],
            names=[player.name for player in match.players],
            scores=state.scores(),
            winners=state.winners(),
            practice=match.practice,
            left=[
                seat
                for seat, player in enumerate(match.players)
                if player.member is None and match.levels[seat] is None
            ],
        )

    def _restart_clocks(self, players: list[int], at: float) -> None:
        """Someone who takes their seat back gets the whole time again."""
        for seat in self.asked_at:
            if self.match is not None and self.match.players[seat].id in players:
                self.asked_at[seat] = at
