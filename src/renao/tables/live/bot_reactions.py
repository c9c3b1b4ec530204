"""The bots' reactions. They follow from a spectator's events and scores, so they tell no secret."""

from collections.abc import Iterator

from renao import registry
from renao.rooms.presence import Reaction
from renao.tables.model.match import Match

QUIET_MOVES = 20  # between two reactions, but for one at the end
_NARROW = 2  # points


class BotReactions:
    """For one table. Nothing is stored, and nothing waits for a reaction."""

    def __init__(self, match: Match | None) -> None:
        self._follow(match)

    def _follow(self, match: Match | None) -> None:
        """What has happened in it so far is no news."""
        self._match = match
        self._heard = len(match.steps) if match else 0
        self._quiet_until = 0

    def to_news(self, match: Match | None) -> Reaction | None:
        """One at most, to the moves that were made since it was last asked."""
        if match is not self._match:
            self._follow(match)
        if match is None:
            return None
        news, self._heard = match.steps[self._heard :], len(match.steps)
        if not news or not any(match.levels):
            return None
        cues_in = registry.GAMES[match.game.name].reactions
        if match.state.is_over:
            cues = at_the_end(match.state.scores(), match.state.winners())
        elif cues_in is not None and self._heard >= self._quiet_until:
            journal = match.state.journal
            events = journal.events(None, len(journal) - sum(step.events for step in news))
            cues = cues_in(events, len(match.players))
        else:
            return None
        for seat, name in cues:
            if match.levels[seat] is not None:  # a stand-in does not speak for its person
                self._quiet_until = self._heard + QUIET_MOVES
                return Reaction(match.players[seat].id, name)
        return None


def at_the_end(scores: list[int], winners: list[int]) -> Iterator[tuple[int, str]]:
    """After a narrow win, whoever was just behind applauds, or else the winner is amazed."""
    best = max(scores)
    close = [s for s, score in enumerate(scores) if s not in winners and best - score <= _NARROW]
    yield from ((seat, "clap") for seat in close)
    yield from ((seat, "wow") for seat in winners if close)
