"""The Chinese catalogues and players' pages keep to the glossary in translating.md."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import pytest

from renao.locales import catalogue

DOCS = Path(__file__).parents[1] / "docs"
WORD_COLUMN = {"zh-Hant": 1, "zh-Hans": 3}
both_scripts = pytest.mark.parametrize("language", WORD_COLUMN)


class Term(NamedTuple):
    thing: str
    word: str
    wrong: list[str]
    allowed: list[str]
    patterns: list[str]

    def covers(self, name):
        return any(fnmatchcase(name, pattern) for pattern in self.patterns)

    def misuses(self, text):
        for phrase in (self.word, *self.allowed):
            text = text.replace(phrase, " ")
        return [word for word in self.wrong if word in text]


def glossary(language):
    column = WORD_COLUMN[language]
    for line in (DOCS / "contribute/translating.md").read_text(encoding="utf-8").splitlines():
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        if len(cells) == 6 and cells[0] not in ("Thing", "---"):
            wrong, _, allowed = cells[column + 1].removesuffix(")").partition(" (")
            yield Term(
                cells[0],
                cells[column],
                wrong.split("、"),
                allowed.split("、") if allowed else [],
                cells[5].replace("`", "").split() or ["*"],
            )


def texts(language):
    """Each catalogue entry by its key, and each line of a page by its file name and number."""
    return catalogue(language) | {
        f"{page.name}:{number}": line
        for page in (DOCS / "play").rglob(f"*.{language}.md")
        for number, line in enumerate(page.read_text(encoding="utf-8").splitlines(), 1)
    }


def faults(language, named_texts):
    return [
        f"{name}: write {term.word}, not {wrong} ({term.thing})"
        for term in glossary(language)
        for name, text in named_texts.items()
        for wrong in term.misuses(text)
        if term.covers(name)
    ]


@both_scripts
def test_each_thing_has_one_word(language):
    found = faults(language, texts(language))
    assert not found, "\n".join(["See the glossary in docs/contribute/translating.md.", *found])


@both_scripts
def test_each_word_of_the_glossary_is_in_use_where_its_row_applies(language):
    written = texts(language).items()
    unused = [
        term.thing
        for term in glossary(language)
        if not any(term.word in text and term.covers(name) for name, text in written)
    ]
    assert unused == []


def test_a_fault_names_the_key_and_the_right_word():
    written = {
        "ali.new": "規則達成，顏色是張數最多的顏色",
        "dintao.new": "達成「出巡繞境」",
        "starting.zh-Hant.md:3": "去看繞境",
    }
    assert [fault.partition(" (")[0] for fault in faults("zh-Hant", written)] == [
        "starting.zh-Hant.md:3: write 遶境, not 繞境",
        "ali.new: write 成立, not 達成",
    ]
