"""What differs between two of a viewer's snapshots, so that one arrival costs one row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from renao.meetups.live.snapshot import MeetupSnapshot, PersonInfo, TableInfo
from renao.tables.live.differences import differences

Row = TypeVar("Row")


@dataclass(frozen=True)
class MeetupChanges:
    """Stands for a snapshot. People are in order of `id`, and tables of `number`."""

    type: Literal["meetup-changes"]
    fields: dict[str, object]  # those that differ, but for the two lists below
    people: list[PersonInfo]  # who are new, or differ
    people_gone: list[int]
    tables: list[TableInfo]
    tables_gone: list[int]


def changes(old: MeetupSnapshot, new: MeetupSnapshot) -> MeetupChanges:
    fields = differences(vars(old), vars(new) | {"people": old.people, "tables": old.tables})
    people = _rows(old.people, new.people, lambda person: person.id)
    tables = _rows(old.tables, new.tables, lambda table: table.number)
    return MeetupChanges("meetup-changes", fields, *people, *tables)


def _rows(old: list[Row], new: list[Row], key: Callable[[Row], int]) -> tuple[list[Row], list[int]]:
    left = {key(row): row for row in old}
    return [row for row in new if left.pop(key(row), None) != row], [*left]
