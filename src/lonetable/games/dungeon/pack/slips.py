"""Finds phrases that are valid, but do nothing or not what their author probably meant."""

from collections.abc import Iterator
from typing import Any

from lonetable.common.errors import BadPack, listing
from lonetable.games.dungeon.pack.phrases import AFTER_THREAT
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.games.dungeon.rules.cards import (
    Attachment,
    Card,
    Curse,
    Gear,
    Hazard,
    Location,
    Monster,
    Pack,
    QuestCard,
    Trap,
    Upheaval,
)
from lonetable.games.dungeon.rules.effects import MOST_USES, sets_off
from lonetable.games.dungeon.rules.vocabulary import Ability, Condition, Effect, all_effects
from lonetable.kit.schemas import fault
from lonetable.kit.sheets import Where

IN_FIGHT = (words.ON_FIGHT, words.ON_HIT, words.ON_HURT, words.ON_TIE, words.ON_KILL, words.ON_RETREAT)
OUT_OF_FIGHT = (words.ON_ENTER, words.ON_ARRIVE, words.ON_QUIET, words.ON_QUEST)
ABOUT_FOE = (words.VERSUS, words.FIGHTING, words.FOE_WOUNDED)
STANCES = (words.ATTACKING, words.DEFENDING)
KINDS_OF_PLACE = {words.IN_ROOM: "room", words.IN_PASSAGE: "passage", words.AT_ENTRANCE: "entrance"}
ON_FOE = (words.STRIKE, words.MEND, words.BANISH, words.FOE_MELEE, words.FOE_MAGIC, words.FOE_SPEED, words.FOE_LIFE)
NOT_READ_IN_FIGHT = (words.LOCKS, words.TRAPS, words.PITS, words.QUESTS, words.DANGER, words.PRICE)


def asks(ability: Ability, codes: tuple[int, ...], negated: bool = False) -> bool:
    return any(condition.code in codes and condition.negated == negated for condition in ability.conditions)


def is_on_monster(card: Card) -> bool:
    return isinstance(card, Monster) or (isinstance(card, Attachment) and card.is_for_monster)


def needs_fight(card: Card, ability: Ability) -> bool:
    return is_on_monster(card) or ability.trigger in IN_FIGHT or asks(ability, ABOUT_FOE)


def is_out_of_fight(pack: Pack, card: Card, ability: Ability) -> bool:
    is_place_used = isinstance(card, Location) and ability.trigger == words.ON_USE
    is_threat = ability.trigger in AFTER_THREAT and not pack.has_effect(words.TEST)
    return (
        ability.trigger in OUT_OF_FIGHT or is_threat or is_place_used or asks(ability, (words.FIGHTING,), negated=True)
    )


def why_never(pack: Pack, card: Card, ability: Ability) -> str | None:
    """Name what keeps this ability from ever working, if anything does."""
    if needs_fight(card, ability) and is_out_of_fight(pack, card, ability):
        return "never-on-monster" if is_on_monster(card) else "never-in-fight"
    if isinstance(card, Curse) and card.turns == 1 and ability.trigger == words.ON_TURN:
        return "short-curse"
    if card.kind == "entrance" and ability.trigger == words.ON_QUIET:
        return "wrong-place"
    for condition in ability.conditions if isinstance(card, Location) else ():
        if condition.code in KINDS_OF_PLACE and (KINDS_OF_PLACE[condition.code] == card.kind) == condition.negated:
            return "wrong-place"
    for condition in ability.conditions:
        if not condition.negated and (cause := why_unmet(pack, condition)):
            return cause
    return None


def why_unmet(pack: Pack, condition: Condition) -> str | None:
    if condition.code == words.IN_TERRAIN and all(place.terrain != condition.name for place in pack.locations):
        return "no-terrain"
    if condition.code == words.CARRYING and all(card.category != condition.name for card in pack.gear):
        return "no-category"
    return None


def why_idle(pack: Pack, card: Card, ability: Ability, effect: Effect) -> str | None:
    """Name what keeps one effect of an ability from changing anything, if anything does."""
    code, is_lasting = effect.code, ability.trigger == words.ALWAYS
    is_alone = is_out_of_fight(pack, card, ability) or ability.trigger == words.ON_KILL
    if is_alone and (cause := why_idle_alone(effect, ends_turn=ability.trigger == words.ON_QUEST)):
        return cause
    is_guardian = isinstance(card, Monster) and card not in pack.monsters
    if is_guardian and (code == words.BANISH or (is_lasting and code == words.BOUNTY)):
        return "guardian"
    if is_lasting and code in NOT_READ_IN_FIGHT and needs_fight(card, ability):
        return "only-in-fight"
    if is_lasting and code in (*NOT_READ_IN_FIGHT, words.BOUNTY, words.NO_RETREAT) and asks(ability, STANCES):
        return "only-in-fight"
    if card.kind == "entrance":
        is_idle = code in (words.RECALL, words.SHIFT_SWAP) or (is_lasting and code in (words.DANGER, words.BOUNTY))
        return "wrong-place" if is_idle else None
    return "wrong-place" if isinstance(card, Location) and is_lasting and code == words.PRICE else None


def why_idle_alone(effect: Effect, ends_turn: bool) -> str | None:
    """Do the same for an effect that comes with no living monster in the fight, such as a trap's or a reward."""
    if effect.code in ON_FOE:
        return "no-monster"
    return "turn-over" if ends_turn and (effect.is_modifier() or effect.code == words.GAIN_POINTS) else None


def saves_life(ability: Ability) -> bool:
    return any(effect.code == words.HEAL for effect in all_effects(ability.effects))


def effect_lists(card: Card) -> Iterator[tuple[Where, list[Effect]]]:
    """Yield the card's effects that belong to no ability, by field."""
    match card:
        case Trap():
            yield ("fail",), card.threat.failure
        case Upheaval():
            yield ("effect",), card.effects
        case Location(hazard=Hazard(threat=threat)) if threat:
            yield ("hazard", "fail"), threat.failure
        case QuestCard():
            yield ("fail",), card.threat.failure if card.threat else []
            yield ("reward",), card.reward


def surprise_in(card: Card, ability: Ability, effect: Effect, raised: set[int]) -> str | None:
    """Name what an author may not expect of an effect that works. `raised` is what some card of the pack adds to."""
    code, trigger = effect.code, ability.trigger
    if code in (words.HARM, words.DAMAGE) and effect.amount < 0 and code not in raised:
        return "least-blow"
    if isinstance(card, Gear) and card.is_consumable and trigger == words.ALWAYS:
        return "never-spent"
    if isinstance(card, Monster):
        is_boost = code in (words.MELEE, words.MAGIC, words.SPEED, words.DAMAGE) and effect.amount > 0
        if is_boost and trigger != words.ON_KILL and trigger != words.ON_USE and not asks(ability, STANCES):
            return "helps-hero"
        if code == words.HEAL and trigger not in (words.ON_KILL, words.ON_USE, words.ON_DYING):
            return "heals-hero"
    if trigger == words.ON_DYING and not saves_life(ability):
        return "no-rescue"
    return "no-points" if code == words.SPEED and trigger in (words.ON_USE, words.ON_TURN) else None


def slips_in(pack: Pack, card: Card, raised: set[int]) -> Iterator[tuple[Where, str | None, Effect]]:
    for field, effects in effect_lists(card):
        for effect in all_effects(effects):
            yield field, why_idle_alone(effect, ends_turn=field == ("reward",)), effect
    for number, ability in enumerate(card.abilities):
        for effect in all_effects(ability.effects):
            cause = why_never(pack, card, ability) or why_idle(pack, card, ability, effect)
            yield ("abilities", number), cause or surprise_in(card, ability, effect, raised), effect


def likely_slips(data: dict[str, Any], pack: Pack) -> list[BadPack]:
    """List a note for each field's first slip of each kind."""
    raised = {effect.code for card in pack.cards for effect in card.effects_in_all() if effect.amount > 0}
    sections = {
        name: section
        for section, cards in data.items()
        if section != "name" and isinstance(cards, dict)
        for name in cards
    }
    notes: dict[tuple[Where, str], BadPack] = {}
    for card in pack.cards:
        for field, cause, effect in slips_in(pack, card, raised):
            if cause:
                where = (sections[card.id], card.id, *field)
                notes.setdefault((where, cause), fault(where, f"slip-{cause}", word=words.EFFECTS[effect.code]))
    chain = endless_chain(pack)
    cards = listing(dict.fromkeys(card.id for card, _ in chain))
    for card, number in chain:
        where = (sections[card.id], card.id, "abilities", number)
        notes[where, "endless"] = fault(where, "slip-endless", cards=cards, times=MOST_USES)
    return list(notes.values())


def endless_chain(pack: Pack) -> list[tuple[Card, int]]:
    """List the abilities that can set themselves off again, directly or through each other, with nothing to spend."""
    links = [
        (card, number, ability.trigger, set(sets_off(pack, ability)))
        for card in pack.cards
        for number, ability in enumerate(card.abilities)
        if not (ability.once or ability.cost or card.charges or (isinstance(card, Gear) and card.is_consumable))
        and all(effect.code != words.DISCARD for effect in ability.effects)
    ]

    def reached(triggers: set[int]) -> set[int]:
        further = triggers.union(*(brings for _, _, trigger, brings in links if trigger in triggers))
        return triggers if further == triggers else reached(further)

    return [(card, number) for card, number, trigger, brings in links if brings and trigger in reached(brings)]
