"""Counts each character's habit in whole games, beside the same count for `normal`.

A count reads only the moves and what lay on the table, and never calls the habit's own code.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import renao
from renao import registry
from renao.lab.estimates import Ratio
from renao.lab.processes import play_all

FIRST_SEED = 2_000_000  # not used in tuning
PLAYERS = 4

# From the mover's view and the move's words: whether it did the thing, or None if it had no chance.
Count = Callable[[Any, list[str]], bool | None]


def uses_a_power(view: Any, move: list[str]) -> bool | None:
    return move[0] == "use" if move[0] in ("use", "skip") else None


def takes_a_volunteer(view: Any, move: list[str]) -> bool | None:
    is_helped = any(word.startswith("+") for word in move)
    return is_helped if move[0] == "form" and view.phase == "form" else None


def forms_another_troupe(view: Any, move: list[str]) -> bool | None:
    return move[1] != "centipede" if move[0] == "form" and view.phase == "form" else None


def aims_at_the_leader(view: Any, move: list[str]) -> bool | None:
    others = {str(seat): score for seat, score in enumerate(view.scores) if seat != view.seat}
    named = [others[word] for word in move if word in others]
    is_choice = named and len(set(others.values())) > 1
    return min(named) == max(others.values()) if is_choice else None


def rehearses(is_wanted: Callable[[str], bool], view: Any, move: list[str]) -> bool | None:
    is_choice = view.phase == "rehearse" and len({*map(is_wanted, view.hand)}) == 2
    return is_wanted(move[1]) if is_choice else None


def is_elite(card: str) -> bool:
    return card.endswith("*")


def is_sea_creature(card: str) -> bool:
    return bool(DINTAO.cards[card].sea_creature)


def can_trade(card: str) -> bool:
    return bool(DINTAO.cards[card].skill == "trade")


def is_number(card: str) -> bool:
    return "-" in card


def plays_its_biggest(view: Any, move: list[str]) -> bool | None:
    held = [card[-1] for card in view.hand if is_number(card)]
    return move[1][-1] == max(held) if is_number(move[1]) else None


def plays_the_rule(rule: str, view: Any, move: list[str]) -> bool | None:
    could = not is_number(move[1]) and rule in view.next_words("play")
    return move[1] == rule if could else None


def joins_a_colour(view: Any, move: list[str]) -> bool | None:
    table = {card[:-2] for cards in view.played for card in cards if is_number(card)}
    joins = {card: card[:-2] in table for card in view.hand if is_number(card)}
    return joins.get(move[1]) if len(set(joins.values())) == 2 else None


def plays_a_new_rule(view: Any, move: list[str]) -> bool | None:
    rules = [card for card in view.next_words("play") if not is_number(card)]
    is_new = {rule: rule not in view.kept[view.seat] for rule in rules}
    return is_new.get(move[1]) if len(set(is_new.values())) == 2 else None


def opens_with_a_number(view: Any, move: list[str]) -> bool | None:
    return is_number(move[1]) if view.lap == 1 else None


DINTAO: Any = registry.GAMES["dintao"].facts({})
COUNTS: dict[str, dict[str, tuple[str, Count]]] = {
    "dintao": {
        "mango": ("Skills and effects that it uses", uses_a_power),
        "taro": ("Troupes before the finale that have a volunteer", takes_a_volunteer),
        "lychee": ("Troupes before the finale that are no Centipede", forms_another_troupe),
        "mochi": ("Plays a card with Trade, given the choice", partial(rehearses, can_trade)),
        "guava": ("Plays a sea creature, given the choice", partial(rehearses, is_sea_creature)),
        "sesame": ("Attacks that are on the leader alone", aims_at_the_leader),
        "pomelo": ("Plays an elite, given the choice", partial(rehearses, is_elite)),
    },
    "ali": {
        "mango": ("Numbers that are its biggest", plays_its_biggest),
        "taro": ("Rules that are Support, when it could be", partial(plays_the_rule, "support")),
        "lychee": ("Joins a colour on the table, given the choice", joins_a_colour),
        "mochi": ("Joins a colour on the table, given the choice", joins_a_colour),
        "guava": ("Rules that are Bet, when it could be", partial(plays_the_rule, "bet")),
        "sesame": ("Rounds that it opens with a number", opens_with_a_number),
        "pomelo": ("Plays a rule that it lacks, given the choice", plays_a_new_rule),
    },
}


def counted(game: str, character: str, seed: int) -> dict[str, list[bool]]:
    """One game of two of the character and two of `normal`."""
    names = [(character, "normal")[(seat + seed) % 2] for seat in range(PLAYERS)]
    bots = [renao.bot(name, seed * PLAYERS + seat) for seat, name in enumerate(names)]
    state, count = renao.new_game(game, PLAYERS, seed), COUNTS[game][character][1]
    found: dict[str, list[bool]] = {character: [], "normal": []}
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        move = bots[seat].choose(view)
        if (did := count(view, move.split())) is not None:
            found[names[seat]].append(did)
        state.play(move)
    return found


def shares(games: list[dict[str, list[bool]]]) -> Iterator[str]:
    for name in games[0]:
        ratio = Ratio()
        for each in games:
            ratio.add(sum(each[name]), len(each[name]))
        share = ratio.share()
        if share is None or share.interval is None:
            yield "never had the chance"
            continue
        low, high = share.interval
        yield f"{share.mean:.0%} ({low:.0%} to {high:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COUNTS)
    parser.add_argument("--games", type=int, default=40, help="for each character")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + asked.games)
    for character, (what, _) in COUNTS[asked.game].items():
        games = [*play_all(partial(counted, asked.game, character), seeds, asked.workers)]
        print("|", " | ".join([character.title(), what, *shares(games)]), "|", flush=True)


if __name__ == "__main__":
    main()
