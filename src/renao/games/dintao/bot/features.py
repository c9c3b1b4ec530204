"""What `expert` notices in Dintao. After each name come the sizes of its indexes.

A power is a skill or an effect, and a stage is a guess at the turns left. Points are ready if
cards would score them in a finale now, and the outlook is the lead with those counted as far as
they can be seen. An out is a card that would complete a troupe.
"""

from typing import Final, final

from renao.bots.features import Feature, FeatureLayout
from renao.games.dintao.rules.cards import VILLAGERS

LAYOUT: Final = FeatureLayout()
_CARDS: Final = len(VILLAGERS)


def _towards(name: str) -> Feature:
    """For `Coverage`: the troupe, the places filled, and how many more other cards would fill."""
    return LAYOUT.feature(name, 8, 8, 3)


# Playing a card, with its skill or as an extra card.
PLAY: Final = LAYOUT.feature("play card, as an extra", _CARDS, 2)
PLAY_STAGE: Final = LAYOUT.feature("play skill, stage, hand", 11, 7, 4)
PLAY_EDGE: Final = LAYOUT.feature("play skill, edge", 11, 13)
PLAY_FORMS: Final = LAYOUT.feature("play to form troupe, stage", 9, 7)
PLAY_READY: Final = LAYOUT.feature("play skill, troupe held, troupe formed", 11, 9, 2)
PLAY_JOINS: Final = _towards("play into courtyard")
PLAY_NEEDED: Final = _towards("play from holding")
PLAY_KEEPS: Final = LAYOUT.feature("play skill, keep skill", 11, 11)
PLAY_TO_SWAP: Final = _towards("play a swap")
PLAY_CALLS: Final = LAYOUT.feature("play to cards finished, outlook", 11, 13)
PLAY_THEN: Final = LAYOUT.feature("play skill, troupe a card short, where that is", 11, 8, 4)

# Using a power, and on whom.
USE_EDGE: Final = LAYOUT.feature("use power, edge", 18, 13)
USE_SIZES: Final = LAYOUT.feature("use power, hand, courtyard", 18, 5, 7)
USE_GAINS: Final = LAYOUT.feature("use for other cards: troupe, filled now, then", 8, 7, 7)
USE_READY: Final = LAYOUT.feature("use power, troupe held", 18, 9)
AIM_HAND: Final = LAYOUT.feature("aim at hand, to exchange", 9, 2)
AIM_LEAD: Final = LAYOUT.feature("aim power, their lead", 18, 7)
AIM_PLACE: Final = LAYOUT.feature("aim power, their place, their hand", 18, 5, 5)
AIM_TROUPES: Final = _towards("aim at a hand behind a courtyard")
AIM_OWN: Final = LAYOUT.feature("recall card, own", _CARDS, 2)
RECALL_OWN: Final = _towards("recall from own courtyard")
TAKE: Final = LAYOUT.feature("take card, by swap", _CARDS, 2)
TAKE_FORMS: Final = LAYOUT.feature("swap to form troupe", 9)
TAKE_JOINS: Final = _towards("take into courtyard")
TAKE_NEEDED: Final = _towards("take into holding")
TAKE_DENIES: Final = _towards("take from another")

# Parting with a card.
PART: Final = LAYOUT.feature("part with card, from courtyard", _CARDS, 2)
PART_NEEDED: Final = _towards("part from holding")
PART_BREAKS: Final = _towards("part from courtyard")
PART_HELPS: Final = _towards("part to another")
PART_TO: Final = LAYOUT.feature("part to a seat, their lead", 7, 7)
PART_FORMS: Final = LAYOUT.feature("part and still form troupe, stage", 9, 7)

# Forming a troupe, against ending the turn.
FORM: Final = LAYOUT.feature("form troupe, stage, volunteers", 8, 7, 4)
FORM_CALLS: Final = LAYOUT.feature("form to cards finished, lead", 11, 13)
FORM_OUTLOOK: Final = LAYOUT.feature("form to cards finished, outlook", 11, 17)
FORM_COSTS: Final = LAYOUT.feature("form troupe, points ready that it costs", 8, 6)
FORM_DENIES: Final = LAYOUT.feature("form, stage, points ready that others lose", 7, 5)
FORM_EDGE: Final = LAYOUT.feature("form troupe, edge", 8, 13)
FORM_LEAVES: Final = LAYOUT.feature("form troupe, hand, courtyard left", 8, 4, 5)
FORM_KEEPS: Final = _towards("form and keep")
FORM_ELITES: Final = LAYOUT.feature("form with elites, and another troupe to follow", 4, 9)
FORM_POINTS: Final = LAYOUT.feature("form troupe, for more points than printed", 8, 5)
FORM_SPENDS: Final = _towards("form from holding")
FORM_SPENDS_LAST: Final = _towards("form in the finale")


@final
class VillageFeatures:
    """How one seat stands, hand included. A place is how many turns come before its own."""

    def __init__(self, name: str) -> None:
        self.pace = LAYOUT.feature(f"{name}: stage, place, players", 7, 6, 5)
        self.deck = LAYOUT.feature(f"{name}: deck", 20)
        self.score = LAYOUT.feature(f"{name}: stage, score", 7, 30)
        self.lead = LAYOUT.feature(f"{name}: stage, lead", 7, 31)
        self.finished = LAYOUT.feature(f"{name}: cards finished, most of another", 10, 10)
        self.sizes = LAYOUT.feature(f"{name}: hand, courtyard", 8, 12)
        self.cards = LAYOUT.feature(f"{name}: in hand, courtyard or volunteers, card", 3, _CARDS)
        self.holding = LAYOUT.feature(f"{name}: troupe, filled by courtyard, more by hand", 8, 7, 4)
        self.reach = LAYOUT.feature(f"{name}: troupe, filled with volunteers, with others", 8, 7, 3)
        self.prize = LAYOUT.feature(f"{name}: achievement, troupes, courtyard", 9, 4, 7)
        self.rival_sizes = LAYOUT.feature(f"{name}: another's side, hand, courtyard", 3, 7, 8)
        self.rival_race = LAYOUT.feature(f"{name}: another's side, cards finished, lead", 3, 10, 7)
        self.rival_troupe = LAYOUT.feature(f"{name}: another's side, troupe, filled", 3, 8, 7)
        self.ready = LAYOUT.feature(f"{name}: stage, points ready", 7, 12)
        self.outlook = LAYOUT.feature(f"{name}: stage, outlook", 7, 25)
        self.outs = LAYOUT.feature(f"{name}: troupe, outs unseen, outs in courtyards", 8, 7, 2)
        self.house_rule = LAYOUT.feature(f"{name}: house rule, place", 4, 6)
        self.repriced = LAYOUT.feature(f"{name}: troupe, filled, more points than printed", 8, 7, 5)


# The context of a choice. Each kind has its own, so that it has the hidden units to itself.
PLAYING: Final = VillageFeatures("playing")
USING: Final = VillageFeatures("using")
FORMING: Final = VillageFeatures("forming")

# Who will win.
SEAT: Final = VillageFeatures("seat")
GAP: Final = LAYOUT.feature("stage, gap in standing", 7, 41)
FINISHED: Final = LAYOUT.feature("cards finished, gap in standing", 10, 9)
RACE: Final = LAYOUT.feature("stage, place, gap in points with those ready", 7, 4, 31)
RACE_TO_CALL: Final = LAYOUT.feature("cards finished, gap in points with those ready", 11, 13)
READY: Final = LAYOUT.feature("troupe held, troupe with one card played, place", 9, 9, 4)
