"""The plain changes that many rules make: life, glory, peril, where a hero stands, and discards."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.steps import CardDraw
from lonetable.games.dungeon.rules.attaching import strip_monster
from lonetable.games.dungeon.rules.cards import NOWHERE, Card, Gear
from lonetable.games.dungeon.rules.pieces import HAZARD_FOE, NO_ONE, SITTING, Foe, Hero
from lonetable.games.dungeon.rules.scores import at_least, at_most, bonus, carries, measure
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import BOON_SLOTS, GLORY, LIFE, ON_ARRIVE, PERIL, TREASURE_SLOTS, Cost


def wound(state: Delve, hero: Hero, wounds: i64) -> bool:
    """Wound the hero, and return whether any wound got past those that are prevented."""
    prevented = at_most(hero.shield, wounds)
    if prevented > 0:
        hero.shield -= prevented
        if state.heard:
            state.tell_of(hero, "prevented", wounds=prevented)
    if wounds > prevented:
        lose_life(state, hero, wounds - prevented)
    return wounds > prevented


def lose_life(state: Delve, hero: Hero, wounds: i64) -> None:
    """Take life from the hero. Death is left to `settle_aftermath`, so that the rule at work can finish first."""
    hero.life = at_least(0, hero.life - wounds)
    if state.heard:
        state.tell_of(hero, "wounded", wounds=wounds, life=hero.life)


def heal(state: Delve, hero: Hero, amount: i64) -> None:
    healed = at_most(amount, hero.full_life - hero.life)
    hero.life += healed
    if state.heard and healed > 0:
        state.tell_of(hero, "healed", amount=healed, life=hero.life)


def gain_glory(state: Delve, hero: Hero, amount: i64) -> None:
    change = at_least(-hero.glory, amount)
    hero.glory += change
    if state.heard and change != 0:
        state.tell_of(hero, "glory-up" if change > 0 else "glory-down", amount=abs(int(change)), total=hero.glory)


def gain_peril(state: Delve, hero: Hero, amount: i64) -> None:
    change = at_least(-hero.peril, amount)
    hero.peril += change
    if state.heard and change != 0:
        state.tell_of(hero, "peril-up" if change > 0 else "peril-down", amount=abs(int(change)), total=hero.peril)


def strike(state: Delve, hero: Hero, foe: Foe, wounds: i64) -> None:
    foe.life = at_least(0, foe.life - wounds)
    if state.heard and foe.life > 0:
        state.tell_of(hero, "struck", monster=foe.card.id, wounds=wounds, life=foe.life)


def can_pay(hero: Hero, cost: Cost) -> bool:
    """Whether the hero has enough. The last life can't be paid."""
    return measure(hero, cost.measure) >= cost.amount + (1 if cost.measure == LIFE else 0)


def pay(state: Delve, hero: Hero, cost: Cost) -> None:
    if cost.measure == LIFE:
        lose_life(state, hero, cost.amount)
    elif cost.measure == GLORY:
        gain_glory(state, hero, -cost.amount)
    elif cost.measure == PERIL:
        gain_peril(state, hero, -cost.amount)
    else:
        hero.points -= cost.amount


def relocate(state: Delve, hero: Hero, place: i64, came_from: i64) -> None:
    """Put the hero there with no checks, out of any fight or pit.

    A hazard's monster must be beaten, so the location where one is left behind does not count as visited.
    """
    left, foe = int(hero.place), state.foe_of(hero)
    disengage(state, hero)
    hero.place, hero.came_from, hero.in_pit = place, came_from, False
    if hero.seat != state.seat:
        return  # the notes are about the hero whose turn it is
    notes = state.notes
    notes.wardable = NOWHERE
    notes.has_arrived = state.game.pack.has_trigger(ON_ARRIVE)
    if foe is not None and foe.role == HAZARD_FOE and not state.fleeing_visits:
        notes.fled.append(left)
    if int(place) in notes.fled:
        notes.fled.remove(place)
    if int(place) not in notes.visited:
        notes.visited.append(place)


def disengage(state: Delve, hero: Hero) -> None:
    """End the hero's fight. The monster keeps its wounds, except a hazard's, which is whole for the next to enter."""
    foe = state.foe_of(hero)
    if foe is not None and foe.role == HAZARD_FOE:
        del state.foes[foe.key]
        strip_monster(state, foe.key)
    hero.foe = NO_ONE


def remove_foe(state: Delve, foe: Foe) -> None:
    state.foes.pop(foe.key, None)
    strip_monster(state, foe.key)
    if foe.role == SITTING:
        discard(state, foe.card)
    for hero in state.heroes:
        if hero.foe == foe.key:
            hero.foe = NO_ONE


def discard(state: Delve, card: Card) -> None:
    is_glory = isinstance(card, Gear) and not state.game.is_loot(card)
    (state.glory_pile if is_glory else state.peril_pile).discards.append(card.index)


def give_up(state: Delve, hero: Hero, card: Gear) -> None:
    part_with(hero, card)
    discard(state, card)


def part_with(hero: Hero, card: Gear) -> i64:
    """Take a card from the hero, and return how many of its charges were used. Of several copies, that one goes."""
    hero.gear.remove(card)
    used = hero.spent.count(card.index)
    if used > 0:
        hero.spent = [each for each in hero.spent if each != card.index]
    return used


def lift_curse(state: Delve, hero: Hero, card: Card) -> None:
    hero.curses = [curse for curse in hero.curses if curse.card is not card]
    discard(state, card)
    if state.heard:
        state.tell_of(hero, "lifted", card=card.id)


def free_slots(state: Delve, hero: Hero, for_boons: bool) -> i64:
    """Count how many more boons, or else treasures, the hero may hold."""
    free = hero.card.boons if for_boons else hero.card.treasures
    slots = BOON_SLOTS if for_boons else TREASURE_SLOTS
    if state.game.pack.has_effect(slots):
        free += bonus(state, hero, slots)
    for gear in hero.gear:
        if gear.is_boon == for_boons and not state.game.is_loot(gear):
            free -= 1
    return free


def has_room(state: Delve, hero: Hero, card: Gear) -> bool:
    if state.game.is_loot(card):
        return True
    return free_slots(state, hero, card.is_boon) > 0 and not (card.category and carries(hero, card.category))


def draw_at_hand(state: Delve, draw: CardDraw) -> bool:
    """Make this draw bring the card that is on trial, if it is in the draw's deck. Return whether it was."""
    card = state.at_hand
    if card == NOWHERE or int(card) not in draw.deck(state).shuffled:
        return False
    state.at_hand = NOWHERE
    draw.do(state, state.game.pack.draws[card])
    return True
