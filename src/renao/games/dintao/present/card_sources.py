"""Which cards on the table the move at hand can name, and with which words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from renao.games.dintao.present.guide import CardSource
from renao.games.dintao.rules.board import Phase
from renao.games.dintao.rules.cards import Skill
from renao.games.dintao.rules.choices import Target, effect_target, skill_target
from renao.games.dintao.rules.troupes import Effect

if TYPE_CHECKING:
    from renao.games.dintao.present.view import DintaoView


def card_sources(
    view: "DintaoView", seat: int, power: Skill | Effect | None
) -> Iterator[CardSource]:
    """Cards that are not legal choices are listed too, so that a client can ask why."""
    phase, village = Phase(view.phase), view.villages[seat]
    hand, courtyard = f"hand:{seat}", f"courtyard:{seat}"
    held = {card: [card] for card in village.hand.known}
    rehearsed = {card: [card] for card in village.courtyard}
    if phase in (Phase.REHEARSE, Phase.FINALE):
        yield CardSource(hand, "play", held, first=1, several=False)
    if phase in (Phase.FORM, Phase.FINALE):
        borrowed = {card: [f"+{card}"] for card in view.volunteers}
        yield CardSource(courtyard, "form", rehearsed, first=2, several=True)
        yield CardSource("volunteers", "form", borrowed, first=2, several=True)
    elif phase in (Phase.TRADE, Phase.PASS):
        yield CardSource(hand, "give", held, first=1, several=False)
    elif phase is Phase.SIFT:
        yield CardSource(hand, "discard", held, first=1, several=True)
    elif phase is Phase.STAMPEDE:
        yield CardSource(courtyard, "discard", rehearsed, first=1, several=True)
    elif power:
        target = skill_target(power) if isinstance(power, Skill) else effect_target(power)
        if target is Target.HAND_CARD:
            yield CardSource(hand, "use", held, first=1, several=False)
        elif target in (Target.COURTYARD_CARD, Target.TWO_COURTYARD_CARDS):
            for owner, each in enumerate(view.villages):
                named = {card: [str(owner), card] for card in each.courtyard}
                yield CardSource(f"courtyard:{owner}", "use", named, first=1, several=False)
