"""What each viewer sees of a game. What they all see is worked out once for each move."""

from renao.core.game import Game
from renao.core.state import State
from renao.core.view import View
from renao.core.visibility import Visibility
from renao.tables.narrated_events import NarratedEvent, narrate_events


class ViewCache:
    """Nobody may change what it gives: viewers share it, and so do later views."""

    def __init__(self, game: Game, state: State) -> None:
        self._game = game
        self._state = state
        self._passer_by = Visibility(state.machine)
        self._viewers: dict[int | None, Visibility] = {}
        self._open: View | None = None
        self._news: tuple[int, list[NarratedEvent]] | None = None  # a spectator's, and since when

    def update(self, state: State) -> None:
        """Call it after each move, and when another state takes this one's place."""
        if state is not self._state:
            self._state, self._passer_by, self._viewers = state, Visibility(state.machine), {}
        self._open = self._news = None

    def view(self, seat: int | None) -> View:
        if self._open is None:
            self._open = self._game.view.in_the_open(self._passer_by)
        if seat not in self._viewers:
            self._viewers[seat] = Visibility(self._state.machine, seat, self._state.journal)
        return self._open.seen_by(self._viewers[seat])

    def events(self, seat: int | None, since: int) -> list[NarratedEvent]:
        # The whole story is asked for once by each newcomer, and is too large to keep.
        if since == 0 or (seat is not None and self._state.journal.saw_secrets(seat, since)):
            return narrate_events(self._game.name, self._state.events(seat, since))
        if self._news is None or self._news[0] != since:
            self._news = since, narrate_events(self._game.name, self._state.events(None, since))
        return self._news[1]
