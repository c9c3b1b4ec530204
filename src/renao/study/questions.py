"""What a puzzle, a second try or a score pad asks the engine. Nothing is kept between questions."""

from dataclasses import dataclass
from typing import Annotated, Literal, Protocol

from pydantic import BaseModel, Field, TypeAdapter

from renao import registry
from renao.bots.coach.second_tries import SecondTry
from renao.core.chance import seeded
from renao.core.messages import excerpt, message
from renao.core.options import Value
from renao.core.puzzles import Outcome
from renao.core.state import State
from renao.core.view import View
from renao.core.words import tidy
from renao.rooms.choices import Choices, choices_after
from renao.rooms.errors import NotFound
from renao.study.puzzles import PuzzleText, find_puzzle, text_of
from renao.tables.narrated_events import NarratedEvent, narrate_events
from renao.tables.positions import Position

_MOST_MOVES = 100  # in an attempt at a puzzle
_MOST_ROWS, _MOST_IN_A_ROW = 20, 100  # of a score pad


class Coach(Protocol):
    async def complete(self, view: View, start: str) -> str: ...

    async def judge_second_try(
        self, view: View, tried: str, mistake: tuple[str, str]
    ) -> SecondTry: ...


class PuzzleAttempt(BaseModel):
    game: str
    number: int
    moves: Annotated[list[str], Field(max_length=_MOST_MOVES)]


@dataclass(frozen=True)
class StudyScene:
    events: list[NarratedEvent]
    view: View
    guide: object
    choices: Choices | None  # None once a puzzle has its outcome
    outcome: Outcome | None
    puzzle: PuzzleText | None


@dataclass(frozen=True)
class StudyAnswer:
    scene: StudyScene | None = None
    choices: Choices | None = None
    words: list[str] | None = None
    second_try: SecondTry | None = None
    pad: object = None
    facts: object = None  # with a scene or a score pad's answer


def _reach(at: Position | PuzzleAttempt) -> tuple[State, int, Outcome | None]:
    if isinstance(at, Position):
        return at.state(seeded(0)), at.seat, None
    puzzle = find_puzzle(at.game, at.number)
    state, outcome = puzzle.attempt(at.moves)
    return state, puzzle.position.seat, outcome


class AskScene(BaseModel):
    type: Literal["scene"]
    at: Position | PuzzleAttempt

    async def answer(self, coach: Coach) -> StudyAnswer:
        state, seat, outcome = _reach(at := self.at)
        view = state.view(seat)
        scene = StudyScene(
            events=narrate_events(state.game, state.events(seat)),
            view=view,
            guide=view.guide(),
            choices=None if outcome else choices_after(state.machine, seat, []),
            outcome=outcome,
            puzzle=None if isinstance(at, Position) else text_of(find_puzzle(at.game, at.number)),
        )
        return StudyAnswer(scene=scene, facts=registry.GAMES[state.game].facts(view.options))


class AskWords(BaseModel):
    """Which words may follow these or, with `suggest`, a whole move that begins with them."""

    type: Literal["ask", "suggest"]
    at: Position | PuzzleAttempt
    words: list[str]

    async def answer(self, coach: Coach) -> StudyAnswer:
        state, seat, _ = _reach(self.at)
        state.next_words("", seat)  # refuses a seat that has no decision
        choices = choices_after(state.machine, seat, self.words)
        if self.type == "ask":
            return StudyAnswer(choices=choices)
        words = self.words
        if isinstance(self.at, Position):
            return StudyAnswer(
                words=(await coach.complete(state.view(seat), " ".join(words))).split()
            )
        while offered := state.next_words(" ".join(words), seat):  # a bot's would solve the puzzle
            words = [*words, offered[0]]
        return StudyAnswer(words=words)


class AskSecondTry(BaseModel):
    type: Literal["second-try"]
    at: Position
    tried: str
    played: str
    better: str

    async def answer(self, coach: Coach) -> StudyAnswer:
        state, seat, _ = _reach(self.at)
        registry.GAMES[state.game].require_coach()
        for move in (self.tried, self.played, self.better):
            state.copy().play(move, seat)
        tried, played, better = map(tidy, (self.tried, self.played, self.better))
        return StudyAnswer(
            second_try=await coach.judge_second_try(state.view(seat), tried, (played, better))
        )


class AskScorePad(BaseModel):
    type: Literal["score-pad"]
    game: str
    tool: str
    players: int
    options: dict[str, Value]
    rows: Annotated[
        list[Annotated[list[str], Field(max_length=_MOST_IN_A_ROW)]], Field(max_length=_MOST_ROWS)
    ]

    async def answer(self, coach: Coach) -> StudyAnswer:
        game = registry.find_game(self.game)
        if self.tool not in game.box_tools:
            raise NotFound(message("server.no-page", page=excerpt(self.tool)))
        machine = game.new_machine(game.check_players(self.players), self.options, seeded(0))
        pad = game.box_tools[self.tool](machine, self.rows)
        return StudyAnswer(pad=pad, facts=game.facts(machine.options))


Question = AskScene | AskWords | AskSecondTry | AskScorePad

QUESTION: TypeAdapter[Question] = TypeAdapter(Annotated[Question, Field(discriminator="type")])
