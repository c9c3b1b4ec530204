"""`expert`'s search: play each candidate on in the same sampled worlds, and halve the field."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from renao.bots.features import Scorer
from renao.bots.heuristic import Heuristic
from renao.bots.network import UNIT
from renao.bots.opponent_model import Networks
from renao.bots.paired_chance import PairedChance, fork
from renao.bots.policy import SURE, Policy, finish_turn, play_on, win_chances
from renao.bots.racing import Race
from renao.core import moves
from renao.core.chance import Chance
from renao.core.machine import Machine
from renao.core.pile import NOBODY
from renao.core.words import Move, move_of

_POLICY_SAMPLES: Final = 40  # moves drawn from the policy, to find the candidates
_MOST_NOISE: Final = 6 * UNIT
_TRIALS_PER_WORLD: Final = 3  # a determinization costs more than a playout
_PRIOR: Final = SURE // _POLICY_SAMPLES  # for each vote, so one won playout for all of them
_WIDTH: Final = 12  # candidates
_THOROUGH: Final = 6_000  # playouts; beyond these, more of the same would hardly change a move
_LEAST_EFFORT_A_MOVE: Final = 100  # for all the legal moves to be tried
_LAP: Final = 24  # trials between looks at which moves can still be best


@final
class Candidate:
    def __init__(self, move: Move) -> None:
        self.move = move
        self.votes: i64 = 0
        self.playouts: i64 = 0
        self.winnings: i64 = 0

    def win_chance(self) -> i64:
        """Out of `SURE`. There must have been a playout."""
        return self.winnings // self.playouts


@final
class Playout:
    """What came of one move in one world, for the coach to count."""

    def __init__(self, moved: Machine, turn_over: Machine, end: Machine, win_chance: i64) -> None:
        self.moved = moved  # just after the move
        self.turn_over = turn_over  # when the policy is next between turns, or the game is over
        self.end = end
        self.win_chance = win_chance  # out of `SURE`


def _sort_key(candidate: Candidate) -> int:
    """The policy's votes are a prior, which decides when playouts are few or cannot tell."""
    return -(candidate.winnings + _PRIOR * candidate.votes)


@final
class Search:
    """One decision. `determinize` deals a world from the seat's view, and nothing more."""

    def __init__(
        self,
        policy: Policy,
        networks: Networks,
        determinize: Callable[[Chance], Machine],
        seat: i64,
        chance: Chance,
    ) -> None:
        self._policy = policy
        self._networks = networks
        self._determinize = determinize
        self._seat = seat
        self._chance = chance
        self._world = determinize(chance)
        self._paired = PairedChance(self._world)
        self._trials: i64 = 0
        self._looks_further = False

    def candidates(self, heuristic: Heuristic) -> list[Candidate]:
        """What the policy comes up with, most often first, and then `normal`'s shortlist."""
        world, seat = self._world, self._seat
        shortlist = heuristic.shortlist(world, seat, Move())
        if self._policy.needs_no_search(world):
            return [Candidate(shortlist[0])]
        found: dict[int, Candidate] = {}
        for sample in range(_POLICY_SAMPLES):
            noise = _MOST_NOISE * sample // _POLICY_SAMPLES
            scorer = Scorer(self._networks.own, self._chance, noise)
            move = self._policy.move(world, seat, scorer)
            found.setdefault(move.packed, Candidate(move)).votes += 1
        for move in shortlist:
            found.setdefault(move.packed, Candidate(move))
        return sorted(found.values(), key=_sort_key)[:_WIDTH]

    def rank(
        self, field: list[Candidate], effort: i64, is_late: Callable[[], bool]
    ) -> list[Candidate]:
        """Best first, after about `effort` playouts, and one each at least however late it is."""
        heats: i64 = max(1, (len(field) - 1).bit_length())
        dropped: list[Candidate] = []
        for _ in range(heats):
            for _ in range(max(1, effort // (heats * len(field)))):
                if self._trials and is_late():
                    break
                self._try_each(field)
            field = sorted(field, key=_sort_key)
            half = (len(field) + 1) // 2
            field, dropped = field[:half], field[half:] + dropped
        return field + dropped

    def best(self, field: list[Candidate], effort: i64, is_late: Callable[[], bool]) -> Move:
        """A thorough search looks further, and then lets all other moves challenge the winner."""
        self._looks_further = effort >= _THOROUGH
        others = self._left_out(field, effort) if self._looks_further else []
        if not others:
            return self._race(field, effort, is_late)
        favourite = Candidate(self._race(field, effort // 2, is_late))
        favourite.votes = _POLICY_SAMPLES
        winner = self._race([favourite, *others], effort // 2, is_late)
        return favourite.move if is_late() else winner  # of many moves, one is always lucky

    def _left_out(self, field: list[Candidate], effort: i64) -> list[Candidate]:
        """None if there are too many to try."""
        world, most = self._world, effort // _LEAST_EFFORT_A_MOVE
        legal = moves.legal(world, self._seat, most + 1)
        if len(legal) > most or self._policy.needs_no_search(world):
            return []
        tried = {each.move.packed for each in field}
        every = [move_of(world.vocabulary().read(text)) for text in legal]
        return [Candidate(move) for move in every if move.packed not in tried]

    def _race(self, field: list[Candidate], effort: i64, is_late: Callable[[], bool]) -> Move:
        """As `rank`, but sooner: a move is also dropped as soon as it is clearly no better."""
        heats: i64 = max(1, (len(field) - 1).bit_length())
        race, places = Race(len(field)), len(field)
        running = list(range(places))

        def standing(at: int) -> int:
            return _sort_key(field[at])

        for _ in range(heats):
            for _ in range(max(1, effort // (heats * places))):
                if len(running) == 1 or (self._trials and is_late()):
                    break
                race.add(running, self._try_each([field[at] for at in running]))
                if race.trials % _LAP == 0:
                    leader = min(running, key=standing)
                    running = [at for at in running if at == leader or race.may_beat(at, leader)]
            places = (places + 1) // 2
            running = sorted(running, key=standing)[:places]
        return field[running[0]].move

    def _try_each(self, field: list[Candidate]) -> list[i64]:
        """Every move meets the same luck, so that fewer playouts can tell them apart."""
        self._trials += 1
        if self._trials % _TRIALS_PER_WORLD == 0:
            self._world = self._determinize(self._chance)
        luck = fork(self._chance)
        results = [self._play_out(candidate.move, luck) for candidate in field]
        for candidate, result in zip(field, results, strict=True):
            candidate.winnings += result
            candidate.playouts += 1
        return results

    def trial(self, options: list[Move]) -> list[Playout]:
        """Each move in one new world. What comes of one does not depend on what the others are."""
        self._world, luck = self._determinize(self._chance), fork(self._chance)
        whims = fork(self._chance)
        return [self._trace(move, luck, whims.copy()) for move in options]

    def _trace(self, move: Move, luck: Chance, whims: Chance) -> Playout:
        """As `_play_out`, with the copies on the way that the search has no time for."""
        world, seat = self._paired.replay(self._world, luck), self._seat
        scorers = _scorers(self._networks, world, seat, whims)
        world.apply(seat, move)
        moved = world.copy(whims)
        finish_turn(self._policy, world, scorers)
        turn_over = world.copy(whims)
        chances = _look_ahead(self._policy, self._networks, world, scorers)
        return Playout(moved, turn_over, world, chances[seat])

    def _play_out(self, move: Move, luck: Chance) -> i64:
        world, seat = self._paired.replay(self._world, luck), self._seat
        scorers = _scorers(self._networks, world, seat, self._chance)
        world.apply(seat, move)
        chance = _look_ahead(self._policy, self._networks, world, scorers)[seat]
        if not self._looks_further:
            return chance
        # The later estimate has less of the network's error in it, and more luck.
        return (chance + _look_ahead(self._policy, self._networks, world, scorers)[seat]) // 2


def forecast(
    policy: Policy, networks: Networks, world: Machine, playouts: i64, chance: Chance
) -> list[i64]:
    """Each seat's win chance in this one world."""
    totals: list[i64] = [0] * int(world.players)
    for _ in range(playouts):
        copy = world.copy(chance)
        scorers = _scorers(networks, copy, NOBODY, chance)
        for seat, won in enumerate(_look_ahead(policy, networks, copy, scorers)):
            totals[seat] += won
    return [total // playouts for total in totals]


def _scorers(networks: Networks, world: Machine, seat: i64, chance: Chance) -> list[Scorer]:
    """How the others play is part of the world's luck, and so the same for every candidate."""
    own = Scorer(networks.own, chance, 0)
    scorers = networks.scorers(own, world.players, world.chance)
    if seat != NOBODY:
        scorers[seat] = own
    return scorers


def _look_ahead(
    policy: Policy, networks: Networks, world: Machine, scorers: list[Scorer]
) -> list[i64]:
    finish_turn(policy, world, scorers)
    turns_left = policy.horizon(world)
    while turns_left > 1 and world.waiting:
        play_on(policy, world, scorers)
        finish_turn(policy, world, scorers)
        turns_left -= 1
    return win_chances(policy, networks.own, world)
