"""What a meetup sends after a viewer's first snapshot, and how that grows with the room."""

import pytest
from pydantic_core import to_json

from renao.meetups.commands.people import RosterRow, add_roster
from renao.meetups.live.changes import changes
from renao.meetups.live.viewer import LONGEST_LIST, MATCHES
from tests.meetups.direct import ORGANISER, Direct


def with_roster(names):
    direct = Direct()
    rows = [RosterRow(name=name, number=f"{at:02}") for at, name in enumerate(names, 1)]
    direct.add(*add_roster(direct.meetup, ORGANISER, rows))
    return direct


def guests(count):
    return [f"Guest {number:03}" for number in range(count)]


def bytes_sent(people, has_roster):
    """To the first phone to join, to the last, and to the organiser for each phone."""
    names = guests(people)
    direct = with_roster(names if has_roster else [])
    seen = {who: direct.seen_by(who, sought=who) for who in (names[0], names[-1], ORGANISER)}
    sent = {who: len(to_json(snapshot)) for who, snapshot in seen.items()}
    for at, name in enumerate(names):
        direct.join(name, table=1 + at // 4)
        for who, before in seen.items():
            seen[who] = direct.seen_by(who, sought=who)
            if seen[who] != before:
                sent[who] += len(to_json(changes(before, seen[who])))
    return sent[names[0]], sent[names[-1]], sent[ORGANISER] / people


@pytest.mark.parametrize("has_roster", [False, True])
def test_each_phone_of_150_costs_no_more_than_each_of_40(has_roster):
    for few, many in zip(bytes_sent(40, has_roster), bytes_sent(150, has_roster), strict=True):
        assert many < 1.05 * few  # ids have more digits


def test_changes_have_the_rows_and_fields_that_differ_and_no_others():
    direct = Direct(*"ABCDE")
    direct.seat("AB", "CD", "E")
    before = direct.seen_by(ORGANISER)
    direct.do("remove", person=(gone := direct.id("E")))
    direct.do("adjust", ranked=False)
    direct.join("F", table=2)
    after = direct.seen_by(ORGANISER)
    sent = changes(before, after)
    assert sent.fields | {"now": 0} == {"ranked": False, "now": 0}
    assert (sent.people, sent.people_gone) == (after.people[-1:], [gone])
    assert (sent.tables, sent.tables_gone) == (after.tables[1:], [3])


def test_a_class_is_listed_and_a_longer_roster_is_not():
    listed = with_roster(guests(LONGEST_LIST)).seen_by("visitor", sought="Guest 001")
    assert (len(listed.people), listed.sought) == (LONGEST_LIST, None)
    long = with_roster(guests(LONGEST_LIST + 1))
    assert (long.seen_by("visitor").people, long.seen_by("visitor").sought) == ([], "")
    assert len(long.seen_by("visitor", sought="guest").people) == MATCHES


def test_a_search_finds_free_names_and_seat_numbers_but_no_id_and_nothing_after_the_deal():
    direct = with_roster(["王小明", "Amy Lin", "Tammy", "Sam", *guests(LONGEST_LIST)])
    student = RosterRow(name="Di", number="110123456")
    direct.add(*add_roster(direct.meetup, ORGANISER, [student]))

    def found(text):
        return [person.name for person in direct.seen_by("visitor", sought=text).people]

    assert found("小明") == ["王小明"]
    assert found(" AM") == ["Amy Lin", "Tammy", "Sam"]
    assert found("2")[0] == found("02")[0] == "Amy Lin"
    assert found("110123456") == found(" ") == []
    direct.join("Tammy", table=1)
    direct.do("remove", person=direct.id("Sam"))
    assert found("am") == ["Amy Lin"]
    direct.join("Di", table=1)
    direct.do("deal-all")
    assert found("am") == []
