"""A secret answer can be taken back until the last is in."""

import pytest

import renao
from renao.tables.live.viewer import Viewer
from renao.tables.model import entries
from renao.tables.model.unrated import why_unrated
from tests.tables.direct_table import seated_at, shared_decision
from tests.tables.live_table import FROZEN, HOUR, LiveTable, run, until


def at_a_gong(**how):
    record, made = shared_decision("pass", 3)
    table = seated_at(record, moves=made, **how)
    return table, table.match.state.waiting


def withdraw(table, seat, how="do"):
    return getattr(table, how)(table.match.players[seat].name, "withdraw", seat=seat)


@pytest.mark.parametrize(("phase", "answering"), [("pass", 3), ("stampede", 2)])
def test_the_game_goes_on_as_if_only_the_second_answer_had_been_given(phase, answering):
    record, made = shared_decision(phase, answering)
    table, plain = seated_at(record, moves=made), seated_at(record, moves=made)
    first, *others, last = table.match.state.waiting
    slip, *_, meant = table.match.state.legal_moves(first)
    table.move(slip, first)
    for seat in others:
        table.move(seat=seat)
        plain.move(seat=seat)
    decision = table.match.decisions[last]
    withdraw(table, first)
    assert (table.match.state.waiting, table.match.decisions[last]) == ([first, last], decision)
    for each in (table, plain):
        each.move(meant, first)
        each.move(seat=last)
    assert table.match.state.record() == plain.match.state.record()
    assert table.match.state.journal.open_events() == plain.match.state.journal.open_events()
    assert renao.replay(table.match.state.record()).view(first) == table.match.views.view(first)


def test_it_is_refused_before_an_answer_a_second_time_in_a_pause_and_once_the_last_is_in():
    table, seats = at_a_gong()
    table.move(seat=seats[1])
    assert withdraw(table, seats[0], "refusal") == "no-take-back"
    name = table.match.players[seats[0]].name
    assert table.refusal(name, "withdraw", seat=seats[1]) == "not-your-seat"
    table.add(entries.Paused(True))
    assert withdraw(table, seats[1], "refusal") == "no-take-back"
    table.add(entries.Paused(False))
    withdraw(table, seats[1])
    assert withdraw(table, seats[1], "refusal") == "no-take-back"
    for seat in seats:
        table.move(seat=seat)
    assert {withdraw(table, seat, "refusal") for seat in seats} == {"no-take-back"}


def test_the_first_answer_sent_again_is_stale():
    table, [seat, *_] = at_a_gong()
    move = {"decision": table.match.decisions[seat], "move": table.match.state.legal_moves()[0]}
    table.move(move["move"])
    withdraw(table, seat)
    assert table.refusal(table.match.players[seat].name, "move", seat=seat, **move) == "stale"


@run
async def test_against_bots_it_is_no_practice_and_they_play_on():
    record, made = shared_decision("pass", 3)
    _, [seat, *_] = at_a_gong()
    bots = dict.fromkeys(set(range(len(record["players"]))) - {seat}, "random")
    async with LiveTable(record, FROZEN, moves=made, bots=bots) as live:
        unrated = why_unrated(live.match)
        await live.move(seat)
        await live.do(seat, "withdraw", seat=seat)
        assert (live.match.practice, why_unrated(live.match)) == (False, unrated)

        def only_the_person_is_left():
            live.let_time_pass(100 * HOUR)
            return live.match.state.waiting == [seat]

        await until(only_the_person_is_left)
        assert len(live.match.steps) == made + 2


@run
async def test_others_see_the_table_as_before_the_answer_and_their_clocks_run_on():
    record, made = shared_decision("pass", 3)
    async with LiveTable(record, FROZEN, moves=made, timer=60) as live:
        seat, other, _ = live.match.state.waiting
        mine, theirs = (Viewer(live.room, live.enter(each)) for each in (seat, other))
        live.let_time_pass(30)
        before, deadline = theirs.snapshot().match, live.room.deadline(other)
        await live.move(seat)
        assert mine.snapshot().match.may_withdraw
        assert not theirs.snapshot().match.may_withdraw
        await live.do(seat, "withdraw", seat=seat)
        after = theirs.snapshot().match
        assert (after.view, after.decision, after.events) == (before.view, before.decision, [])
        assert live.room.deadline(seat) > live.room.deadline(other) == deadline
