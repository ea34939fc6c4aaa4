"""Turns the phrases on Dungeon's cards into abilities, effects, threats and doors, and refuses what can't work."""

from lonetable.common.errors import BadPack
from lonetable.games.dungeon.pack.grammar import GRAMMAR
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.games.dungeon.rules.cards import DIE_ALONE, DOOR_SCORE, Door, Threat
from lonetable.games.dungeon.rules.vocabulary import Ability, Condition, Cost, Effect, Fork, all_effects
from lonetable.kit.phrases import Outcome, Reader, Term, read_outcome, read_phrase

IN_CLASH = (words.ON_HIT, words.ON_HURT, words.ON_TIE, words.ON_MISS)
AFTER_THREAT = (words.ON_PASS, words.ON_FAIL)  # a threat comes in a fight only as a card's test
BLOW_SIZES = (words.DAMAGE, words.HARM)
# For each condition about a roll: the triggers that follow such a roll, and the modifiers that are read during it.
ROLL_CONDITIONS = {
    words.USING: ((*IN_CLASH, *AFTER_THREAT), (*BLOW_SIZES, words.LOCKS, words.TRAPS, words.PITS, words.QUESTS)),
    words.DIE: ((*IN_CLASH, *AFTER_THREAT, words.ON_QUIET), BLOW_SIZES),
    words.FOE_DIE: (IN_CLASH, BLOW_SIZES),
}
# These leave the hero and the monster where they are, so the roll can still be carried out.
IN_A_ROLL = (words.REROLL, words.PREVENT, words.HEAL, words.DISCARD, *map(words.EFFECTS.index, words.GAINS))


def read_ability(text: str) -> Ability:
    phrase = read_phrase(text, GRAMMAR)
    trigger, cost = words.TRIGGERS.index(phrase.trigger), cost_of(phrase.cost) if phrase.cost else None
    conditions = [condition_of(term) for term in phrase.conditions]
    ability = Ability(trigger, conditions, cost, phrase.once, effects_in(phrase.outcome))
    effects = all_effects(ability.effects)
    if trigger == words.ALWAYS and (phrase.once or not all(effect.is_modifier() for effect in effects)):
        raise BadPack("phrase-always", phrase=text)
    if trigger == words.ALWAYS and cost:
        raise BadPack("phrase-pay", phrase=text)
    if trigger == words.ON_MISS and not all(effect.is_modifier() or effect.code in IN_A_ROLL for effect in effects):
        raise BadPack("phrase-miss", phrase=text)
    if trigger != words.ON_MISS:
        check_no_reroll(text, effects)
    for condition in conditions:
        check_condition(text, ability, condition.code)
    return ability


def check_no_reroll(text: str, effects: list[Effect]) -> None:
    if any(effect.code == words.REROLL for effect in effects):
        raise BadPack("phrase-reroll", phrase=text)


def check_condition(text: str, ability: Ability, code: int) -> None:
    """Refuse a condition that is not known at the ability's moment."""
    is_lasting = ability.trigger == words.ALWAYS
    if code in (words.ATTACKING, words.DEFENDING) and not is_lasting and ability.trigger not in IN_CLASH:
        raise BadPack("phrase-stance", phrase=text)
    if code in ROLL_CONDITIONS:
        triggers, modifiers = ROLL_CONDITIONS[code]
        if not (all(each.code in modifiers for each in ability.effects) if is_lasting else ability.trigger in triggers):
            raise BadPack(
                "phrase-roll",
                phrase=text,
                word=words.CONDITIONS[code],
                triggers=", ".join(words.TRIGGERS[each] for each in triggers),
                modifiers=", ".join(words.EFFECTS[each] for each in modifiers),
            )


def cost_of(term: Term) -> Cost:
    return Cost(words.MEASURES.index(term.word), term.number)


def condition_of(term: Term) -> Condition:
    code = words.CONDITIONS.index(term.word)
    if term.word in words.COMPARED:
        return Condition(code, low=term.number) if term.is_floor else Condition(code, high=term.number)
    return Condition(code, term.negated, low=term.number, name=term.name)


def effect_of(term: Term) -> Effect:
    return Effect(words.EFFECTS.index(term.word), term.number, term.name)


def effects_in(outcome: Outcome) -> list[Effect]:
    effects, first, second = (
        [effect_of(term) for term in terms] for terms in (outcome.effects, outcome.first, outcome.second)
    )
    if outcome.test:
        return [*effects, Fork(words.TEST, first, second, score_in(outcome.test), outcome.test.number)]
    return [Fork(words.CHOICE, first, second, DIE_ALONE, 1)] if outcome.fork else effects


def score_in(test: Term) -> int:
    return DIE_ALONE + GRAMMAR.tests.index(test.word)


def read_effects(text: str) -> list[Effect]:
    effects = effects_in(read_outcome(text, GRAMMAR))
    check_no_reroll(text, all_effects(effects))
    return effects


def read_threat(text: str, modifier: int, failure: list[Effect]) -> Threat:
    """A score, or "die" for none, and the target: "speed 6"."""
    reader = Reader(text, GRAMMAR)
    target = reader.target()
    reader.end()
    return Threat(score_in(target), target.number, modifier, failure)


def read_door(text: str) -> Door:
    reader = Reader(text, GRAMMAR)
    kinds = ("wall", "open", "locked", "trapped")
    kind = reader.word(kinds)
    modifier, failure = (words.TRAPS, [Effect(words.WOUND, 1)]) if kind == "trapped" else (words.LOCKS, [])
    door = Door(kind, Threat(DOOR_SCORE, reader.number(kind), modifier, failure) if kind in kinds[2:] else None)
    reader.end()
    return door


def read_sacrifice(text: str) -> Cost:
    """Parse what a sacrifice costs, such as "3 glory": glory, life, peril or one treasure."""
    reader = Reader(text, GRAMMAR)
    cost = cost_of(reader.amount("sacrifice", ("glory", "life", "peril", "treasures")))
    reader.end()
    if cost.measure == words.TREASURES and cost.amount != 1:
        raise BadPack("phrase-number", phrase=text, word="treasure", low=1, high=1)
    return cost
