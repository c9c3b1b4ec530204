"""Reading aloud, with a stand-in for the device's voices that notes what it is asked to say."""

import json

import pytest
from playwright.sync_api import expect

from renao.locales import catalogue
from tests.browser.audits import audit
from tests.browser.moments import card_to_play
from tests.browser.tours import press_keys, tour
from tests.browser.visitor import play
from tests.serving import seed_table
from tests.tables.direct_table import three_players

ENGLISH = catalogue("en")
LOCAL = {"name": "Daniel", "voiceURI": "daniel", "lang": "en-GB", "localService": True}
NETWORK = {"name": "Cloud", "voiceURI": "cloud", "lang": "en-US", "localService": False}
SECRET = ENGLISH["reading.aloud.secret"]

# Nothing ever finishes, so `speaking` is all that has been said since the last `cancel`.
FAKE_VOICES = """(voices, settings) => {
    localStorage['renao.settings'] ??= settings;
    Object.assign(window, { spoken: [], speaking: [], voices });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].map((card) => card.dataset.card);
    Object.defineProperty(window, 'speechSynthesis', { value: {
        getVoices: () => window.voices,
        cancel: () => (window.speaking = []),
        speak({ text, voice }) {
            if (!text) return;
            window.speaking.push(text);
            window.spoken.push({
                text,
                voice: voice.name,
                hand: shown('[data-place*="hand:"] [data-card]'),
                lifted: shown('[data-card]:not([data-place*="hand:"] *):has([aria-pressed=true])'),
                deciding: !!document.querySelector('.prompt.mine'),
            });
        },
    } });
}"""


@pytest.fixture
def listener(visit):
    def make(aloud, voices=(LOCAL,), **settings):
        visitor = visit()
        saved = json.dumps(settings | ({"aloud": aloud} if aloud else {}))
        visitor.context.add_init_script(f"({FAKE_VOICES})(...{json.dumps([voices, saved])})")
        return visitor

    return make


def speaking(visitor):
    return visitor.page.evaluate("speaking")


def expect_speaking(visitor, text):
    visitor.page.wait_for_function("text => speaking.includes(text)", arg=text)


def lift_from_hand(visitor, game):
    """Returns the card's name."""
    card = visitor.page.locator('[data-place*="hand:"] [data-card]').first
    card.get_by_role("button").click()
    expect(card.get_by_role("button")).to_have_attribute("aria-pressed", "true")
    return ENGLISH[f"{game}.card.{card.get_attribute('data-card')}"]


def sit_to_play(server, visitor):
    moment = card_to_play()
    code, tokens = seed_table(server.data_dir, moment.record, moves=moment.moves)
    return visitor.sit(code, tokens[moment.seat])


def test_settings_saved_before_it_existed_leave_it_off(server, listener):
    player = sit_to_play(server, listener(None, largeText=True))
    lift_from_hand(player, "dintao")
    expect(player.page.locator("html[data-large-text]")).to_have_count(1)
    assert player.page.evaluate("spoken") == []


def test_it_speaks_the_prompt_then_a_lifted_card_and_stops_when_that_is_put_down(server, listener):
    player = sit_to_play(server, listener("private"))
    expect_speaking(player, ENGLISH["dintao.ask.rehearse"])
    name = lift_from_hand(player, "dintao")
    assert speaking(player)[0] == name
    assert len(speaking(player)) == 2
    player.page.keyboard.press("Escape")
    assert speaking(player) == []


@pytest.mark.parametrize(("aloud", "voice"), [("shared", LOCAL), ("private", NETWORK)])
def test_a_hand_card_is_kept_from_others_and_from_a_network_voice(server, listener, aloud, voice):
    player = sit_to_play(server, listener(aloud, [voice]))
    lift_from_hand(player, "dintao")
    assert speaking(player) == [SECRET]
    volunteer = player.page.locator('[data-place~="volunteers"] [data-card]').first
    volunteer.get_by_role("button").click()
    expect_speaking(player, ENGLISH[f"dintao.card.{volunteer.get_attribute('data-card')}"])


@pytest.mark.parametrize("aloud", ["shared", "private"])
def test_a_hint_is_spoken_only_in_private(server, listener, aloud):
    player = sit_to_play(server, listener(aloud))
    player.page.get_by_role("button", name="Hint").click()
    player.page.locator("button:has(.rank)").first.click()
    expect(player.button(ENGLISH["hint.play"])).to_be_visible()
    title = player.explanation.locator("strong").inner_text()
    assert speaking(player)[:1] == ([title] if aloud == "private" else [])


def checked_speech(player, game):
    """All that the page has said, none of which may name a card that only its viewer sees."""
    spoken, prefix = player.page.evaluate("spoken"), f"{game}.card."
    names = {
        key.removeprefix(prefix): text for key, text in ENGLISH.items() if key.startswith(prefix)
    }
    for each in spoken:
        assert each["deciding"] or each["text"] == ENGLISH["play.over"], each
        # A card on the table is described in words that may name others, such as its troupes.
        if not each["lifted"]:
            assert [card for card in each["hand"] if names[card] in each["text"]] == [], each
        elif each["text"] in names.values():
            assert each["text"] in [names[card] for card in each["lifted"]], each
    return [each["text"] for each in spoken]


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_every_kind_of_decision_is_made_by_ear_and_keyboard_and_names_no_hidden_card(
    server, listener, game
):
    player = listener("shared")
    said = [checked_speech(player, game) for _ in tour(player, server, game, press_keys)]
    assert all(said)
    assert any(SECRET in texts for texts in said)


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_it_is_silent_on_the_bots_turns_and_tells_of_the_end(server, listener, game):
    record, bots = three_players(game), {1: "normal", 2: "normal"}
    code, tokens = seed_table(server.data_dir, record, moves=len(record["moves"]) - 9, bots=bots)
    player = listener("shared").sit(code, tokens[0])
    play([player])
    assert checked_speech(player, game)[-1] == ENGLISH["play.over"]


def test_it_stops_when_a_shared_device_covers_the_hand(server, listener):
    record = three_players("ali")
    code, tokens = seed_table(server.data_dir, record, moves=1, together=(0, 1))
    tablet = listener("private").sit(code, tokens[0])
    tablet.tap(f"I am {record['players'][1]}: show my hand")
    expect_speaking(tablet, lift_from_hand(tablet, "ali"))
    tablet.tap("Hide my hand")
    expect(tablet.page.locator('[data-place*="hand:"] [data-card]')).to_have_count(0)
    assert speaking(tablet) == []


def test_it_speaks_a_lessons_notes_and_stops_on_leaving(listener):
    learner = listener("shared").open("?page=lesson&game=dintao")
    note = learner.page.locator(".note p")
    first = note.inner_text()
    assert speaking(learner) == [first]
    learner.tap("Next")
    expect(note).not_to_have_text(first)
    assert speaking(learner) == [note.inner_text()]
    learner.tap("Menu")
    learner.page.get_by_role("link", name=ENGLISH["lesson.leave"]).click()
    expect(note).to_have_count(0)
    assert speaking(learner) == []


def test_it_says_that_there_is_no_mandarin_voice_until_one_arrives(listener):
    chinese = catalogue("zh-Hant")
    voices = [LOCAL, LOCAL | {"lang": "zh-HK"}]
    reader = listener("off", voices, language="zh-Hant").open()
    reader.tap(chinese["settings.title"])
    no_voice = reader.page.get_by_text(chinese["reading.aloud.no-voice"])
    expect(no_voice).to_be_visible()
    reader.page.evaluate(
        "voices.push({ ...voices[0], lang: 'zh-TW' }), speechSynthesis.onvoiceschanged()"
    )
    expect(no_voice).to_have_count(0)
    reader.choose(chinese["reading.aloud"], chinese["reading.aloud.shared"])
    assert speaking(reader) == [chinese["reading.aloud.sample"]]


def test_it_passes_over_a_joke_voice_unless_that_is_chosen(listener):
    joke = LOCAL | {"name": "Bubbles", "voiceURI": "com.apple.speech.synthesis.voice.Bubbles"}
    learner = listener("shared", [joke, LOCAL]).open()
    learner.tap("Language and settings")
    menu = learner.page.get_by_role("combobox", name="Voice")
    expect(menu.locator(":checked")).to_have_text("Daniel")
    menu.select_option(label="Bubbles")
    audit(learner)
    expect(learner.open("?page=lesson&game=ali").page.locator(".note p")).to_be_visible()
    assert {each["voice"] for each in learner.page.evaluate("spoken")} == {"Bubbles"}
