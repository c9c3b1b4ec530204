"""What a simulation shows beyond chance, in sentences.

Of forty 95% intervals, two miss by luck. So each is widened for the number of comparisons.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from statistics import NormalDist

from renao.lab.balance import Balance
from renao.lab.estimates import Estimate, difference, widened
from renao.lab.experiment import LETTERS
from renao.lab.result_tables import Column, ResultTable, cells, result_tables, side_by_side
from renao.locales.translator import Translator

FEWEST_GAMES = 30  # with fewer, the intervals' tails cannot be trusted
_FALSE_ALARMS = 0.01  # the share of reports on a fair game that have any finding


@dataclass(frozen=True)
class Finding:
    text: str
    stands_out: bool  # or else it says that nothing does


def findings(balances: Sequence[Balance], say: Translator) -> list[Finding]:
    """Those that stand out come first."""
    if (games := balances[0].games) < FEWEST_GAMES:
        return [Finding(say("lab.findings.too-few", count=games, fewest=FEWEST_GAMES), False)]
    wins = [
        (letter, table, column)
        for letter, balance in zip(LETTERS, balances, strict=False)
        for table in result_tables(balance, say)
        for column in table.columns
        if column.par
    ]
    pairs = [*_comparable(balances, say)]
    count = sum(len(column.values) for *_, column in [*wins, *pairs])
    judge = _Judge(NormalDist().inv_cdf(1 - _FALSE_ALARMS / count / 2), say)
    found = [*judge.changes(pairs)] if pairs else []
    for letter, table, column in wins:
        for each in judge.wins(table, column):
            text = say("lab.findings.in", letter=letter, text=each.text) if pairs else each.text
            found.append(Finding(text, each.stands_out))
    return sorted(found, key=lambda each: not each.stands_out)


_Pair = tuple[ResultTable, Column, Column]  # a figure in A, and in B


def _comparable(balances: Sequence[Balance], say: Translator) -> Iterator[_Pair]:
    """Wins are not, between tables of different sizes."""
    if len(balances) > 1:
        for table, figures in side_by_side(balances, say):
            yield from ((table, a, b) for a, b in figures if a.par == b.par)


@dataclass(frozen=True)
class _Judge:
    z: float  # how many standard errors make a finding
    say: Translator

    def wins(self, table: ResultTable, column: Column) -> Iterator[Finding]:
        if table.topic in ("lab.seats", "lab.bots"):
            yield from self._against_par(table.topic, column)
        elif column.average is not None:
            yield self._against_average(table.title, column)

    def changes(self, pairs: Sequence[_Pair]) -> Iterator[Finding]:
        say, is_alike = self.say, True
        for table, first, second in pairs:
            if sentences := [*self._changes_in(first, second)]:
                is_alike, text = False, self._paragraph(sentences)
                text = say("lab.findings.changed", topic=table.title, figure=first.title, text=text)
                yield Finding(text, True)
        if is_alike:
            yield Finding(say("lab.findings.unchanged"), False)

    def _changes_in(self, first: Column, second: Column) -> Iterator[str]:
        for name, before in first.values.items():
            after = second.values.get(name)
            if side := self._side(difference(before, after), 0):
                a, b = self._figure(before, first), self._figure(after, second)
                yield self.say(f"lab.findings.change.{side}", name=name, before=a, after=b)

    def _against_par(self, topic: str, column: Column) -> Iterator[Finding]:
        assert column.par is not None
        par = f"{column.par:.1%}"
        sides = {name: self._side(value, column.par) for name, value in column.values.items()}
        for name, side in sides.items():
            if side:
                share = self._figure(column.values[name], column)
                text = self.say(f"lab.findings.wins.{side}", name=name, share=share, par=par)
                yield Finding(text, True)
        if not any(sides.values()):
            ends = [end for each in column.values.values() for end in self._ends(each) or ()]
            low, high = f"{max(min(ends), 0):.0%}", f"{min(max(ends), 1):.0%}"
            yield Finding(self.say(f"{topic}.even", par=par, low=low, high=high), False)

    def _against_average(self, title: str, column: Column) -> Finding:
        """Not against par: whatever scores goes with winning, however fair the game."""
        assert column.average is not None
        say = self.say
        ranked = sorted(column.values.items(), key=lambda row: -row[1].mean if row[1] else 0)
        sentences = []
        for side in ("above", "below"):
            items = [
                say("lab.findings.item", name=name, share=self._figure(value, column))
                for name, value in ranked
                if self._side(value, column.average) == side
            ]
            if items:
                sentences.append(say(f"lab.findings.{side}", items=items, count=len(items)))
        average = say("lab.findings.average", topic=title, share=f"{column.average:.1%}")
        text = self._paragraph([average, *(sentences or [say("lab.findings.alike")])])
        return Finding(text, bool(sentences))

    def _paragraph(self, sentences: list[str]) -> str:
        return reduce(lambda a, b: self.say("app.sentences", first=a, next=b), sentences)

    def _ends(self, estimate: Estimate | None) -> tuple[float, float] | None:
        return widened(estimate, self.z) if estimate else None

    def _side(self, estimate: Estimate | None, expected: float) -> str | None:
        low, high = self._ends(estimate) or (expected, expected)
        return "above" if low > expected else "below" if high < expected else None

    def _figure(self, estimate: Estimate | None, column: Column) -> str:
        return cells(estimate, column.is_share, self.say)[0]
