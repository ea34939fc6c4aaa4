"""What the cards in force make of a hero's figures."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.games.dungeon.rules.attaching import attachments_near
from lonetable.games.dungeon.rules.cards import ENTRANCE, Card, Monster
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import (
    ALWAYS,
    AT_EASE,
    AT_ENTRANCE,
    ATTACKING,
    CARRYING,
    CURSED,
    DEFENDING,
    DIE,
    ESCORTING,
    EVERY,
    FIGHTING,
    FOE_WOUNDED,
    GLORY,
    IN_ROOM,
    IN_TERRAIN,
    LEVEL,
    LIFE,
    NO_THROW,
    PERIL,
    POINTS,
    ROUND_NUMBER,
    SCORES,
    SPEED,
    TREASURES,
    USING,
    VERSUS,
    WARDED,
    WOUNDED,
    Ability,
    Condition,
    Effect,
    Throw,
)


def cards_in_force(state: Delve, hero: Hero) -> list[Card]:
    """The hero's own card, gear, curses and escorts, their location, monster and attachments, and the rules."""
    cards: list[Card] = [hero.card]
    for gear in hero.gear:
        cards.append(gear)
    for curse in hero.curses:
        cards.append(curse.card)
    for quest in state.quests:
        if quest.leader == hero.seat:
            cards.append(quest.card)
    cards.append(state.location(hero.place))
    foe = state.foe_of(hero)
    if foe is not None:
        cards.append(foe.card)
    if state.attached:
        for attachment in attachments_near(state, hero):
            cards.append(attachment)
    if state.game.house_rules:
        cards.extend(state.game.house_rules)
    return cards


def bonus(state: Delve, hero: Hero, modifier: i64, stance: i64 = AT_EASE, throw: Throw = NO_THROW) -> i64:
    total = sum_of(hero.boosts, modifier)
    for card in cards_in_force(state, hero):
        if card.modifiers >> modifier & 1:
            for ability in card.abilities:
                if ability.trigger == ALWAYS and applies(state, hero, ability, stance, throw):
                    total += sum_of(ability.effects, modifier)
    return total


def aids(state: Delve, hero: Hero, modifier: i64, stance: i64 = AT_EASE, throw: Throw = NO_THROW) -> list[list[Any]]:
    """List `bonus` card by card, for the log. A boost for this turn has None for its card."""
    found: list[list[Any]] = [[None, int(sum_of(hero.boosts, modifier))]]
    for card in cards_in_force(state, hero):
        for ability in card.abilities:
            if ability.trigger == ALWAYS and applies(state, hero, ability, stance, throw):
                found.append([card.id, int(sum_of(ability.effects, modifier))])
    return [aid for aid in found if aid[1] != 0]


def score_aids(state: Delve, hero: Hero, score: i64, stance: i64 = AT_EASE) -> list[list[Any]]:
    """List a score's aids, or none if the score stopped at 0, since they would not add up to it."""
    return (
        aids(state, hero, score, stance) if printed_score(hero, score) + bonus(state, hero, score, stance) >= 0 else []
    )


def sum_of(effects: list[Effect], code: i64) -> i64:
    total: i64 = 0
    for effect in effects:
        if effect.code == code:
            total += effect.amount
    return total


def printed_score(hero: Hero, score: i64) -> i64:
    return hero.card.scores[score][hero.level - 1]


def printed_attack(card: Monster, hero: Hero, score: i64) -> i64:
    """Return the score on a monster's card, or -1 where it has none."""
    if card.is_double:
        return -1 if score == SPEED else printed_score(hero, score)
    return card.attacks[score]


def score_of(state: Delve, hero: Hero, score: i64, stance: i64 = AT_EASE) -> i64:
    return at_least(0, printed_score(hero, score) + bonus(state, hero, score, stance))


def turn_points(state: Delve, hero: Hero) -> i64:
    """Return the action points that a new turn would give."""
    return at_least(1, score_of(state, hero, SPEED))


def at_least(floor: i64, number: i64) -> i64:
    return number if number > floor else floor


def at_most(ceiling: i64, number: i64) -> i64:
    return number if number < ceiling else ceiling


def applies(state: Delve, hero: Hero, ability: Ability, stance: i64, throw: Throw) -> bool:
    for condition in ability.conditions:
        if holds(state, hero, condition, stance, throw) == condition.negated:
            return False
    return True


def measure(hero: Hero, code: i64) -> i64:
    if code == LIFE:
        return hero.life
    if code == GLORY:
        return hero.glory
    if code == PERIL:
        return hero.peril
    if code == POINTS:
        return hero.points
    if code == LEVEL:
        return hero.level
    return len([card for card in hero.gear if not card.is_boon])


def holds(state: Delve, hero: Hero, condition: Condition, stance: i64, throw: Throw) -> bool:
    code = condition.code
    if code <= TREASURES:
        return condition.low <= measure(hero, code) <= condition.high
    if code >= ROUND_NUMBER:
        return holds_now(state, hero, condition, throw)
    if code in (ATTACKING, DEFENDING):
        return stance == code
    if code <= FOE_WOUNDED:
        foe = state.foe_of(hero)
        if foe is None:
            return False
        if code == VERSUS:
            return foe.card.breed == condition.name
        return code == FIGHTING or foe.life < foe.full_life()
    if code == WOUNDED:
        return hero.life < hero.full_life
    if code == CURSED:
        return len(hero.curses) > 0
    if code == ESCORTING:
        return len(state.escorts_of(hero)) > 0
    if code == WARDED:
        return state.is_warded(hero.place)
    if code == AT_ENTRANCE:
        return hero.place == ENTRANCE
    location = state.location(hero.place)
    return location.is_room if code == IN_ROOM else location.is_passage


def holds_now(state: Delve, hero: Hero, condition: Condition, throw: Throw) -> bool:
    """Check a condition on the round, the roll, the terrain or what is carried."""
    code = condition.code
    if code == ROUND_NUMBER:
        return condition.low <= state.round <= condition.high
    if code == EVERY:
        return state.round > 0 and state.round % condition.low == 0
    if code == USING:
        return throw.score >= 0 and SCORES[throw.score] == condition.name
    if code == IN_TERRAIN:
        return state.location(hero.place).terrain == condition.name
    if code == CARRYING:
        return carries(hero, condition.name)
    return shows(condition, throw.die, throw.foe_die)


def shows(condition: Condition, die: i64, foe_die: i64) -> bool:
    face = die if condition.code == DIE else foe_die
    return face > 0 and condition.low <= face <= condition.high


def carries(hero: Hero, category: str) -> bool:
    return any(card.category == category for card in hero.gear)
