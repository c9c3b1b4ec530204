"""`renao play`: a whole game in the terminal, against bots or on one keyboard."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from renao import registry
from renao.cli import summary
from renao.cli.flags import LAST_SEED, LangFlag, OptionFlag, language_of, read_list, read_options
from renao.cli.folders import expanded
from renao.cli.play.saving import Saver, fresh_path
from renao.cli.play.setup import GameSetup, new_setup, saved_setup
from renao.cli.record_input import GameNumberFlag, as_argument
from renao.cli.terminal import INTERRUPTED, fail, say
from renao.core.messages import message
from renao.core.state import State
from renao.rooms.names import fit_to_show
from renao.system import check_writable, holding_ctrl_c

if TYPE_CHECKING:
    from renao.cli.play.screen import Screen


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=say("arena.help.game", known=[*registry.GAMES])),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help=say("play.help.players"))] = None,
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help=say("play.help.name"))
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(metavar="LEVEL,...", help=say("play.help.bots", known=[*registry.BOTS])),
    ] = None,
    option: OptionFlag = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=LAST_SEED, metavar="N", help=say("play.help.seed"))
    ] = None,
    resume: Annotated[
        str | None, typer.Option(metavar="FILE", help=say("play.help.resume"))
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help=say("play.help.save"))] = None,
    lang: LangFlag = None,
    number: GameNumberFlag = None,
) -> None:
    language, people, levels = language_of(lang), name or [], read_list(bots)
    if resume is not None:
        if players is not None or option:
            fail(message("play.resume-and-setup"))
        setup = saved_setup(resume, people, levels, seed, number)
        if game is not None and registry.find_game(game).name != setup.state.game:
            fail(message("play.other-game", file=resume, game=setup.state.game))
    elif number is not None:
        fail(message("cli.game-without-resume"))
    elif game is None:
        fail(message("play.no-game", known=[*registry.GAMES]))
    else:
        options = read_options(option)
        setup = new_setup(game, players, people, levels, options, seed, language)
    own_file = resume if number is None else None  # saving there would lose the other games
    _run_game(setup, _saver(setup, own_file, save and expanded(save)), seed, language, lang)


def _saver(setup: GameSetup, resume: str | None, save: Path | None) -> Saver:
    if resume is not None and (save is None or os.path.realpath(save) == os.path.realpath(resume)):
        return Saver(Path(resume), setup.record(setup.state))
    if save is None:
        return Saver(fresh_path(setup.state.game))
    if os.path.lexists(save):
        fail(message("play.file-exists", file=str(save)))
    check_writable(save)
    return Saver(save)


def _run_game(
    setup: GameSetup, saver: Saver, seed: int | None, language: str, lang: str | None
) -> None:
    from renao.cli.play.game_loop import GameLoop
    from renao.cli.play.prompt import Quit  # Rich's tables are slow to import
    from renao.cli.play.screen import Screen

    names = [fit_to_show(name) for name in setup.state.record()["players"]]
    screen = Screen(registry.GAMES[setup.state.game], language, names)

    def save(aloud: bool) -> None:
        record = setup.record(loop.state)
        if not aloud:
            saver.save(record)
        elif saver.save_or_print(record):
            code, command = _after_saving(loop.state)
            screen.say(code)
            flag = "" if lang is None else f" --lang {language}"
            screen.command(f"renao {command} {as_argument(str(saver.path))}{flag}")

    loop, status = GameLoop(setup.state, setup.bots(seed), screen, save), 0
    try:
        _welcome(screen, setup, names)
        loop.play()
        screen.viewer = None
        screen.gap()
        for line in summary.scores(loop.state):
            screen.tell(line)
        screen.tell(summary.outcome(loop.state, names), "bold")
    except (Quit, EOFError):
        pass
    except KeyboardInterrupt:
        status = INTERRUPTED
    finally:
        with holding_ctrl_c():
            save(False)  # first, in case it is the screen that has gone
            loop.leave()
            screen.close()
            screen.gap()
            save(True)
    sys.exit(status)


def _after_saving(state: State) -> tuple[str, str]:
    """The sentence that offers a command for the saved file, and that command."""
    if not state.is_over:
        return "play.saved", "play --resume"
    if registry.GAMES[state.game].coach is None:
        return "play.saved.replay", "replay"
    return "play.saved.over", "review"


def _welcome(screen: "Screen", setup: GameSetup, names: list[str]) -> None:
    heading, *changed = summary.heading(setup.state, names)
    screen.tell(heading, "bold")
    if not setup.state.is_over:
        screen.say(f"{setup.state.game}.pitch")
    if changed:
        screen.say("options.differences", "bold")
        for line in changed:
            screen.tell(line)
    if not setup.state.is_over:
        screen.say("play.welcome")
    screen.gap()
