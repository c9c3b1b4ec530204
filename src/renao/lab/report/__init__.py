"""A simulation as one page of charts, which needs no network and runs no script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from renao.extras import needing

with needing("report"):
    import jinja2

    from renao.lab.report import charts

from renao.lab import findings
from renao.lab.balance import Balance
from renao.lab.experiment import LETTERS
from renao.lab.figures import Spread
from renao.lab.findings import Column
from renao.locales.translator import Translator


@dataclass(frozen=True)
class Panel:
    """A chart, and its figures as a table."""

    title: str
    svg: str
    rows: dict[str, list[list[str]]]


def page(balances: Sequence[Balance], language: str) -> str:
    say = Translator(language)
    sections = [
        (finding, [panel for columns in figures for panel in _panels(columns, say)])
        for finding, figures in findings.side_by_side(balances, say)
    ]
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, ""), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("page.html").render(
        say=say,
        language=language,
        title=say("lab.report.title", game=balances[0].game),
        settings=[*findings.introductions(balances, say)],
        difference=findings.DIFFERENCE,
        letters=LETTERS[: len(balances)] if len(balances) > 1 else "",
        colours=charts.COLOURS,
        sections=sections,
    )


def _panels(columns: Sequence[Column], say: Translator) -> Iterator[Panel]:
    rows = findings.rows(columns, say)
    names = [*rows]
    spreads = {
        name: [value for each in columns if isinstance(value := each.values.get(name), Spread)]
        for name in names
    }
    if not any(spreads.values()):
        yield Panel(columns[0].title, charts.intervals(names, columns), rows)
        return
    for name in names:
        varies = len({value for spread in spreads[name] for value in spread.counts}) > 1
        chart = charts.histogram(name, spreads[name]) if varies else ""
        yield Panel(name, chart, {columns[0].title: rows[name]})
