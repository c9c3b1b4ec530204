"""What players read follows the table's options: the rules, the table, hints and the docs."""

import re

import pytest

import renao
from renao.cli.play.move_menu import MoveMenu
from renao.core.options import as_typed, spelt
from renao.locales import LANGUAGES, catalogue
from renao.locales.narration import narrate
from renao.locales.translator import Translator
from renao.registry import GAMES
from tests.bots.coaching import quick_hints
from tests.cli.command import run
from tests.pages import ROOT
from tests.shared_suites import every_game

every_language = pytest.mark.parametrize("language", LANGUAGES)
both_games = pytest.mark.parametrize("game", ["dintao", "ali"])

POINTS = [option.name for option in GAMES["dintao"].options if option.name.endswith("_points")]
ODD = {
    "cards_to_call": 17,
    "last_turn": 43,
    "equal_turns": True,
    "own_cards": "majority",
    "volunteers": "gaps",
    **{name: 21 + index for index, name in enumerate(POINTS)},
}
# What only the printed game may say, in any language.
AT_LEAST_HALF = "(?i)at least half|至少.{0,3}一半"
CALLER_LAST = "(?i)(caller goes|you go) last|排最[後后]"
LAST_TURN_NOW = "(?i)everyone (then )?has one last turn|每個?个?人(還|还)有最[後后]一回合"
POWERS = "(?i)skill|effect|技能|效果"


def numbers_in(text):
    return {int(digits) for digits in re.findall(r"\d+", text)}


def said(language, messages):
    return "\n".join(map(Translator(language, "ABCDEF").say, messages))


def in_rows(rows):
    return [message for row in rows for message in (row.label, *row.text)]


def rules(language, game, **options):
    """The client's rule book, and then the terminal's."""
    settled = renao.new_game(game, 4, 0, **options).view(None).options
    book = [line for section in GAMES[game].facts(settled).rulebook.values() for line in section]
    for text, rows in GAMES[game].terminal_text.rules(settled):
        book += [text, *in_rows(rows)]
    return said(language, book)


def positions(players, seed, **options):
    state, bot = renao.new_game("dintao", players, seed, **options), renao.bot("easy", seed)
    while not state.is_over:
        yield state
        state.play(bot.choose(state.view(state.to_move)))


@every_language
def test_dintaos_rules_have_the_tables_numbers_and_not_the_printed_ones(language):
    printed, odd = rules(language, "dintao"), rules(language, "dintao", **ODD)
    assert numbers_in(odd) - numbers_in(printed) == {17, 43, *range(21, 29)}
    assert numbers_in(printed) - numbers_in(odd) == {7, 10, 12}
    for wording in (AT_LEAST_HALF, CALLER_LAST):
        assert re.search(wording, printed)
        assert not re.search(wording, odd)


@every_language
@pytest.mark.parametrize(("last_round", "rounds"), [(0, {10, 12}), (11, {10, 11}), (7, {7})])
def test_alis_rules_give_the_rounds_that_will_be_played(language, last_round, rounds):
    text = rules(language, "ali", last_round=last_round, bet_limit=31)
    [length] = {
        line for line in text.split("\n") if re.search(r"round \d|\d rounds|\d [輪轮]", line)
    }
    assert numbers_in(length) == rounds
    assert 31 in numbers_in(text)
    assert 23 not in numbers_in(text)


@every_language
def test_no_sentence_fixes_what_an_option_changes(language):
    fixed = rf"(?<!\d)(10|12|23)(?!\d)|十|\b(ten|twelve)\b|{AT_LEAST_HALF[4:]}"
    fixed += f"|{CALLER_LAST[4:]}|{LAST_TURN_NOW[4:]}"
    found = {
        key
        for key, text in catalogue(language).items()
        if re.search(r"(^|\.)(dintao|ali)(\.|$)", key) and re.search(fixed, text, re.IGNORECASE)
    }
    chosen_by_an_option = {
        "dintao.banner.finale-later",
        "dintao.banner.finale-now",
        "dintao.option.own_cards.half",
        "dintao.rules.last-turns",
        "dintao.rules.last-turns.equal",
        "dintao.rules.own.half",
    }
    found.discard("dintao.lore.bullfight.who")  # about the real troupe
    assert found - chosen_by_an_option == {"ali.rules.details"}  # there are 12 of each rule card


@both_games
def test_every_option_that_changes_a_sentence_marks_it(game):
    shown_elsewhere = {"achievements", *POINTS}
    assert "(House rule.)" not in rules("en", game)
    for option in GAMES[game].options:
        if option.name not in shown_elsewhere:
            value = next(value for value in option.values if value != option.default)
            assert "(House rule.)" in rules("en", game, **{option.name: value}), option.name


@pytest.mark.parametrize(
    ("game", "point", "option"),
    [
        ("dintao", "At least half of a troupe must be your own cards.", {"own_cards": "majority"}),
        ("ali", "Support backs the player before you.", {"support": "next"}),
    ],
)
def test_only_the_section_on_sources_says_what_is_a_ruling(game, point, option):
    def sections(**options):
        book = GAMES[game].facts(renao.new_game(game, 4, 0, **options).view(None).options).rulebook
        return {name: said("en", section) for name, section in book.items()}

    printed = sections()
    assert [name for name, text in printed.items() if "our ruling" in text] == ["source"]
    assert f"{point} That is our ruling" in printed["source"]
    assert sections(**option)["source"].count("our ruling") == (
        printed["source"].count("our ruling") - 1
    )
    assert ("Master of Rules" in printed["source"]) == (game == "ali")


@pytest.mark.parametrize(("off", "word"), [("skills", "skill"), ("effects", "effect")])
def test_the_rules_leave_out_whichever_is_off(off, word):
    text = rules("en", "dintao", **{off: False}).replace("A last turn has no skills or effects", "")
    assert word not in text.lower()
    assert re.search(POWERS, text)


def test_with_skills_and_effects_off_nothing_speaks_of_them():
    options, messages = {"skills": False, "effects": False}, []
    for state in positions(3, 1, **options):
        view = state.view(state.to_move)
        messages += in_rows(GAMES["dintao"].terminal_text.table(view))
        messages += in_rows(choice.row for choice in MoveMenu(view).choices([]))
        messages += [words for hint in quick_hints(view) for words in (hint.label, hint.reason)]
    messages += [line for event in state.events(None) for line in narrate("dintao", event)]
    assert not [each.code for each in messages if re.search(r"skill|\.does|reuses", each.code)]
    for language in LANGUAGES:
        assert not re.search(
            POWERS, said(language, messages) + rules(language, "dintao", **options)
        )


def test_the_terminal_counts_the_turns_down_and_waits_for_the_finale_to_name_it():
    told = []
    for state in positions(3, 0, last_turn=4, equal_turns=True, cards_to_call=30):
        view = state.view(None)
        deck = GAMES["dintao"].terminal_text.table(view)[0]
        told.append((view.turn_number, said("en", deck.text[1:])))
    assert [*dict.fromkeys(told)] == [
        *[(turn, f"{5 - turn} turns are left before 開館.") for turn in (1, 2, 3)],
        (4, "開館 is called after this turn."),
        *[(turn, "開館 has been called. The last round follows this one.") for turn in (5, 6)],
        *[(turn, "This is the last round.") for turn in (7, 8, 9)],
    ]


@every_language
@every_game
def test_every_option_value_and_preset_has_a_name(language, game):
    keys = [f"options.preset.{name}" for name in GAMES[game].presets]
    keys += [f"{game}.preset.{name}" for name in GAMES[game].presets]
    for option in GAMES[game].options:
        keys.append(key := f"{game}.option.{option.name}")
        keys += [f"{key}.{value}" for value in option.values if isinstance(value, str)]
    assert [key for key in keys if key not in catalogue(language)] == []


def test_the_terminals_help_lists_each_option_on_a_line():
    lines = [" ".join(line.split()) for line in run("play", "--help")[1].split("\n")]
    assert "cards_to_call=10 (2-30) Cards in troupes to call 開館" in lines
    assert "skills=true|false Cards' skills" in lines


def last_two_tables(text):
    tables = re.findall(r"--- \|\n((?:\|.*\n)+)", text)[-2:]
    return (
        [[cell.strip() for cell in line.split("|")[1:-1]] for line in each.splitlines()]
        for each in tables
    )


@every_language
@both_games
def test_the_players_rules_name_the_options_and_presets_as_the_lobby_does(language, game):
    name = game + ("" if language == "en" else f".{language}")
    page = (ROOT / f"docs/play/rules/{name}.md").read_text(encoding="utf-8")
    rows, presets = last_two_tables(page)
    words = catalogue(language)

    def shown(option, value):
        if isinstance(value, bool):
            return words["app.on" if value else "app.off"]
        if isinstance(value, str):
            return words[f"{game}.option.{option.name}.{value}"]
        return str(value or words["options.no-limit"])

    options = [option for option in GAMES[game].options if option.name not in POINTS]
    if game == "dintao":
        rows.pop()  # one row for all the troupes' points
    for option, (label, default, others, _) in zip(options, rows, strict=True):
        assert label == words[f"{game}.option.{option.name}"]
        assert default == shown(option, option.default)
        values = [shown(option, value) for value in option.values if value != option.default]
        assert re.split(" to | 到 ", others) == [*dict.fromkeys([values[0], values[-1]])]
    assert [row[0] for row in presets] == [
        words[f"options.preset.{name}"] for name in GAMES[game].presets
    ]


@both_games
def test_the_programs_page_lists_the_options_and_presets_that_there_are(game):
    words = catalogue("en")
    page = (ROOT / "docs/program/records.md").read_text(encoding="utf-8")
    section = page.partition(f"\n## {words[f'game.{game}']}\n")[2].partition("\n## ")[0]
    options, presets = last_two_tables(section)

    rows = {name: row for row in options for name in re.findall(r"`(\w+)`", row[0])}
    assert [*rows] == [option.name for option in GAMES[game].options]
    for option in GAMES[game].options:
        _, default, others, _ = rows[option.name]
        assert option.name in POINTS or spelt(option.default) in re.findall(r"\w+", default)
        values = [spelt(value) for value in option.values if value != option.default]
        assert re.findall(r"[a-z_]{3,}|\d+", others) == [*dict.fromkeys([values[0], values[-1]])]

    assert {row[0]: re.findall(r"`(.+?)`", row[1]) for row in presets} == {
        words[f"options.preset.{name}"]: as_typed(chosen)
        for name, chosen in GAMES[game].presets.items()
    }
