"""What a meetup writes in the logs of its games' tables, and what it reads from them."""

from itertools import chain, count

from renao import registry
from renao.meetups.model.entries import Dealt, Scored
from renao.meetups.model.meetup import Meetup, Pairing
from renao.rooms.names import hash_token, name_key, new_token
from renao.tables.commands.opening import with_commands
from renao.tables.commands.play import Deal
from renao.tables.model import entries
from renao.tables.model.avatars import CHARACTERS
from renao.tables.model.entries import Entry
from renao.tables.model.match import Match
from renao.tables.model.table import Table


def opening_entries(meetup: Meetup, dealt: Dealt) -> list[Entry]:
    """Nobody has the host's token, so nobody has a host's powers. Bots make up a short table."""
    opened = meetup.opened
    log: list[Entry] = [
        entries.Configured(opened.game, opened.options),
        entries.Timed(opened.pace, opened.timer),
        entries.HintsSet(opened.hints),
        entries.Attached(meetup.code, opened.title, meetup.round, dealt.table),
        entries.Arrived(hash_token(new_token())),
        entries.Locked(True),
    ]
    people, seats = [meetup.people.by_id[person] for person in dealt.seats], []
    for person in people:
        assert person.token_hash is not None
        log += [entries.Arrived(person.token_hash), entries.Joined(person.name, len(log) + 1, None)]
        seats.append(len(log))
    taken = {name_key(person.name) for person in people}
    names = enumerate(chain(opened.bot_names, map(str, count(1))), CHARACTERS.start)
    while len(seats) < meetup.game.players[0]:
        avatar, name = next(names)
        if name_key(name) not in taken:
            level = registry.LADDER[(avatar - CHARACTERS.start) % len(CHARACTERS)]
            log.append(entries.Joined(name, None, level, avatar))
            seats.append(len(log))
    return with_commands([*log, entries.Arranged(seats, seats[0])], [Deal(type="deal")])


def entries_due(meetup: Meetup, pairing: Pairing, table: Table) -> list[Entry]:
    """What brings a game into line with the meetup. It is the same however often it is asked."""
    match = table.match
    if match is None or not match.is_running:
        return []
    if pairing.is_stopped:
        return [entries.Stopped()]
    log: list[Entry] = []
    for person, player in zip(pairing.seats, match.players, strict=False):
        token_hash = meetup.people.by_id[person].token_hash
        if person in pairing.gone or token_hash is None:
            log += [] if player.member is None else [entries.Left(player.id)]
        elif (member := table.seating.members.get(token_hash)) is None:
            arrival = table.length + len(log) + 1
            log += [entries.Arrived(token_hash), entries.Handed(arrival, player.id)]
        elif player.member not in (member, None):
            log.append(entries.Handed(member, player.id))
    if match.paused != pairing.paused:
        log.append(entries.Paused(pairing.paused))
    if match.last_round_at != pairing.last_round_at and not match.is_last_round:
        log.append(entries.LastRoundSet(pairing.last_round_at))
    return log


def result_of(code: str, match: Match) -> Scored:
    view = match.views.view(None)
    items = [{line.item: line.count for line in lines} for lines in view.breakdown]
    return Scored(code, view.scores, match.state.winners(), items)
