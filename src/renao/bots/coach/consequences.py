"""What the coach counts in a playout, and what each game has to tell it."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from renao.bots.coach.chances import Calibration
from renao.bots.search import Playout
from renao.core.machine import Machine
from renao.core.messages import Message, message
from renao.core.pile import NOBODY
from renao.core.view import View


class Consequence(NamedTuple):
    """Something that a playout may hold, such as that a seat forms a certain troupe."""

    kind: str
    seat: int = NOBODY
    subject: str = ""
    at_least: int = 0  # of points, cards or the like

    def topic(self) -> tuple[int, str]:
        """What two reasons share if they would sound alike."""
        return self.seat, self.subject or self.kind


CALLED, ENDED = Consequence("called"), Consequence("ended")
_POINTS = (1, 2, 5, 10)
# Points say less than how they are scored, so they count for less than they are worth.
_POINT = 0.3


@dataclass(frozen=True)
class Marks:
    """What a reason names on the table. Its player can see all of it."""

    seat: int | None = None
    cards: dict[str, list[str]] = field(default_factory=dict)  # by place


@dataclass(frozen=True)
class Meaning:
    words: Message
    worth: float  # to the viewer, roughly, in the game's points: it only decides what is said first
    marks: Marks = field(default_factory=Marks)
    restates: tuple[str, ...] = ()  # the first words of a move whose label says as much


class HintReasons(Protocol):
    """A game's part of the coach. A move is legal, and a view is its maker's."""

    calibration: Calibration
    stake: float  # the worth of the game's being decided, beside those of its `meaning`

    def label(self, view: View, move: str) -> Message: ...

    def when(self, view: View) -> Message:
        """The turn or round, as players would name it. The view may be a spectator's."""

    def calls_the_end(self, view: View, move: str) -> bool:
        """Whether the move itself does, and not a later one that its maker could decline."""

    def tally(self, start: Machine, seat: int, playout: Playout) -> set[Consequence]:
        """What happened since `start`, where `seat` moved: with `CALLED`, if the end was called."""

    def meaning(self, view: View, consequence: Consequence) -> Meaning:
        """Of one of its own kinds, going by the view alone."""


def tally(game: HintReasons, start: Machine, seat: int, playout: Playout) -> set[Consequence]:
    """The game's own consequences, and those that every game has."""
    found, end = game.tally(start, seat, playout), playout.end
    for each in range(start.players):
        scored = end.score(each) - start.score(each)
        found.update(Consequence("points", each, "", step) for step in _POINTS if scored >= step)
    if not end.waiting:
        found.add(ENDED)
        # The mover's own wins are their chance, which is not to be given twice.
        found.update(Consequence("wins", each) for each in end.leaders() if each != seat)
    return found


def meaning(game: HintReasons, view: View, consequence: Consequence) -> Meaning:
    kind, seat, _, count = consequence
    if consequence in (CALLED, ENDED):
        share = 0.6 if consequence == CALLED else 0.3
        return Meaning(message(f"coach.what.{kind}"), share * game.stake)
    if kind == "wins":
        return Meaning(message("coach.what.wins", seat=seat), -0.8 * game.stake, Marks(seat))
    if kind != "points":
        return game.meaning(view, consequence)
    if seat == view.seat:
        return Meaning(message("coach.what.own-points", count=count), _POINT * count)
    words = message("coach.what.points", seat=seat, count=count)
    return Meaning(words, _POINT * count * rivalry(view, seat), Marks(seat))


def rivalry(view: View, seat: int) -> float:
    """What another seat's point is worth to the viewer. The strongest rival's matter most."""
    best = max(score for each, score in enumerate(view.scores) if each != view.seat)
    return -0.8 if view.scores[seat] == best else -0.5
