"""Computer players. Each is handed a seat's view, and nothing else."""

from typing import Protocol, runtime_checkable

from renao.core.view import View


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View) -> str:
        """A legal move for `view.seat`, which is being waited for."""
