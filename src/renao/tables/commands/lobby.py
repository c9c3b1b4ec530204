"""Commands that set a table up: who is at it, where they sit and what they will play."""

from typing import Annotated, Literal

from pydantic import Field

from renao import registry
from renao.core.options import Value, settle
from renao.rooms.errors import refused
from renao.rooms.names import name_key, read_name
from renao.tables.commands.base import (
    MAX_ENTRIES,
    Command,
    check_between_games,
    check_host,
    check_log,
    check_own_seating,
)
from renao.tables.model import entries
from renao.tables.model.avatars import ANIMALS, BOTS
from renao.tables.model.entries import Entry
from renao.tables.model.table import Table

MAX_PLAYERS = 40  # with those who watch
MAX_MEMBERS = 200
MAX_TIMER = 600

Animal = Annotated[int, Field(ge=ANIMALS.start, lt=ANIMALS.stop)]
Character = Annotated[int, Field(ge=BOTS.start, lt=BOTS.stop)]


def arrive(table: Table, token_hash: str) -> list[Entry]:
    """A browser becomes a member."""
    check_unlocked(table, None)
    return admit(table, token_hash)


def admit(table: Table, token_hash: str) -> list[Entry]:
    """As `arrive`, for someone who may come in even if the table is locked."""
    check_log(table, MAX_ENTRIES)
    if len(table.seating.members) >= MAX_MEMBERS:
        raise refused("crowded", limit=MAX_MEMBERS)
    return [entries.Arrived(token_hash)]


def check_unlocked(table: Table, member: int | None) -> None:
    if table.seating.locked and member != table.seating.host:
        raise refused("locked")


def _new_name(table: Table, typed: str, leaving: int | None = None) -> str:
    name = read_name(typed)
    players = [player for player in table.seating.players.values() if player.id != leaving]
    if name_key(name) in (name_key(player.name) for player in players):
        raise refused("name-taken", name=name)
    if len(players) >= MAX_PLAYERS:
        raise refused("crowded", limit=MAX_PLAYERS)
    return name


def _check_avatar_free(table: Table, avatar: int | None) -> None:
    if avatar in table.seating.avatars_taken():
        raise refused("avatar-taken")


def _seat_the_line(table: Table, without: int | None = None) -> list[Entry]:
    seats, seating = table.next_seats(without), table.seating
    return [] if set(seats) <= set(seating.seats) else [entries.Arranged(seats, seating.starter)]


def withdraw_claim(table: Table, member: int) -> list[Entry]:
    """For someone who gets a seat in another way, and would otherwise end up with two."""
    is_waiting = member in table.seating.claims and not table.seating.players_of(member)
    return [entries.Claimed(member, None)] if is_waiting else []


def check_level(level: str) -> str:
    if level not in registry.BOTS:
        raise refused("no-such-bot")
    return registry.find_level(level)


class Join(Command):
    """Take a seat, or watch if none is free. One member may join several people on one device."""

    type: Literal["join"]
    name: str
    avatar: Animal | None = None

    def decide(self, table: Table, member: int) -> list[Entry]:
        seating = table.seating
        if any((p.name, p.avatar) == (self.name, self.avatar) for p in seating.players_of(member)):
            return []  # sent again, after its reply was lost
        check_unlocked(table, member)
        _check_avatar_free(table, self.avatar)
        name = _new_name(table, self.name)
        log = [*withdraw_claim(table, member), *_seat_the_line(table)]
        bots = [seat for seat in seating.seats if seating.players[seat].member is None]
        if bots and len(table.next_seats()) == table.game.players[-1]:
            log.append(entries.Left(bots[-1]))  # bots are for the empty seats
        return [*log, entries.Joined(name, member, None, self.avatar)]


class AddBot(Command):
    type: Literal["add-bot"]
    name: str
    level: str
    avatar: Character | None = None

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        if len(table.next_seats()) >= table.game.players[-1]:
            raise refused("full")
        name = _new_name(table, self.name)
        _check_avatar_free(table, self.avatar)
        return [entries.Joined(name, None, check_level(self.level), self.avatar)]


class SwapBot(Command):
    """Seat another bot in the place of one."""

    type: Literal["swap-bot"]
    player: int
    name: str
    level: str
    avatar: Character | None = None

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        seating = table.seating
        if (bot := seating.player(self.player)).member is not None:
            raise refused("no-such-player")
        if self.avatar != bot.avatar:
            _check_avatar_free(table, self.avatar)
        name = _new_name(table, self.name, leaving=bot.id)
        joined = entries.Joined(name, None, check_level(self.level), self.avatar)
        newcomer = table.length + 2  # a player's id is the number of their entry
        seats = [newcomer if each == self.player else each for each in seating.seats]
        starter = newcomer if seating.starter == self.player else seating.starter
        return [entries.Left(self.player), joined, entries.Arranged(seats, starter)]


class Remove(Command):
    """Leave, or as the host remove someone. In a game under way, a bot plays on for them."""

    type: Literal["remove"]
    player: int

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_own_seating(table)
        seating = table.seating
        leaving = seating.player(self.player).member == member
        if not leaving:
            check_host(table, member)
        log = [entries.Left(self.player, removed=not leaving), *_seat_the_line(table, self.player)]
        if leaving and member == seating.host:
            staying = {p.member for p in seating.players.values() if p.id != self.player} - {None}
            if staying and member not in staying:
                log.append(entries.Resigned(member))
        return log


class SetBot(Command):
    """Change a bot's level, have a bot stand in for a person, or (with None) end that."""

    type: Literal["set-bot"]
    player: int
    level: str | None

    def decide(self, table: Table, member: int) -> list[Entry]:
        player = table.seating.player(self.player)
        if player.member != member:
            check_host(table, member)
        if self.level is None and player.member is not None:
            return [entries.BotSet(player.id, None)]
        return [entries.BotSet(player.id, check_level(self.level or ""))]


class Lock(Command):
    """A locked table can be watched, but nobody can join it or ask for a seat."""

    type: Literal["lock"]
    locked: bool

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        return [] if table.seating.locked == self.locked else [entries.Locked(self.locked)]


class Arrange(Command):
    type: Literal["arrange"]
    seats: list[int]
    starter: int | None

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        seats = [table.seating.player(player).id for player in dict.fromkeys(self.seats)]
        if len(seats) > table.game.players[-1]:
            raise refused("full")
        return [entries.Arranged(seats, self.starter)]


class Configure(Command):
    """Choosing another game clears the last one from the table."""

    type: Literal["configure"]
    game: str
    options: dict[str, Value]

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        game = registry.find_game(self.game)
        seating = table.seating
        # Another game has another number of seats. They go to the people who have one, then to
        # those in line, and then to bots. Whoever chose to watch goes on watching.
        people = [p for p in seating.seats + seating.queue if seating.players[p].member is not None]
        bots = [p.id for p in seating.players.values() if p.member is None]
        configured: list[Entry] = [
            entries.Configured(game.name, settle(game.options, self.options))
        ]
        if game is table.game:
            return configured
        chosen = (people + bots)[: game.players[-1]]
        seats = [player for player in dict.fromkeys(seating.seats + chosen) if player in chosen]
        spare_bots = [entries.Left(bot) for bot in bots if bot not in chosen]
        arranged = entries.Arranged(seats, seating.starter)
        return [entries.Cleared(), *configured, *spare_bots, arranged]


class SetTiming(Command):
    type: Literal["set-timing"]
    pace: entries.Pace
    timer: Annotated[int, Field(ge=0, le=MAX_TIMER)]

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        return [entries.Timed(self.pace, self.timer)]


class SetHints(Command):
    type: Literal["set-hints"]
    hints: bool

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        return [] if table.hints == self.hints else [entries.HintsSet(self.hints)]


class SetOpenHands(Command):
    """For people who all share the host's device. No seat's view has any more in it."""

    type: Literal["set-open-hands"]
    open: bool

    def decide(self, table: Table, member: int) -> list[Entry]:
        check_host(table, member)
        check_between_games(table)
        if self.open and not table.seating.is_all_on(member):
            raise refused("several-devices")
        wanted = member if self.open else None
        return [] if table.open_hands == wanted else [entries.HandsOpened(wanted)]
