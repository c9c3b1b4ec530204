"""Ali's Party at a glance: the traits of each card to play or take, and of each seat's chances."""

from typing import Final, final

from mypy_extensions import i64

from renao.bots.ali import odds, scene, traits, worth
from renao.bots.intuition import Intuition
from renao.bots.menu import Layout, Menu
from renao.core import bits
from renao.core.machine import Machine
from renao.core.words import Move
from renao.games.ali import cards, conditions
from renao.games.ali.board import CHAIRS, Board
from renao.games.ali.cards import NUMBER_CARDS, RULE_CARDS, SUPPORT, colour_of, number_of

_HORIZON: Final = 3  # rounds; in paired playouts, fewer chose worse and more no better
_COLOURS: Final = len(cards.COLOURS)


@final
class AliIntuition(Intuition):
    def layout(self) -> Layout:
        return traits.LAYOUT

    def move(self, world: Machine, seat: i64, menu: Menu) -> Move:
        assert isinstance(world, Board)
        glance = _Glance(world, seat, menu)
        card = glance.card_to_play()
        move = Move(cards.PLAY, 1)
        move.push(card)
        if world.market.kinds() & cards.type_of(card):
            move.push(cards.TAKE)
            move.push(glance.number_to_take(card) if card < SUPPORT else glance.rule_to_take(card))
        return move

    def is_at_rest(self, world: Machine) -> bool:
        assert isinstance(world, Board)
        return world.lap == 1 and world.turn == world.starter()

    def appraise(self, world: Machine, menu: Menu) -> None:
        assert isinstance(world, Board)
        scores = [world.score(seat) for seat in range(world.players)]
        menu.set_scene()
        for seat in range(world.players):
            _note_chances(world, seat, scores, menu)
            menu.offer(seat)

    def horizon(self, world: Machine) -> i64:
        return _HORIZON


@final
class _Glance:
    """One seat's look at the table."""

    def __init__(self, board: Board, seat: i64, menu: Menu) -> None:
        self.board = board
        self.seat = seat
        self.menu = menu
        self.place = _place(board, seat)
        self.lap = board.lap - 1
        self.step = self.lap * CHAIRS + self.place
        self.table = board.on_table()
        self.numbers = board.numbers.hands[seat].kinds()
        self.choices = board.played[seat].kinds() | board.playable(seat)
        scene.note_table(menu, board, seat, self.step)
        menu.set_scene()

    def card_to_play(self) -> i64:
        rest = self.choices & ~self.board.played[self.seat].kinds()
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            if cards.is_number(card):
                self._note_number(card)
                self._note_effect_on_others(card)
            else:
                self._note_rule(card)
            self.menu.offer(card)
        return self.menu.pick()

    def _odds(self, seat: i64, rule: i64, card: i64, added: i64) -> i64:
        table = self.table & NUMBER_CARDS | bits.bit(added)
        return odds.of_rule(self.board, seat, rule, card, table)

    def _note_rule(self, rule: i64) -> None:
        board, seat, menu, kind = self.board, self.seat, self.menu, rule - SUPPORT
        best: i64 = 0
        outs: i64 = 0
        rest = self.choices & NUMBER_CARDS
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            chance = self._odds(seat, rule, card, card)
            best = chance if chance > best else best
            outs += 1 if chance >= 25 else 0
        menu.note(traits.RULE_ODDS, kind, self.step, best // 5)
        menu.note(traits.RULE_PRIZE, self.lap, best * worth.gain(board, seat, rule) // 1000)
        menu.note(traits.RULE_COMPANY, kind, self.lap, self.table >> SUPPORT)
        copies = board.rules.hands[seat].count(rule)
        menu.note(traits.RULE_SPENT, kind, copies - 1, board.kept[seat].count(rule))
        if self.lap == 0:
            menu.note(traits.RULE_OUTS, kind, self.place, outs)
            menu.note(traits.RULE_HAND, kind, self.place, _suitability(self.numbers, rule))
        if rule == SUPPORT:
            other = conditions.supported_by(board, seat)
            theirs = board.played[other].kinds() >> SUPPORT
            backed = bits.lowest(theirs) if theirs else scene.NO_RULE
            menu.note(traits.RULE_BACKS, backed, self.step, self._threat(other))

    def _note_number(self, card: i64) -> None:
        menu, number = self.menu, number_of(card) - 1
        colour = cards.of_colour(colour_of(card))
        best: i64 = 0
        rest = self.choices & RULE_CARDS
        while rest:
            rule, rest = bits.lowest(rest), bits.but_lowest(rest)
            chance = self._odds(self.seat, rule, card, card)
            prize = chance * worth.gain(self.board, self.seat, rule)
            best = prize if prize > best else best
            menu.note(traits.NUMBER_ODDS, rule - SUPPORT, self.step, chance // 5)
            menu.note(traits.NUMBER_FOR, number, rule - SUPPORT, self.lap)
            joined = bits.count(self.table & colour)
            menu.note(traits.NUMBER_JOINS, joined, self.step, rule - SUPPORT)
        menu.note(traits.NUMBER_PRIZE, self.step, best // 1000)
        menu.note(traits.NUMBER_SPENT, number, self.step, bits.count(self.numbers & colour) - 1)

    def _note_effect_on_others(self, card: i64) -> None:
        board, menu = self.board, self.menu
        for other in range(board.players):
            played = board.played[other].kinds()
            if other == self.seat or not played:
                continue
            if not played & RULE_CARDS:
                theirs = bits.lowest(played)
                clash = _clash(card, theirs)
                menu.note(traits.NUMBER_MEETS, number_of(theirs) - 1, clash, self.lap)
                continue
            rule = bits.lowest(played & RULE_CARDS)
            if played & NUMBER_CARDS or (rule != cards.UNIQUE and rule != cards.HIGHEST):
                chance = self._odds(other, rule, bits.lowest(played), card)
                threat = 2 * self._threat(other) + (worth.gain(board, other, rule) >> 8)
                menu.note(traits.NUMBER_HELPS, rule - SUPPORT, chance // 5, threat)
            if not played & NUMBER_CARDS:
                menu.note(traits.NUMBER_COMPANY, number_of(card) - 1, rule - SUPPORT, self.lap)

    def _threat(self, other: i64) -> i64:
        """0 for a player well behind this one, 1 for one level, 2 for one ahead."""
        lead = self.board.kept[other].size - self.board.kept[self.seat].size
        return 0 if lead < -1 else 1 if lead < 1 else 2

    def number_to_take(self, played: i64) -> i64:
        menu, held = self.menu, self.numbers & ~bits.bit(played)
        rest = self.board.market.kinds() & NUMBER_CARDS
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            number = number_of(card)
            near = cards.of_number(number) | cards.of_number(number + (1 if number < 5 else -1))
            alike = bits.count(held & cards.of_colour(colour_of(card)))
            menu.note(traits.TAKE_NUMBER, number - 1, alike, bits.count(held & near))
            rules = self.board.rules.hands[self.seat].kinds() >> SUPPORT
            while rules:
                menu.note(traits.TAKE_NUMBER_FOR, number - 1, bits.lowest(rules))
                rules = bits.but_lowest(rules)
            menu.note(traits.TAKE_AFTER, number - 1, number_of(played) - 1)
            menu.offer(card)
        return menu.pick()

    def rule_to_take(self, played: i64) -> i64:
        board, seat, menu = self.board, self.seat, self.menu
        rest = board.market.kinds() & RULE_CARDS
        while rest:
            rule, rest = bits.lowest(rest), bits.but_lowest(rest)
            copies = board.rules.hands[seat].count(rule) - (1 if rule == played else 0)
            menu.note(traits.TAKE_RULE, rule - SUPPORT, copies, board.kept[seat].count(rule))
            menu.note(traits.TAKE_RULE_GAIN, _gain(board, seat, rule), copies, _era(board))
            suits = _suitability(self.numbers, rule)
            menu.note(traits.TAKE_RULE_PLACE, rule - SUPPORT, board.right_of(self.place), suits)
            menu.offer(rule)
        return menu.pick()


def _note_chances(board: Board, seat: i64, scores: list[i64], menu: Menu) -> None:
    left, era, place = board.rounds - board.round, _era(board), _place(board, seat)
    kept, rules = board.kept[seat], board.rules.hands[seat]
    numbers = board.numbers.hands[seat].kinds()
    rival: i64 = 0
    for other in range(board.players):
        if other != seat and scores[other] > rival:
            rival = scores[other]
    for other in board.others_clockwise(seat):
        menu.note(traits.RIVAL, era, scores[seat] - scores[other] + 7)
    menu.note(traits.GAP, left, scores[seat] - rival + 10)
    menu.note(traits.SCORE, era, scores[seat])
    menu.note(traits.PLACE, left, place, CHAIRS - board.players)
    menu.note(traits.KINDS, left, bits.count(kept.kinds()))
    menu.note(traits.HELD_VARIETY, era, bits.count(rules.kinds()), _colours(numbers))
    for rule in range(SUPPORT, cards.BET + 1):
        menu.note(traits.KEPT, era, rule - SUPPORT, kept.count(rule))
        if rules.has(rule):
            menu.note(traits.HELD_RULE, era, rule - SUPPORT, _gain(board, seat, rule))
            menu.note(traits.HELD_RULE_PLACE, rule - SUPPORT, place, _suitability(numbers, rule))
    while numbers:
        menu.note(traits.HELD_NUMBER, era, number_of(bits.lowest(numbers)) - 1)
        numbers = bits.but_lowest(numbers)


def _place(board: Board, seat: i64) -> i64:
    return (seat + board.players - board.starter()) % board.players


def _era(board: Board) -> i64:
    return (board.rounds - board.round) // 3


def _gain(board: Board, seat: i64, rule: i64) -> i64:
    """In fifths of a point, beyond the card's own."""
    return worth.gain(board, seat, rule) // 20 - 5


def _clash(card: i64, other: i64) -> i64:
    if colour_of(card) == colour_of(other):
        return 3 if card > other else 2
    return 1 if number_of(card) == number_of(other) else 0


def _colours(numbers: i64) -> i64:
    count: i64 = 0
    for colour in range(_COLOURS):
        count += 1 if numbers & cards.of_colour(colour) else 0
    return count


def _suitability(numbers: i64, rule: i64) -> i64:
    """The lowest number for `bet`, the highest for `highest`, and else how many colours."""
    if rule != cards.BET and rule != cards.HIGHEST:
        return _colours(numbers)
    for step in range(i64(cards.TOP_NUMBER)):
        number = 1 + step if rule == cards.BET else cards.TOP_NUMBER - step
        if numbers & cards.of_number(number):
            return number
    return 0
