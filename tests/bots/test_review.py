"""A review: its graph, what it calls a mistake, and how it spends its time."""

import itertools
import random
from dataclasses import replace

import orjson
import pytest

import renao
from renao import registry
from renao.bots.coach import review as reviewing
from renao.bots.coach.decisions import Decision, Depth, Judge, Loss
from renao.bots.coach.review import Sweep
from renao.bots.expert import Advice
from renao.locales.translator import Translator
from tests.bots.playouts import made_up
from tests.engine.games import positions_of, seeded_record
from tests.engine.positions import finale, rehearsal
from tests.shared_suites import every_game_with_a_coach

QUICK = (Sweep(1, Depth(2, 1), 0.5), Sweep(1, Depth(4, 12), 0.5))
NO_HURRY = 10**6


class Stub:
    """Thinks `rival` best, and that any other move throws away `cost(view)`. Time is its calls."""

    def __init__(self, cost=lambda view: 0.1):
        self.cost, self.asked, self.now = cost, [], 0

    def __call__(self, seed, effort, seconds):
        self.effort = effort
        return self

    def advise(self, view):
        self.now += 1
        self.asked.append(self.effort)
        return [Advice(view.legal_moves()[0], 0.5, 1)]

    def play_out(self, view, options, trials):
        return made_up(view, [[0.9, 0.9 - self.cost(view)]]) * trials

    def forecast(self, state, playouts):
        return [1 / state.players] * state.players


def review(record, seats, experts=registry.make_expert, seconds=NO_HURRY, plan=QUICK, told=None):
    game, progress = registry.GAMES[record["game"]], ([] if told is None else told).append
    reasons, played = registry.GAMES[game.name].coach, renao.replay(record)
    return reviewing.review(game, played, seats, experts, reasons, seconds, progress, plan)


def opening(game, moves):
    state, bot = renao.new_game(game, 3, 1), renao.bot("random", 1)
    for _ in range(moves):
        state.play(bot.choose(state.view(state.to_move)))
    return state.record()


def judged(state, move):
    decision = Decision(0, 0, state.view(0), move)
    judge = Judge(registry.make_expert, registry.GAMES[state.game].coach, {0: 30})
    assert judge.look(decision, Depth(8, 16), NO_HURRY)
    return decision


@every_game_with_a_coach
def test_the_graph_has_the_deal_every_turn_and_the_true_result(game):
    record = seeded_record(game, 3, 0)
    graph = review(record, [], plan=QUICK[:1]).graph
    turns = [state.view(None).turn for state in positions_of(record)]
    changes = [at for at in range(1, len(turns)) if turns[at] != turns[at - 1]]
    assert [point.number for point in graph] == sorted({0, *changes, len(record["moves"])})
    assert all(sum(point.chances) == pytest.approx(1, abs=0.01) for point in graph)
    winners = [seat for seat, chance in enumerate(graph[-1].chances) if chance]
    assert winners == renao.replay(record).winners()


@every_game_with_a_coach
def test_with_time_enough_an_unfinished_game_gets_the_same_review_every_time(game):
    first, second = (review(opening(game, 4), [0]) for _ in range(2))
    assert orjson.dumps(first) == orjson.dumps(second)
    assert (first.rough, first.graph[-1].number) == (False, 4)
    assert first.judged == first.decisions > 0


def test_a_game_with_no_moves_has_one_point():
    found = registry.review(opening("ali", 0), seconds=0)
    assert ([point.number for point in found.graph], found.decisions) == ([0], 0)


def test_ending_the_game_without_the_winning_troupe_is_a_mistake():
    state = finale(courtyard="clam fan", players=2)
    mistake = judged(state, "end").mistake
    assert (mistake.played.move, mistake.played.win_chance) == ("end", 0.5)
    assert (mistake.better.move, mistake.better.win_chance) == ("form cart-drum clam fan", 1)
    assert judged(state, "form cart-drum fan clam").mistake is None  # the same, spelt otherwise


def test_a_decision_is_judged_the_same_whatever_was_hidden():
    ours, theirs = (
        [judged(rehearsal(hand="ox fan", hands=[hidden]), move) for move in ("play ox", "play fan")]
        for hidden in ("gong drum", "dragon crab")
    )
    assert ours == theirs
    assert any(decision.loss.trials for decision in ours)


def test_noise_and_trifles_are_not_mistakes():
    rng = random.Random(1)

    def clear(loss, spread):
        rows = [[rng.gauss(0.5 + loss, spread), rng.gauss(0.5, spread)] for _ in range(48)]
        return Loss.between(*zip(*rows, strict=True)).is_clear(tests=25)

    blamed = sum(any(clear(0, 0.2) for _ in range(25)) for _ in range(100))
    assert blamed <= 10  # 5 are allowed for; with no allowance for 25 tests it would be 72
    assert not clear(0.01, 0.001)
    assert clear(0.25, 0.2)
    assert not Loss.between([1] * 3, [0] * 3).is_clear(tests=1)


def test_each_seat_gets_its_three_costliest_at_the_moves_where_they_were_made():
    record = seeded_record("ali", 3, 0)
    found = review(record, [0, 2], Stub(lambda view: view.round / 20 + view.lap / 100))
    costs = [each.better.win_chance - each.played.win_chance for each in found.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert min(costs) > 0.4
    assert sorted(each.seat for each in found.mistakes) == [0, 0, 0, 2, 2, 2]
    movers = [state.to_move for state in positions_of(record)]
    for each in found.mistakes:
        assert (movers[each.number], record["moves"][each.number]) == (each.seat, each.played.move)


def test_a_finished_review_keeps_no_mistake_that_missed_the_last_look():
    class Relenting(Stub):
        """At the last look, which only the chief suspects get, it finds no fault."""

        def play_out(self, view, options, trials):
            return made_up(view, [[0.9, 0.9 if trials == 13 else 0.5]]) * trials

    plan = (Sweep(1, Depth(2, 12), 0.5), Sweep(1, Depth(4, 13), 0.5))
    assert review(seeded_record("ali", 3, 0), [0], Relenting(), plan=plan).mistakes == []


def test_a_mistake_and_the_graph_name_the_turn_or_round():
    ali = review(seeded_record("ali", 3, 0), [1], Stub(lambda view: view.round == 2 and 0.2))
    say = Translator("en", "ABC", 1).say
    assert {say(each.when) for each in ali.mistakes} == {"Round 2"}
    turns = [say(point.when) for point in review(seeded_record("dintao", 3, 0), [], Stub()).graph]
    assert turns[:4] == ["A's turn 1", "Your turn 1", "C's turn 1", "A's turn 2"]
    assert ("Your last turn" in turns, turns[-1]) == (True, "The end")


@pytest.mark.parametrize(("gain", "rounds"), [(0.1, ["Round 3"]), (0.001, [])])
def test_the_best_move_is_the_one_that_most_clearly_beat_the_next_best(gain, rounds):
    record = seeded_record("ali", 3, 0)
    made = {
        orjson.dumps(state.view(state.to_move)): move
        for state, move in zip(positions_of(record), record["moves"], strict=False)
    }

    class Agreeing(Stub):
        """Its search overrates the move of round 2, as the fresh trials then show."""

        def advise(self, view):
            move = made[orjson.dumps(view)]
            other = next(each for each in view.legal_moves() if each != move)
            lead = {2: 0.3, 3: 0.2}.get(view.round, 0)
            return [Advice(move, 0.5, 1), Advice(other, 0.5 - lead, 1)]

    found = review(record, [0], Agreeing(lambda view: gain * (view.round - 1.5)))
    assert [Translator().say(each.when) for each in found.best] == rounds
    assert all(record["moves"][each.number] == each.played.move for each in found.best)


def test_forced_moves_are_not_decisions():
    record = seeded_record("dintao", 3, 0)
    choices = [len(state.legal_moves()) for state in positions_of(record) if state.to_move == 1]
    found = review(record, [1], Stub(lambda view: 0), plan=QUICK[:1] * 2)
    assert 0 < found.decisions == sum(count > 1 for count in choices) < len(choices)


def test_when_time_runs_out_everything_has_had_a_first_look_and_the_review_is_rough(monkeypatch):
    stub, told = Stub(lambda view: 0), []
    monkeypatch.setattr(reviewing, "monotonic", lambda: stub.now)
    plan = [*QUICK, replace(QUICK[1], depth=Depth(8, 12))]
    found = review(seeded_record("ali", 3, 0), [0], stub, 30, plan, told)
    assert (found.rough, found.judged) == (True, found.decisions)
    assert stub.now <= 30
    looks = [(effort, len([*same])) for effort, same in itertools.groupby(stub.asked)]
    assert looks == [(2, found.decisions), (4, stub.now - found.decisions)]
    assert (told[0], told[-1], told) == (0, 1, sorted(told))


def test_with_no_time_there_are_still_both_ends_of_the_graph():
    record = seeded_record("dintao", 6, 0)
    found = registry.review(record, seconds=0)
    assert (found.rough, found.judged, found.mistakes) == (True, 0, [])
    assert [point.number for point in found.graph] == [0, len(record["moves"])]


def test_progress_can_stop_a_review():
    def stop(share):
        if share:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        registry.review(opening("ali", 3), progress=stop)


def test_a_bad_record_or_seat_is_refused():
    with pytest.raises(renao.BadRecord):
        registry.review({"game": "ali"})
    with pytest.raises(renao.RenaoError, match="there is no seat 3: the seats are 0 to 2"):
        registry.review(opening("ali", 3), [3])
