"""Chooses the sentences that tell an event."""

from renao.core.events import Event, Flow, owner_of
from renao.core.messages import Argument, Message
from renao.locales import catalogue


def narrate(game: str, event: Event) -> list[Message]:
    """A headline and, where the catalogue has an `.each`, a line for each flow that was seen.

    `.unseen` is the headline for a viewer who did not see the cards. An empty one is not said.
    """
    entries, code = catalogue("en"), f"{game}.event.{event.kind}"
    seen = [flow for flow in event.flows if flow.cards is not None]
    unseen = len(seen) < len(event.flows) and f"{code}.unseen" in entries
    headline = f"{code}.unseen" if unseen else code
    lines = [Message(headline, event.args | _cards(event.flows))] if entries[headline] else []
    if f"{code}.each" in entries:
        lines += [Message(f"{code}.each", _ends(flow) | _cards([flow])) for flow in seen]
    return lines


def _cards(flows: list[Flow]) -> dict[str, Argument]:
    cards = [card for flow in flows for card in flow.cards or ()]
    return {"cards": cards, "count": sum(flow.count for flow in flows)}


def _ends(flow: Flow) -> dict[str, Argument]:
    ends = {"from": owner_of(flow.source), "to": owner_of(flow.target)}
    return {end: seat for end, seat in ends.items() if seat is not None}
