"""A simulation as one page of charts, which needs no network and runs no script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from renao.extras import needing

with needing("report"):
    import jinja2

    from renao.lab.report import charts

from renao.lab import result_tables
from renao.lab.balance import Balance
from renao.lab.estimates import Distribution
from renao.lab.experiment import LETTERS
from renao.lab.findings import findings
from renao.lab.result_tables import Column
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
        (table, [panel for columns in figures for panel in _panels(columns, say)])
        for table, figures in result_tables.side_by_side(balances, say)
    ]
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, ""), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("page.html").render(
        say=say,
        language=language,
        title=say("lab.report.title", game=balances[0].game),
        findings=findings(balances, say),
        settings=[*result_tables.introductions(balances, say)],
        difference=result_tables.DIFFERENCE,
        letters=LETTERS[: len(balances)] if len(balances) > 1 else "",
        colours=charts.COLOURS,
        sections=sections,
    )


def _panels(columns: Sequence[Column], say: Translator) -> Iterator[Panel]:
    rows = result_tables.rows(columns, say)
    names = [*rows]
    distributions = {
        name: [
            value for each in columns if isinstance(value := each.values.get(name), Distribution)
        ]
        for name in names
    }
    if not any(distributions.values()):
        yield Panel(columns[0].title, charts.intervals(names, columns), rows)
        return
    for name in names:
        varies = (
            len({value for distribution in distributions[name] for value in distribution.counts})
            > 1
        )
        chart = charts.histogram(name, distributions[name]) if varies else ""
        yield Panel(name, chart, {columns[0].title: rows[name]})
