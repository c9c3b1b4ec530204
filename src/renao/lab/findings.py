"""A balance as titled tables of estimates, which the terminal and the report both show."""

from collections.abc import Iterator
from dataclasses import dataclass

from renao.core.messages import Message, message
from renao.lab.balance import Balance
from renao.lab.figures import Estimate, Spread
from renao.locales.translator import Translator


@dataclass(frozen=True)
class Column:
    title: str
    is_share: bool
    values: dict[str, Estimate | None]  # by row
    par: float | None = None  # what it would be if the row made no difference


@dataclass(frozen=True)
class Finding:
    topic: str
    title: str
    note: str  # how to read it
    columns: list[Column]


def findings(balance: Balance, say: Translator) -> Iterator[Finding]:
    def finding(topic: str, *columns: Column) -> Finding:
        return Finding(topic, say(f"{topic}.title"), say(f"{topic}.note"), [*columns])

    def wins(title: str, values: dict[str, Estimate | None]) -> Column:
        return Column(say(title), True, values, 1 / balance.players)

    seats = {say("lab.seat", seat=each.seat): each for each in balance.seats}
    scores = {name: each.score for name, each in seats.items()}
    yield finding(
        "lab.seats",
        wins("arena.column.wins", {name: each.win_share for name, each in seats.items()}),
        Column(say("arena.column.score"), False, scores),
    )
    if len(balance.bots) > 1:
        shares: dict[str, Estimate | None] = {each.bot: each.win_share for each in balance.bots}
        yield finding("lab.bots", wins("arena.column.wins", shares))
    spreads: dict[str, Spread | None] = {
        "turns": balance.turns,
        "moves": balance.moves,
        "scores": balance.scores,
        "winning-score": balance.winning_score,
        "margin": balance.margin,
    }
    means: dict[str, Estimate | None] = {say(f"lab.{name}"): spreads[name] for name in spreads}
    yield finding("lab.games", Column(say("lab.mean"), False, means))
    for kind in dict.fromkeys(feat.kind for feat in balance.feats):
        topic, of_kind = f"{balance.game}.feat.{kind}", (f for f in balance.feats if f.kind == kind)
        feats = {say(f"{balance.game}.{kind}.{feat.name}"): feat for feat in of_kind}
        yield finding(
            topic,
            Column(say(f"{topic}.rate"), True, {name: feat.rate for name, feat in feats.items()}),
            wins("lab.then-wins", {name: feat.win_share for name, feat in feats.items()}),
        )


def heading(balance: Balance) -> Message:
    game, players = balance.game, balance.players
    return message(
        "arena.heading", game=game, players=players, count=balance.games, seed=balance.seed
    )


def setting(balance: Balance) -> Message:
    """In the words of the command line, so that it can be typed again."""
    bots = [each.bot if each.seats == 1 else f"{each.bot} x{each.seats}" for each in balance.bots]
    options = [f"{name}={str(value).lower()}" for name, value in balance.options.items()]
    return message("lab.setting", bots=bots, options=options)


def par(balance: Balance, say: Translator) -> str:
    shared = cells(balance.shared_wins, True, say)[0]
    return say("lab.par", share=f"{1 / balance.players:.1%}", shared=shared)


def cells(estimate: Estimate | None, is_share: bool, say: Translator) -> list[str]:
    """The figure, and its interval."""
    if estimate is None:
        return ["-", ""]
    form = ".1%" if is_share else ".2f"
    if estimate.interval is None or len(set(estimate.interval)) == 1:
        return [format(estimate.mean, form), ""]
    low, high = (format(end, form) for end in estimate.interval)
    return [format(estimate.mean, form), say("arena.interval", low=low, high=high)]
