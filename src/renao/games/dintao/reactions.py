"""What bots react to in Dintao: a theft, and a large troupe's parade."""

from collections.abc import Iterator
from typing import cast

from renao.core.events import Event
from renao.games.dintao.ruleset import TROUPE_KINDS

_LARGE = {kind.name for kind in TROUPE_KINDS if len(kind.places) >= 4}


def cues(events: list[Event], players: int) -> Iterator[tuple[int, str]]:
    for event in events:
        seat = cast(int, event.args.get("seat"))
        if event.kind == "poach":
            yield cast(int, event.args["other"]), "oops"
            yield seat, "thanks"
        elif event.kind == "summon" and any(
            each.kind == "surrender" and each.flows for each in events
        ):
            yield seat, "laugh"
        elif event.kind == "form" and event.args["name"] in _LARGE:
            yield from (((seat + step) % players, "wow") for step in range(1, players))
