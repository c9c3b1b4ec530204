"""Which of a comparison's differences to give as each move's reason, and in what words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from renao.bots.coach.comparison import Comparison, Difference
from renao.bots.coach.consequences import CALLED, ENDED, Marks
from renao.core.messages import Message, message

_TRIALS_TO_BE_CLOSE = 100  # with fewer, to find no difference is not to know that there is none
_THIS = message("coach.move.this")


@dataclass(frozen=True)
class Hint:
    move: str
    win_chance: float  # from 0 to 1
    label: Message  # the move in words
    reason: Message
    marks: Marks = field(default_factory=Marks)


def letter_of(index: int) -> str:
    return ascii_uppercase[index]


def explain_pair(
    comparison: Comparison, move: str, other: str, names: tuple[str, str], is_better: bool
) -> Hint:
    """Why `move` is better than `other`, or worse. Their `names` end `coach.move` keys."""
    own, name = (message(f"coach.move.{each}") for each in names)
    ending = _ending(comparison, move, own) or _ending(comparison, other, name)
    for each in _differences(comparison, move, other, ending):
        if (each.weight > 0) == is_better:
            return _hint(comparison, move, ending, _compared(each, own, name), each.meaning.marks)
    if ending and comparison.calls_the_end(move) != comparison.calls_the_end(other):
        return _hint(comparison, move, None, ending, Marks())
    return _hint(comparison, move, ending, _close(comparison, own, name), Marks())


def explain_hints(comparison: Comparison, moves: Sequence[str]) -> list[Hint]:
    """The moves are best first, and name each other by letter. No two share a topic."""
    names = {move: message("hint.rank", tag=letter_of(at)) for at, move in enumerate(moves)}
    hints: list[Hint] = []
    topics: set[tuple[int, str]] = set()
    for move in moves:
        ending, is_best = _ending(comparison, move, _THIS), not hints
        others = {
            other: _differences(comparison, move, other, ending) for other in moves if other != move
        }
        # Nothing is held against the best move: that is for the others to say.
        options = [
            (each.consequence, _compared(each, _THIS, names[other]))
            for other, found in others.items()
            for each in found
            if not is_best or each.weight > 0
        ]
        alike = [other for other in moves[: len(hints)] if not others[other]]
        if not alike:
            options += [
                (each, message("coach.reason.alone", what=comparison.meaning(each).words, here=how))
                for each, how in comparison.prospects(move)
            ]
        marks = Marks()
        if fresh := [option for option in options if option[0].topic() not in topics]:
            consequence, reason = fresh[0]
            marks = comparison.meaning(consequence).marks
            topics.add(consequence.topic())
        elif is_best:
            reason = message("coach.reason.only")
        elif alike:
            reason = _close(comparison, names[move], names[alike[0]])
        else:
            reason = message("coach.reason.behind", move=names[move], other=names[moves[0]])
        hints.append(_hint(comparison, move, ending, reason, marks))
    return hints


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


def _compared(difference: Difference, move: Message, other: Message) -> Message:
    (here, there), what = difference.figures, difference.meaning.words
    return message(
        "coach.reason.compared", what=what, here=here, move=move, there=there, other=other
    )


def _close(comparison: Comparison, move: Message, other: Message) -> Message:
    code = "close" if comparison.trials >= _TRIALS_TO_BE_CLOSE else "hurried"
    return message(f"coach.reason.{code}", move=move, other=other)


def _hint(
    comparison: Comparison, move: str, ending: Message | None, reason: Message, marks: Marks
) -> Hint:
    whole = message("coach.reason.both", first=ending, then=reason) if ending else reason
    if marks.seat is None and (named := (ending or reason).args.get("seat")) is not None:
        assert isinstance(named, int)
        marks = replace(marks, seat=named)  # the likeliest winner
    label = comparison.game.label(comparison.view, move)
    return Hint(move, comparison.chance(move), label, whole, marks)
