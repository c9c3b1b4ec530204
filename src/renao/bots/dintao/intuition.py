"""Dintao for `expert`: whole moves made from glances, and the traits of each seat's chances."""

from typing import final

from mypy_extensions import i64

from renao.bots.dintao import lineups, scene, traits
from renao.bots.dintao.glance import Glance
from renao.bots.dintao.prospects import standing, turns_left
from renao.bots.intuition import Intuition
from renao.bots.judgement import POINT
from renao.bots.menu import Layout, Menu
from renao.core import bits
from renao.core.machine import Machine
from renao.core.pile import NOBODY
from renao.core.words import Move, move_of
from renao.games.dintao import words
from renao.games.dintao.board import Board, Phase
from renao.games.dintao.choices import Target, can_use, discard_source, target_of
from renao.games.dintao.troupes import can_form_any


@final
class DintaoIntuition(Intuition):
    def layout(self) -> Layout:
        return traits.LAYOUT

    def move(self, world: Machine, seat: i64, menu: Menu) -> Move:
        assert isinstance(world, Board)
        phase = world.phase
        if phase is Phase.FORM or phase is Phase.FINALE:
            return _forming(world, seat, menu)
        if phase is Phase.CLAIM:
            return _pair(words.CLAIM, bits.lowest(world.earned))
        if (phase is Phase.SKILL or phase is Phase.EFFECT) and not can_use(world, seat):
            return Move(words.SKIP, 1)
        glance = Glance(world, seat, menu)
        if phase is Phase.REHEARSE:
            return _pair(words.PLAY, glance.card_to_play())
        if phase is Phase.SKILL or phase is Phase.EFFECT:
            return _using(glance) if glance.wants_to_use() else Move(words.SKIP, 1)
        if phase is Phase.TRADE or phase is Phase.PASS:
            receiver = world.partner if phase is Phase.TRADE else world.right_of(seat)
            return _pair(words.GIVE, glance.card_to_part_with(glance.hand, receiver))
        return _discarding(glance)

    def is_at_rest(self, world: Machine) -> bool:
        assert isinstance(world, Board)
        return world.phase is Phase.REHEARSE

    def appraise(self, world: Machine, menu: Menu) -> None:
        assert isinstance(world, Board)
        stage = turns_left(world)
        menu.set_scene()
        standings = [standing(world, seat, stage, open_hand=True) for seat in range(world.players)]
        for seat in range(world.players):
            rival: i64 = 0
            for other in range(world.players):
                if other != seat and standings[other] > rival:
                    rival = standings[other]
            gap = (standings[seat] - rival) // POINT
            menu.note(traits.GAP, stage, gap + 20)
            menu.note(traits.FINISHED, world.finished[seat].size, gap // 3 + 5)
            scene.note_readiness(menu, world, seat)
            scene.note_village(menu, traits.SEAT, world, seat, stage)
            menu.offer(seat)

    def horizon(self, world: Machine) -> i64:
        return world.players + 1  # once round the table, so that this turn's player has had another

    def is_plain(self, world: Machine) -> bool:
        assert isinstance(world, Board)
        return world.phase is Phase.FINALE or world.phase is Phase.CLAIM


def _pair(verb: i64, word: i64) -> Move:
    move = Move(verb, 1)
    move.push(word)
    return move


def _forming(board: Board, seat: i64, menu: Menu) -> Move:
    if board.phase is Phase.FINALE and board.hands[seat].size:
        return _pair(words.PLAY, bits.lowest(board.hands[seat].kinds()))
    if can_form_any(board.courtyards[seat], board.volunteers):
        return Glance(board, seat, menu).troupe_or_end()
    return Move(words.END, 1)


def _using(glance: Glance) -> Move:
    target = target_of(glance.board)
    if target is Target.NOTHING:
        return Move(words.USE, 1)
    if target is Target.HAND_CARD:
        return _pair(words.USE, glance.card_to_play())
    if target is Target.PLAYER:
        return _pair(words.USE, words.FIRST_SEAT + glance.player_to_name())
    owner, card = glance.courtyard_card_to_name()
    named = [words.FIRST_SEAT + owner, card]
    if target is Target.TWO_COURTYARD_CARDS:
        # The card whose skill this is lies in the seat's own courtyard, so there is one to give.
        given = [words.FIRST_SEAT + glance.seat, glance.card_to_pay(owner, card)]
        named = named + given if owner < glance.seat else given + named
    return move_of([words.USE, *named])


def _discarding(glance: Glance) -> Move:
    left, move = discard_source(glance.board, glance.seat).copy(), Move(words.DISCARD, 1)
    while move.length <= glance.board.owed:
        move.push(glance.card_to_part_with(left, NOBODY))
        left.remove(move.last())
    return lineups.in_standard_order(move, 1)
