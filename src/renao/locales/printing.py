"""A view as the terminal's table, in English, for `print`, notebooks and the adapters."""

from collections.abc import Sequence
from html import escape

from renao.core.printable import Form
from renao.core.view import View
from renao.locales.translator import Translator
from renao.registry import GAMES


def table_text(view: View, names: Sequence[str]) -> str:
    rows = _rows(view, Translator("en", names))
    width = max(len(label) for label, _ in rows)
    return "\n".join(f"{label:{width}}  {text}" for label, text in rows)


def draw(view: View, form: Form) -> str:
    return _as_html(view) if form == "html" else _as_text(view)


def _as_text(view: View) -> str:
    names = _seat_names(view)
    return f"{_heading(view, Translator('en', names))}\n{table_text(view, names)}"


def _as_html(view: View) -> str:
    say = Translator("en", _seat_names(view))
    left = 'style="text-align: left"'  # Jupyter aligns cells to the right
    rows = "".join(
        f'<tr><th scope="row" {left}>{escape(label)}</th><td {left}>{escape(text)}</td></tr>'
        for label, text in _rows(view, say)
    )
    return f"<p>{escape(_heading(view, say))}</p><table>{rows}</table>"


def _seat_names(view: View) -> list[str]:
    return [Translator("en")("lab.seat", seat=seat) for seat in range(view.players)]


def _heading(view: View, say: Translator) -> str:
    """Whose view it is, and what happens next."""
    viewer = "spectator" if view.seat is None else "seat"
    stage, seats = ("won", view.winners) if view.is_over else ("waiting", view.waiting)
    whose = say(f"lab.view.{viewer}", game=view.game, seat=view.seat or 0)
    if view.seat in view.waiting:
        question = GAMES[view.game].terminal_text.question(view, [])
        return f"{whose} {say.say(question)}"
    names = [_seat_names(view)[seat] for seat in seats]
    return f"{whose} {say(f'lab.view.{stage}', names=names, count=len(names))}"


def _rows(view: View, say: Translator) -> list[tuple[str, str]]:
    table = GAMES[view.game].terminal_text.table(view)
    return [(say.say(row.label), " ".join(map(say.say, row.text))) for row in table]
