"""What bots react to in Ali's Party: a round's verdict."""

from collections.abc import Iterator
from typing import cast

from renao.core.events import Event


def cues(events: list[Event], players: int) -> Iterator[tuple[int, str]]:
    kept, lost = (
        {cast(int, each.args["seat"]): each.args["name"] for each in events if each.kind == kind}
        for kind in ("kept", "lost")
    )
    yield from ((seat, "thanks") for seat, rule in kept.items() if rule == "support")
    if len(lost) == 1:
        yield from ((seat, "oops") for seat in lost)
    if len(kept) == 1:
        yield from ((seat, "laugh") for seat in kept)
        yield from ((seat, "clap") for seat in lost)
