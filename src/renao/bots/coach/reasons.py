"""Which of a comparison's differences to give as each move's reason, and in what words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from renao.bots.coach.comparison import Comparison, Difference
from renao.bots.coach.consequences import CALLED, ENDED, Consequence, Marks
from renao.core.messages import Message, message

_TRIALS_TO_BE_CLOSE = 100  # with fewer, to find no difference is not to know that there is none
_AS_GOOD = 0.015  # a smaller gap between two win chances is noise
_MINOR = 0.25  # of the weight of a move's chief loss: what is lighter cannot stand in for it
_THIS = message("coach.move.this")


@dataclass(frozen=True)
class Hint:
    move: str
    win_chance: float  # from 0 to 1
    label: Message  # the move in words
    reason: Message
    marks: Marks = field(default_factory=Marks)


@dataclass(frozen=True)
class _Option:
    """Something that a hint could say."""

    topic: tuple[int, str] | None
    reason: Message
    marks: Marks = field(default_factory=Marks)
    weight: float = 0  # for the move, or against it


def letter_of(index: int) -> str:
    return ascii_uppercase[index]


def explain_pair(
    comparison: Comparison, move: str, other: str, names: tuple[str, str], is_better: bool
) -> Hint:
    """Why `move` is better than `other`, or worse. Their `names` end `coach.move` keys."""
    own, name = (message(f"coach.move.{each}") for each in names)
    ending = _ending(comparison, move, own) or _ending(comparison, other, name)
    for each in _differences(comparison, move, other, ending):
        if (each.weight > 0) == is_better and not _restates(comparison, move, each.consequence):
            return _hint(comparison, move, ending, _compared(each, own, name), each.meaning.marks)
    if ending and comparison.calls_the_end(move) != comparison.calls_the_end(other):
        return _hint(comparison, move, None, ending, Marks())
    lead = comparison.chance(move) - comparison.chance(other)
    if lead and (lead > 0) == is_better:
        code = "ahead" if is_better else "behind"
    else:
        code = "close" if comparison.trials >= _TRIALS_TO_BE_CLOSE else "hurried"
    return _hint(comparison, move, ending, message(f"coach.reason.{code}", other=name), Marks())


def explain_hints(comparison: Comparison, moves: Sequence[str]) -> list[Hint]:
    """The moves are best first, and name each other by letter. No two read alike."""
    names = {move: message("hint.rank", tag=letter_of(at)) for at, move in enumerate(moves)}
    hints: list[Hint] = []
    said: list[_Option] = []
    for move in moves:
        flag = _flag(comparison, move)
        option = _unsaid(_options(comparison, move, names, flag), said)
        option = option or _with_no_difference(comparison, move, names, said)
        said.append(option)
        hints.append(_hint(comparison, move, flag, option.reason, option.marks))
    return hints


def _options(
    comparison: Comparison, move: str, names: dict[str, Message], flag: Message | None
) -> list[_Option]:
    """Nothing that speaks for a move further down, and only what speaks against one behind."""
    moves = [*names]
    above = moves[: moves.index(move)]
    is_behind = _is_behind(comparison, move, moves[0])
    found = [
        (each, other)
        for other in (above if is_behind else moves)
        if other != move
        for each in _differences(comparison, move, other, flag)
        if (each.weight < 0 if is_behind else other in above or each.weight > 0)
    ]
    options = [
        _option(
            comparison, move, each.consequence, _compared(each, _THIS, names[other]), each.weight
        )
        for each, other in sorted(found, key=lambda pair: -abs(pair[0].weight))
    ]
    if not is_behind and all(_differences(comparison, move, other, flag) for other in above):
        for each, how in comparison.prospects(move):
            alone = message("coach.reason.alone", what=comparison.meaning(each).words, here=how)
            options.append(_option(comparison, move, each, alone, 0))
    return options


def _option(
    comparison: Comparison, move: str, consequence: Consequence, reason: Message, weight: float
) -> _Option:
    """What would only repeat the move's label gives way to the points that it scores."""
    if _restates(comparison, move, consequence):
        reason = message("coach.reason.scores", count=comparison.sure_points(move))
    return _Option(consequence.topic(), reason, comparison.meaning(consequence).marks, weight)


def _unsaid(options: list[_Option], said: list[_Option]) -> _Option | None:
    """The first with a new topic. What a move chiefly loses may have spoken for a better one."""
    topics = {each.topic for each in said}
    fresh = next((each for each in options if each.topic not in topics), None)
    lost = {each.topic for each in said if each.weight < 0}
    chief = next((each for each in options if each.weight < 0 and each.topic not in lost), None)
    if chief and (not fresh or abs(fresh.weight) < _MINOR * -chief.weight):
        return chief
    return fresh


def _with_no_difference(
    comparison: Comparison, move: str, names: dict[str, Message], said: list[_Option]
) -> _Option:
    if not said:
        return _Option(None, message("coach.reason.only"))
    moves = [*names]
    above = moves[: len(said)]
    alike = [other for other in above if not comparison.differences(move, other)]
    other, code = above[-1], "next"
    if alike and comparison.trials < _TRIALS_TO_BE_CLOSE:
        other, code = alike[0], "hurried"
    elif close := [each for each in alike if not _is_behind(comparison, move, each)]:
        other, code = close[0], "close"
    elif alike:
        other, code = alike[0], "behind"
    if any(each.reason.code == f"coach.reason.{code}" for each in said):
        return _Option(None, message("coach.reason.last"))
    return _Option(None, message(f"coach.reason.{code}", other=names[other]))


def _is_behind(comparison: Comparison, move: str, other: str) -> bool:
    return comparison.chance(other) - comparison.chance(move) > _AS_GOOD


def _restates(comparison: Comparison, move: str, consequence: Consequence) -> bool:
    words = comparison.meaning(consequence).restates
    return bool(words) and tuple(move.split()[: len(words)]) == words


def _differences(
    comparison: Comparison, move: str, other: str, ending: Message | None
) -> list[Difference]:
    """But for what `ending` says already."""
    found = comparison.differences(move, other)
    return [each for each in found if not ending or each.consequence not in (CALLED, ENDED)]


def _ending(comparison: Comparison, move: str, name: Message) -> Message | None:
    if comparison.ends_the_game(move):
        return message("coach.reason.ends", move=name)
    if comparison.calls_the_end(move):
        return message("coach.reason.calls", move=name, seat=comparison.favourite(move))
    return None


def _flag(comparison: Comparison, move: str) -> Message | None:
    """An ending in the few words that a list has room for."""
    if not _ending(comparison, move, _THIS):
        return None
    if (seat := comparison.favourite(move)) == comparison.view.seat:
        return message("coach.flag.ends")
    return message("coach.flag.ends-for", seat=seat)


def _compared(difference: Difference, move: Message, other: Message) -> Message:
    """It begins with the move that makes the thing happen, so as not to state it and deny it."""
    (here, there), what = difference.figures, difference.meaning.words
    code = "coach.reason.rarer" if difference.is_rarer else "coach.reason.compared"
    return message(code, what=what, here=here, move=move, there=there, other=other)


def _hint(
    comparison: Comparison, move: str, ending: Message | None, reason: Message, marks: Marks
) -> Hint:
    whole = message("coach.reason.both", first=ending, then=reason) if ending else reason
    if marks.seat is None and (named := (ending or reason).args.get("seat")) is not None:
        assert isinstance(named, int)
        marks = replace(marks, seat=named)  # the likeliest winner
    label = comparison.game.label(comparison.view, move)
    return Hint(move, comparison.chance(move), label, whole, marks)
