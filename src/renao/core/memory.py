"""What a viewer who forgets nothing knows of the secret places, from the events they saw."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence

from renao.core.events import Event

# For each secret place, the cards that are certainly there. Never changed, only replaced.
Memory = Mapping[str, Sequence[str]]


def remember(memory: Memory, event: Event, secret_places: Container[str]) -> Memory:
    known = dict(memory)
    arrivals = []
    for flow in event.flows:
        there = Counter(known.get(flow.source, ()))
        if flow.cards is None:
            moved = _beyond(there, flow.left)
            stayed = _beyond(there, flow.count)
        else:
            moved = flow.cards
            stayed = sorted((there - Counter(moved)).elements())
        if flow.source in secret_places:
            known[flow.source] = stayed
        arrivals.append((flow.target, moved))
    for place, cards in arrivals:
        if place in secret_places:
            known[place] = sorted([*known.get(place, ()), *cards])
    return known


def _beyond(cards: Counter[str], room: int) -> list[str]:
    """The copies that could not all have fitted among `room` unseen cards."""
    return sorted(card for card, copies in cards.items() for _ in range(copies - room))
