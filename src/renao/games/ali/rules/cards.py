"""The 45 number cards, the 60 rule cards, and the words of a move."""

from typing import Final, TypeAlias

from mypy_extensions import i64

from renao.core import bits
from renao.core.pile import box
from renao.core.types import Card, CardSet, Count, Word
from renao.core.words import Move, Vocabulary

Colour: TypeAlias = i64  # an index into `COLOURS`

COLOURS: Final = ["red", "yellow", "green", "blue", "purple"]
TOP_NUMBER: Final = 9
COPIES_OF_A_RULE: Final = 12

VOCABULARY: Final = Vocabulary(
    "ali",
    [
        *[f"{colour}-{number}" for colour in COLOURS for number in range(1, TOP_NUMBER + 1)],
        *["support", "most", "unique", "highest", "bet"],  # in the order that breaks ties
        *["play", "take"],
    ],
)


def _id(name: str) -> Word:
    return VOCABULARY.ids[name]


SUPPORT: Final = _id("support")
MOST: Final = _id("most")
UNIQUE: Final = _id("unique")
HIGHEST: Final = _id("highest")
BET: Final = _id("bet")
PLAY: Final = _id("play")
TAKE: Final = _id("take")

NUMBER_CARDS: Final = bits.between(0, SUPPORT)
RULE_CARDS: Final = bits.between(SUPPORT, PLAY)

_REDS: Final = bits.between(0, TOP_NUMBER)
_ONES: Final = bits.mask_of([TOP_NUMBER * colour for colour in range(len(COLOURS))])


ALL_CARDS: Final = box(
    {
        name: 1 if card < SUPPORT else COPIES_OF_A_RULE
        for card, name in enumerate(VOCABULARY.names[:PLAY])
    }
)


def played_in(move: Move) -> Card:
    """The first card of `play CARD take CARD`."""
    return move.word(1)


def has_take(move: Move) -> bool:
    return move.length > 2


def is_card(word: Word) -> bool:
    return word < PLAY


def is_number(card: Card) -> bool:
    return card < SUPPORT


def type_of(card: Card) -> CardSet:
    return NUMBER_CARDS if is_number(card) else RULE_CARDS


def number_of(card: Card) -> Count:
    return card % TOP_NUMBER + 1


def colour_of(card: Card) -> Colour:
    return card // TOP_NUMBER


def of_colour(colour: Colour) -> CardSet:
    return _REDS << (TOP_NUMBER * colour)


def of_number(number: Count) -> CardSet:
    return _ONES << (number - 1)


def below_number(number: Count) -> CardSet:
    return of_number(number) - _ONES
