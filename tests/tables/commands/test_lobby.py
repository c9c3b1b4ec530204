"""Setting a table up, and who may do what."""

import typing

import pytest

from renao.rooms.errors import Refused
from renao.tables.commands.base import LAST_DEAL, MAX_ENTRIES, Command
from renao.tables.commands.lobby import MAX_MEMBERS, MAX_PLAYERS, arrive
from renao.tables.live.messages import ClientMessage
from renao.tables.model import entries
from tests.tables.direct_table import command, lobby

HOST, ONESELF, EITHER, NOT_HOST = {"Amy"}, {"Bo"}, {"Amy", "Bo"}, {"Cy", "onlooker"}
ANYONE = {"Amy", "Bo", "Cy", "onlooker"}

# For each command: whether it needs a game under way, and who may give it (about Bo).
RIGHTS = {
    "join": (False, ANYONE),
    "add-bot": (False, HOST),
    "swap-bot": (False, HOST),
    "remove": (True, EITHER),
    "set-bot": (True, EITHER),
    "claim": (True, NOT_HOST),
    "answer-claim": (True, HOST),
    "lock": (True, HOST),
    "arrange": (False, HOST),
    "configure": (False, HOST),
    "set-timing": (True, HOST),
    "set-hints": (True, HOST),
    "set-open-hands": (False, HOST),
    "deal": (False, HOST),
    "move": (True, ONESELF),
    "moves": (True, ONESELF),
    "take-back": (True, ONESELF),
    "withdraw": (True, ONESELF),
    "pause": (True, HOST),
    "last-round": (True, HOST),
    "stop": (True, HOST),
    "clear": (False, HOST),
}


def about_bo(kind):
    """A table at which the command is in order, and its fields."""
    table = lobby("Amy", "Bo", "Cy")
    table.arrive("onlooker")
    table.arrive("claimant")
    bo = table.player("Bo").id
    table.do("claimant", "claim", player=bo)
    table.do("Amy", "arrange", seats=table.seating.seats, starter=bo)
    if RIGHTS[kind][0]:
        table.do("Amy", "deal")
    if kind in ("move", "moves"):
        move = table.match.state.legal_moves()[0]
        played = {"move": move, "moves": [move]}
        return table, {"seat": 0, "decision": table.match.decisions[0], kind: played[kind]}
    if kind == "swap-bot":
        table.do("Amy", "add-bot", name="Robo", level="easy")
        return table, {"player": table.player("Robo").id, "name": "Taro", "level": "taro"}
    if kind == "take-back":
        table.move()
    if kind == "set-open-hands":
        table.add(entries.HandsOpened(table.members["Amy"]))
    if kind == "withdraw":
        draws = ["fan", "clam", "ox", "gong", "drum", "axe", "flag", "crab", "carp", "blade"]
        table.add(entries.Dealt([player.id for player in table.match.players], draws))
        for move in ("play gong", "use", "give drum"):
            table.move(move)
    return table, {
        "join": {"name": "Di"},
        "add-bot": {"name": "Robo", "level": "easy"},
        "remove": {"player": bo},
        "set-bot": {"player": bo, "level": "easy"},
        "claim": {"player": bo},
        "answer-claim": {"member": table.members["claimant"], "allow": True},
        "lock": {"locked": True},
        "arrange": {"seats": [bo], "starter": None},
        "configure": {"game": "ali", "options": {}},
        "set-timing": {"pace": "slow", "timer": 30},
        "set-hints": {"hints": False},
        "take-back": {"seat": 0, "keep": 0},
        "withdraw": {"seat": 0},
        "set-open-hands": {"open": False},
        "pause": {"paused": True},
        "last-round": {"match": table.match and table.match.number, "seconds": 60},
    }.get(kind, {})


def test_every_command_has_its_rights_listed():
    commands = [each for each in typing.get_args(ClientMessage) if issubclass(each, Command)]
    kinds = {typing.get_args(each.model_fields["type"].annotation)[0] for each in commands}
    assert kinds == set(RIGHTS)


@pytest.mark.parametrize("kind", RIGHTS)
def test_who_may_give_a_command(kind):
    for who in ANYONE:
        table, fields = about_bo(kind)
        if who in RIGHTS[kind][1]:
            before = table.table.length
            table.do(who, kind, **fields)
            assert table.table.length > before
        else:
            refusal = table.refusal(who, kind, **fields)
            assert refusal in ("host-only", "not-your-seat", "cannot-claim")


@pytest.mark.parametrize("kind", ["add-bot", "swap-bot", "arrange", "configure", "deal", "clear"])
def test_setting_up_waits_until_the_game_is_over(kind):
    table, fields = about_bo(kind)
    table.do("Amy", "deal")
    assert table.refusal("Amy", kind, **fields) == "game-running"


def test_a_person_takes_a_bots_seat_and_after_that_people_watch():
    table = lobby("Amy", "Bo", "Cy", "Di", game="ali", bots=["Robo"])
    assert table.refusal("Amy", "add-bot", name="Robo 2", level="easy") == "full"
    table.join("Ed", "Flo")
    assert table.seated == ["Amy", "Bo", "Cy", "Di", "Ed"]
    assert table.player("Flo").member == table.members["Flo"]


def test_a_bot_is_swapped_in_its_seat_at_a_full_table_but_a_person_is_not():
    table = lobby("Amy", "Bo", "Cy", game="ali", bots=["Mango", "Taro"])
    old = table.player("Mango").id
    table.do("Amy", "arrange", seats=table.seating.seats, starter=old)
    champion = {"name": "Pineapple", "level": "pineapple", "avatar": 107}
    assert table.refusal("Amy", "swap-bot", player=old, name="Taro", level="taro") == "name-taken"
    table.do("Amy", "swap-bot", player=old, **champion)
    assert table.seated == ["Amy", "Pineapple", "Taro", "Bo", "Cy"]
    new = table.player("Pineapple")
    assert (new.bot, new.avatar, table.seating.starter) == ("expert", 107, new.id)
    for player in (old, table.player("Bo").id):
        assert table.refusal("Amy", "swap-bot", player=player, **champion) == "no-such-player"
    taro = table.player("Taro")
    table.do("Amy", "swap-bot", player=taro.id, name="Taro", level="taro", avatar=taro.avatar)
    assert table.player("Taro").bot == "taro"


def test_someone_who_comes_mid_game_plays_the_next():
    table = lobby("Amy", "Bo")
    table.do("Amy", "deal")
    table.join("Cy")
    assert table.match.seats_of(table.members["Cy"]) == []
    table.play_out()
    table.do("Amy", "deal")
    assert sorted(player.name for player in table.match.players) == ["Amy", "Bo", "Cy"]


def test_a_table_has_room_for_only_so_many():
    table = lobby(*(f"P{number}" for number in range(MAX_PLAYERS)))
    assert table.refusal("P0", "join", name="one more") == "crowded"


@pytest.mark.parametrize("name", ["Bo", "bo", " BO ", "Ｂｏ", "B\u200bo", "Bo\u202e"])
def test_a_name_alone_never_hands_over_a_seat(name):
    table = lobby("Amy", "Bo")
    table.arrive("stranger")
    assert table.refusal("stranger", "join", name=name) == "name-taken"


def test_play_goes_round_from_the_starter_in_the_order_arranged():
    table = lobby("Amy", "Bo", "Cy")
    amy, bo, cy = table.seating.seats
    table.do("Amy", "arrange", seats=[cy, bo, bo, amy], starter=bo)
    table.do("Amy", "deal")
    assert [player.name for player in table.match.players] == ["Bo", "Amy", "Cy"]


def test_left_to_chance_anyone_may_start():
    table, starters = lobby("Amy", "Bo"), set()
    for _ in range(40):
        table.do("Amy", "deal")
        starters.add(table.match.players[0].name)
        table.do("Amy", "stop")
    assert starters == {"Amy", "Bo"}


def test_bad_settings_are_refused_by_name():
    table = lobby("Amy", bots=["Robo"], game="ali")
    robo = table.player("Robo").id
    assert table.refusal("Amy", "deal") == "setup.players"
    assert table.refusal("Amy", "arrange", seats=[999], starter=None) == "no-such-player"
    assert table.refusal("Amy", "add-bot", name="X", level="genius") == "no-such-bot"
    assert table.refusal("Amy", "set-bot", player=robo, level=None) == "no-such-bot"
    assert table.refusal("Amy", "configure", game="go", options={}) == "setup.unknown-game"
    assert table.refusal("Amy", "configure", game="ali", options={"x": 1}) == "setup.unknown-option"


def test_the_options_chosen_are_those_played():
    table = lobby("Amy", "Bo")
    table.do("Amy", "configure", game="dintao", options={"achievements": True})
    table.do("Amy", "deal")
    assert len(table.match.state.view(None).achievements) == 2


def test_a_smaller_game_keeps_people_before_bots_and_a_larger_seats_them_again():
    table = lobby("Amy", "Bo", "Cy", "Di", "Ed", bots=["Robo"])
    table.do("Amy", "configure", game="ali", options={})
    assert table.seated == ["Amy", "Bo", "Cy", "Di", "Ed"]
    table.join("Flo")
    table.do("Amy", "configure", game="dintao", options={})
    assert table.seated == ["Amy", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_a_seat_is_handed_over_only_when_the_host_allows_it():
    table = lobby("Amy", "Bo")
    table.do("Amy", "deal")
    table.arrive("new phone")
    bo, phone = table.player("Bo"), table.members["new phone"]
    table.do("Amy", "set-bot", player=bo.id, level="easy")
    for allow, holder in ((False, table.members["Bo"]), (True, phone)):
        table.do("new phone", "claim", player=bo.id)
        assert bo.member == table.members["Bo"]
        table.do("Amy", "answer-claim", member=phone, allow=allow)
        assert bo.member == holder
        assert table.refusal("Amy", "answer-claim", member=phone, allow=True) == "stale"
    assert bo.bot is None
    assert table.match.seats_of(table.members["Bo"]) == []


def test_a_new_tablet_gets_back_all_its_people_and_the_table():
    table = lobby("Amy", "Bo")
    table.do("Amy", "join", name="Gran")
    table.add(entries.Hosted(table.members["Bo"]))
    table.arrive("new tablet")
    tablet = table.members["new tablet"]
    for name in ("Amy", "Gran"):
        table.do("new tablet", "claim", player=table.player(name).id)
        table.do("Bo", "answer-claim", member=tablet, allow=True)
    assert [player.name for player in table.seating.players_of(tablet)] == ["Amy", "Gran"]
    assert table.seating.owner == tablet


def test_nobody_allows_their_own_claim():
    table = lobby("Amy", "Bo")
    table.do("Bo", "claim", player=table.player("Amy").id)
    table.add(entries.Hosted(table.members["Bo"]))
    refusal = table.refusal("Bo", "answer-claim", member=table.members["Bo"], allow=True)
    assert refusal == "cannot-claim"


def test_a_bot_cannot_be_claimed_and_a_claim_lapses_when_its_player_leaves():
    table = lobby("Amy", "Bo", bots=["Robo"])
    table.arrive("stranger")
    assert table.refusal("stranger", "claim", player=table.player("Robo").id) == "cannot-claim"
    table.do("stranger", "claim", player=table.player("Bo").id)
    table.do("Bo", "remove", player=table.player("Bo").id)
    assert table.seating.claims == {}


def test_someone_who_joins_during_a_game_has_a_bot_s_seat_in_the_next():
    table = lobby("Ann", game="ali", bots=["Mango", "Taro", "Lychee", "Mochi"])
    table.do("Ann", "deal")
    table.join("Bo")
    assert "Mochi" in [player.name for player in table.match.players]
    table.play_out()
    table.do("Ann", "deal")
    assert {player.name for player in table.match.players} == set(table.seated)
    assert table.seated == ["Ann", "Mango", "Taro", "Lychee", "Bo"]


def test_players_keep_their_faces_when_another_leaves():
    table = lobby("Ann", "Bo", "Cy")
    table.do("Bo", "remove", player=table.player("Bo").id)
    table.join("Di")
    assert [table.player(name).avatar for name in ("Ann", "Cy", "Di")] == [0, 2, 1]


def test_someone_removed_from_a_locked_table_stays_out_until_it_is_unlocked():
    table = lobby("Amy", "Bo", "Cy")
    table.do("Amy", "lock", locked=True)
    table.do("Amy", "remove", player=table.player("Bo").id)
    assert table.refusal("Bo", "join", name="Bo") == "locked"
    assert table.refusal("Bo", "claim", player=table.player("Cy").id) == "locked"
    with pytest.raises(Refused, match="locked"):
        arrive(table.table, "Bo in another browser")
    table.do("Amy", "join", name="Gran")
    table.do("Amy", "lock", locked=False)
    table.do("Bo", "join", name="Bo")
    assert table.seated == ["Amy", "Cy", "Gran", "Bo"]


def test_a_stranger_who_waits_for_the_host_to_be_away_gets_no_seat_or_hand():
    table = lobby("Amy", "Bo")
    table.do("Amy", "deal")
    table.join("stranger")
    table.arrive("accomplice")
    table.do("accomplice", "claim", player=table.player("Amy").id)
    table.add(entries.Hosted(table.members["stranger"]))
    allowing = {"member": table.members["accomplice"], "allow": True}
    assert table.refusal("stranger", "answer-claim", **allowing) == "host-only"
    assert table.refusal("stranger", "stop") == "host-only", "the record would tell every hand"
    table.add(entries.Hosted(table.members["Bo"]))
    table.do("Bo", "answer-claim", **allowing)


def test_a_table_remembers_only_so_many_browsers():
    table = lobby("Amy")
    for number in range(1, MAX_MEMBERS):
        table.add(*arrive(table.table, str(number)))
    with pytest.raises(Refused, match=str(MAX_MEMBERS)):
        arrive(table.table, "one more")


def test_a_long_log_takes_no_new_game_and_a_full_one_only_lets_the_last_be_stopped():
    table = lobby("Amy", "Bo")

    def carry_out(kind, **fields):
        table.add(*command(kind, **fields).carry_out(table.table, table.members["Amy"]))

    table.table.length = LAST_DEAL - 1
    carry_out("deal")
    carry_out("pause", paused=True)
    carry_out("stop")
    with pytest.raises(Refused, match="open a new table"):
        carry_out("deal")
    table.do("Amy", "deal")
    table.table.length = MAX_ENTRIES
    with pytest.raises(Refused, match="open a new table"):
        carry_out("pause", paused=True)
    with pytest.raises(Refused, match="open a new table"):
        arrive(table.table, "newcomer")
    carry_out("stop")
    assert len(table.table.results) == 2


def test_changing_game_leaves_a_host_watching_and_puts_whoever_it_unseats_in_line():
    table = lobby(*"ABCDEFG")
    players = [table.player(name).id for name in "BCDEFG"]
    table.do("A", "arrange", seats=players, starter=None)
    table.do("A", "configure", game="ali", options={})
    assert (table.seated, table.seating.queue) == ([*"BCDEF"], players[-1:])
    table.do("A", "configure", game="dintao", options={})
    assert (table.seated, table.seating.queue) == ([*"BCDEFG"], [])


def test_a_result_tells_who_had_left_by_the_end():
    table = lobby("A", "B", "C", bots=["Robo"])
    table.do("A", "deal")
    seat = table.match.players.index(table.player("B"))
    table.do("A", "remove", player=table.player("B").id)
    table.do("A", "stop")
    table.do("A", "remove", player=table.player("C").id)
    assert [result.left for result in table.table.results.values()] == [[seat]]
