"""The network behind `expert`'s intuition, and the script that fits it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import renao
from renao import registry
from renao.bots.menu import Layout, Menu
from renao.bots.practice import Diary
from renao.bots.units import HEAVIEST, HIDDEN, UNIT, from_row
from renao.core.chance import seeded
from scripts import train_expert

rows = st.lists(st.integers(-HEAVIEST, HEAVIEST), min_size=1 + HIDDEN, max_size=1 + HIDDEN)


def plainly(sums):
    hidden = np.maximum(sums[1:], 0)
    return sums[0] + hidden[: HIDDEN // 2].sum() - hidden[HIDDEN // 2 :].sum()


@given(scene=st.lists(rows, max_size=4), option=st.lists(rows, min_size=1, max_size=4))
def test_packed_units_add_up_as_plain_numbers_do(scene, option):
    trait = Layout().trait("any", 8)
    menu = Menu([from_row(row) for row in scene + option], seeded(0), 0)
    for cell in range(len(scene)):
        menu.note(trait, cell)
    menu.set_scene()
    for _ in range(2):  # the scene outlasts an option
        for cell in range(len(option)):
            menu.note(trait, len(scene) + cell)
        assert menu.weigh() == plainly(np.sum(scene + option, axis=0))


@pytest.mark.parametrize("game", registry.GAMES)
def test_slopes_are_those_that_a_nudge_shows(game):
    trainer = train_expert.Trainer(game, train_expert.Recipe(games=1))
    diary = Diary([from_row(row) for row in trainer.rows()], seeded(0))
    world = renao.new_game(game, 4, seed=1).view(0).imagine(seeded(1))
    diary.study(registry.INTUITIONS[game], world, 0.6, 0.002)

    def gain(matrix):
        spans = zip(diary.ends, diary.ends[1:], strict=False)
        sums = [matrix[diary.cells[start:end]].sum(axis=0) for start, end in spans]
        lines = zip(diary.slopes, sums, diary.scenes, strict=True)
        return sum(slope * plainly(own + sums[scene]) for slope, own, scene in lines)

    matrix = trainer.matrix.astype(float)
    nudge = np.random.default_rng(0).normal(0, 1e-9, matrix.shape)
    slopes = train_expert.slopes_of(diary, trainer.matrix)
    assert gain(matrix + nudge) - gain(matrix) == pytest.approx((slopes * nudge).sum(), rel=1e-2)


def test_training_repeats_and_teaches_that_the_seat_in_front_tends_to_win():
    def trained():
        trainer = train_expert.Trainer("ali", train_expert.Recipe(games=8, batch=4))
        trainer.step(1)
        trainer.step(1)
        return trainer.tables()

    tables = trained()
    direct = [row[0] / UNIT for row in tables["era, gap to another"][:15]]
    assert sum(direct[8:]) > 0 > sum(direct[:7])
    assert tables == trained()
