"""Making one viewer's snapshots of a meetup."""

import time
from collections import Counter

from renao.meetups.commands.lesson import current_slide, slide_number, slides
from renao.meetups.live.room import MeetupRoom
from renao.meetups.live.snapshot import (
    ClaimInfo,
    MeetupSnapshot,
    PairingInfo,
    PersonInfo,
    SlideInfo,
    TableInfo,
)
from renao.meetups.model.people import Person
from renao.meetups.model.standings import Standing
from renao.study.class_lessons import right_answers

LEADERS = 10  # a phone gets these, and its own row
LONGEST_LIST = 60  # a visitor searches a longer roster, or every phone would hear of every other
MATCHES = 12


class MeetupViewer:
    """A `screen` is for the whole room to read, so it gets nothing that is the organiser's own."""

    def __init__(self, room: MeetupRoom, token_hash: str, screen: bool) -> None:
        self._room = room
        self._meetup = room.meetup
        self._token_hash = token_hash
        self._screen = screen
        self.sought = ""

    @property
    def me(self) -> Person | None:
        return None if self._screen else self._meetup.people.by_token.get(self._token_hash)

    @property
    def member(self) -> int | None:
        return None if (me := self.me) is None else me.id

    @property
    def is_organiser(self) -> bool:
        return self._token_hash in self._meetup.people.organisers

    @property
    def sees_all(self) -> bool:
        return self.is_organiser and not self._screen

    @property
    def sees_room(self) -> bool:
        is_admitted = self._screen and self._token_hash in self._meetup.people.screens
        return self.is_organiser or is_admitted

    def snapshot(self) -> MeetupSnapshot:
        meetup, me = self._meetup, self.me
        people, tables = meetup.people.listed(), meetup.people.tables()
        sought = None
        if me is not None:
            people = [each for each in people if each is me or each.table == (me.table or 0)]
            tables = {number: seats for number, seats in tables.items() if number == me.table}
        elif self.sees_room:
            running: dict[int, list[int]] = {
                number: [] for number, each in meetup.dealt.items() if each.is_running
            }
            tables = dict(sorted((running | tables).items()))
        elif meetup.has_begun:
            people, tables = [], {}
        elif sum(each.on_roster for each in people) > LONGEST_LIST:
            sought = self.sought
            people, tables = meetup.people.free_matching(sought)[:MATCHES], {}
        else:
            people, tables = [each for each in people if not each.token_hash], {}
        return MeetupSnapshot(
            type="meetup",
            code=meetup.code,
            title=meetup.opened.title,
            game=meetup.opened.game,
            options=meetup.opened.options,
            size=meetup.settings.size,
            ranked=meetup.settings.ranked,
            round=meetup.round,
            organising=self.is_organiser,
            sees_room=self.sees_room,
            has_begun=meetup.has_begun,
            me=self.member,
            loss=meetup.people.losses.get(self._token_hash),
            may_leave=me is not None and not meetup.has_played(me),
            people=self._describe(people),
            sought=sought,
            tables=[TableInfo(n, seats, self._pairing(n)) for n, seats in tables.items()],
            claims=self._claims(),
            standings=self._standings(),
            lesson=self._lesson() if me or self.sees_room else None,
            last_round_at=meetup.last_round_to_show(),
            now=time.time(),
        )

    def _describe(self, people: list[Person]) -> list[PersonInfo]:
        present = self._room.presence.members if self.is_organiser or self.me else frozenset()
        quiz = right_answers(slides(self._meetup)).items() if self.sees_all else None
        return [
            PersonInfo(
                id=person.id,
                name=person.name,
                number=person.number if self.sees_all else person.seat_number,
                on_roster=person.on_roster,
                joined=person.token_hash is not None,
                online=person.id in present,
                table=person.table,
                sits_out=person.sits_out,
                right=len(quiz & person.answers.items()) if quiz and person.answers else None,
            )
            for person in people
        ]

    def _pairing(self, table: int) -> PairingInfo | None:
        pairing = self._meetup.dealt.get(table)
        if pairing is None:
            return None
        return PairingInfo(
            code=pairing.code,
            seats=[None if person in pairing.gone else person for person in pairing.seats],
            running=pairing.is_running,
            paused=pairing.paused,
            counts=bool(pairing.counted),
            progress=self._room.progress.get(pairing.code) if self.sees_all else None,
            scores=pairing.result.scores if pairing.result and self.sees_all else None,
        )

    def _claims(self) -> list[ClaimInfo]:
        return [
            ClaimInfo(claim.id, claim.name, claim.word, self._listed_as(claim.name))
            for asker, claim in self._meetup.people.claims.items()
            if self.is_organiser or asker == self._token_hash
        ]

    def _listed_as(self, name: str | None) -> int | None:
        person = self._meetup.people.called(name) if name and self.is_organiser else None
        return None if person is None or person.is_removed else person.id

    def _standings(self) -> list[list[Standing]]:
        me, is_ranked = self.me, self._meetup.settings.ranked
        if self.sees_all or (self.sees_room and is_ranked):
            return self._room.standings()
        if me is None or not is_ranked:
            return []
        return [
            [row for at, row in enumerate(rows) if at < LEADERS or row.person == me.id]
            for rows in self._room.standings()
        ]

    def _lesson(self) -> SlideInfo | None:
        if not (every := slides(self._meetup)):
            return None
        number, me = slide_number(self._meetup), self.me
        slide = current_slide(self._meetup)
        given = [person.answers.get(slide.topic) for person in self._meetup.people.by_id.values()]
        tally = Counter(choice for choice in given if choice in slide.choices)
        return SlideInfo(
            slide=slide,
            number=number,
            count=len(every),
            questions=len(right_answers(every)),
            answered=0 if me else tally.total(),
            tally={choice: tally[choice] for choice in slide.choices} if slide.answer else {},
            items=self._class_items() if slide.kind == "results" else {},
            mine=me.answers.get(slide.topic) if me else None,
        )

    def _class_items(self) -> dict[str, int]:
        overall = next(iter(self._room.standings()), [])
        return dict(sum((Counter(row.items) for row in overall), Counter()).most_common())
