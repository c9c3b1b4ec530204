"""A meetup with no server: commands go straight in, as they would come off the wire."""

import json
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter

from renao.core.errors import RenaoError
from renao.meetups.commands.opening import NewMeetup
from renao.meetups.live.session import MeetupMessage
from renao.meetups.live.viewer import MeetupViewer
from renao.meetups.model import entries
from renao.meetups.model.meetup import Meetup
from renao.meetups.model.standings import standings_by_round
from renao.rooms.names import hash_token
from renao.rooms.stored_log import write_entry

MESSAGE = TypeAdapter(MeetupMessage)
ORGANISER = hash_token("organiser")


class Direct:
    """Each person's browser is known by their name."""

    def __init__(self, *names, game="dintao", **fields):
        self.meetup = Meetup("ETESTS")
        self.add(*NewMeetup(game=game, **fields).first_entries("organiser"))
        for name in names:
            self.join(name)

    def join(self, name, who=None, table=None):
        """With the organiser's leave, if that is needed."""
        self.do("join", who=(who := who or name), name=name)
        if claim := self.meetup.people.claims.get(who):
            self.do("answer-claim", claim=claim.id, allow=True)
        if table:
            self.do("sit", who=who, table=table)

    def seen_by(self, who, screen=False, sought=""):
        room = SimpleNamespace(
            meetup=self.meetup,
            presence=SimpleNamespace(members=()),
            progress={},
            standings=lambda: standings_by_round(self.meetup)[:1],
        )
        viewer = MeetupViewer(room, who, screen)
        viewer.sought = sought
        return viewer.snapshot()

    def add(self, *log):
        for entry in log:
            self.meetup.apply(entries.read(write_entry(entry)), 0)

    def do(self, kind, who=ORGANISER, **fields):
        text = json.dumps({"type": kind, "round": self.meetup.round, **fields})
        self.add(*MESSAGE.validate_json(text).carry_out(self.meetup, who))

    def refusal(self, kind, **fields):
        with pytest.raises(RenaoError) as caught:
            self.do(kind, **fields)
        assert str(caught.value), "the catalogue can put it into words"
        return caught.value.code.partition(".")[2]

    def id(self, name):
        return self.meetup.people.called(name).id

    def seat(self, *tables):
        for number, names in enumerate(tables, 1):
            for name in names:
                self.do("place", person=self.id(name), table=number)

    def sizes(self):
        return [*map(len, self.meetup.people.tables().values())]

    def score(self, table, winner=None, **scores):
        pairing = self.meetup.dealt[table]
        names = [self.meetup.people.by_id[each].name for each in pairing.seats]
        best = [at for at, name in enumerate(names) if scores[name] == max(scores.values())]
        winners = [names.index(winner)] if winner else best
        items = [{"troupe.cart-drum": 2} for _ in names]
        self.add(entries.Scored(pairing.code, [scores[name] for name in names], winners, items))

    def ranking(self, number=0):
        rows = standings_by_round(self.meetup)[number]
        return [(row.rank, row.name, row.points, row.margin) for row in rows]


def dealt(*tables, **fields):
    direct = Direct(*"".join(tables), **fields)
    direct.seat(*tables)
    direct.do("deal-all")
    return direct
