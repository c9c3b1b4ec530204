"""How `print` and notebooks show a view or a state: as its table."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Literal

Form = Literal["text", "html"]


class Printable(ABC):
    # The package sets this, since it takes the catalogues, which the rules may not import.
    _draw: ClassVar[Callable[[Any, Form], str]]

    @abstractmethod
    def _shown(self) -> object:
        """The view to draw."""

    def __str__(self) -> str:
        return Printable._draw(self._shown(), "text")

    def _repr_html_(self) -> str:
        return Printable._draw(self._shown(), "html")

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """For IPython's console, which prefers a dataclass's `repr` to a base's `_repr_pretty_`."""
        return {"text/plain": str(self)}
