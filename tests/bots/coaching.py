"""Hints from a few playouts, which are enough to see what is said."""

from functools import partial

from renao import registry
from renao.bots.coach import hints as hinting


def quick_hints(view, lead=""):
    def experts(seed, effort, seconds):
        return registry.make_expert(seed, 12, seconds)

    for_points = partial(registry.complete_move, view, lead)
    return hinting.hints(view, experts, registry.GAMES[view.game].coach, for_points, trials=4)
