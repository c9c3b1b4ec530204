import copy
import pickle
from functools import partial

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AsyncVectorEnv

import renao
from renao.envs.solo import SoloEnv
from tests.shared_suites import every_game_with_an_encoding


def episode(solo, seed):
    """What each step gives, with the first word on offer."""
    steps, over = [solo.reset(seed=seed)], False
    while not over:
        assert solo.observation_space.contains(steps[-1][0])
        assert np.array_equal(steps[-1][-1]["action_mask"], solo.action_masks())
        assert solo.action_masks().sum() > 1
        steps.append(solo.step(solo.action_masks().argmax()))
        over = steps[-1][2]
    return steps


@every_game_with_an_encoding
def test_a_seed_repeats_a_game_whose_rewards_are_the_points_and_the_win(game):
    solo = SoloEnv(game, opponents="random", point_reward=0.2)
    steps = episode(solo, 0)
    assert data_equivalence(steps, episode(solo, 0))
    info, winners = steps[-1][-1], solo._table.game_state.winners()
    win = (info["seat"] in winners) / len(winners)
    assert sum(step[1] for step in steps[1:]) == pytest.approx(info["score"] / 5 + win)
    with pytest.raises(renao.RenaoError, match="reset"):
        solo.step(0)


def test_each_opponent_sits_where_it_was_named_and_is_given_only_its_view():
    class Watching:
        def __init__(self):
            self.seats = set()

        def choose(self, view):
            self.seats.add(view.seat)
            return view.legal_moves()[0]

    right = Watching()
    steps = episode(SoloEnv("ali", 3, ["easy", right], last_round=2), 1)
    assert right.seats == {(steps[0][1]["seat"] + 2) % 3}
    assert len(steps) <= 1 + 2 * 4


def test_an_illegal_action_changes_nothing():
    solo = SoloEnv("dintao", opponents="random")
    solo.reset(seed=3)
    before = solo.action_masks()
    with pytest.raises(renao.IllegalMove):
        solo.step(before.argmin())
    assert np.array_equal(solo.action_masks(), before)


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [
        (["easy"], "or 3, not 1"),
        ("hard", "hard"),
        (None, "not None"),
        (type(renao.bot("easy")), "class"),
    ],
)
def test_bad_opponents_are_refused_at_once(opponents, cause):
    with pytest.raises(renao.BadSetup, match=cause):
        SoloEnv("ali", opponents=opponents)


def test_a_reward_that_is_no_number_is_refused_at_once():
    with pytest.raises(renao.BadSetup, match="point_reward is a number, not None"):
        SoloEnv("ali", point_reward=None)


def test_it_renders_the_learners_seat():
    solo = SoloEnv("ali", opponents="easy", render_mode="ansi")
    _, info = solo.reset(seed=1)
    assert solo.render().endswith(f"player_{info['seat']}> play")


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_plays_on_as_the_original_does(copied):
    solo = SoloEnv("ali", opponents="easy", last_round=2)
    action = solo.reset(seed=1)[1]["action_mask"].argmax()
    twin = copied(solo)
    assert data_equivalence(solo.step(action), twin.step(action))
    assert data_equivalence(episode(solo, None), episode(twin, None))


def test_the_render_modes_are_known_before_there_is_an_environment():
    """`gymnasium.make` reads them from the class."""
    assert "ansi" in SoloEnv.metadata["render_modes"]


@pytest.mark.filterwarnings("ignore:.*ERROR")
def test_an_illegal_action_in_another_process_is_raised_with_its_reason():
    tables = AsyncVectorEnv([partial(SoloEnv, "ali", opponents="random")], context="spawn")
    _, info = tables.reset(seed=0)
    here = SoloEnv("ali", opponents="random")
    here.reset(seed=0)
    action = info["action_mask"][0].argmin()
    with pytest.raises(renao.IllegalMove) as expected:
        here.step(action)
    with pytest.raises(renao.IllegalMove) as raised:
        tables.step([action])
    tables.close(terminate=True)
    assert (raised.value.code, str(raised.value)) == (expected.value.code, str(expected.value))
