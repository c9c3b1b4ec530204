import pytest

from renao.tables import names
from renao.tables.errors import Refused

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["阿明", "陳 小美", "𠮷", FAMILY, WALES, "❤️", "🫨", "<b>&\"'{0}%s", "علی\u200cرضا", "明" * 20],
)
def test_a_name_is_kept_as_typed(name):
    assert names.read_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u3000阿\u3000明 ", "阿 明"),
        ("Amy\r\nBo", "Amy Bo"),
        ("\x1b[31mAmy\x00", "[31mAmy"),
        ("\u202eAmy\u2066", "Amy"),
        ("Amy \u200b Bo", "Amy Bo"),
        ("Amy\U000e0067\u3164", "Amy"),
        ("Zoe\u0308", "Zoë"),
        ("Amy\ud83d", "Amy"),
    ],
)
def test_controls_and_spare_spaces_are_dropped(typed, name):
    assert names.read_name(typed) == name


@pytest.mark.parametrize("typed", ["", " \t", "\u200b", "\u200d", "\u3164", "\u2800", "\ufe0f"])
def test_a_name_must_show(typed):
    with pytest.raises(Refused, match="type a name"):
        names.read_name(typed)


def test_a_long_name_is_refused_with_the_limit():
    with pytest.raises(Refused, match="at most 20"):
        names.read_name("明" * 21)


@pytest.mark.parametrize("typed", ["bc2df", " BC 2-DF\n", "ＢＣ２ＤＦ"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert names.read_code(typed) == "BC2DF"
