"""A meetup's results as a table, with a row for each person."""

import csv
import io
import re

from renao.locales.translator import Translator
from renao.meetups.commands.lesson import slides
from renao.meetups.model.meetup import Meetup
from renao.meetups.model.people import Person
from renao.meetups.model.standings import Performance, performances, standings
from renao.study.class_lessons import right_answers

Cells = list[str | float]

_OVERALL = ("rank", "number", "name", "points", "wins", "margin")
_EACH_ROUND = ("table", "code", "score", "place", "points", "items")
_PLAIN_NUMBER = re.compile(r"[1-9][0-9]{0,8}")
# Excel would make a formula, a number, a date or a truth value of these.
_NOT_TEXT = re.compile(
    r"[=+\-@#'(.$＝＋－＠].*|\d.*|true|false"
    r"|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\W*\d.*",
    re.IGNORECASE,
)


def as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def results_table(meetup: Meetup, language: str) -> list[Cells]:
    """Under a row of headings, in rank order, with those who have no result last."""
    sheet = _Sheet(meetup, language)
    table: list[Cells] = [[*sheet.headings()]]
    ranked = {row.person: row for row in standings(meetup)}
    kept = [each for each in meetup.people.by_id.values() if each.answers or not each.is_removed]
    unranked = [person.id for person in kept if person.id not in ranked]
    for person in map(meetup.people.by_id.__getitem__, [*ranked, *unranked]):
        row = ranked.get(person.id)
        number = int(person.number) if _PLAIN_NUMBER.fullmatch(person.number) else person.number
        totals: Cells = [row.points, row.wins, row.margin] if row else ["", "", ""]
        who: Cells = [row.rank if row else "", number, person.name]
        table.append([*who, *totals, *sheet.rounds(person), *sheet.quiz(person)])
    return table


def results_csv(meetup: Meetup, language: str) -> bytes:
    """Excel needs the mark to read UTF-8."""
    headings, *rows = results_table(meetup, language)
    marked = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    file = io.StringIO()
    csv.writer(file).writerows([headings, *marked])
    return file.getvalue().encode("utf-8-sig")


class _Sheet:
    def __init__(self, meetup: Meetup, language: str) -> None:
        self._say = Translator(language)
        self._game = meetup.game.name
        self._played = {(each.person, each.pairing.round): each for each in performances(meetup)}
        self._rounds = sorted({number for _, number in self._played})
        self._quiz = right_answers(slides(meetup))

    def headings(self) -> list[str]:
        say = self._say
        headings = [say(f"standings.{column}") for column in _OVERALL]
        for number in self._rounds:
            for column in _EACH_ROUND:
                name = say(
                    f"{self._game}.score-items" if column == "items" else f"standings.{column}"
                )
                headings.append(say("standings.in-round", round=number, column=name))
        if self._quiz:
            headings += [
                say("standings.quiz"),
                *(say(f"{self._game}.quiz.{q}") for q in self._quiz),
            ]
        return headings

    def rounds(self, person: Person) -> Cells:
        played = [self._played.get((person.id, number)) for number in self._rounds]
        return [cell for each in played for cell in self._game_cells(each)]

    def quiz(self, person: Person) -> Cells:
        if not self._quiz:
            return []
        given = [person.answers.get(question) for question in self._quiz]
        right = [
            choice == answer for choice, answer in zip(given, self._quiz.values(), strict=True)
        ]
        answers = [
            self._say(f"standings.{'right' if is_right else 'wrong'}", choice=self._choice(choice))
            if choice
            else ""
            for choice, is_right in zip(given, right, strict=True)
        ]
        return [sum(right) if any(given) else "", *answers]

    def _choice(self, choice: str) -> str:
        return self._say(f"{self._game}.quiz-choice", choice=choice)

    def _game_cells(self, played: Performance | None) -> Cells:
        if played is None:
            return [""] * len(_EACH_ROUND)
        items = [
            self._say("standings.item", item=self._say(f"{self._game}.{item}"), times=count)
            for item, count in played.items.items()
        ]
        notes = [] if played.is_finished else [self._say("mine.unfinished")]
        table, code = played.pairing.table, played.pairing.code
        listed = self._say("list.separator").join(items + notes)
        return [table, code, played.score, played.place, played.points, listed]
