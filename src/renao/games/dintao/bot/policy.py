"""Dintao for `expert`: whole moves from the policy, and the features of each seat's chances."""

from typing import final

from mypy_extensions import i64

from renao.bots.features import FeatureLayout, Scorer
from renao.bots.heuristic import POINT
from renao.bots.policy import Policy
from renao.core import bits
from renao.core.machine import Machine
from renao.core.pile import NOBODY
from renao.core.words import Move, move_of
from renao.games.dintao.bot import features, lineups, position_features
from renao.games.dintao.bot.move_features import MoveFeatures
from renao.games.dintao.bot.near_troupes import points_ready
from renao.games.dintao.bot.prospects import holding, standing, turns_left
from renao.games.dintao.rules import words
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.choices import Target, can_use, discard_source, target_of
from renao.games.dintao.rules.lineup import can_form_any


@final
class DintaoPolicy(Policy):
    def layout(self) -> FeatureLayout:
        return features.LAYOUT

    def move(self, world: Machine, seat: i64, scorer: Scorer) -> Move:
        assert isinstance(world, Board)
        phase = world.phase
        if phase is Phase.FORM or phase is Phase.FINALE:
            return _forming(world, seat, scorer)
        if phase is Phase.CLAIM:
            return _pair(words.CLAIM, bits.lowest(world.earned))
        if (phase is Phase.SKILL or phase is Phase.EFFECT) and not can_use(world, seat):
            return Move(words.SKIP, 1)
        options = MoveFeatures(world, seat, scorer)
        if phase is Phase.REHEARSE:
            return _pair(words.PLAY, options.card_to_play())
        if phase is Phase.SKILL or phase is Phase.EFFECT:
            return _using(options) if options.wants_to_use() else Move(words.SKIP, 1)
        if phase is Phase.TRADE or phase is Phase.PASS:
            receiver = world.partner if phase is Phase.TRADE else world.right_of(seat)
            return _pair(words.GIVE, options.card_to_part_with(options.hand, receiver))
        return _discarding(options)

    def is_between_turns(self, world: Machine) -> bool:
        assert isinstance(world, Board)
        return world.phase is Phase.REHEARSE

    def offer_winners(self, world: Machine, scorer: Scorer) -> None:
        assert isinstance(world, Board)
        stage = turns_left(world)
        scorer.set_context()
        standings = [standing(world, seat, stage, open_hand=True) for seat in range(world.players)]
        totals = [_with_points_ready(world, seat) for seat in range(world.players)]
        for seat in range(world.players):
            gap, lead = _gap(standings, seat) // POINT, _gap(totals, seat)
            finished = position_features.toward_call(world, seat)
            scorer.note(features.RACE, stage, position_features.place(world, seat), lead + 15)
            scorer.note(features.RACE_TO_CALL, finished, lead // 3 + 6)
            scorer.note(features.GAP, stage, gap + 20)
            scorer.note(features.FINISHED, finished, gap // 3 + 5)
            position_features.note_readiness(scorer, world, seat)
            position_features.note_village(scorer, features.SEAT, world, seat, stage)
            scorer.offer(seat)

    def horizon(self, world: Machine) -> i64:
        return world.players + 1  # once round the table, so that this turn's player has had another

    def effort(self) -> i64:
        return 12_000  # most decisions are settled after a small part of these

    def modelled_thirds(self) -> i64:
        return 1  # among weak players it learns to call 開館 on too small a lead

    def needs_no_search(self, world: Machine) -> bool:
        assert isinstance(world, Board)
        return world.phase is Phase.FINALE or world.phase is Phase.CLAIM


def _with_points_ready(board: Board, seat: i64) -> i64:
    ready = points_ready(board.ruleset.troupes, holding(board, seat), board.volunteers)
    return board.score(seat) + ready


def _gap(values: list[i64], seat: i64) -> i64:
    """To the best of the others."""
    rival: i64 = 0
    for other in range(len(values)):
        if other != seat and values[other] > rival:
            rival = values[other]
    return values[seat] - rival


def _pair(verb: i64, word: i64) -> Move:
    move = Move(verb, 1)
    move.push(word)
    return move


def _forming(board: Board, seat: i64, scorer: Scorer) -> Move:
    if board.phase is Phase.FINALE and board.hands[seat].size:
        return _pair(words.PLAY, bits.lowest(board.hands[seat].kinds()))
    if can_form_any(board.ruleset.troupes, board.courtyards[seat], board.volunteers):
        return MoveFeatures(board, seat, scorer).troupe_or_end()
    return Move(words.END, 1)


def _using(options: MoveFeatures) -> Move:
    target = target_of(options.board)
    if target is Target.NOTHING:
        return Move(words.USE, 1)
    if target is Target.HAND_CARD:
        return _pair(words.USE, options.card_to_play())
    if target is Target.PLAYER:
        return _pair(words.USE, words.FIRST_SEAT + options.player_to_name())
    owner, card = options.courtyard_card_to_name()
    named = [words.FIRST_SEAT + owner, card]
    if target is Target.TWO_COURTYARD_CARDS:
        # The card whose skill this is lies in the seat's own courtyard, so there is one to give.
        given = [words.FIRST_SEAT + options.seat, options.card_to_pay(owner, card)]
        named = named + given if owner < options.seat else given + named
    return move_of([words.USE, *named])


def _discarding(options: MoveFeatures) -> Move:
    left, move = discard_source(options.board, options.seat).copy(), Move(words.DISCARD, 1)
    while move.length <= options.board.owed:
        move.push(options.card_to_part_with(left, NOBODY))
        left.remove(move.last())
    return lineups.in_standard_order(move, 1)
