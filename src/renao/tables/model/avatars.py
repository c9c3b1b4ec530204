"""Faces, by number. The client draws them: see `web/src/ui/art/avatars.ts`."""

from collections.abc import Collection
from itertools import count

ANIMALS = range(8)  # for people
CHARACTERS = range(100, 108)  # for bots, in the order of `registry.LADDER`
BOTS = range(100, 200)  # the same faces over and over, for a character who has several seats


def first_free(faces: range, taken: Collection[int]) -> int:
    """Past the end of the range, the client starts again from its first face."""
    return next(avatar for avatar in count(faces.start) if avatar not in taken)
