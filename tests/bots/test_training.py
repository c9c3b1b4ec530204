"""The network behind `expert`'s policy, and the script that fits it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import renao
from renao import registry
from renao.bots import weights
from renao.bots.features import FeatureLayout, Scorer
from renao.bots.network import HEAVIEST, HIDDEN, UNIT, from_row
from renao.bots.training import GradientRecorder
from renao.core.chance import seeded
from renao.games.dintao.bot import features
from scripts import train_expert
from tests.shared_suites import every_game_with_a_policy

rows = st.lists(st.integers(-HEAVIEST, HEAVIEST), min_size=1 + HIDDEN, max_size=1 + HIDDEN)


def plainly(sums):
    hidden = np.maximum(sums[1:], 0)
    return sums[0] + hidden[: HIDDEN // 2].sum() - hidden[HIDDEN // 2 :].sum()


@given(context=st.lists(rows, max_size=4), option=st.lists(rows, min_size=1, max_size=4))
def test_packed_units_add_up_as_plain_numbers_do(context, option):
    feature = FeatureLayout().feature("any", 8)
    scorer = Scorer([from_row(row) for row in context + option], seeded(0), 0)
    for cell in range(len(context)):
        scorer.note(feature, cell)
    scorer.set_context()
    for _ in range(2):  # the context outlasts an option
        for cell in range(len(option)):
            scorer.note(feature, len(context) + cell)
        assert scorer.weigh() == plainly(np.sum(context + option, axis=0))


@every_game_with_a_policy
def test_slopes_are_those_that_a_nudge_shows(game):
    trainer = train_expert.Trainer(game, train_expert.Recipe(games=1, options=[]))
    recorder = GradientRecorder(trainer.vectors(), seeded(0))
    world = renao.new_game(game, 4, seed=1).view(0).determinize(seeded(1))
    recorder.play_game(registry.GAMES[game].policy, world, [recorder] * 4, 0.6, 0.002)

    def gain(matrix):
        spans = zip(recorder.ends, recorder.ends[1:], strict=False)
        sums = [matrix[recorder.cells[start:end]].sum(axis=0) for start, end in spans]
        lines = zip(recorder.slopes, sums, recorder.contexts, strict=True)
        return sum(slope * plainly(own + sums[context]) for slope, own, context in lines)

    matrix = trainer.matrix.astype(float)
    nudge = np.random.default_rng(0).normal(0, 1e-9, matrix.shape)
    slopes = train_expert.gradient_of(recorder, trainer.matrix)
    assert gain(matrix + nudge) - gain(matrix) == pytest.approx((slopes * nudge).sum(), rel=1e-2)


def test_training_repeats_and_teaches_that_the_seat_in_front_tends_to_win():
    def trained():
        trainer = train_expert.Trainer(
            "ali", train_expert.Recipe(games=8, options=["bet_limit"], batch=4)
        )
        trainer.play(None, 1)
        trainer.play(None, 1)
        return trainer.tables()

    tables = trained()
    direct = [row[0] / UNIT for row in tables["era, gap to another"][:15]]
    assert sum(direct[8:]) > 0 > sum(direct[:7])
    assert tables == trained()


def test_policy_iteration_repeats_and_teaches_that_forming_beats_ending_the_turn():
    """Given a value estimate that only counts points, and a policy that knows nothing."""
    recipe = train_expert.Recipe(games=6, options=[], batch=6, compared_percent=100)
    score = features.SEAT.score

    def trained():
        trainer = train_expert.Trainer("dintao", recipe)
        trainer.matrix[:] = 0
        points = np.arange(score.end - score.first) % score.columns
        trainer.matrix[score.first : score.end, 0] = points / 4
        trainer.play(None, 1)
        return trainer.tables()

    tables = trained()
    forming = [row[0] for row in tables[features.FORM.name] if row[0]]
    assert sum(weight > 0 for weight in forming) > 0.9 * len(forming) > 5
    assert tables == trained()


@every_game_with_a_policy
def test_imitating_a_game_teaches_its_moves(game):
    recipe, policy = train_expert.Recipe(games=1, options=[]), registry.GAMES[game].policy
    shown, trainer = train_expert.demonstrate(game, recipe, 1), train_expert.Trainer(game, recipe)

    def share_foreseen():
        scorer, foreseen = Scorer(trainer.vectors(), seeded(0), 0), 0
        machine = shown.dealt.machine.copy(shown.dealt.machine.chance.copy())
        for move, _ in shown.moves:
            foreseen += policy.move(machine, machine.to_move(), scorer).packed == move.packed
            machine.apply(machine.to_move(), move)
        return foreseen / len(shown.moves)

    before = share_foreseen()
    for _ in range(8):
        trainer.imitate([shown], 1)
    assert share_foreseen() > max(0.7, before + 0.2)


def test_the_weights_go_into_the_folder(tmp_path):
    train_expert.train("ali", train_expert.Recipe(games=1, options=[], batch=1), tmp_path)
    layout = registry.GAMES["ali"].policy.layout()
    assert len(weights.unpack((tmp_path / weights.FILE).read_bytes(), layout)) == layout.size


def test_a_folder_that_cannot_be_written_is_refused_before_any_game(tmp_path):
    endless = train_expert.Recipe(games=10**9, options=[])
    with pytest.raises(renao.RenaoError, match="missing"):
        train_expert.train("ali", endless, tmp_path / "missing")
