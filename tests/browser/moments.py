"""Recorded games, and the moves at which something worth testing is about to happen."""

from tests.engine.games import opening
from tests.tables.direct_table import moment


class Moment:
    def __init__(self, condition, game="dintao"):
        self.record, self.moves = moment(condition, game)
        self.state = opening(self.record)
        for move in self.record["moves"][: self.moves]:
            self.state.play(move)
        self.seat = self.state.to_move
        self.other = (self.seat + 1) % self.state.players
        self.view = self.state.view(self.seat)
        self.next = self.record["moves"][self.moves].split()

    def name(self, seat):
        return self.record["players"][seat]


def phase(state):
    return state.machine.phase.value


def card_to_play():
    """Three players, and a choice of cards."""
    return Moment(
        lambda state, _: (
            state.players == 3 and phase(state) == "rehearse" and len(state.legal_moves()) > 1
        )
    )


def skill_card_to_play():
    """The card played next has a skill to decide on, so the turn goes on."""

    def is_there(state, move):
        return phase(state) == "rehearse" and move == "play gong" and len(state.legal_moves()) > 1

    return Moment(is_there)


def crowded_dintao():
    """Six players late in the game, with two rows of cards in the mover's courtyard."""
    return Moment(
        lambda state, _: (
            state.players == 6
            and phase(state) == "rehearse"
            and len(state.legal_moves()) > 1
            and state.machine.achievements.size > 0
            and state.machine.courtyards[state.to_move].size > 6
        )
    )


def troupe_to_form():
    """Six players, in a square that has several troupes already."""

    def is_there(state, move):
        if state.players != 6 or not move.startswith("form"):
            return False
        return sum(len(village.troupes) for village in state.view(None).villages) > 5

    return Moment(is_there)


def first_move_of_a_round():
    return Moment(lambda state, _: state.players == 5 and state.view(None).round == 3, "ali")


def last_move_of_a_round(players=5):
    def is_there(state, _):
        view = state.view(None)
        last = (view.turn + 1) % players == view.starter
        return state.players == players and view.round == 3 and view.lap == 2 and last

    return Moment(is_there, "ali")
