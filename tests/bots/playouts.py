"""Playouts that a test makes up, in which nothing happens on the table."""

from renao.bots.policy import SURE
from renao.bots.search import Playout
from renao.core.chance import seeded


def made_up(view, rows):
    """From rows of win chances."""
    world = view.determinize(seeded(0))
    return [[Playout(world, world, world, round(each * SURE)) for each in row] for row in rows]
