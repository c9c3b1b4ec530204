"""Dintao's rules in sentences, under a table's options."""

from collections.abc import Iterator

from renao.core.messages import Argument, Message, message
from renao.core.options import house_rules
from renao.core.rulebook import Rulebook, Rulings, house_rule
from renao.games.dintao.rules.troupes import Effect
from renao.games.dintao.ruleset import (
    ACHIEVEMENT_POINTS,
    CENTIPEDE,
    ELITE_POINTS,
    OPTIONS,
    PRINTED_CARDS_TO_CALL,
    TROUPE_KINDS,
    DintaoRuleset,
)


def _say(code: str, /, **args: Argument) -> Message:
    return Message(f"dintao.rules.{code}", args)


def rulebook_for(ruleset: DintaoRuleset) -> Rulebook:
    own = _say(f"own.{ruleset.options['own_cards']}")
    ending = _say("last-turns.equal" if ruleset.equal_turns else "last-turns")
    rulings = Rulings(house_rules(OPTIONS, ruleset.options))
    return {
        "aim": [_say("aim")],
        "turn": [*_turn(ruleset)],
        "forming": [*_forming(ruleset, own, rulings)],
        "finale": [*_finale(ruleset, ending)],
        "score": [_say("score", elite=ELITE_POINTS, achievement=ACHIEVEMENT_POINTS)],
        "skills": [*_skills(ruleset)],
        "gallery": [_say("gallery")],
        "achievements": [_say("achievements")],
        "rulings": [*_rulings(ruleset)],
        "source": [message("rules.origin"), *rulings.notes],
        "recap": [_say("recap", own=own, call=ruleset.cards_to_call, ending=ending)],
        # These have no heading: they stand beside a card, or in a lesson's note.
        **{kind: [*_kind(ruleset, kind)] for kind in ("elite", "sea", "two-role")},
        "own-cards": [own],
        "ending": [ending],
    }


def effect_text(ruleset: DintaoRuleset, effect: Effect) -> Message | None:
    """Nothing is said of effects in a game without them."""
    if effect is Effect.ENCORE and not ruleset.has_skills:
        return message("dintao.effect.encore.does-plain")
    return message(f"dintao.effect.{effect.value}.does") if ruleset.has_effects else None


def _turn(ruleset: DintaoRuleset) -> Iterator[Message]:
    yield _say("turn")
    yield _say("turn.play") if ruleset.has_skills else house_rule(_say("turn.play-only"))
    yield _say("turn.form") if ruleset.has_effects else house_rule(_say("turn.form-only"))
    yield _say("turn.recruit")


def _forming(ruleset: DintaoRuleset, own: Message, rulings: Rulings) -> Iterator[Message]:
    yield _say("forming")
    yield rulings.point(own, "own_cards")
    if "centipede_own" in house_rules(OPTIONS, ruleset.options):
        centipede = ruleset.troupes[TROUPE_KINDS.index(CENTIPEDE)]
        yield house_rule(_say("own.centipede", count=centipede.own_at_least))
    volunteers = "volunteers.gaps" if ruleset.volunteers_fill_gaps else "volunteers.any"
    yield rulings.point(_say(volunteers), "volunteers")
    yield _say("forming.finished")


def _finale(ruleset: DintaoRuleset, ending: Message) -> Iterator[Message]:
    count = ruleset.cards_to_call
    yield _say("finale")
    yield house_rule(_say("finale.call", count=count), count != PRINTED_CARDS_TO_CALL)
    if ruleset.last_turn:
        yield house_rule(_say("finale.turn-limit", turn=ruleset.last_turn))
    yield house_rule(ending, ruleset.equal_turns)
    yield _say("finale.play")
    if ruleset.has_skills or ruleset.has_effects:
        yield _say("finale.no-powers")


def _skills(ruleset: DintaoRuleset) -> Iterator[Message]:
    if ruleset.has_skills:
        yield _say("skills.with-lion" if ruleset.has_effects else "skills")


def _rulings(ruleset: DintaoRuleset) -> Iterator[Message]:
    yield _say("rulings")
    if ruleset.has_skills:
        yield _say("rulings.skills")
    if ruleset.has_effects:
        yield _say("rulings.effects")
    yield _say("rulings.glyphs")


def _kind(ruleset: DintaoRuleset, kind: str) -> Iterator[Message]:
    yield message(f"dintao.kind.{kind}.is")
    if ruleset.has_skills:
        yield message(f"dintao.kind.{kind}.skill")
