import copy
import pickle

import numpy as np
import pytest

import renao
from renao.envs.batch import Batch
from renao.envs.pettingzoo import env
from tests.shared_suites import ENCODED_TABLES

HOUSE_RULES = [("dintao", 3, {"achievements": True}), ("ali", 4, {"last_round": 2})]


def any_of(masks, rng):
    return np.array([rng.choice(mask.nonzero()[0]) for mask in masks])


@pytest.mark.parametrize(
    ("game", "players", "options"), [*((*each, {}) for each in ENCODED_TABLES), *HOUSE_RULES]
)
def test_each_row_is_a_pettingzoo_table_that_starts_again_by_itself(game, players, options):
    batch, rng = Batch(game, 2, players, seed=5, **options), np.random.default_rng(0)
    tables = [env(game, players, **options) for _ in range(2)]
    for row, table in enumerate(tables):
        table.reset(seed=5 + row)
    step, ends = batch.reset(), 0
    while ends < 3:
        for row, table in enumerate(tables):
            seen = table.observe(table.agent_selection)
            assert table.agent_selection == f"player_{step.current_player[row]}"
            for name, array in seen.items():
                assert np.array_equal(getattr(step, name)[row], array)
                assert getattr(step, name).dtype == array.dtype
        actions = any_of(step.action_mask, rng)
        step = batch.step(actions)
        for row, table in enumerate(tables):
            table.step(actions[row])
            assert step.rewards[row] == pytest.approx([*table.rewards.values()])
            assert step.terminated[row] == table.game_state.is_over
            scores = table.game_state.scores() if step.terminated[row] else [0] * players
            assert step.final_scores[row].tolist() == scores
            if step.terminated[row]:
                table.reset()
                ends += 1


@pytest.mark.parametrize(
    ("action", "cause"),
    [(0, "in row 2, "), (-1, "in row 2, an action is"), (52 + 256 - 2, "in row 2, an action is")],
)
def test_an_illegal_action_names_its_row_and_no_game_changes(action, cause):
    batch, twin = (Batch("ali", 3, seed=0) for _ in range(2))
    actions = batch.reset().action_mask.argmax(1)
    twin.reset()
    with pytest.raises(renao.IllegalMove, match=cause):
        batch.step([*actions[:2], action])
    assert np.array_equal(batch.step(actions).observation, twin.step(actions).observation)


def test_what_was_returned_is_the_caller_s_own():
    batch = Batch("dintao", 2, seed=0)
    first = batch.reset()
    kept, actions = first.observation.copy(), first.action_mask.argmax(1)
    first.action_mask[:] = 0
    batch.step(actions)
    assert np.array_equal(first.observation, kept)


def test_games_differ_with_no_seed_and_after_another_reset():
    batch = Batch("ali", 2)
    rows = [*batch.reset().observation, *batch.reset().observation]
    assert len({row.tobytes() for row in rows}) == 4


@pytest.mark.parametrize("actions", [[50], [[50, 50]], [50.0, 50.0], None, "ab"])
def test_actions_of_the_wrong_shape_or_type_are_refused(actions):
    batch = Batch("ali", 2)
    with pytest.raises(renao.RenaoError, match="reset"):
        batch.step(actions)
    batch.reset()
    with pytest.raises(renao.IllegalMove, match="2 whole numbers"):
        batch.step(actions)


@pytest.mark.parametrize("size", [0, 10**9, 1.5, "8"])
def test_a_size_that_cannot_be_is_refused(size):
    with pytest.raises(renao.BadSetup, match=f"size.*not {size!r}"):
        Batch("ali", size)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_plays_on_as_the_original_does_and_apart_from_it(copied):
    batch, rng = copied(Batch("ali", 3, seed=1, last_round=1)), np.random.default_rng(0)
    step = batch.step(any_of(batch.reset().action_mask, rng))
    twin, ended = copied(batch), 0
    for _ in range(60):
        actions = any_of(step.action_mask, rng)
        step, same = batch.step(actions), twin.step(actions)
        assert np.array_equal(step.observation, same.observation)
        ended += same.terminated.sum()
    assert ended >= 3
