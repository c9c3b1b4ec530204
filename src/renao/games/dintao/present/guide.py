"""What helps a player to read the table: how near each troupe is, and what a tap would name."""

from dataclasses import dataclass, field
from typing import Literal

Source = Literal["courtyard", "hand", "volunteers"]
# What a skill or effect finds none of, or (for "alike") that it could only swap equal cards.
Futility = Literal[
    "deck",
    "hand",
    "hands",
    "other-hands",
    "courtyards",
    "other-courtyards",
    "volunteers",
    "sea-creatures",
    "alike",
]


@dataclass(frozen=True)
class Filler:
    card: str
    source: Source


@dataclass(frozen=True)
class TroupeProgress:
    places: list[Filler | None]  # in the order of the troupe's facts
    ready: bool  # from the courtyard and the volunteers
    ready_with_hand: bool  # once cards from the hand have been played


@dataclass(frozen=True)
class CardSource:
    """A place whose cards the move at hand can name."""

    place: str
    verb: str
    cards: dict[str, list[str]]  # the words that name each
    first: int  # how many words of the move come before any card's
    several: bool  # cards are gathered, in any order, and then confirmed


@dataclass(frozen=True)
class Passing:
    """The viewer's neighbours in a pass round the table."""

    giver: int | None  # None if that neighbour has nothing to pass
    taker: int


@dataclass(frozen=True)
class DintaoGuide:
    troupes: dict[str, TroupeProgress]
    sources: list[CardSource]  # none unless the viewer is deciding, or has answered in secret
    power: str | None  # that the viewer is offered, such as `skill.swap` or `effect.poach`
    brings_power: bool  # a card played or a troupe formed now has its skill or effect
    passing: Passing | None = None  # if the viewer is deciding on one, or on a card for it
    # The rest are empty unless the viewer is deciding.
    # Troupes that would bring on the end of the game, each with the fewest volunteers that do so.
    ending_troupes: dict[str, int] = field(default_factory=dict)
    power_ends_game: bool = False  # using `power` would empty the deck, and so bring on the end
    # Cards and troupes whose skill or effect would do nothing. It may tell of the viewer's hand.
    futile: dict[str, Futility] = field(default_factory=dict)
    # What each village's troupes scored, in the order that they were formed.
    troupe_points: list[list[int]] = field(default_factory=list)
