"""What happened, as one viewer saw it: the material for the log, animation and memory."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from renao.core.messages import Argument


@dataclass(frozen=True, slots=True)
class Flow:
    """Cards going from one place to another. `cards` is `None` if the viewer did not see them."""

    source: str
    target: str
    cards: list[str] | None
    count: int
    left: int  # how many cards stayed behind in the source


@dataclass(frozen=True, slots=True)
class Event:
    """Why cards moved, and which. An event's flows all happen at the same instant."""

    kind: str
    args: dict[str, Argument]
    flows: list[Flow]


# One card's journey: the card, its source and target, how many stayed, and whether it was private.
Transfer = tuple[str, str, str, int, bool]


def flows_of(transfers: list[Transfer], viewer: int | None, sees_all: bool) -> list[Flow]:
    """Cards that go the same way, one after another, are one flow."""
    flows = []
    for (source, target, private), together in groupby(transfers, itemgetter(1, 2, 4)):
        run = list(together)
        involved = viewer is not None and viewer in (owner_of(source), owner_of(target))
        cards = [card for card, *_ in run] if sees_all or involved or not private else None
        flows.append(Flow(source, target, cards, len(run), run[-1][3]))
    return flows


def owner_of(place: str) -> int | None:
    _, _, seat = place.partition(":")
    return int(seat) if seat else None
