"""Points for a game, and the ranking that they add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from renao.meetups.model.meetup import Meetup, Pairing

FULL_POINTS = 120  # it divides evenly among the opponents at any table of up to seven, ties too


@dataclass(frozen=True)
class Performance:
    """How one person did in one game."""

    person: int
    pairing: Pairing
    score: int
    place: int  # from 1, and shared in a tie
    points: int
    margin: float  # above the table's average score
    items: dict[str, int]
    is_finished: bool


@dataclass
class Standing:
    person: int
    name: str
    rank: int = 0
    points: int = 0
    wins: int = 0
    margin: float = 0
    games: int = 0
    score: int = 0
    unfinished: bool = False  # a game of theirs was stopped
    items: dict[str, int] = field(default_factory=dict)


def _points(opponents: int, ahead: int, tied: int) -> int:
    """A tie is half a win, and so is a game that everyone else has left."""
    if not opponents:
        return FULL_POINTS // 2
    beaten = opponents - ahead - tied
    return FULL_POINTS * (2 * beaten + tied) // (2 * opponents)


def performances(meetup: Meetup) -> Iterator[Performance]:
    """Points are the share of the table that one has beaten, so their average is the same at any
    size of table. The game's own tie-break puts its winner first. A seat that someone has left is
    not counted, since a bot finished the game in it.
    """
    for pairing in meetup.pairings.values():
        if (result := pairing.result) is None:
            continue
        gone = {pairing.seats.index(person) for person in pairing.gone}
        scores = {seat: score for seat, score in enumerate(result.scores) if seat not in gone}
        keys = {seat: (seat in result.winners, score) for seat, score in scores.items()}
        mean = fmean(scores.values()) if scores else 0
        for seat, person in enumerate(pairing.seats):
            if person in pairing.counted:
                others = [key for other, key in keys.items() if other != seat]
                ahead, tied = sum(key > keys[seat] for key in others), others.count(keys[seat])
                yield Performance(
                    person=person,
                    pairing=pairing,
                    score=scores[seat],
                    place=ahead + 1,
                    points=_points(len(others), ahead, tied),
                    margin=scores[seat] - mean,
                    items=result.items[seat],
                    is_finished=bool(result.winners),
                )


def standings(meetup: Meetup) -> list[Standing]:
    """Of those who have a result: by points, then wins, then margin."""
    return _ranked(meetup, performances(meetup))


def standings_by_round(meetup: Meetup) -> list[list[Standing]]:
    """Overall, and then for each round."""
    played = [*performances(meetup)]
    by_round = defaultdict(list)
    for each in played:
        by_round[each.pairing.round].append(each)
    rounds = [by_round[number] for number in range(1, meetup.round + 1)]
    return [_ranked(meetup, part) for part in (played, *rounds)]


def _ranked(meetup: Meetup, played: Iterable[Performance]) -> list[Standing]:
    rows: dict[int, Standing] = {}
    for each in played:
        if each.person not in rows:
            rows[each.person] = Standing(each.person, meetup.people.by_id[each.person].name)
        row = rows[each.person]
        row.points += each.points
        row.wins += each.place == 1 and each.points > FULL_POINTS // 2  # not if all tie
        row.unfinished |= not each.is_finished
        row.margin += each.margin
        row.games += 1
        row.score += each.score
        for item, count in each.items.items():
            row.items[item] = row.items.get(item, 0) + count
    for row in rows.values():
        row.margin = round(row.margin, 2) or 0  # never -0.0
    ranked = sorted(rows.values(), key=lambda row: (_order(row), row.person))
    for at, row in enumerate(ranked):
        is_tied = at > 0 and _order(row) == _order(ranked[at - 1])
        row.rank = ranked[at - 1].rank if is_tied else at + 1
    return ranked


def _order(row: Standing) -> tuple[float, ...]:
    return -row.points, -row.wins, -row.margin
