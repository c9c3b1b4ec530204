"""A package for each game, with one `GamePackage`. See `docs/contribute/adding-a-game.md`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable

from renao.bots.characters import PLAIN_STYLES, Style
from renao.bots.coach.hints import HintReasons
from renao.bots.heuristic import Heuristic
from renao.bots.policy import Policy
from renao.core.box_tools import BoxTool
from renao.core.encoding import Encoding
from renao.core.errors import BadSetup
from renao.core.events import Event
from renao.core.game import Game
from renao.core.messages import message
from renao.core.puzzles import PuzzleRules
from renao.core.statistics import Tallies

# From a spectator's events and the number of players: seats that might react, and how. The first
# that has a bot does.
Reactions = Callable[[list[Event], int], Iterator[tuple[int, str]]]


@dataclass(frozen=True, kw_only=True)
class GamePackage(Game):
    """A game's rules, with its bots and the files that lie beside them."""

    module: str  # the package's `__name__`
    heuristic: Heuristic
    policy: Policy | None = None  # without one, `expert` plays as `normal`
    coach: HintReasons | None = None  # without one, there are no hints or reviews
    styles: Mapping[str, Style] = field(default_factory=lambda: PLAIN_STYLES)  # by character
    reactions: Reactions | None = None  # without them, bots react only to a narrow win
    tallies: Tallies | None = None  # for a player's progress page
    puzzle_rules: PuzzleRules | None = None
    # `GAME.box.NAME` is each one's name in the catalogues.
    box_tools: Mapping[str, BoxTool] = field(default_factory=dict)
    encoding: Encoding | None = None  # without one, the adapters do not offer the game

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.coach is not None and self.policy is None:
            raise ValueError(f"the coach of {self.name} needs a policy, for its win chances")
        if self.puzzle_rules is not None and self.coach is None:
            raise ValueError(f"the puzzles of {self.name} need a coach, for its words for moves")

    @property
    def locales(self) -> Traversable:
        return files(self.module) / "locales"

    @property
    def lesson(self) -> Traversable | None:
        return self._optional_file("lesson.json")

    @property
    def class_lesson(self) -> Traversable | None:
        return self._optional_file("class_lesson.json")

    @property
    def ratings(self) -> Traversable | None:
        return self._optional_file("ratings.json")

    @property
    def puzzles(self) -> Traversable | None:
        return self._optional_file("puzzles.jsonl.gz")

    def require_coach(self) -> HintReasons:
        if self.coach is None:
            raise BadSetup(message("setup.no-coach", game=self.name))
        return self.coach

    def require_encoding(self) -> Encoding:
        if self.encoding is None:
            raise BadSetup(message("setup.no-encoding", game=self.name))
        return self.encoding

    def require_puzzle_rules(self) -> PuzzleRules:
        if self.puzzle_rules is None:
            raise BadSetup(message("setup.no-puzzles", game=self.name))
        return self.puzzle_rules

    def require_lesson(self) -> Traversable:
        if (file := self.lesson) is None:
            raise BadSetup(message("setup.no-lesson", game=self.name))
        return file

    def _optional_file(self, name: str) -> Traversable | None:
        file = files(self.module) / name
        return file if file.is_file() else None
