"""What a viewer who forgets nothing knows of the secret places, from the events they saw."""

from renao.core.events import Sighting

# For each secret place, the cards that are certainly there, with copies side by side.
# Never changed, only replaced.
Memory = dict[str, list[str]]


def remember(memory: Memory, event: list[Sighting], secret_places: frozenset[str]) -> Memory:
    known = memory.copy()
    arrivals: list[tuple[str, list[str]]] = []
    for source, target, cards, count, left in event:
        there = known.get(source, [])
        if source in secret_places:
            known[source] = _beyond(there, count) if cards is None else _without(there, cards)
        if target in secret_places:
            arrivals.append((target, _beyond(there, left) if cards is None else cards))
    for place, arrived in arrivals:
        known[place] = sorted(known.get(place, []) + arrived)
    return known


def _without(cards: list[str], gone: list[str]) -> list[str]:
    rest = cards.copy()
    for card in gone:
        if card in rest:
            rest.remove(card)
    return rest


def _beyond(cards: list[str], room: int) -> list[str]:
    """The copies that could not all have fitted among `room` unseen cards."""
    return [cards[at] for at in range(room, len(cards)) if cards[at - room] == cards[at]]
