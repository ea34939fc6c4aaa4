"""What Dead & Alive's phrases may say, and the abilities and effects that they make."""

from lonetable.common.errors import BadPack
from lonetable.core.dice import D6
from lonetable.games.dead_and_alive.rules import vocabulary as words
from lonetable.games.dead_and_alive.rules.vocabulary import Ability, Condition, Effect, Test, all_effects
from lonetable.kit.phrases import Grammar, Outcome, Term, Word, read_outcome, read_phrase

NO_LIMIT = 1_000_000
COMPARED = ("lives", "companions", "enemies", "die")
OF_A_BLOW = ("afar", "unarmed", "with-gun")
GRAMMAR = Grammar(
    triggers=words.TRIGGERS,
    conditions=(
        Word("lives", "compared", high=99, group="hero"),
        Word("companions", "compared", group="hero"),
        Word("enemies", "compared", group="fight"),
        Word("die", "compared", high=D6.highest, group="fight"),
        *(Word(word, group="fight") for word in OF_A_BLOW),
        Word("vs", "card", ("enemies",), group="fight"),
        Word("in", "card", ("contents",), group="buildings"),
        Word("has", "card", ("items",), group="items"),
    ),
    effects=(
        *(Word(word, "count", group="hero") for word in ("heal", "wound")),
        Word("recruit", group="hero"),
        Word("bag", "signed", high=6, group="hero"),
        Word("attack", "signed", high=6, group="fight"),
        *(Word(word, "count", high=9, group="fight") for word in ("slay", "lure")),
        Word("discard", group="items"),
        Word("find", "card", ("items",), group="items"),
        Word("lose", "card", ("items",), group="items"),
    ),
)


def read_ability(text: str, is_item: bool) -> Ability:
    phrase = read_phrase(text, GRAMMAR)
    trigger, conditions = words.TRIGGERS.index(phrase.trigger), [condition_of(term) for term in phrase.conditions]
    ability = Ability(trigger, conditions, phrase.once, effects_in(phrase.outcome))
    said, asked = {effect.word for effect in all_effects(ability.effects)}, {each.word for each in conditions}
    is_lasting, follows_attack = trigger == words.ALWAYS, trigger in (words.ON_KILL, words.ON_MISS)
    faults = {
        "always": is_lasting and (phrase.once or not said <= set(words.MODIFIERS)),
        "lasting": not is_lasting and said & set(words.MODIFIERS),
        "bag": "bag" in said and conditions,
        "not-item": not is_item and (trigger == words.ON_USE or "discard" in said),
        "die": "die" in asked and not follows_attack,
        "blow": asked & set(OF_A_BLOW) and not (follows_attack or is_lasting),
        "lure": "lure" in said and trigger in (words.ON_START, words.ON_USE),
    }
    for cause, is_there in faults.items():
        if is_there:
            raise BadPack(f"phrase-{cause}", phrase=text)
    return ability


def read_effects(text: str) -> list[Effect]:
    """Read what a trap does to a hero who walks into it."""
    effects = effects_in(read_outcome(text, GRAMMAR))
    said = {effect.word for effect in all_effects(effects)}
    if said & {*words.MODIFIERS, "discard"}:
        raise BadPack("phrase-not-item" if "discard" in said else "phrase-lasting", phrase=text)
    return effects


def condition_of(term: Term) -> Condition:
    low, high = (term.number, NO_LIMIT) if term.is_floor else (0, term.number)
    return Condition(term.word, term.negated, low, high, term.name)


def effects_in(outcome: Outcome) -> list[Effect]:
    effects, passed, failed = (
        [Effect(term.word, term.number, term.name) for term in terms]
        for terms in (outcome.effects, outcome.first, outcome.second)
    )
    return [*effects, Test(outcome.test.number, passed, failed)] if outcome.test else effects
