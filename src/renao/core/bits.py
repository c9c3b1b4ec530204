"""Sets of small numbers (0 to 61) held in one integer, without ever overflowing an `i64`."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

WIDTH: Final = 62
_ALL: Final = 0x3FFFFFFFFFFFFFFF


def bit(member: i64) -> i64:
    return 1 << member


def has(mask: i64, member: i64) -> bool:
    return 0 <= member < WIDTH and (mask >> member) & 1 == 1


def without(mask: i64, members: i64) -> i64:
    """The members of one set that are not in another."""
    return mask & ~members


def between(first: i64, end: i64) -> i64:
    """The set of `range(first, end)`."""
    return (1 << end) - (1 << first)


def count(mask: i64) -> i64:
    mask -= (mask >> 1) & 0x1555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    mask += mask >> 32
    return mask & 0x7F


def lowest(mask: i64) -> i64:
    """The smallest member of a set that is not empty."""
    place: i64 = int(((mask ^ (mask - 1)) >> 1) & _ALL).bit_length()
    return place & 0x3F  # both masks tell the C compiler that nothing here can fail


def but_lowest(mask: i64) -> i64:
    """With `lowest`, this walks a set without making the list that `members` does."""
    return mask & (mask - 1)


def nth(mask: i64, index: i64) -> i64:
    """The member with `index` smaller ones."""
    while index > 4:
        mask, index = but_lowest(but_lowest(but_lowest(but_lowest(mask)))), index - 4
    # The index is random, so a loop over these last few would end where no processor foresees.
    mask &= mask - (index > 0)
    mask &= mask - (index > 1)
    mask &= mask - (index > 2)
    return lowest(mask & (mask - (index > 3)))


def members(mask: i64) -> list[i64]:
    found: list[i64] = []
    while mask:
        found.append(lowest(mask))
        mask = but_lowest(mask)
    return found


def mask_of(items: Iterable[i64]) -> i64:
    mask: i64 = 0
    for member in items:
        mask |= bit(member)
    return mask
