"""What the coach counts in Ali's Party: who keeps which rule card, in this round and the next."""

from renao.bots.coach.chances import Calibration
from renao.bots.coach.consequences import Consequence, Marks, Meaning, rivalry
from renao.bots.search import Playout
from renao.core.machine import Machine
from renao.core.messages import Message, message
from renao.core.view import View
from renao.games.ali.present.labels import label
from renao.games.ali.present.view import AliView
from renao.games.ali.rules import scoring
from renao.games.ali.rules.board import Board
from renao.games.ali.rules.cards import VOCABULARY, is_number

# The worth of keeping one certain rule, as a share of keeping any: another may do as well.
_CERTAIN_RULE = 0.3
_NEXT_ROUND = 0.9
_IN_HAND = 0.08  # a rule card for the rounds after those: the last thing to speak of


class AliHintReasons:
    calibration = Calibration(odds=0.7)
    stake = 2.0

    def label(self, view: View, move: str) -> Message:
        return label(move)

    def when(self, view: View) -> Message:
        assert isinstance(view, AliView)
        return message("ali.when.round", round=view.round)

    def calls_the_end(self, view: View, move: str) -> bool:
        return False

    def tally(self, start: Machine, seat: int, playout: Playout) -> set[Consequence]:
        judged, end = playout.turn_over, playout.end
        assert isinstance(start, Board)
        assert isinstance(judged, Board)
        assert isinstance(end, Board)
        found: set[Consequence] = set()
        for each in range(start.players):
            for kind, before, after in (("keeps", start, judged), ("keeps-next", judged, end)):
                had, has = before.kept[each], after.kept[each]
                if has.size > had.size:
                    found.add(Consequence(kind, each))
                    if each == seat:
                        rule = next(
                            card for card in has.cards() if has.count(card) > had.count(card)
                        )
                        found.add(Consequence(kind, each, VOCABULARY.names[rule]))
            if end.score(each) - start.score(each) > end.kept[each].size - start.kept[each].size:
                found.add(Consequence("bonus", each))
        if end.waiting:
            held = end.rules.hands[seat].cards()
            found.update(Consequence("holds", seat, VOCABULARY.names[card]) for card in held)
        # Once a rule card is played, to keep it and to keep any are one thing.
        for card in start.played[seat].cards():
            found.discard(Consequence("keeps", seat, VOCABULARY.names[card]))
        return found

    def meaning(self, view: View, consequence: Consequence) -> Meaning:
        assert isinstance(view, AliView)
        kind, seat, rule, _ = consequence
        is_own = seat == view.seat
        worth, named = (1, None) if is_own else (rivalry(view, seat), seat)
        code = f"ali.what.{'own-' if is_own else ''}{kind}"
        if kind == "bonus":
            return Meaning(message(code, seat=seat), scoring.BONUS * worth, Marks(named))
        if kind == "keeps-next":
            worth *= _NEXT_ROUND
        if rule:
            cards = {place: [rule] for place in _places_of(view, rule)}
            words = message(f"{code}-rule", rule=rule)
            share = _IN_HAND if kind == "holds" else _CERTAIN_RULE
            return Meaning(words, share * worth, Marks(cards=cards))
        played = [card for card in view.played[seat] if not is_number(VOCABULARY.ids[card])]
        if kind == "keeps" and played:
            words = message(f"{code}-rule", seat=seat, rule=played[0])
            return Meaning(words, worth, Marks(named, {f"played:{seat}": played}))
        return Meaning(message(code, seat=seat), worth, Marks(named))


def _places_of(view: AliView, rule: str) -> list[str]:
    """Where the viewer would get a rule card from."""
    return ["hand"] if rule in view.hand else ["market"] if rule in view.market else []
