"""What a client needs to word the decision at hand, so that it holds no rules."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class AliGuide:
    to_play: Literal["any", "number", "rule"]  # the type of card that the mover must play
    reveals: list[str]  # the viewer's cards that would show their hand, when a number would not
