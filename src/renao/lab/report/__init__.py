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
from renao.lab.findings import Column, Finding
from renao.locales.translator import Translator


@dataclass(frozen=True)
class Panel:
    """A chart, and its figures as a table: for each row, two cells for each setting."""

    title: str
    svg: str
    rows: dict[str, list[list[str]]]


def page(balances: Sequence[Balance], language: str) -> str:
    say = Translator(language)
    by_topic: dict[str, list[Finding | None]] = {}
    for index, balance in enumerate(balances):
        for finding in findings.findings(balance, say):
            by_topic.setdefault(finding.topic, [None] * len(balances))[index] = finding
    sections = [_section(alike, say) for alike in by_topic.values()]
    settings = [
        (say.say(findings.heading(each)), say.say(findings.setting(each)), findings.par(each, say))
        for each in balances
    ]
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, ""), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("page.html").render(
        say=say,
        language=language,
        title=say("lab.report.title", game=balances[0].game),
        settings=settings,
        letters=LETTERS[: len(balances)] if len(balances) > 1 else "",
        colours=charts.COLOURS,
        sections=sections,
    )


def _section(alike: Sequence[Finding | None], say: Translator) -> tuple[Finding, list[Panel]]:
    """One topic. A setting may have nothing on it, such as a game without achievements."""
    first = next(each for each in alike if each)
    panels: list[Panel] = []
    for index, column in enumerate(first.columns):
        blank = Column(column.title, column.is_share, {})
        panels += _panels([each.columns[index] if each else blank for each in alike], say)
    return first, panels


def _panels(columns: Sequence[Column], say: Translator) -> Iterator[Panel]:
    names = [*dict.fromkeys(name for column in columns for name in column.values)]
    rows = {
        name: [findings.cells(each.values.get(name), each.is_share, say) for each in columns]
        for name in names
    }
    spreads = {
        name: [value for each in columns if isinstance(value := each.values.get(name), Spread)]
        for name in names
    }
    if not any(spreads.values()):
        yield Panel(columns[0].title, charts.intervals(names, columns), rows)
        return
    for name in names:
        yield Panel(name, charts.histogram(name, spreads[name]), {columns[0].title: rows[name]})
