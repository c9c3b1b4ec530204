"""Makes a server's luck follow from the position, so that a test meets the same game every time.

The product has no way to ask for this: `seeded_server.py` applies it to a server, and `tests/site`
packs it into a copy of the web app. Tokens and codes stay random.
"""

import random
import secrets

from renao.workers import jobs

_luck = random.Random()
_STAND_INS = {
    "randbelow": _luck.randrange,
    "choice": _luck.choice,
    "token_hex": lambda: _luck.randbytes(32).hex(),
}


def _seeded(function, position, stand_ins=_STAND_INS):
    """Tables share a server, so no draw may depend on how many came before it."""

    def call(*arguments):
        real = {name: getattr(secrets, name) for name in stand_ins}
        _luck.seed(repr(position(*arguments)))
        vars(secrets).update(stand_ins)
        try:
            return function(*arguments)
        finally:
            vars(secrets).update(real)

    return call


# Who else has answered a shared decision is a matter of timing.
_choose = _seeded(jobs.choose, lambda _level, view, _budget: view.to_dict() | {"waiting": None})


def choose(level, view, budget):
    """Under a name of its own, by which a worker finds it."""
    return _choose(level, view, budget)


def seed_tables():
    """Imports late, since the web app's workers for jobs have no Pydantic."""
    from renao.tables.commands.opening import ContinuedTable
    from renao.tables.commands.play import Deal
    from renao.tables.model.match import Match

    def next_game(_deal, table, _member):
        return [player.name for player in table.seating.players.values()], len(table.results)

    jobs.choose = choose
    Deal.decide = _seeded(Deal.decide, next_game)
    Match.try_move = _seeded(Match.try_move, lambda match, *_: match.state.journal.draws)
    ContinuedTable.first_entries = _seeded(
        ContinuedTable.first_entries, lambda new, _: new.position
    )


def seed_meetups():
    """Only who sits where. These commands also make up codes, which must not repeat."""
    from renao.meetups.commands import rounds

    rounds._rng = _luck
    for command in (rounds.SeatRound, rounds.SeatWaiting, rounds.DealAll, rounds.DealTable):
        command.decide = _seeded(command.decide, lambda _, meetup: meetup.round, {})
