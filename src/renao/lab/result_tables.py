"""A balance as titled tables of estimates, which the terminal and the report both show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from renao.core.options import as_typed, house_rules
from renao.lab.balance import Balance, SuccessRate
from renao.lab.estimates import Distribution, Estimate, difference
from renao.locales.translator import Translator
from renao.registry import GAMES

DIFFERENCE = "B - A"


@dataclass(frozen=True)
class Column:
    title: str
    is_share: bool
    values: dict[str, Estimate | None]  # by row
    par: float | None = None  # what it would be if the row made no difference
    average: float | None = None  # of all the rows, each counting as often as it happened


@dataclass(frozen=True)
class ResultTable:
    topic: str
    title: str
    note: str  # how to read it
    columns: list[Column]


Topic = tuple[ResultTable, list[list[Column]]]  # each of its columns, for each setting


def result_tables(balance: Balance, say: Translator) -> Iterator[ResultTable]:
    def table(topic: str, *columns: Column) -> ResultTable:
        return ResultTable(topic, say(f"{topic}.title"), say(f"{topic}.note"), [*columns])

    def wins(title: str, values: dict[str, Estimate | None]) -> Column:
        return Column(say(title), True, values, 1 / balance.players)

    seats = {say("lab.seat", seat=each.seat): each for each in balance.seats}
    scores = {name: each.score for name, each in seats.items()}
    yield table(
        "lab.seats",
        wins("arena.column.wins", {name: each.win_share for name, each in seats.items()}),
        Column(say("arena.column.score"), False, scores),
    )
    if len(balance.bots) > 1:
        shares: dict[str, Estimate | None] = {each.bot: each.win_share for each in balance.bots}
        yield table("lab.bots", wins("arena.column.wins", shares))
    distributions: dict[str, Distribution | None] = {
        "turns": balance.turns,
        "moves": balance.moves,
        "scores": balance.scores,
        "winning-score": balance.winning_score,
        "margin": balance.margin,
    }
    means: dict[str, Estimate | None] = {
        say(f"lab.{name}"): distributions[name] for name in distributions
    }
    yield table("lab.games", Column(say("lab.mean"), False, means))
    for kind in dict.fromkeys(each.kind for each in balance.feats):
        topic = f"{balance.game}.statistic.{kind}"
        of_kind = (each for each in balance.feats if each.kind == kind)
        rates = {say(f"{balance.game}.{kind}.{each.name}"): each for each in of_kind}
        then_wins = wins("lab.then-wins", {name: each.win_share for name, each in rates.items()})
        yield table(
            topic,
            Column(say(f"{topic}.rate"), True, {name: each.rate for name, each in rates.items()}),
            replace(then_wins, average=_average_wins([*rates.values()])),
        )
    if balance.points:
        points = {say(f"{balance.game}.{each.item}"): each.share for each in balance.points}
        yield table("lab.points", Column(say("lab.points.share"), True, points))


def _average_wins(feats: Sequence[SuccessRate]) -> float | None:
    wins = sum(each.count * each.win_share.mean for each in feats if each.win_share)
    count = sum(each.count for each in feats)
    return round(wins / count, 6) if count else None


def side_by_side(balances: Sequence[Balance], say: Translator) -> Iterator[Topic]:
    """A setting may have nothing on a topic, such as a game without achievements."""
    by_topic: dict[str, list[ResultTable | None]] = {}
    for index, balance in enumerate(balances):
        for table in result_tables(balance, say):
            by_topic.setdefault(table.topic, [None] * len(balances))[index] = table
    for alike in by_topic.values():
        first = next(each for each in alike if each)
        blanks = [Column(column.title, column.is_share, {}) for column in first.columns]
        columns = zip(*(each.columns if each else blanks for each in alike), strict=True)
        yield first, [*map(list, columns)]


def rows(columns: Sequence[Column], say: Translator) -> dict[str, list[list[str]]]:
    """By name, a figure and its interval for each setting, and then for their difference."""
    table, is_share = {}, columns[0].is_share
    for name in dict.fromkeys(name for column in columns for name in column.values):
        values = [column.values.get(name) for column in columns]
        table[name] = [cells(value, is_share, say) for value in values]
        if len(values) == 2:
            table[name].append(cells(difference(*values), is_share, say, "+"))
    return table


def _changes(first: Balance, second: Balance) -> list[str]:
    return [each for each in as_typed(second.options) if each not in as_typed(first.options)]


def introductions(balances: Sequence[Balance], say: Translator) -> Iterator[list[str]]:
    """A few lines on each setting: the first's house rules, and how the second differs."""
    for index, balance in enumerate(balances):
        game, players, count = balance.game, balance.players, balance.games
        bots = [f"{each.bot} x{each.seats}".removesuffix(" x1") for each in balance.bots]
        changed = as_typed(house_rules(GAMES[game].options, balance.options))
        options = _changes(balances[0], balance) if index else changed
        code = "lab.setting.changed" if index else "lab.setting"
        shared = cells(balance.shared_wins, True, say)[0]
        yield [
            say("arena.heading", game=game, players=players, count=count, seed=balance.seed),
            say(code, bots=bots, options=options, count=len(options)),
            say("lab.par", share=f"{1 / players:.1%}", shared=shared),
        ]


def cells(estimate: Estimate | None, is_share: bool, say: Translator, sign: str = "") -> list[str]:
    """The figure, and its interval."""
    if estimate is None:
        return ["-", ""]
    form = sign + ("z.1%" if is_share else "z.2f")
    if estimate.interval is None or len(set(estimate.interval)) == 1:
        return [format(estimate.mean, form), ""]
    low, high = (format(end, form) for end in estimate.interval)
    return [format(estimate.mean, form), say("arena.interval", low=low, high=high)]
