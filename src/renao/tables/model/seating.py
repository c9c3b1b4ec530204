"""Who is at a table: the browsers, the players, their seats and the host."""

from dataclasses import dataclass
from itertools import chain, count
from typing import Literal

from renao.rooms.errors import refused
from renao.rooms.names import hash_token
from renao.tables.model import avatars, entries

STAND_IN = "normal"
CLAIM_WORDS = 12  # `claim.word.*` in the catalogues


@dataclass
class Player:
    id: int
    name: str
    member: int | None  # None for a bot, or for someone who has left
    bot: str | None  # a bot's level; for a person, that of the bot standing in
    avatar: int


@dataclass(frozen=True)
class SeatClaim:
    player: int
    whole_device: bool
    word: int  # shown to the asker and to the host, who can then tell two askers apart


@dataclass(frozen=True)
class LostSeat:
    """Kept for the browser that lost it, which may not be connected."""

    number: int  # of the entry
    player: int
    name: str
    how: Literal["removed", "moved"]


class Seating:
    def __init__(self) -> None:
        self.revision = 0  # the number of the last entry that it took in
        self.members: dict[str, int] = {}  # by the hash of the token
        self.owner = 0
        self.host = 0  # the owner, or someone acting while the owner is away
        self.resigned: set[int] = set()  # hosts who have given up their seats
        self.trusted: set[int] = set()  # members who took over hosting as the server's owner
        self.players: dict[int, Player] = {}
        self.seats: list[int] = []  # for the next deal; players not in it watch
        self.queue: list[int] = []  # players who found every seat taken, from the first to come
        self.starter: int | None = None
        self.claims: dict[int, SeatClaim] = {}  # by the member who asks
        self.links: dict[str, list[int]] = {}  # the players that each key moves, by its hash
        self.losses: dict[int, list[LostSeat]] = {}  # by member
        self.locked = False  # only the host may seat anyone

    def member_for(self, token: str | None) -> int | None:
        return None if token is None else self.members.get(hash_token(token))

    def player(self, player_id: int) -> Player:
        if player_id not in self.players:
            raise refused("no-such-player")
        return self.players[player_id]

    def players_of(self, member: int) -> list[Player]:
        return [player for player in self.players.values() if player.member == member]

    def is_all_on(self, member: int) -> bool:
        """Whether every person at the table, playing or not, is on that member's device."""
        return all(player.member in (None, member) for player in self.players.values())

    def avatars_taken(self) -> set[int]:
        return {player.avatar for player in self.players.values()}

    def wanted_by(self, claim: SeatClaim) -> list[Player]:
        player = self.players[claim.player]
        if claim.whole_device and player.member is not None:
            return self.players_of(player.member)
        return [player]

    def apply(self, number: int, entry: entries.SeatingEntry, most_seats: int) -> None:
        self.revision = number
        match entry:
            case entries.Arrived(token_hash):
                self.members[token_hash] = number
                self.owner = self.owner or number
                self.host = self.host or number
            case entries.Joined(name, member, bot, avatar):
                if avatar is None:
                    faces = avatars.CHARACTERS if member is None else avatars.ANIMALS
                    avatar = avatars.first_free(faces, self.avatars_taken())
                self._add_player(Player(number, name, member, bot, avatar), most_seats)
            case entries.Left(player, removed):
                self._remove_player(self.players.pop(player), removed)
            case entries.BotSet(player, bot):
                self.players[player].bot = bot
            case entries.Locked(locked):
                self.locked = locked
            case entries.Arranged(seats, starter):
                self.arrange(seats, starter)
            case entries.Hosted() | entries.Resigned() | entries.Recovered():
                self._apply_hosting(entry)
            case _:
                self._apply_handover(entry)

    def arrange(self, seats: list[int], starter: int | None) -> None:
        self.seats = seats
        self.starter = starter if starter in seats else None
        self.queue = [player for player in self.queue if player not in seats]

    def shrink(self, most_seats: int) -> None:
        """People who lose their seats go to the front of the line."""
        unseated = [each for each in self.seats[most_seats:] if self.players[each].member]
        self.queue = [*unseated, *self.queue]
        self.arrange(self.seats[:most_seats], self.starter)

    def _apply_hosting(self, entry: entries.HostingEntry) -> None:
        match entry:
            case entries.Hosted(member):
                if self.owner in self.resigned:
                    self.owner = member
                self.host = member
            case entries.Resigned(member):
                self.resigned.add(member)
            case entries.Recovered(member):
                if not self.players_of(self.owner):
                    self.owner = member
                self.host = member
                self.trusted.add(member)
                self.resigned.discard(member)

    def _apply_handover(self, entry: entries.HandoverEntry) -> None:
        match entry:
            case entries.Claimed(member, None):
                del self.claims[member]
            case entries.Claimed(member, int(player), whole_device):
                self.claims[member] = SeatClaim(player, whole_device, self._word_for(member))
            case entries.Handed(member, player):
                self._hand_over(self.players[player], member)
                self._drop_from_links(player)  # or one that had leaked could take the seat again
            case entries.LinkMade(key_hash, players):
                self.links[key_hash] = [self.players[player].id for player in players]
            case entries.LinkUsed(key_hash, member):
                for player in self.links[key_hash]:
                    if self.players_of(self.owner)[:1] == [self.players[player]]:
                        self.owner = member  # the table is theirs, even if others stay behind
                    self._hand_over(self.players[player], member)

    def _word_for(self, member: int) -> int:
        """It differs from that of every other claim that is open."""
        if member in self.claims:
            return self.claims[member].word
        taken = {claim.word for claim in self.claims.values()}
        words = chain(range(member % CLAIM_WORDS, CLAIM_WORDS), count())
        return next(word for word in words if word not in taken)

    def _add_player(self, player: Player, most_seats: int) -> None:
        self.players[player.id] = player
        self.queue = [*self.queue, player.id]
        self.arrange([*self.seats, player.id][:most_seats], self.starter)
        if player.member is not None:
            self.resigned.discard(player.member)
            self.losses.pop(player.member, None)

    def _remove_player(self, player: Player, removed: bool) -> None:
        """A game under way still holds the player, so a bot plays on under their name."""
        if removed:
            self._note_loss(player, "removed")
        player.member, player.bot = None, player.bot or STAND_IN
        self.queue = [each for each in self.queue if each != player.id]
        self.arrange([seat for seat in self.seats if seat != player.id], self.starter)
        self._drop_claims(player)
        self._drop_from_links(player.id)

    def _hand_over(self, player: Player, member: int) -> None:
        """Someone who comes back in a new browser gets back their table too."""
        before = player.member
        if before is None or before == member:
            return
        self._note_loss(player, "moved")
        player.member, player.bot = member, None
        self.losses[member] = [s for s in self.losses.get(member, []) if s.player != player.id]
        self.resigned.discard(member)
        if not self.players_of(before):
            if before == self.owner:
                self.owner = member
            elif before == self.host:
                self.resigned.add(before)
        self._drop_claims(player)

    def _note_loss(self, player: Player, how: Literal["removed", "moved"]) -> None:
        if player.member is not None:
            loss = LostSeat(self.revision, player.id, player.name, how)
            self.losses[player.member] = [*self.losses.get(player.member, []), loss]

    def _drop_claims(self, player: Player) -> None:
        self.claims = {who: c for who, c in self.claims.items() if c.player != player.id}

    def _drop_from_links(self, player: int) -> None:
        for players in self.links.values():
            if player in players:
                players.remove(player)
