"""Corrections to a hero: their figures, gear, curses and location."""

from __future__ import annotations

from functools import partial
from typing import cast

from lonetable.common.errors import IllegalAction
from lonetable.core.adjusting import Dial, Figure, Pick
from lonetable.games.dungeon.adjusting.piles import cards_in, heap_with
from lonetable.games.dungeon.adjusting.timing import at_ease, is_choosing_action, make_setter
from lonetable.games.dungeon.rules.bookkeeping import discard, give_up, has_room, relocate
from lonetable.games.dungeon.rules.cards import NOWHERE, Curse, Gear
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL, Affliction, Hero
from lonetable.games.dungeon.rules.state import Delve

MOST = 99
MOST_POINTS = 20


def hero_dials(state: Delve, hero: Hero) -> list[Dial]:
    whose, facts, is_choosing = hero.card.id, {"hero": hero.card.id}, is_choosing_action(state)
    ranges = {
        "life": (0 if is_choosing else 1, hero.full_life),
        "glory": (0, MOST),
        "peril": (0, MOST),
        "points": (0, MOST_POINTS),
        "level": (1, HIGHEST_LEVEL),
        "wards": (0, MOST),
    }
    figures: list[Dial] = [
        Figure(what, whose, facts, make_setter(state, setattr, hero, what), getattr(hero, what), low, high)
        for what, (low, high) in ranges.items()
        if what != "points" or hero.seat == state.seat
    ]
    places = [state.location(place).id for place in state.layout.places]
    pieces = [
        Pick("remove", whose, facts, make_setter(state, take_gear, state, hero), [card.id for card in hero.gear]),
        Pick("add", whose, facts, make_setter(state, give_gear, state, hero), loose_gear(state)).checked(
            partial(check_room, state, hero)
        ),
        Pick(
            "location", whose, facts, make_setter(state, put_hero, state, hero), places, state.location(hero.place).id
        ),
    ]
    return figures + at_ease(state, pieces) + curse_dials(state, hero)


def gear_named(state: Delve, name: str) -> Gear:
    return cast(Gear, state.game.pack.by_id[name])


def loose_gear(state: Delve) -> list[str]:
    """List the cards that no hero holds."""
    loose = cards_in(state.glory_pile, state.peril_pile)
    loose |= {card.index for card in state.shop} | {card for _, card in state.spoils}
    return [card.id for card in state.game.pack.gear if card.index in loose]


def check_room(state: Delve, hero: Hero, name: str) -> None:
    if not has_room(state, hero, gear_named(state, name)):
        raise IllegalAction("adjust-no-slot")


def give_gear(state: Delve, hero: Hero, name: str) -> None:
    """Give a card from the discards or a deck if it is there, or else from the table. It triggers nothing."""
    card = gear_named(state, name)
    hero.gear.append(card)
    if card.index in cards_in(state.glory_pile, state.peril_pile):
        heap_with(card, state.glory_pile, state.peril_pile).remove(card.index)
    elif card in state.shop:
        state.shop.remove(card)
    else:
        state.spoils.remove(next(spoil for spoil in state.spoils if spoil[1] == card.index))


def take_gear(state: Delve, hero: Hero, name: str) -> None:
    give_up(state, hero, gear_named(state, name))


def put_hero(state: Delve, hero: Hero, name: str) -> None:
    relocate(state, hero, state.game.pack.by_id[name].index, NOWHERE)
    state.notes.has_arrived = False  # a correction triggers nothing


def curse_dials(state: Delve, hero: Hero) -> list[Dial]:
    whose, facts = hero.card.id, {"hero": hero.card.id}
    borne, loose = [curse.card.id for curse in hero.curses], cards_in(state.peril_pile)
    curses = [card.id for card in state.game.pack.perils if isinstance(card, Curse) and card.index in loose]
    clocks = [turns_dial(state, hero, curse) for curse in hero.curses if curse.turns > 0]
    lift = Pick("lift", whose, facts, make_setter(state, lift_by_hand, state, hero), borne)
    fresh = [name for name in curses if name not in borne]
    return clocks + at_ease(
        state, [lift, Pick("curse", whose, facts, make_setter(state, lay_curse, state, hero), fresh)]
    )


def turns_dial(state: Delve, hero: Hero, curse: Affliction) -> Dial:
    facts, setter = {"hero": hero.card.id, "card": curse.card.id}, make_setter(state, set_turns, hero, curse.card)
    return Figure("turns", f"{hero.card.id}:{curse.card.id}", facts, setter, curse.turns, 1, MOST)


def set_turns(hero: Hero, card: Curse, turns: int) -> None:
    hero.curses = [Affliction(card, turns) if curse.card is card else curse for curse in hero.curses]


def lay_curse(state: Delve, hero: Hero, name: str) -> None:
    """Put a curse on the hero for its printed time, without triggering anything."""
    card = cast(Curse, state.game.pack.by_id[name])
    heap_with(card, state.peril_pile).remove(card.index)
    hero.curses.append(Affliction(card, card.turns))


def lift_by_hand(state: Delve, hero: Hero, name: str) -> None:
    hero.curses = [curse for curse in hero.curses if curse.card.id != name]
    discard(state, state.game.pack.by_id[name])
