"""Who is at a meetup, which browser each one is, and where they sit in this round."""

from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from renao.meetups.model import entries
from renao.rooms.errors import refused
from renao.rooms.names import name_key

SEAT_DIGITS = 3  # a longer number is a student's ID, which only the organiser sees

Loss = Literal["replaced", "removed"]


@dataclass
class Person:
    id: int
    name: str
    number: str = ""
    on_roster: bool = False
    token_hash: str | None = None  # None until they have joined
    table: int | None = None
    sits_out: bool = False
    is_removed: bool = False  # they are kept for their results
    answers: dict[str, str] = field(default_factory=dict)  # by question
    times_answered: int = 0

    @property
    def seat_number(self) -> str:
        return self.number if len(self.number) <= SEAT_DIGITS else ""


@dataclass(frozen=True)
class NameClaim:
    id: int  # the number of its entry
    name: str | None  # None for the projector view
    word: int  # shown to the asker and to the organiser, who can then tell two askers apart


class People:
    def __init__(self) -> None:
        self.organisers: set[str] = set()  # the hashes of their tokens
        self.screens: set[str] = set()  # likewise, of those that may show the projector view
        self.by_id: dict[int, Person] = {}
        self.by_token: dict[str, Person] = {}
        self.claims: dict[str, NameClaim] = {}  # by the hash of the asker's token
        self.losses: dict[str, Loss] = {}  # why a browser is no longer who it was
        self.departures = 0  # how often a browser has stopped being someone
        self.claims_made = 0
        self.sheets_scanned = 0
        self._by_name: dict[str, Person] = {}

    def listed(self) -> list[Person]:
        return [person for person in self.by_id.values() if not person.is_removed]

    def playing(self) -> list[Person]:
        """Those who are to have a seat."""
        return [each for each in self.by_id.values() if each.token_hash and not each.sits_out]

    def person(self, person_id: int) -> Person:
        if person_id not in self.by_id or self.by_id[person_id].is_removed:
            raise refused("no-such-player")
        return self.by_id[person_id]

    def called(self, name: str) -> Person | None:
        """Even one who has been removed."""
        return self._by_name.get(name_key(name))

    def free_matching(self, text: str) -> list[Person]:
        """Those yet to join who have it in their name, or as their seat number, in order of id."""
        if not (key := name_key(text)):
            return []
        found = (
            person
            for name, person in self._by_name.items()
            if not (person.token_hash or person.is_removed)
            and (key in name or key.lstrip("0") == (person.seat_number.lstrip("0") or None))
        )
        return sorted(found, key=lambda person: person.id)

    def tables(self) -> dict[int, list[int]]:
        """Who is at each table that has anyone, in order of number."""
        tables: dict[int, list[int]] = {}
        for person in self.by_id.values():
            if person.table is not None:
                tables.setdefault(person.table, []).append(person.id)
        return dict(sorted(tables.items()))

    def seat(self, tables: list[list[int]]) -> None:
        for person in self.by_id.values():
            person.table = None
        for number, seated in enumerate(tables, 1):
            for each in seated:
                self.by_id[each].table = number

    def apply(self, number: int, entry: entries.PeopleEntry) -> None:
        match entry:
            case entries.OrganiserAdded(token_hash):
                self.organisers.add(token_hash)
            case entries.ScreenAdded(token_hash):
                self.screens.add(token_hash)
                self.claims.pop(token_hash, None)
            case entries.Listed():
                self._list(entry)
            case entries.Identified(person, token_hash):
                self._identify(self.by_id[person], token_hash, "replaced" if token_hash else None)
            case entries.Claimed():
                self._claim(number, entry)
            case entries.Removed(person):
                self._identify(self.by_id[person], None, "removed")
                self.by_id[person].is_removed = True
            case entries.Placed(person, table, by_sheet):
                self.sheets_scanned += by_sheet
                self.by_id[person].table, self.by_id[person].sits_out = table, table is None
            case entries.Answered(person, question, choice):
                self.by_id[person].answers[question] = choice
                self.by_id[person].times_answered += 1

    def _list(self, entry: entries.Listed) -> None:
        person = self.by_id.setdefault(entry.person, Person(entry.person, entry.name))
        self._by_name.pop(name_key(person.name), None)
        person.name, person.number, person.on_roster = entry.name, entry.number, entry.on_roster
        person.is_removed = False
        self._by_name[name_key(person.name)] = person

    def _identify(self, person: Person, token_hash: str | None, loss: Loss | None) -> None:
        if (before := person.token_hash) is not None:
            self.by_token.pop(before, None)
            self.departures += token_hash is None
            if loss is not None:
                self.losses[before] = loss
        self.claims = {
            asker: claim
            for asker, claim in self.claims.items()
            if asker != token_hash and not (claim.name and self.called(claim.name) is person)
        }
        person.token_hash = token_hash
        if token_hash is None:
            person.table, person.sits_out = None, False
        else:
            self.by_token[token_hash] = person
            self.losses.pop(token_hash, None)

    def _claim(self, number: int, entry: entries.Claimed) -> None:
        self.claims.pop(entry.token_hash, None)
        name = entry.name if entry.person is None else self.by_id[entry.person].name
        if name or entry.screen:
            self.claims_made += 1
            self.losses.pop(entry.token_hash, None)
            taken = {claim.word for claim in self.claims.values()}
            word = next(word for word in count(number % 9) if word not in taken)
            self.claims[entry.token_hash] = NameClaim(number, name or None, word)
