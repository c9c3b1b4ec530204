"""The terminal's menus reach every legal move and no other, and can be said in every language."""

import pytest

from renao.cli.play.menu import Menu
from renao.cli.play.screen import Screen
from renao.core.words import tidy
from renao.locales import LANGUAGES
from renao.locales.translator import Translator
from renao.registry import GAMES
from tests.engine.games import conformance, positions_of, seeded_record
from tests.engine.positions import play, position, rehearsal


def standard(move):
    """One spelling for a move whose words may come in any order."""
    verb, *rest = move.split()
    if verb == "use" and len(rest) == 4:
        return verb, *sorted([tuple(rest[:2]), tuple(rest[2:])])
    return (verb, *sorted(rest)) if verb in ("form", "discard") else (verb, *rest)


def explore(view):
    """Every move that the menus lead to, and all that they say on the way."""
    menu, script = Menu(view), GAMES[view.game].script
    moves, said, steps, seen = set(), [], [[]], set()
    for words in steps:
        said.append(script.question(view, words))
        for choice in menu.choices(words):
            said += [choice.row.label, *choice.row.text]
            if menu.is_whole(choice.words):
                moves.add(standard(" ".join(choice.words)))
            elif (key := standard(" ".join(choice.words))) not in seen:
                seen.add(key)
                steps.append(choice.words)
    return moves, said


@pytest.fixture
def no_advice(monkeypatch):
    """A suggestion takes a search, and could hide a move that the steps fail to reach."""

    def lowest(view, start):
        while words := view.next_words(start):
            start += " " + words[0]
        return start

    monkeypatch.setattr("renao.registry.complete_move", lowest)


@pytest.mark.usefixtures("no_advice")
@pytest.mark.parametrize("game", GAMES)
def test_the_menus_lead_to_exactly_the_legal_moves(game):
    cases = conformance(game)[: 2 if game == "dintao" else 1]
    said, script = {}, GAMES[game].script
    for record in [seeded_record(game, 3, 0), *(case["record"] for case in cases)]:
        for state in positions_of(record):
            view = state.view(state.to_move)
            rows = script.table(view)
            lines = [line for row in rows for line in (row.label, *row.text)]
            if 0 < len(legal := state.legal_moves()) < 60:
                moves, asked = explore(view)
                assert moves == set(map(standard, legal))
                lines += asked
            said |= {repr(line): line for line in lines}
        for text, rows in script.rules(view.options):
            lines = [text, *(line for row in rows for line in (row.label, *row.text))]
            said |= {repr(line): line for line in lines}
    for language in LANGUAGES:
        sentences = map(Translator(language, "ABCDEF", 0).say, said.values())
        assert [text for text in sentences if not text or "tap" in tidy(text).split()] == []


def test_a_troupe_with_one_line_up_is_one_choice_and_with_more_has_a_suggestion():
    view = position(courtyard="axe blade shield clam fan fan*", volunteers="ox ox gong").view(0)
    menu = Menu(view)
    starts = [" ".join(choice.words) for choice in menu.choices([])]
    assert starts == ["form cart-drum", "form song-jiang axe blade shield", "end"]
    suggested, *steps = menu.choices(["form", "cart-drum"])
    assert sorted(suggested.words[2:]) == ["clam", "fan*"]
    assert [step.words[2:] for step in steps] == [["clam"], ["fan", "clam"], ["fan*", "clam"]]


def test_a_name_cannot_colour_or_clear_the_screen(capsys):
    view = play(rehearsal(hand="ox"), "play ox").view(None)
    name = "[red]\x01bold\x02\x1b[2J\x03"
    Screen(GAMES["dintao"], "en", [name, "B", "C"]).rows(GAMES["dintao"].script.table(view))
    assert r"[red]\x01bold\x02\x1b[2J\x03" in capsys.readouterr().out
