"""Carries out what cards say."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.core.steps import CardDraw, Procedure
from lonetable.games.dungeon.rules.bookkeeping import (
    discard,
    gain_glory,
    gain_peril,
    give_up,
    has_room,
    heal,
    lift_curse,
    relocate,
    remove_foe,
    strike,
    wound,
)
from lonetable.games.dungeon.rules.cards import ENTRANCE, MOST_ABILITIES, NOWHERE, Card, Gear, QuestCard
from lonetable.games.dungeon.rules.pieces import NO_ONE, SITTING, Hero, Quest
from lonetable.games.dungeon.rules.scores import applies, at_least, at_most, cards_in_force, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.upheavals import Upheave
from lonetable.games.dungeon.rules.vocabulary import (
    AT_EASE,
    BANISH,
    CLEANSE,
    DISCARD,
    EFFECTS,
    GAIN_GLORY,
    GAIN_PERIL,
    GAIN_POINTS,
    GAIN_WARDS,
    HEAL,
    LOOT,
    LOSE_TREASURE,
    MEND,
    ON_DYING,
    ON_GAIN,
    RECALL,
    RESTOCK,
    STRIKE,
    WARP_ANY,
    WOUND,
    WOUND_ESCORT,
    Ability,
    Effect,
)

MOST_USES: Final = 20  # of one ability in a turn, so that no pack can make a turn endless


def ability_key(card: Card, number: i64) -> int:
    return MOST_ABILITIES * card.index + number


def is_used_up(state: Delve, ability: Ability, key: int) -> bool:
    return state.notes.used.count(key) >= (1 if ability.once else MOST_USES)


def spend(state: Delve, hero: Hero, card: Card, ability: Ability) -> None:
    """Discard a consumable whose ability has fired, unless that ability discards it by itself."""
    if isinstance(card, Gear) and card.is_consumable and card in hero.gear and sum_of(ability.effects, DISCARD) == 0:
        give_up(state, hero, card)


def trigger(state: Delve, hero: Hero, moment: i64, stance: i64 = AT_EASE) -> None:
    for card in cards_in_force(state, hero):
        if card.triggers >> moment & 1:
            trigger_card(state, hero, card, moment, stance)


def trigger_card(state: Delve, hero: Hero, card: Card, moment: i64, stance: i64) -> None:
    for number, ability in enumerate(card.abilities):
        if ability.trigger != moment or not applies(state, hero, ability, stance):
            continue
        if (hero.life == 0) != (moment == ON_DYING):
            return  # only `dying` brings a hero back, and once back they need no second rescue
        key = ability_key(card, number)
        if not has_any_effect(state, hero, ability) or is_used_up(state, ability, key):
            continue
        state.notes.used.append(key)
        if state.heard:
            state.tell_of(hero, "ability", card=card.id)
        spend(state, hero, card, ability)
        carry_out(state, hero, ability.effects, card)
        if isinstance(card, Gear) and card.is_consumable:
            return


def has_any_effect(state: Delve, hero: Hero, ability: Ability) -> bool:
    """Whether the ability would change anything, apart from spending its own card."""
    for effect in ability.effects:
        if (effect.code != DISCARD or len(ability.effects) == 1) and would_change(state, hero, effect):
            return True
    return False


def would_change(state: Delve, hero: Hero, effect: Effect) -> bool:
    code, foe = effect.code, state.foe_of(hero)
    if code == HEAL:
        return hero.life < hero.full_life
    if code in (STRIKE, MEND, BANISH):
        if foe is None or foe.life == 0:
            return False
        return code == STRIKE or (foe.life < foe.card.life if code == MEND else foe.role == SITTING)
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
        foe.life = at_most(foe.card.life, foe.life + effect.amount)
        if state.heard:
            state.tell_of(hero, "mended", monster=foe.card.id, life=foe.life)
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
        relocate(state, hero, ENTRANCE, NOWHERE)
        if state.heard:
            state.tell_of(hero, "warped", location=state.location(ENTRANCE).id)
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
