"""Bots react seldom, and only to what everyone can see."""

from itertools import pairwise

import pytest

from renao.core.events import Event, Flow
from renao.core.journal import Journal
from renao.games import ali, dintao
from renao.tables.live.bot_reactions import QUIET_MOVES, BotReactions, at_the_end
from renao.tables.live.messages import React
from tests.engine.games import seeded_record
from tests.tables.direct_table import moment, seated_at
from tests.tables.live_table import FROZEN, LiveTable, run, until

BOTS = dict.fromkeys([1, 2, 3], "mango")


def heard(record, bots=BOTS, before_each=lambda match: None):
    """Each reaction in the game, by how many moves had been made."""
    table = seated_at(record, moves=0, bots=bots)
    match, found = table.match, {}
    reactions = BotReactions(match)
    for entry in seated_at(record, bots=bots).match.steps:
        table.add(entry.moved)
        state = match.state
        before_each(match)
        if reaction := reactions.to_news(match):
            found[len(match.steps)] = reaction
        assert reactions.to_news(match) is None
        match.state = state
    return found


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_reactions_are_few_and_the_same_whatever_is_hidden(game):
    class OnlyASpectators:
        def __init__(self, journal: Journal):
            self.length, self.seen = len(journal), journal.events(None)

        def __len__(self):
            return self.length

        def events(self, viewer, since):
            assert viewer is None
            return self.seen[since:]

    class WithNoCards:
        def __init__(self, state):
            view = state.view(None)
            self.is_over, self.journal = view.is_over, OnlyASpectators(state.journal)
            self.scores, self.winners = lambda: view.scores, lambda: view.winners

    def hide(match):
        match.state = WithNoCards(match.state)

    record = seeded_record(game, 4, 1)
    found = heard(record)
    assert found
    assert found == heard(record, before_each=hide)
    during = [made for made in found if made < len(record["moves"])]
    assert all(later - earlier >= QUIET_MOVES for earlier, later in pairwise(during))
    for each in found.values():
        React(type="react", player=each.player, name=each.name)  # people have it too


def test_only_a_real_bot_reacts():
    record = seeded_record("ali", 4, 1)
    bot = seated_at(record, moves=0, bots={2: "taro"}).match.players[2].id
    assert {each.player for each in heard(record, {2: "taro"}).values()} == {bot}
    assert heard(record, {}) == {}


def event(kind, flows=(), **args):
    return Event(kind, args, [*flows])


CRAB = Flow("hand:1", "courtyard:0", ["crab"], 1, 0)


@pytest.mark.parametrize(
    ("game", "events", "cues"),
    [
        (dintao, [event("poach", seat=0, other=2)], [(2, "oops"), (0, "thanks")]),
        (dintao, [event("form", seat=1, name="centipede")], [(2, "wow"), (0, "wow")]),
        (dintao, [event("form", seat=1, name="cart-drum")], []),
        (dintao, [event("summon", seat=0), event("surrender", [CRAB], seat=1)], [(0, "laugh")]),
        (dintao, [event("summon", seat=0), event("surrender", seat=1)], []),
        (
            ali,
            [
                event("kept", seat=0, name="bet"),
                event("kept", seat=1, name="support"),
                event("lost", seat=2, name="most"),
            ],
            [(1, "thanks"), (2, "oops")],
        ),
        (ali, [event("play", seat=0)], []),
    ],
)
def test_what_a_game_gives_cause_for(game, events, cues):
    assert [*game.GAME.reactions(events, 3)] == cues


def test_only_a_narrow_win_is_remarked_on():
    assert [*at_the_end([12, 11, 3], [0])] == [(1, "clap"), (0, "wow")]
    assert [*at_the_end([12, 9, 3], [0])] == []


@run
async def test_a_reaction_reaches_whoever_is_watching_before_the_next_move_is_due():
    def is_a_theft(state, move):
        machine = state.machine
        is_effect = machine.phase.value == "effect" and len(move.split()) == 3
        return is_effect and state.players > 2

    record, made = moment(is_a_theft)
    move = record["moves"][made]
    victim = int(move.split()[1])
    async with LiveTable(record, FROZEN, moves=made, bots={victim: "taro"}) as live:
        thief = live.match.state.to_move
        watcher = live.enter(thief)
        await live.idle()
        await live.do(thief, "move", seat=thief, decision=live.match.decisions[thief], move=move)
        await until(lambda: watcher.reactions)
        [reaction] = watcher.reactions
        assert (reaction.player, reaction.name) == (live.match.players[victim].id, "oops")
