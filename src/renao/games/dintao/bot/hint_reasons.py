"""What the coach counts in Dintao: troupes, achievements, cards, and the call."""

from collections.abc import Iterator

from renao.bots.coach.chances import Calibration
from renao.bots.coach.consequences import CALLED, Consequence, Marks, Meaning, rivalry
from renao.bots.levels import seat_waited_for
from renao.bots.search import Playout
from renao.core.chance import seeded
from renao.core.machine import Machine
from renao.core.messages import Message, message
from renao.core.pile import EVERY_CARD, NOBODY, Pile
from renao.core.view import View
from renao.games.dintao.present.labels import label
from renao.games.dintao.present.progress import guide_for
from renao.games.dintao.present.view import DintaoView
from renao.games.dintao.present.warnings import ending_troupes, power_ends_game
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.lineup import Lineup
from renao.games.dintao.rules.troupes import Troupe
from renao.games.dintao.rules.words import VOCABULARY, troupe_index
from renao.games.dintao.ruleset import ACHIEVEMENT_POINTS

_NEAR = 2  # cards from a troupe, for a reason to say so
_NEARLY = 0.35  # the worth of being a card from a troupe, as a share of its points
_CARD = 0.7  # the worth of a card, in points
_MOST_CARDS = 6  # gained, that are told apart


class DintaoHintReasons:
    calibration = Calibration(odds=0.91, slope=0.93)
    stake = 10.0

    def label(self, view: View, move: str) -> Message:
        assert isinstance(view, DintaoView)
        return label(view, move)

    def when(self, view: View) -> Message:
        assert isinstance(view, DintaoView)
        if view.phase == Phase.FINALE.value:
            return message("dintao.when.finale", seat=view.turn)
        number = (view.turn_number - 1) // view.players + 1
        return message("dintao.when.turn", seat=view.turn, number=number)

    def calls_the_end(self, view: View, move: str) -> bool:
        assert isinstance(view, DintaoView)
        verb, *words = move.split()
        seat = seat_waited_for(view)
        if verb == "form":
            fewest_lent = ending_troupes(view, seat).get(words[0])
            return fewest_lent is not None and move.count("+") >= fewest_lent
        return verb == "use" and power_ends_game(view, seat, view.power)

    def tally(self, start: Machine, seat: int, playout: Playout) -> set[Consequence]:
        turn_over, end = playout.turn_over, playout.end
        assert isinstance(start, Board)
        assert isinstance(turn_over, Board)
        assert isinstance(end, Board)
        found = {*_achieved(start, end, seat)}
        if start.caller == NOBODY and turn_over.caller != NOBODY:
            found.add(CALLED)
        if end.waiting:  # or cards are of no more use
            held = end.courtyards[seat].copy()
            end.hands[seat].copy().pour(EVERY_CARD, held)
            for troupe in end.ruleset.troupes:
                if _short_of(troupe, held, end.volunteers) <= 1:
                    found.add(Consequence("nears", seat, troupe.name))
        for each in range(start.players):
            gained = min(_cards_of(end, each) - _cards_of(start, each), _MOST_CARDS)
            found.update(Consequence("cards", each, "", step + 1) for step in range(gained))
        return found

    def meaning(self, view: View, consequence: Consequence) -> Meaning:
        assert isinstance(view, DintaoView)
        kind, seat, subject, count = consequence
        is_own = seat == view.seat
        code = f"dintao.what.{'own-' if is_own else ''}{kind}"
        side, marks = (1, Marks()) if is_own else (rivalry(view, seat), Marks(seat))
        if kind == "cards":
            worth = _CARD * side * (1 if is_own else 0.5)
            return Meaning(message(code, seat=seat, count=count), worth, marks)
        if kind == "claims":
            words = message(code, seat=seat, name=subject)
            return Meaning(words, ACHIEVEMENT_POINTS * side, marks, ("claim", subject) * is_own)
        troupe = view.ruleset.troupes[troupe_index(VOCABULARY.ids[subject])]
        words = message(code, seat=seat, troupe=subject)
        if not is_own:
            words = _finishing(view, seat, troupe) or words
        worth = float(troupe.points) * side * (_NEARLY if kind == "nears" else 1)
        marks = Marks(marks.seat, _cards_for(view, seat, troupe))
        return Meaning(words, worth, marks, ("form", subject) * is_own)


def _finishing(view: DintaoView, seat: int, troupe: Troupe) -> Message | None:
    """How near a rival is, if they are near and have begun. It says if volunteers are counted."""
    board = view.determinize(seeded(0))
    assert isinstance(board, Board)
    short = _short_of(troupe, board.courtyards[seat], board.volunteers)
    alone = _short_of(troupe, board.courtyards[seat], Pile())
    if short > _NEAR or alone == troupe.size:
        return None
    code = "dintao.what.finishes" if short == alone else "dintao.what.finishes-lent"
    return message(code, seat=seat, troupe=troupe.name, count=short)


def _achieved(start: Board, end: Board, mover: int) -> Iterator[Consequence]:
    for seat in range(start.players):
        for form in end.troupes[seat][len(start.troupes[seat]) :]:
            name = end.troupe_of(form).name
            yield Consequence("forms", seat, name)
            if seat == mover:
                yield Consequence("nears", seat, name)
        if end.claimed[seat].size > start.claimed[seat].size:
            for card in end.claimed[seat].cards(~start.claimed[seat].kinds()):
                yield Consequence("claims", seat, VOCABULARY.names[card])


def _cards_of(board: Board, seat: int) -> int:
    """With those in troupes, which were not lost."""
    return board.hands[seat].size + board.courtyards[seat].size + board.finished[seat].size


def _short_of(troupe: Troupe, own: Pile, volunteers: Pile) -> int:
    """How many more cards of one's own it would take to form the troupe."""
    lineup = Lineup(troupe, own, volunteers)
    lineup.fill()
    return max(troupe.size - lineup.size, troupe.own_at_least - lineup.size + lineup.borrowed)


def _cards_for(view: DintaoView, seat: int, troupe: Troupe) -> dict[str, list[str]]:
    """By place, the cards in sight that the seat would put in the troupe."""
    hand = view.hand if seat == view.seat else []
    courtyard, row = tuple(view.villages[seat].courtyard), tuple(view.volunteers)
    cards: dict[str, list[str]] = {}
    for filler in guide_for(view.ruleset, courtyard, tuple(hand), row).troupes[troupe.name].places:
        if filler:
            place = filler.source if filler.source == "volunteers" else f"{filler.source}:{seat}"
            cards.setdefault(place, []).append(filler.card)
    return cards
