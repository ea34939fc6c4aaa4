"""Carries out what cards say."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.core.steps import CardDraw, Procedure
from lonetable.games.dungeon.rules.attaching import attachments_near
from lonetable.games.dungeon.rules.bookkeeping import (
    can_pay,
    discard,
    gain_glory,
    gain_peril,
    give_up,
    has_room,
    heal,
    lift_curse,
    pay,
    remove_foe,
    strike,
    wound,
)
from lonetable.games.dungeon.rules.cards import (
    ENTRANCE,
    MOST_ABILITIES,
    NOWHERE,
    Attachment,
    Card,
    Gear,
    Pack,
    QuestCard,
)
from lonetable.games.dungeon.rules.pieces import NO_ONE, SITTING, Hero, Quest
from lonetable.games.dungeon.rules.scores import applies, at_least, cards_in_force, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.table_effects import carry_to, change_table, mend, take_off, would_change_table
from lonetable.games.dungeon.rules.upheavals import Upheave
from lonetable.games.dungeon.rules.vocabulary import (
    AT_EASE,
    BANISH,
    CLEANSE,
    DISCARD,
    EFFECTS,
    FOE_MELEE,
    GAIN_GLORY,
    GAIN_PERIL,
    GAIN_POINTS,
    GAIN_WARDS,
    HEAL,
    LOOT,
    LOSE_TREASURE,
    MEND,
    NO_THROW,
    ON_ARRIVE,
    ON_DYING,
    ON_FAIL,
    ON_GAIN,
    ON_PASS,
    PORTAL,
    RECALL,
    RESTOCK,
    STRIKE,
    TEST,
    WARP_ANY,
    WARP_PASSAGE,
    WOUND,
    WOUND_ESCORT,
    Ability,
    Effect,
    Fork,
    Throw,
    all_effects,
)

MOST_USES: Final = 20  # of one ability in a turn, so that no pack can make a turn endless


def ability_key(card: Card, number: i64) -> int:
    return MOST_ABILITIES * card.index + number


def can_fire(state: Delve, hero: Hero, card: Card, number: i64) -> bool:
    """Whether an ability whose conditions hold can be paid for, would change something, and is not used up."""
    ability = card.abilities[number]
    cost = ability.cost
    return (
        (cost is None or can_pay(hero, cost))
        and has_any_effect(state, hero, ability.effects)
        and state.notes.used.count(ability_key(card, number)) < (1 if ability.once else MOST_USES)
        and (card.charges == 0 or hero.charges_left(card) > 0)
    )


def fire(state: Delve, hero: Hero, card: Card, number: i64) -> None:
    ability = card.abilities[number]
    state.notes.used.append(ability_key(card, number))
    if ability.cost is not None:
        pay(state, hero, ability.cost)
    spend(state, hero, card, ability)
    carry_out(state, hero, ability.effects, card)


def spend(state: Delve, hero: Hero, card: Card, ability: Ability) -> None:
    """Use a charge. Discard a consumable, or gear with no charge left, unless its ability does that by itself."""
    is_spent = isinstance(card, Gear) and card.is_consumable
    if card.charges > 0:
        hero.spent = [*hero.spent, int(card.index)]
        is_spent = hero.charges_left(card) == 0
        if state.heard:
            state.tell_of(hero, "charge", card=card.id, left=hero.charges_left(card))
    if is_spent and isinstance(card, Gear) and card in hero.gear and sum_of(ability.effects, DISCARD) == 0:
        give_up(state, hero, card)


def trigger(state: Delve, hero: Hero, moment: i64, stance: i64 = AT_EASE, throw: Throw = NO_THROW) -> None:
    for card in cards_in_force(state, hero):
        if card.triggers >> moment & 1:
            trigger_card(state, hero, card, moment, stance, throw)


def trigger_card(state: Delve, hero: Hero, card: Card, moment: i64, stance: i64, throw: Throw = NO_THROW) -> None:
    for number, ability in enumerate(card.abilities):
        if ability.trigger != moment or not applies(state, hero, ability, stance, throw):
            continue
        if (hero.life == 0) != (moment == ON_DYING):
            return  # only `dying` brings a hero back, and once back they need no second rescue
        if not can_fire(state, hero, card, number):
            continue
        if state.heard:
            state.tell_of(hero, "ability", card=card.id)
        fire(state, hero, card, number)
        if state.heard and is_endless(state, card, number):
            state.tell_of(hero, "endless", card=card.id, times=MOST_USES)
        if isinstance(card, Gear) and (card.is_consumable or (card.charges > 0 and card not in hero.gear)):
            return


def is_endless(state: Delve, card: Card, number: i64) -> bool:
    """Whether this is a link in a chain of abilities that set each other off, and has just fired for the last time."""
    ability = card.abilities[number]
    return (
        len(sets_off(state.game.pack, ability)) > 0 and state.notes.used.count(ability_key(card, number)) == MOST_USES
    )


def sets_off(pack: Pack, ability: Ability) -> list[int]:
    """List the triggers that an ability's effects can bring at once, of those that the pack has."""
    triggers: list[int] = []
    for effect in all_effects(ability.effects):
        if effect.code == TEST:
            triggers += [ON_PASS, ON_FAIL]
        elif RECALL <= effect.code <= WARP_PASSAGE or effect.code == PORTAL:
            triggers.append(ON_ARRIVE)
    return [each for each in triggers if pack.has_trigger(each)]


def has_any_effect(state: Delve, hero: Hero, effects: list[Effect]) -> bool:
    """Whether these effects would change anything, apart from spending their own card."""
    for effect in effects:
        if (effect.code != DISCARD or len(effects) == 1) and would_change(state, hero, effect):
            return True
    return False


def would_change(state: Delve, hero: Hero, effect: Effect) -> bool:
    code, foe = effect.code, state.foe_of(hero)
    if isinstance(effect, Fork):
        return has_any_effect(state, hero, effect.first) or has_any_effect(state, hero, effect.second)
    if code >= FOE_MELEE:
        return would_change_table(state, hero, effect)
    if code == HEAL:
        return hero.life < hero.full_life
    if code in (STRIKE, MEND, BANISH):
        if foe is None or foe.life == 0:
            return False
        return code == STRIKE or (foe.life < foe.full_life() if code == MEND else foe.role == SITTING)
    if code == GAIN_GLORY:
        return effect.amount > 0 or hero.glory > 0
    if code == GAIN_PERIL:
        return effect.amount > 0 or hero.peril > 0
    if code == GAIN_POINTS:
        return effect.amount > 0 or hero.points > 0
    if code == GAIN_WARDS:
        return effect.amount > 0 or hero.wards > 0
    if code == CLEANSE:
        return len(hero.curses) > 0
    if code == LOSE_TREASURE:
        return len(hero.treasures()) > 0
    if code == WOUND_ESCORT:
        return len(state.escorts_of(hero)) > 0
    return code != RECALL or hero.place != ENTRANCE


def carry_out(state: Delve, hero: Hero, effects: list[Effect], source: Card) -> None:
    was_alive = hero.life > 0
    for effect in effects:
        if was_alive and hero.life == 0:
            return
        if would_change(state, hero, effect):
            take_effect(state, hero, effect, source)


def take_effect(state: Delve, hero: Hero, effect: Effect, source: Card) -> None:
    code, amount = effect.code, effect.amount
    if effect.is_modifier():
        hero.boosts.append(effect)
        if state.heard:
            state.tell_of(hero, "boosted", effect=EFFECTS[code], amount=amount)
    elif code == GAIN_GLORY:
        gain_glory(state, hero, amount)
    elif code == GAIN_PERIL:
        gain_peril(state, hero, amount)
    elif code == GAIN_POINTS:
        hero.points = at_least(0, hero.points + amount)
        if state.heard:
            state.tell_of(hero, "points", total=hero.points)
    elif code == GAIN_WARDS:
        hero.wards = at_least(0, hero.wards + amount)
        if state.heard:
            state.tell_of(hero, "wards", total=hero.wards)
    elif code == HEAL:
        heal(state, hero, amount)
    elif code == WOUND:
        wound(state, hero, amount)
    elif code in (STRIKE, MEND, BANISH):
        affect_foe(state, hero, effect)
    elif code == WOUND_ESCORT:
        for quest in state.escorts_of(hero):
            if quest.card is source or not (isinstance(source, QuestCard) and source.is_escort):
                wound_escort(state, hero, quest, amount)
    elif isinstance(effect, Fork):
        state.push(state.game.fork_step(hero.seat, effect.index))
    elif code >= FOE_MELEE:
        change_table(state, hero, effect)
    elif code >= WARP_ANY:
        state.push(Upheave(hero.seat, code))
    else:
        do_deed(state, hero, code, source)


def affect_foe(state: Delve, hero: Hero, effect: Effect) -> None:
    foe = state.foe_of(hero)
    assert foe is not None
    if effect.code == STRIKE:
        strike(state, hero, foe, effect.amount)
    elif effect.code == MEND:
        mend(state, hero, foe, effect.amount)
    else:
        remove_foe(state, foe)
        if state.heard:
            state.tell_of(hero, "banished", monster=foe.card.id)


def wound_escort(state: Delve, hero: Hero, quest: Quest, wounds: i64) -> None:
    """Wound an escort. If it dies, its quest starts again at the first room, so that the game can still be won."""
    quest.escort_life = at_least(0, quest.escort_life - wounds)
    if state.heard:
        kind = "escort-wounded" if quest.escort_life > 0 else "escort-lost"
        start = state.location(quest.rooms[0]).id
        state.tell_of(hero, kind, quest=quest.card.id, life=quest.escort_life, location=start)
    if quest.escort_life == 0:
        quest.leader, quest.left_at, quest.escort_life = NO_ONE, NOWHERE, quest.card.escort_life


def do_deed(state: Delve, hero: Hero, code: i64, source: Card) -> None:
    if code == CLEANSE:
        for curse in hero.curses:
            lift_curse(state, hero, curse.card)
    elif code == LOOT:
        state.push(Loot(hero.seat))
    elif code == LOSE_TREASURE:
        lose(state, hero, min(hero.treasures(), key=lambda card: int(card.cost)))
    elif code == RESTOCK:
        for card in state.shop:
            state.glory_pile.deck.put_under(card.index)
        state.shop = []
        if state.heard:
            state.tell_of(hero, "restocked")
    elif code == RECALL:
        carry_to(state, hero, ENTRANCE)
    elif isinstance(source, Attachment):
        if source in attachments_near(state, hero):
            take_off(state, hero, source)
    elif isinstance(source, Gear):
        if source in hero.gear:
            lose(state, hero, source)
    elif source in [curse.card for curse in hero.curses]:
        lift_curse(state, hero, source)


def lose(state: Delve, hero: Hero, card: Gear) -> None:
    give_up(state, hero, card)
    if state.heard:
        state.tell_of(hero, "lost", card=card.id)


def receive(state: Delve, hero: Hero, card: Gear) -> None:
    """Give the hero a card that is new to play, and trigger its `gain`. One that changes hands does not come here."""
    hero.gear.append(card)
    trigger_card(state, hero, card, ON_GAIN, AT_EASE)


class Loot(Procedure):
    def __init__(self, seat: i64) -> None:
        super().__init__()
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def run(self, state: Delve) -> None:
        if state.glory_pile.can_deal():
            state.push(DrawLoot(self.seat))


class DrawLoot(CardDraw):
    def deck(self, state: Delve) -> Deck:
        return state.glory_pile.deck

    def drawn(self, state: Delve, card: i64) -> None:
        hero, gear = state.heroes[self.seat], cast(Gear, state.card(card))
        is_kept = has_room(state, hero, gear)
        if state.heard:
            state.tell_of(hero, "found" if is_kept else "sold", card=gear.id)
        if is_kept:
            receive(state, hero, gear)
        else:
            discard(state, gear)
            gain_glory(state, hero, gear.cost)
