"""Every puzzle is proved again, by a plain search of the real game that is not the miner's."""

from collections import Counter
from itertools import product

import pytest

from renao.core.chance import seeded
from renao.core.errors import RenaoError
from renao.games.ali.rules import conditions
from renao.locales import LANGUAGES, catalogue
from renao.locales.translator import Translator
from renao.registry import GAMES
from renao.study.puzzles import find_puzzle, puzzles_of, text_of
from tests.shared_suites import every_game_with_puzzles

every_grade = pytest.mark.parametrize("grade", [1, 2, 3, 4, 5])


def of_grade(game, grade):
    for number, puzzle in enumerate(puzzles_of(game), 1):
        if puzzle.solution.grade == grade:
            yield number, puzzle, puzzle.position.state(seeded(number)).view(puzzle.position.seat)


def most_points(state, seat, known):
    """By the end of the turn, with this deal and luck."""
    board = state.machine
    piles = [board.hands[seat], board.volunteers, *board.courtyards]
    key = str([pile.cards() for pile in piles]), board.phase, board.subject, board.encore
    if state.waiting != [seat]:  # the miner has them give their first answer, and this their last
        other = next(each for each in state.waiting if each != seat)
        state.play(state.legal_moves(other)[-1], other)
        return most_points(state, seat, known)
    if key not in known:
        known[key] = 0
        for move in set(state.legal_moves()) - {"end"}:
            after = state.copy()
            after.play(move)
            gain = after.scores()[seat] - state.scores()[seat]
            known[key] = max(known[key], gain + most_points(after, seat, known))
    return known[key]


@every_grade
def test_no_line_of_dintao_scores_more_whatever_is_unseen(grade):
    for number, puzzle, view in of_grade("dintao", grade):
        assert most_points(view.sample(number), view.seat, {}) == puzzle.solution.points, number


def could_lose(view, card):
    """In a game where the others play any number cards that are out of the solver's sight."""
    vocabulary = GAMES["ali"].vocabulary
    seen = {*view.hand, *view.market, *(name for pile in view.played for name in pile)}
    unseen = [name for name in vocabulary.names if "-" in name and name not in seen]
    waiting = [
        seat
        for seat in range(view.players)
        if seat != view.seat and not any("-" in name for name in view.played[seat])
    ]
    board = view.determinize(seeded(0))
    board.played[view.seat].add(vocabulary.ids[card])
    for names in product(unseen, repeat=len(waiting)):
        if len(set(names)) == len(names):
            laid = [*zip(waiting, vocabulary.look_up(names), strict=True)]
            for seat, each in laid:
                board.played[seat].add(each)
            if not conditions.holds(board, view.seat):
                return True
            for seat, each in laid:
                board.played[seat].remove(each)
    return False


@every_grade
def test_a_card_of_ali_s_party_is_accepted_exactly_if_it_cannot_lose(grade):
    for number, puzzle, view in of_grade("ali", grade):
        moves = {move.split()[1]: move for move in view.legal_moves()}
        accepted = {card: puzzle.attempt([move])[1].solved for card, move in moves.items()}
        assert accepted == {card: not could_lose(view, card) for card in moves}, number
        assert set(accepted.values()) == {True, False}


@every_game_with_puzzles
def test_there_are_200_different_ones_of_every_grade_and_each_solution_solves(game):
    puzzles = puzzles_of(game)
    assert len({str(puzzle.position) for puzzle in puzzles}) >= 200
    assert Counter(puzzle.solution.grade for puzzle in puzzles).keys() == {1, 2, 3, 4, 5}
    for puzzle in puzzles:
        text, (_, outcome) = text_of(puzzle), puzzle.attempt(puzzle.solution.moves)
        assert outcome.solved
        assert f"{game}.puzzle.theme.{puzzle.solution.theme}" in catalogue("en")
        for language in LANGUAGES:
            for line in (text.goal, outcome.why, *(step.label for step in text.solution)):
                assert "{" not in Translator(language, "ABCD", 0).say(line)


@every_game_with_puzzles
def test_the_miner_finds_the_same_solutions_again(game):
    for puzzle in puzzles_of(game)[::8]:
        view = puzzle.position.state(seeded(0)).view(puzzle.position.seat)
        assert GAMES[game].puzzle_rules.solve(view) == puzzle.solution


def test_another_way_to_the_same_points_is_accepted_and_ending_early_is_told_only_the_points():
    _, puzzle, view = next(
        each for each in of_grade("dintao", 2) if each[1].solution.theme == "last-turn"
    )
    forms = [move for move in puzzle.solution.moves if move.startswith("form")]
    whole_hand = [f"play {card}" for card in reversed(view.hand)]
    assert puzzle.attempt([*whole_hand, *reversed(forms)])[1].solved
    _, outcome = puzzle.attempt(["end"])
    assert not outcome.solved
    assert outcome.why.args == {"count": 0, "most": puzzle.solution.points}
    with pytest.raises(RenaoError):
        puzzle.attempt(["end", "end"])


@pytest.mark.parametrize("number", [0, -1, 10**6])
def test_a_number_that_no_puzzle_has_is_refused(number):
    with pytest.raises(RenaoError, match="no such puzzle"):
        find_puzzle("ali", number)
