"""A command is something that a member asks of a table."""

from abc import abstractmethod
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from renao.tables.entries import Entry
from renao.tables.errors import refused
from renao.tables.table import Table


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    id: Annotated[int, Field(ge=0, lt=2**53)] = 0  # comes back in the reply


class Command(Request):
    @abstractmethod
    def decide(self, table: Table, member: int) -> list[Entry]:
        """The entries that carry it out, or a `RenaoError`. The table is left as it is."""


def check_host(table: Table, member: int) -> None:
    if member != table.seating.host:
        raise refused("host-only")


def check_between_games(table: Table) -> None:
    if table.is_playing:
        raise refused("game-running")
