"""The rules of Ali's Party in sentences, under a table's options."""

from collections.abc import Iterator

from renao.core.messages import Argument, Message, message
from renao.core.options import house_rules
from renao.core.rulebook import Rulebook, Rulings, house_rule
from renao.games.ali.ruleset import CHAIRS, OPTIONS, AliRuleset


def _say(code: str, /, **args: Argument) -> Message:
    return Message(f"ali.rules.{code}", args)


def rulebook_for(ruleset: AliRuleset) -> Rulebook:
    rulings = Rulings(house_rules(OPTIONS, ruleset.options))
    return {
        "aim": [_say("aim")],
        "round": [_say("round")],
        "score": [_say("score"), _ruling(ruleset, rulings, "set_bonus"), _say("score.all-five")],
        "details": [*_details(ruleset, rulings)],
        "source": [message("rules.origin"), _say("origin"), *rulings.notes],
        "recap": [message("lesson.recap.ali")],
    }


def _ruling(ruleset: AliRuleset, rulings: Rulings, option: str) -> Message:
    return rulings.point(_say(f"{option}.{ruleset.options[option]}"), option)


def _details(ruleset: AliRuleset, rulings: Rulings) -> Iterator[Message]:
    yield _say("details")
    five, fewer = ruleset.rounds(CHAIRS), ruleset.rounds(CHAIRS - 1)
    length = (
        _say("length", count=five) if five == fewer else _say("lengths", five=five, fewer=fewer)
    )
    yield house_rule(length, ruleset.last_round > 0)
    yield _say("details.dummies")
    yield rulings.point(_say("bet_limit", limit=ruleset.bet_limit), "bet_limit")
    yield _ruling(ruleset, rulings, "highest_ties")
    yield _ruling(ruleset, rulings, "support")
    yield _say("details.chain")
