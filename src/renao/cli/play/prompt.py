"""Asking one person for one move, and answering their commands meanwhile."""

from collections.abc import Callable

from renao import registry
from renao.bots.coach.reasons import letter_of
from renao.cli.play.move_menu import MenuItem, MoveMenu
from renao.cli.play.screen import Screen
from renao.core.errors import BadSetup, IllegalMove
from renao.core.messages import excerpt, message
from renao.core.terminal_text import Row
from renao.core.view import View
from renao.core.words import tidy
from renao.locales import LANGUAGES, catalogue
from renao.locales.bidi import without_isolates

_HINT_SECONDS = 3
_NAMES = ("hint", "rules", "table", "back", "save", "quit", "help")
_COMMANDS = {
    spelling: name
    for name in reversed(_NAMES)  # so "h" is for a hint
    for spelling in (name[0], *(catalogue(each)[f"play.command.{name}"] for each in LANGUAGES))
} | {"exit": "quit", "hints": "hint", "rule": "rules", "?": "help"}


class Quit(Exception):
    """Someone has asked to stop for now."""


def command_in(line: str) -> str | None:
    return _COMMANDS.get(tidy(line))


def show_rules(screen: Screen, view: View) -> None:
    for text, rows in registry.GAMES[view.game].terminal_text.rules(view.options):
        screen.section(text, rows)


class MovePrompt:
    def __init__(self, screen: Screen, view: View, save: Callable[[], None]) -> None:
        self._screen, self._view, self._save = screen, view, save
        self._terminal_text, self._menu = registry.GAMES[view.game].terminal_text, MoveMenu(view)
        self._steps: list[list[str]] = [[]]  # the move after each choice, for going back
        self._offered: list[MenuItem] = []
        self._choices: list[MenuItem] = []  # those, and any hints

    def ask(self) -> str:
        self._offer()
        while True:
            words = self._parse(self._screen.read())
            if words is None:
                continue
            if self._menu.is_whole(words):
                return " ".join(words)
            self._steps = [*self._steps, words] if words else [[]]
            self._offer()

    def _offer(self) -> None:
        words = self._steps[-1]
        self._choices = self._offered = self._menu.choices(words)
        self._screen.menu(
            self._terminal_text.question(self._view, words),
            [choice.row for choice in self._choices],
            message("play.commands.midway" if words else "play.commands"),
        )

    def _parse(self, line: str) -> list[str] | None:
        """The move so far, if the line changes it."""
        typed = tidy(without_isolates(line)).rstrip(".。)")
        numbers = {str(number): choice for number, choice in enumerate(self._choices, 1)}
        if typed.lstrip("0") in numbers:
            return numbers[typed.lstrip("0")].words
        if command := command_in(typed):
            self._run_command(command)
            return None
        if len(named := [each for each in self._choices if self._is_called(each, typed)]) == 1:
            return named[0].words
        first = typed.partition(" ")[0]
        if first.isalpha() and first in registry.GAMES[self._view.game].vocabulary.ids:
            try:
                return self._menu.typed(typed)
            except IllegalMove as error:
                self._screen.say("play.refused", reason=error.reason)
        elif typed:
            self._screen.say("play.not-understood", given=excerpt(line.strip(), 30))
        self._screen.say("play.type-a-number", count=len(numbers))
        return None

    def _is_called(self, choice: MenuItem, typed: str) -> bool:
        names = (without_isolates(self._screen.text([name]).plain) for name in choice.names)
        return typed.replace(" ", "") in [tidy(name).replace(" ", "") for name in names]

    def _run_command(self, command: str) -> None:
        match command:
            case "quit":
                raise Quit
            case "hint":
                return self._hint()
            case "save":
                return self._save()
            case "help":
                about = [(f"play.command.{name}", f"play.about.{name}") for name in _NAMES]
                return self._screen.rows([Row(message(a), [message(b)]) for a, b in about])
            case "rules":
                show_rules(self._screen, self._view)
            case "table":
                self._screen.rows(self._terminal_text.table(self._view))
            case "back" if len(self._steps) == 1:
                return self._screen.say("play.no-way-back")
            case "back":
                self._steps.pop()
        return self._offer()

    def _hint(self) -> None:
        """The hints are numbered on from the choices, so that one can be played at once."""
        try:
            registry.GAMES[self._view.game].require_coach()
        except BadSetup as error:
            self._screen.say("play.refused", reason=error.reason)
            return
        self._screen.say("hint.thinking", "dim")
        hinted = [
            self._menu.whole(
                hint.move,
                Row(
                    message("coach.lettered", tag=letter_of(at), chance=f"{hint.win_chance:.0%}"),
                    [message("app.sentence", clause=hint.reason)],
                ),
            )
            for at, hint in enumerate(registry.hints(self._view, _HINT_SECONDS))
        ]
        self._screen.rows([choice.row for choice in hinted], len(self._offered) + 1)
        self._screen.say("play.hint-numbers", "dim")
        self._choices = self._offered + hinted
