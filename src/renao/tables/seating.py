"""Who is at a table: the browsers, the players, their seats and the host."""

from dataclasses import dataclass

from renao.tables import entries
from renao.tables.errors import refused
from renao.tables.names import hash_token

STAND_IN = "normal"


@dataclass
class Player:
    id: int
    name: str
    member: int | None  # None for a bot, or for someone who has left
    bot: str | None  # a bot's level; for a person, that of the bot standing in
    avatar: int


class Seating:
    def __init__(self) -> None:
        self.revision = 0  # the number of the last entry that it took in
        self.members: dict[str, int] = {}  # by the hash of the token
        self.owner = 0
        self.host = 0  # the owner, or someone acting while the owner is away
        self.players: dict[int, Player] = {}
        self.seats: list[int] = []  # for the next deal; players not in it watch
        self.starter: int | None = None
        self.claims: dict[int, int] = {}  # the player that each member has asked for
        self.locked = False  # only the host may seat anyone

    def member_for(self, token: str | None) -> int | None:
        return None if token is None else self.members.get(hash_token(token))

    def player(self, player_id: int) -> Player:
        if player_id not in self.players:
            raise refused("no-such-player")
        return self.players[player_id]

    def players_of(self, member: int) -> list[Player]:
        return [player for player in self.players.values() if player.member == member]

    def apply(self, number: int, entry: entries.SeatingEntry, most_seats: int) -> None:
        self.revision = number
        match entry:
            case entries.Arrived(token_hash):
                self.members[token_hash] = number
                self.owner = self.owner or number
                self.host = self.host or number
            case entries.Hosted(member):
                self.host = member
            case entries.Joined(name, member, bot):
                self.players[number] = Player(number, name, member, bot, self._free_avatar())
                self.arrange([*self.seats, number][:most_seats], self.starter)
            case entries.Left(player):
                self._see_off(self.players.pop(player))
            case entries.BotSet(player, bot):
                self.players[player].bot = bot
            case entries.Claimed(member, player):
                self._note_claim(member, player)
            case entries.Handed(member, player):
                self._hand_over(self.players[player], member)
            case entries.Locked(locked):
                self.locked = locked
            case entries.Arranged(seats, starter):
                self.arrange(seats, starter)

    def arrange(self, seats: list[int], starter: int | None) -> None:
        self.seats = seats
        self.starter = starter if starter in seats else None

    def _free_avatar(self) -> int:
        taken = {player.avatar for player in self.players.values()}
        return min(set(range(len(taken) + 1)) - taken)

    def _see_off(self, player: Player) -> None:
        """A game under way still holds the player, so a bot plays on under their name."""
        player.member, player.bot = None, player.bot or STAND_IN
        self.arrange([seat for seat in self.seats if seat != player.id], self.starter)
        self._drop_claims(player)

    def _note_claim(self, member: int, player: int | None) -> None:
        if player is None:
            del self.claims[member]
        else:
            self.claims[member] = player

    def _hand_over(self, player: Player, member: int) -> None:
        """Someone who comes back in a new browser gets back their table too."""
        before, player.member, player.bot = player.member, member, None
        if before == self.owner and not self.players_of(self.owner):
            self.owner = member
        self._drop_claims(player)

    def _drop_claims(self, player: Player) -> None:
        self.claims = {who: wanted for who, wanted in self.claims.items() if wanted != player.id}
