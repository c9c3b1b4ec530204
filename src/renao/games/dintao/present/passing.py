"""Whose cards a player would get in a pass round the table, and who would get theirs."""

from typing import TYPE_CHECKING

from renao.games.dintao.present.guide import Passing
from renao.games.dintao.rules.board import Phase
from renao.games.dintao.rules.cards import Skill
from renao.games.dintao.rules.troupes import Effect

if TYPE_CHECKING:
    from renao.games.dintao.present.view import DintaoView


def passing_for(view: "DintaoView", seat: int, power: Skill | Effect | None) -> Passing | None:
    left, right = (seat + 1) % view.players, (seat - 1) % view.players
    if power is Effect.HANDS_LEFT:
        return Passing(right if view.villages[right].hand.size else None, left)
    if power is Effect.COURTYARDS_RIGHT:
        return Passing(left if view.villages[left].courtyard else None, right)
    if power is Skill.PASS_RIGHT or view.phase == Phase.PASS.value:
        return Passing(left if view.villages[left].hand.size else None, right)
    return None
