"""What a player should know before a move. It is all worked out from their own view."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from renao.core import bits
from renao.games.dintao.present.guide import Futility
from renao.games.dintao.rules.board import Phase
from renao.games.dintao.rules.cards import ALL_VILLAGERS, SEA_CREATURES, Skill
from renao.games.dintao.rules.troupes import Effect
from renao.games.dintao.rules.words import VOCABULARY
from renao.games.dintao.ruleset import VOLUNTEER_ROW

if TYPE_CHECKING:
    from renao.games.dintao.present.view import DintaoView

_SEA_CREATURES: Final = frozenset(VOCABULARY.spell(bits.members(SEA_CREATURES)))


def ending_troupes(view: "DintaoView", seat: int) -> dict[str, int]:
    if view.phase != Phase.FORM.value or _is_end_certain(view, seat):
        return {}
    to_call, spare = _cards_to_call(view, seat), _spare_cards(view)
    return {
        troupe.name: 0 if troupe.size >= to_call else spare
        for troupe in view.ruleset.troupes
        if troupe.size >= to_call or spare <= len(view.volunteers)
    }


def power_ends_game(view: "DintaoView", seat: int, power: Skill | Effect | None) -> bool:
    """Whether the skill or effect on offer is sure to empty the deck, and so to call 開館."""
    return _fewest_drawn(view, seat, power) >= _spare_cards(view) and not _is_end_certain(
        view, seat
    )


def _is_end_certain(view: "DintaoView", seat: int) -> bool:
    """開館 has been called, or this turn will call it whatever is chosen."""
    return (
        view.caller is not None
        or view.turn_number == view.ruleset.last_turn
        or min(_cards_to_call(view, seat), _spare_cards(view)) <= 0
    )


def _cards_to_call(view: "DintaoView", seat: int) -> int:
    parading = sum(len(troupe.cards) for troupe in view.villages[seat].troupes)
    return view.ruleset.cards_to_call - parading


def _spare_cards(view: "DintaoView") -> int:
    """What is left of the deck once a Golden Lion has drawn and the row is filled up."""
    return view.deck - view.encore - (VOLUNTEER_ROW - len(view.volunteers))


def _fewest_drawn(view: "DintaoView", seat: int, power: Skill | Effect | None) -> int:
    """How many cards the power on offer is known to take from the deck by the turn's end."""
    match power:
        case Skill.DRAW | Effect.ENCORE:
            return 1
        case Skill.SIFT:
            return 2
        case Skill.SUMMON:
            hands = [village.hand for owner, village in enumerate(view.villages) if owner != seat]
            return sum(_count_sea_creatures(hand.known) for hand in hands)
        case Effect.ENLIST:
            return len(view.volunteers)
    return 0


def futile_powers(
    view: "DintaoView", seat: int, power: Skill | Effect | None
) -> dict[str, Futility]:
    reasons: dict[str, Futility | None] = {}
    if view.phase == Phase.REHEARSE.value or power is Effect.ENCORE:
        skills = view.ruleset.skills
        for card in view.hand:
            reasons[card] = _futility(view, seat, skills[VOCABULARY.ids[card]], [card])
    if view.subject is not None and power is not None:
        reasons[view.subject] = _futility(view, seat, power, [])
    return {name: reason for name, reason in reasons.items() if reason is not None}


def _futility(
    view: "DintaoView", seat: int, power: Skill | Effect, played: list[str]
) -> Futility | None:
    """Why the power would change nothing, once `played` has gone from the hand to the courtyard."""
    others = [village for owner, village in enumerate(view.villages) if owner != seat]
    holds_cards = len(view.hand) > len(played)
    others_hold_cards = any(village.hand.size for village in others)
    own = view.villages[seat].courtyard + played
    theirs = [card for village in others for card in village.courtyard]
    reasons: dict[Futility, bool] = {}
    match power:
        case Skill.DRAW | Skill.SIFT:
            reasons = {"deck": not view.deck}
        case Skill.EXTRA_CARD | Effect.ENCORE:
            reasons = {"hand": not holds_cards}
        case Skill.TRADE:
            reasons = {"other-hands": not others_hold_cards}
        case Skill.PASS_RIGHT | Skill.EXCHANGE_HANDS | Effect.HANDS_LEFT:
            reasons = {"hands": not holds_cards and not others_hold_cards}
        case Skill.SUMMON:
            reasons = {"sea-creatures": not _others_may_hold_sea_creatures(view, seat)}
        case Skill.SWAP:
            reasons = {"other-courtyards": not theirs, "alike": len({*own, *theirs}) == 1}
        case Effect.POACH:
            reasons = {"other-courtyards": not theirs}
        case Effect.ENLIST:
            reasons = {"volunteers": not view.volunteers}
        case Effect.STAMPEDE | Effect.COURTYARDS_RIGHT:
            reasons = {"courtyards": not own and not theirs}
    return next((reason for reason, holds in reasons.items() if holds), None)


def _others_may_hold_sea_creatures(view: "DintaoView", seat: int) -> bool:
    seen = view.volunteers + view.discards
    for village in view.villages:
        seen += village.hand.known + village.courtyard
        seen += [card.lstrip("+") for troupe in village.troupes for card in troupe.cards]
    any_unseen = _count_sea_creatures(seen) < ALL_VILLAGERS.count_all(SEA_CREATURES)
    hands = [village.hand for owner, village in enumerate(view.villages) if owner != seat]
    return any(
        _count_sea_creatures(hand.known) or (any_unseen and hand.size > len(hand.known))
        for hand in hands
    )


def _count_sea_creatures(cards: Iterable[str]) -> int:
    return sum(card in _SEA_CREATURES for card in cards)
