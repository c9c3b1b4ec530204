"""Dintao with the real cards: a score pad, and which troupes a courtyard can form."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from renao.core import bits, moves
from renao.core.box_tools import check_known, check_rows
from renao.core.errors import RenaoError
from renao.core.machine import Machine
from renao.core.messages import message
from renao.core.types import Card, CardSet
from renao.core.visibility import Visibility
from renao.core.words import move_of
from renao.games.dintao.present.facts import FACTS
from renao.games.dintao.present.view import DintaoView
from renao.games.dintao.rules import scoring, words
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.cards import ALL_VILLAGERS, ELITES
from renao.games.dintao.rules.words import VOCABULARY
from renao.games.dintao.ruleset import VOLUNTEER_ROW

_ELITE = "elite"


@dataclass(frozen=True)
class DintaoScores:
    view: DintaoView  # of a game that has ended so


def score(board: Machine, villages: Sequence[Sequence[str]]) -> DintaoScores:
    """A row for each player: their troupes, their achievements, and `elite` for each of those."""
    assert isinstance(board, Board)
    check_rows(villages, board.players)
    every_place: list[CardSet] = []
    every_elite: list[CardSet] = []
    for seat, names in enumerate(villages):
        check_known(names, [*FACTS.troupes, *FACTS.achievements, _ELITE])
        troupes = VOCABULARY.look_up(name for name in names if name in FACTS.troupes)
        places = [place.cards for word in troupes for place in board.troupe_named(word).kind.places]
        every_place += places
        if len(_fill(every_place)) < len(every_place):
            raise RenaoError(message("dintao.box.no-cards"))
        elites = _fill([cards & ELITES for cards in places])
        if names.count(_ELITE) > len(elites):
            raise RenaoError(message("dintao.box.no-place-for-elite", count=len(elites)))
        usable = bits.mask_of([c for cards in places for c in bits.members(cards & ELITES)])
        every_elite += [usable] * names.count(_ELITE)
        board.troupes[seat] += [move_of([words.FORM, word]) for word in troupes]
        board.finished[seat].fill(elites[: names.count(_ELITE)])
        board.claimed[seat].fill(VOCABULARY.look_up(n for n in names if n in FACTS.achievements))
    if len(_fill(every_elite)) < len(every_elite):
        raise RenaoError(message("dintao.box.no-elites"))
    _check_achievements([name for row in villages for name in row], board.players)
    board.ask_all(Phase.OVER, 0)
    return DintaoScores(DintaoView.in_the_open(Visibility(board)))


def _check_achievements(names: list[str], players: int) -> None:
    claimed = Counter(name for name in names if name in FACTS.achievements)
    for name, count in claimed.items():
        if count > 1:
            raise RenaoError(message("dintao.box.achievement-twice", name=name))
    if len(claimed) > players:
        raise RenaoError(message("dintao.box.many-achievements", count=players))


def _fill(places: list[CardSet]) -> list[Card]:
    """Cards from one box for as many of the places as can be: a maximum bipartite matching."""
    box = ALL_VILLAGERS.cards()
    holders: dict[int, int] = {}  # the place of each card, by its index in the box

    def take_for(place: int, asked: set[int]) -> bool:
        fitting = [index for index, card in enumerate(box) if bits.has(places[place], card)]
        for index in sorted(fitting, key=holders.__contains__):  # a free card displaces no other
            if index not in asked:
                asked.add(index)
                if index not in holders or take_for(holders[index], asked):
                    holders[index] = place
                    return True
        return False

    asked: set[int] = set()
    for place in range(len(places)):
        if take_for(place, asked):  # after a failure, those cards would refuse again
            asked.clear()
    return [box[index] for index in holders]


@dataclass(frozen=True)
class FormableTroupe:
    name: str
    cards: list[str]  # one way to form it; a volunteer has a `+`
    points: int  # with its elites


@dataclass(frozen=True)
class FormableTroupes:
    troupes: list[FormableTroupe]  # from the most points


def formable(board: Machine, piles: Sequence[Sequence[str]]) -> FormableTroupes:
    """Two rows: a courtyard, and the volunteers."""
    assert isinstance(board, Board)
    check_rows(piles, 2)
    courtyard, volunteers = piles
    check_known([*courtyard, *volunteers], [*FACTS.cards])
    if len(volunteers) > VOLUNTEER_ROW:
        raise RenaoError(message("dintao.box.many-volunteers", count=VOLUNTEER_ROW))
    for name, count in Counter([*courtyard, *volunteers]).items():
        if count > (copies := FACTS.cards[name].copies):
            raise RenaoError(message("dintao.box.copies", card=name, count=copies))
    board.courtyards[0].fill(VOCABULARY.look_up(courtyard))
    board.volunteers.fill(VOCABULARY.look_up(volunteers))
    board.ask(Phase.FORM)
    troupes = moves.offered(board, 0, move_of([words.FORM])).words()
    found = [_line_up(board, troupe) for troupe in troupes]
    return FormableTroupes(sorted(found, key=lambda troupe: -troupe.points))


def _line_up(board: Board, troupe: int) -> FormableTroupe:
    """With elites first, and then own cards."""
    form = move_of([words.FORM, troupe])
    while offered := moves.offered(board, 0, form).words():
        form.push(min(offered, key=lambda w: (not bits.has(ELITES, words.card_named(w)), w)))
    _, name, *cards = VOCABULARY.spell(form.words())
    return FormableTroupe(name, cards, scoring.points_for(board, form))
