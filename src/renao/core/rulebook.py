"""A game's rules in sentences, under a table's options, for the terminal and the client."""

from collections.abc import Container
from functools import reduce

from renao.core.messages import Message, message

# Sections by name. Most open with a heading, and each further line is a point.
Rulebook = dict[str, list[Message]]


def house_rule(point: Message, is_changed: bool = True) -> Message:
    """Marks a point where an option has changed it."""
    return message("rules.house-rule", point=point) if is_changed else point


class Rulings:
    """The points that a game's summary leaves open. `notes` say that they are ours."""

    def __init__(self, changed: Container[str]) -> None:
        self._changed = changed
        self.notes: list[Message] = []

    def point(self, point: Message, option: str) -> Message:
        """As it stands among the rules."""
        if option in self._changed:
            return house_rule(point)
        self.notes.append(message("rules.our-ruling", point=point))
        return point


def as_lines(section: list[Message]) -> Message:
    return reduce(lambda first, then: message("rules.lines", first=first, next=then), section)
