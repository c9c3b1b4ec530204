"""What a village scores: its troupes, the elites in them, and its achievements."""

from collections import Counter

from renao.core import bits
from renao.core.types import Count, Points, Seat
from renao.core.view import ScoreLine
from renao.core.words import Move
from renao.games.dintao.rules import grammar
from renao.games.dintao.rules.board import Board
from renao.games.dintao.rules.cards import ELITES
from renao.games.dintao.rules.words import VOCABULARY, card_named, troupe_index
from renao.games.dintao.ruleset import ACHIEVEMENT_POINTS, ELITE_POINTS, DintaoRuleset


def score(board: Board, seat: Seat) -> Points:
    points = elite_points(board.finished[seat].count_all(ELITES))
    for form in board.troupes[seat]:
        points += board.troupe_of(form).points
    return points + achievement_points(board.claimed[seat].size)


def elite_points(elites: Count) -> Points:
    return ELITE_POINTS * elites


def achievement_points(achievements: Count) -> Points:
    return ACHIEVEMENT_POINTS * achievements


def elites_in(form: Move) -> Count:
    elites: Count = 0
    for index in range(grammar.member_count(form)):
        if bits.has(ELITES, card_named(grammar.member(form, index))):
            elites += 1
    return elites


def points_for(board: Board, form: Move) -> Points:
    """What a `form` adds to the score."""
    return points_under(board.ruleset, form)


def points_under(ruleset: DintaoRuleset, form: Move) -> Points:
    troupe = ruleset.troupes[troupe_index(grammar.troupe_word(form))]
    return troupe.points + elite_points(elites_in(form))


def breakdown(board: Board, seat: Seat) -> list[ScoreLine]:
    """The lines that add up to `score`."""
    formed = Counter([board.troupe_of(form) for form in board.troupes[seat]])
    lines = [ScoreLine(f"troupe.{t.name}", count, count * t.points) for t, count in formed.items()]
    if elites := board.finished[seat].count_all(ELITES):
        lines.append(ScoreLine("score.elites", elites, elite_points(elites)))
    for name in VOCABULARY.spell(board.claimed[seat].cards()):
        lines.append(ScoreLine(f"achievement.{name}", 1, achievement_points(1)))
    return lines
