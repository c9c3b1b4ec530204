"""Commands of a game: from the deal to clearing the table."""

import secrets
import time
from typing import Annotated, Literal

from pydantic import Field

from renao.core.chance import Chance
from renao.core.game import Game
from renao.rooms.errors import refused
from renao.tables.commands.base import Command, check_between_games, check_host
from renao.tables.model import entries
from renao.tables.model.entries import Entry
from renao.tables.model.match import Match
from renao.tables.model.table import Table

# Before the last round, at most half a day. 0 is at once, and None calls it off.
Countdown = Annotated[int | None, Field(ge=0, le=12 * 3600)]


def match_of(table: Table, member: int | None, seat: int) -> Match:
    """The game at the table, if that seat in it is the member's."""
    if table.match is None:
        raise refused("no-game")
    if seat not in table.match.seats_of(member):
        raise refused("not-your-seat")
    return table.match


def deciding(table: Table, member: int, seat: int) -> Match:
    """As `match_of`, if the seat is also waited for."""
    match = match_of(table, member, seat)
    if seat not in match.decisions:
        raise refused("not-your-turn")
    return match


def _back_in_seat(match: Match, seat: int) -> list[Entry]:
    """Acting for yourself sends away a bot that was standing in."""
    player = match.players[seat]
    return [] if player.bot is None else [entries.BotSet(player.id, None)]


class Deal(Command):
    type: Literal["deal"]

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        seating, seated = table.seating, table.next_seats()
        table.game.check_players(len(seated))
        first = seated.index(seating.starter or secrets.choice(seated))
        seats = seated[first:] + seated[:first]
        players = [seating.players[player] for player in seats]
        state = table.game.start([player.name for player in players], table.options, Chance())
        log: list[Entry] = []
        if seated != seating.seats:
            log.append(entries.Arranged(seated, seating.starter))
        # A bot stands in for one game only.
        log += [entries.BotSet(p.id, None) for p in players if p.member is not None and p.bot]
        return [*log, entries.Dealt(seats, state.journal.draws, logs_hints=True)]


class PlayMove(Command):
    """`decision` is from the snapshot, so a move that is repeated or late is refused as stale."""

    type: Literal["move"]
    seat: int
    decision: int
    move: str

    def decide(self, table: Table, member: int) -> list[Entry]:
        match = match_of(table, member, self.seat)
        match.check_open(self.seat, self.decision)
        # Making a forced move early is no choice, so a take-back goes past it.
        by: entries.Mover = "player" if match.forced_move(self.seat) is None else "forced"
        moved = match.try_move(self.seat, self.decision, self.move, by)
        return [*_back_in_seat(match, self.seat), moved]


class PlayMoves(Command):
    """Several moves in a row, which one take-back undoes."""

    type: Literal["moves"]
    seat: int
    decision: int
    moves: Annotated[list[str], Field(min_length=1)]

    def decide(self, table: Table, member: int) -> list[Entry]:
        match = match_of(table, member, self.seat)
        made = match.try_moves(self.seat, self.decision, self.moves)
        return [*_back_in_seat(match, self.seat), *made]


class TakeBack(Command):
    """`keep` is from the snapshot, so a repeat takes back nothing more."""

    type: Literal["take-back"]
    seat: int
    keep: int

    def decide(self, table: Table, member: int) -> list[Entry]:
        match = match_of(table, member, self.seat)
        if match.take_back_point(self.seat) != self.keep:
            raise refused("no-take-back")
        return [*_back_in_seat(match, self.seat), entries.TakenBack(self.keep)]


class Withdraw(Command):
    """Take back a secret answer, such as a pick for the Gong, before the last is in.

    Unlike `TakeBack`, it undoes nothing that anyone has seen, so a game stays rated.
    """

    type: Literal["withdraw"]
    seat: int

    def decide(self, table: Table, member: int) -> list[Entry]:
        match = match_of(table, member, self.seat)
        if not match.may_withdraw(self.seat):
            raise refused("no-take-back")
        return [*_back_in_seat(match, self.seat), entries.Withdrawn(self.seat)]


class Pause(Command):
    type: Literal["pause"]
    paused: bool

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        return [] if table.running_match().paused == self.paused else [entries.Paused(self.paused)]


def last_round_time(game: Game, seconds: int | None) -> float | None:
    if game.last_round is None:
        raise refused("no-last-round", game=game.name)
    return None if seconds is None else time.time() + seconds


class SetLastRound(Command):
    """End the game early but by its rules, so that its scores count."""

    type: Literal["last-round"]
    match: int  # its number, so that a late request leaves the next game alone
    seconds: Countdown

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        match = table.running_match()
        if match.number != self.match or match.is_last_round:
            raise refused("stale")
        at = last_round_time(match.game, self.seconds)
        return match.call_last_round() if self.seconds == 0 else [entries.LastRoundSet(at)]


class Stop(Command):
    """Finish now: the standings count as unfinished."""

    type: Literal["stop"]

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        table.running_match()
        return [entries.Stopped()]


class Clear(Command):
    type: Literal["clear"]

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        return [entries.Cleared()]
