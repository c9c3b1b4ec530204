"""What `expert` notices in Dintao. After each name come the sizes of its indexes.

A power is a skill or an effect, and a stage is a guess at the turns left.
"""

from typing import Final

from renao.bots.menu import Layout, Trait

LAYOUT: Final = Layout()


def _towards(name: str) -> Trait:
    """For `Spread`: the troupe, the places filled, and how many more other cards would fill."""
    return LAYOUT.trait(name, 8, 8, 3)


# Playing a card, with its skill or as an extra card.
PLAY: Final = LAYOUT.trait("play card, as an extra", 46, 2)
PLAY_STAGE: Final = LAYOUT.trait("play skill, stage, hand", 11, 7, 4)
PLAY_EDGE: Final = LAYOUT.trait("play skill, edge", 11, 13)
PLAY_FORMS: Final = LAYOUT.trait("play to form troupe, stage", 9, 7)
PLAY_READY: Final = LAYOUT.trait("play skill, troupe held, troupe formed", 11, 9, 2)
PLAY_JOINS: Final = _towards("play into courtyard")
PLAY_NEEDED: Final = _towards("play from holding")
PLAY_TO_SWAP: Final = _towards("play a swap")

# Using a power, and on whom.
USE_EDGE: Final = LAYOUT.trait("use power, edge", 18, 13)
USE_SIZES: Final = LAYOUT.trait("use power, hand, courtyard", 18, 5, 7)
USE_READY: Final = LAYOUT.trait("use power, troupe held", 18, 9)
AIM_HAND: Final = LAYOUT.trait("aim at hand, to exchange", 9, 2)
AIM_LEAD: Final = LAYOUT.trait("aim power, their lead", 18, 7)
AIM_OWN: Final = LAYOUT.trait("recall card, own", 46, 2)
RECALL_OWN: Final = _towards("recall from own courtyard")
TAKE: Final = LAYOUT.trait("take card, by swap", 46, 2)
TAKE_FORMS: Final = LAYOUT.trait("swap to form troupe", 9)
TAKE_JOINS: Final = _towards("take into courtyard")
TAKE_NEEDED: Final = _towards("take into holding")
TAKE_DENIES: Final = _towards("take from another")

# Parting with a card.
PART: Final = LAYOUT.trait("part with card, from courtyard", 46, 2)
PART_NEEDED: Final = _towards("part from holding")
PART_BREAKS: Final = _towards("part from courtyard")
PART_HELPS: Final = _towards("part to another")

# Forming a troupe, against ending the turn.
FORM: Final = LAYOUT.trait("form troupe, stage, volunteers", 8, 7, 4)
FORM_CALLS: Final = LAYOUT.trait("form to cards finished, lead", 11, 13)
FORM_EDGE: Final = LAYOUT.trait("form troupe, edge", 8, 13)
FORM_LEAVES: Final = LAYOUT.trait("form troupe, hand, courtyard left", 8, 4, 5)
FORM_SPENDS: Final = _towards("form from holding")
FORM_SPENDS_LAST: Final = _towards("form in the finale")

# Who will win. A place is how many turns come before one's own.
GAP: Final = LAYOUT.trait("stage, gap in standing", 7, 41)
SCORE: Final = LAYOUT.trait("stage, score", 7, 30)
PLACE: Final = LAYOUT.trait("stage, place", 7, 6)
FINISHED: Final = LAYOUT.trait("cards finished, gap in standing", 10, 9)
HAND: Final = LAYOUT.trait("stage, hand", 7, 9)
COURTYARD: Final = LAYOUT.trait("stage, courtyard", 7, 12)
HELD: Final = LAYOUT.trait("card, in courtyard, late", 46, 2, 2)
HOLDING: Final = LAYOUT.trait("troupe, filled by holding, stage", 8, 7, 7)
REHEARSED: Final = LAYOUT.trait("troupe, filled by courtyard, more by hand", 8, 7, 4)
IN_REACH: Final = LAYOUT.trait("troupe, filled with volunteers, place", 8, 7, 4)
