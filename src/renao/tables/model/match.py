"""One game at a table, rebuilt from the moves and draws in the log."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from renao.core import moves
from renao.core.chance import Chance, ScriptedChance
from renao.core.game import Game
from renao.core.options import Options
from renao.core.state import State
from renao.rooms.errors import refused
from renao.tables.model import entries
from renao.tables.model.deals import first_state
from renao.tables.model.seating import Player
from renao.tables.model.view_cache import ViewCache

_STRIDE = 16


@dataclass(frozen=True)
class Step:
    """A move that stands, and what taking it back needs to know."""

    moved: entries.Moved
    events: int  # how many it caused
    harmless: bool  # see `_is_harmless`
    early: bool  # it answered a shared decision, and was not the last to


@dataclass(frozen=True)
class TakeBackMark:
    number: int  # of the entry
    seat: int
    after: int  # how many events come before it in the log


class Match:
    def __init__(
        self,
        game: Game,
        options: Options,
        players: list[Player],
        deal: entries.DealEntry,
        number: int,
    ) -> None:
        self.game = game
        self.players = players  # by seat
        self.number = number  # of the entry that dealt it
        self.epoch = number  # of the entry since which its events have only grown
        self.paused = False
        self.stopped = False
        self.is_continued = isinstance(deal, entries.Continued)  # no record could replay it
        self.practice = self.is_continued
        self.levels = [player.bot if player.member is None else None for player in players]
        self.bots_changed = False  # one's level did, or one moved for a person
        self.logs_hints = isinstance(deal, entries.Dealt) and deal.logs_hints
        self.hinted: set[int] = set()  # this and the next are seats
        self.fell_back: set[int] = set()
        self.last_round_at: float | None = None  # seconds since 1970
        self.is_last_round = False
        # One person against bots, from the deal: being left alone gives no right to undo others.
        self.is_solo = sum(player.member is not None for player in players) == 1
        self.shared_devices: set[int] = set()  # members who have had several of its seats
        self.note_sharing()
        self._deal = partial(first_state, game, [player.name for player in players], deal)
        self.state = self._deal(options)
        self._checkpoints = [self.state.copy()]  # after each stride of moves
        self.views = ViewCache(game, self.state)
        self.steps: list[Step] = []
        self.take_backs: list[TakeBackMark] = []  # but for any that a later one went back past
        # Each waiting seat's decision id: the number of the entry that asked it.
        self.decisions = dict.fromkeys(self.state.waiting, number)
        self._forced: dict[int, tuple[int, str | None]] = {}  # by seat, with the decision's id

    @property
    def is_running(self) -> bool:
        return not (self.stopped or self.state.is_over)

    def seats_of(self, member: int | None) -> list[int]:
        if member is None:
            return []
        return [seat for seat, player in enumerate(self.players) if player.member == member]

    def waiting_for_a_device(self) -> set[int]:
        """Seats with a decision to make, whose device must first go to another such seat."""
        firsts: dict[int | None, int] = {}
        return {
            seat
            for seat in self.decisions
            if self.players[seat].bot is None
            and firsts.setdefault(self.players[seat].member, seat) != seat
        }

    def note_sharing(self) -> None:
        devices = Counter(player.member for player in self.players if player.member is not None)
        self.shared_devices |= {member for member, seats in devices.items() if seats > 1}

    def forced_move(self, seat: int) -> str | None:
        """Of a seat that is waited for. It is worked out once for each decision."""
        decision = self.decisions[seat]
        if seat not in self._forced or self._forced[seat][0] != decision:
            self._forced[seat] = decision, self.state.forced_move(seat)
        return self._forced[seat][1]

    def check_open(self, seat: int, decision: int) -> None:
        if self.stopped or self.decisions.get(seat) != decision:
            raise refused("stale")
        if self.paused:
            raise refused("paused")

    def try_move(self, seat: int, decision: int, move: str, by: entries.Mover) -> entries.Moved:
        """Play on a copy, with the operating system's chance, to learn what the move draws."""
        self.check_open(seat, decision)
        trial, vocabulary = self.state.machine.copy(Chance()), self.game.vocabulary
        journal = trial.start_journal()
        spelled = vocabulary.write(moves.play(trial, seat, move))
        return entries.Moved(seat, spelled, journal.draws, by)

    def try_moves(self, seat: int, decision: int, run: list[str]) -> list[entries.Moved]:
        """As `try_move`, for harmless moves in a row. They are all made, or none is.

        After any other kind, whether the next was refused would tell of hidden cards.
        """
        self.check_open(seat, decision)
        trial, vocabulary = self.state.copy(), self.game.vocabulary
        trial.machine.chance = Chance()
        made: list[entries.Moved] = []
        for move in run:
            events, drawn = len(trial.journal), len(trial.journal.draws)
            alone = _decides_alone(trial, seat)
            spelled = vocabulary.write(moves.play(trial.machine, seat, move))
            if not alone or trial.journal.draws[drawn:] or not _is_harmless(trial, seat, events):
                raise refused("one-at-a-time")
            made.append(entries.Moved(seat, spelled, [], "grouped" if made else "player"))
        return made

    def call_last_round(self) -> list[entries.Entry]:
        if self.is_last_round or not self.is_running or self.game.last_round is None:
            return []
        return [entries.LastRoundCalled(dict(self.game.last_round(self.views.view(None))))]

    def apply(self, number: int, entry: entries.MatchEntry) -> None:
        match entry:
            case entries.Moved(seat):
                self._play(entry)
                del self.decisions[seat]
                self.bots_changed |= (
                    entry.by == "bot" and self.players[seat].bot != self.levels[seat]
                )
            case entries.TakenBack(keep):
                seat = self.steps[keep].moved.seat
                self._go_back(keep)
                mark = TakeBackMark(number, seat, len(self.state.journal))
                self.take_backs = [*(m for m in self.take_backs if m.after < mark.after), mark]
                self.decisions, self.epoch = {}, number
                self.practice |= self.is_solo
            case entries.Withdrawn(seat):
                self._withdraw(seat)
            case entries.Paused(paused):
                self.paused = paused
            case entries.LastRoundSet(at):
                self.last_round_at = at
            case entries.LastRoundCalled(options):
                self._replay_with(options)
                self.is_last_round, self.epoch = True, number
            case entries.Stopped():
                self.stopped, self.paused = True, False
        self.views.update(self.state)
        waiting = self.state.waiting if self.is_running else []
        self.decisions = {seat: self.decisions.get(seat, number) for seat in waiting}

    def note(self, entry: entries.NoteEntry) -> None:
        seats = self.hinted if isinstance(entry, entries.Hinted) else self.fell_back
        seats.add(range(len(self.players)).index(entry.seat))  # a damaged entry may have no seat

    def take_back_point(self, seat: int) -> int | None:
        """How many moves stand if this seat takes back its last choice; None if it may not.

        Alone against bots, anything goes. Between people, only harmless moves of the current turn.
        A finished game stays as it is, since its record may have been shared.
        """
        if not self.is_running or self.paused:
            return None
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            if not self.is_solo and not (step.harmless and step.moved.seat == seat):
                return None
            if step.moved.seat == seat and step.moved.by == "player":
                return index
        return None

    def may_withdraw(self, seat: int) -> bool:
        """Whether the seat's person has chosen an answer that is still secret."""
        if not self.state.is_half_answered or self.stopped or self.paused:
            return False
        return any(moved.seat == seat and moved.by == "player" for moved in self._secret_answers())

    def awaits_take_back(self, seat: int) -> bool:
        """Whether a person has just chosen a move that the seat's next could make final."""
        return (
            not self.is_solo
            and self.players[seat].bot is None
            and self.take_back_point(seat) is not None
            and self.steps[-1].moved.by != "forced"
        )

    def _secret_answers(self) -> list[entries.Moved]:
        """To the decision at hand, in the order that they were given."""
        latest_first = takewhile(lambda step: step.early, reversed(self.steps))
        return [step.moved for step in latest_first][::-1]

    def _withdraw(self, seat: int) -> None:
        """Such an answer has caused no event, so every viewer's events still stand."""
        answers = {moved.seat: moved for moved in self._secret_answers()}
        self._go_back(len(self.steps) - len(answers))
        del answers[seat]
        for moved in answers.values():
            self._play(moved)

    def _replay_with(self, options: Options) -> None:
        steps, self.steps = self.steps, []
        self.state = self._deal({**self.state.machine.options, **options})
        self._checkpoints = [self.state.copy()]
        for step in steps:
            self._play(step.moved)

    def _go_back(self, keep: int) -> None:
        """From the last checkpoint, so that a log full of take-backs is still quick to read."""
        del self._checkpoints[keep // _STRIDE + 1 :]
        start = _STRIDE * (len(self._checkpoints) - 1)
        again, self.steps = self.steps[start:keep], self.steps[:start]
        self.state = self._checkpoints[-1].copy()
        for step in again:
            self._play(step.moved)
            if len(self.steps) % _STRIDE == 0:
                self._checkpoints.append(self.state.copy())

    def _play(self, moved: entries.Moved) -> None:
        state = self.state
        before, alone = len(state.journal), _decides_alone(state, moved.seat)
        state.machine.chance = ScriptedChance(self.game.vocabulary, moved.draws)
        state.play(moved.move, moved.seat)
        harmless = alone and not moved.draws and _is_harmless(state, moved.seat, before)
        self.steps.append(
            Step(moved, len(state.journal) - before, harmless, state.is_half_answered)
        )


def _decides_alone(state: State, seat: int) -> bool:
    return state.waiting == [seat] and state.machine.turn == seat


def _is_harmless(state: State, seat: int, since: int) -> bool:
    """The turn is still the seat's, nobody else had to act, and no secret of theirs moved."""
    piles = state.machine.piles
    secrets = {pile.place() for pile in piles if pile.zone.secret and pile.owner != seat}
    return _decides_alone(state, seat) and all(
        event.args.get("seat") == seat and not any(flow.source in secrets for flow in event.flows)
        for event in state.journal.open_events(since)
    )
