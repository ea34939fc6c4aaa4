"""What a player may correct by hand: a hero's figures, gear and location, and a monster's life."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from lonetable.common.errors import IllegalAction
from lonetable.core.adjusting import Dial, Figure, Pick
from lonetable.games.dungeon.rules.bookkeeping import give_up, has_room, relocate, remove_foe
from lonetable.games.dungeon.rules.cards import NOWHERE, Gear
from lonetable.games.dungeon.rules.fights import FIGHT_ON, ChooseInFight
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL, SITTING, Foe, Hero
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import AnswerTrade
from lonetable.games.dungeon.rules.turn import CARRY_ON, ChooseAction

MOST = 99
MOST_POINTS = 20


def delve_dials(state: Delve) -> list[Dial]:
    if state.round == 0:
        return []
    heroes = state.heroes[state.seat :] + state.heroes[: state.seat]
    dials = [dial for hero in heroes if not hero.is_dead for dial in hero_dials(state, hero)] + foe_dials(state)
    # An offer's price and card were checked when it was made.
    return [dial.only_if(not isinstance(state.step, AnswerTrade), "adjust-in-trade") for dial in dials]


def is_choosing_action(state: Delve) -> bool:
    """Whether no step is half done, so that a card or a piece may come or go. Otherwise only figures may change."""
    return isinstance(state.step, ChooseAction | ChooseInFight)


def make_setter(state: Delve, change: Callable[..., object], *subjects: Any) -> Callable[[Any], None]:
    """Make a dial's setter. It asks the hero again, since the change may end a fight or leave the shop short."""

    def set_value(value: Any) -> None:
        if is_choosing_action(state):
            state.push(FIGHT_ON if isinstance(state.pop(), ChooseInFight) else CARRY_ON)
        change(*subjects, value)

    return set_value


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
    return figures + [dial.only_if(is_choosing, "adjust-at-ease") for dial in pieces]


def gear_named(state: Delve, name: str) -> Gear:
    return cast(Gear, state.game.pack.by_id[name])


def heaps(state: Delve) -> list[list[int]]:
    piles = state.glory_pile, state.peril_pile
    return [heap for pile in piles for heap in (pile.discards, pile.deck.shuffled, pile.deck.bottom)]


def loose_gear(state: Delve) -> list[str]:
    """List the cards that no hero holds. Anyone can tell which these are from the table."""
    loose = {card for heap in heaps(state) for card in heap}
    loose |= {card.index for card in state.shop} | {card for _, card in state.spoils}
    return [card.id for card in state.game.pack.gear if card.index in loose]


def check_room(state: Delve, hero: Hero, name: str) -> None:
    if not has_room(state, hero, gear_named(state, name)):
        raise IllegalAction("adjust-no-slot")


def give_gear(state: Delve, hero: Hero, name: str) -> None:
    """Give a card from the discards or a deck if it is there, or else from the table. It triggers nothing."""
    card = gear_named(state, name)
    hero.gear.append(card)
    if heap := next((heap for heap in heaps(state) if card.index in heap), None):
        heap.remove(card.index)
    elif card in state.shop:
        state.shop.remove(card)
    else:
        state.spoils.remove(next(spoil for spoil in state.spoils if spoil[1] == card.index))


def take_gear(state: Delve, hero: Hero, name: str) -> None:
    give_up(state, hero, gear_named(state, name))


def put_hero(state: Delve, hero: Hero, name: str) -> None:
    relocate(state, hero, state.game.pack.by_id[name].index, NOWHERE)


def foe_dials(state: Delve) -> list[Dial]:
    dials: list[Dial] = []
    met: Counter[str] = Counter()
    for foe in state.foes.values():
        name = foe.card.id
        met[name] += 1
        facts = {"monster": name, "location": state.location(foe.owner).id if foe.role == SITTING else None}
        may_go = is_choosing_action(state) and (state.hero().foe == foe.key or is_left_alone(state, foe))
        whose, setter = name if met[name] == 1 else f"{name}:{met[name]}", make_setter(state, set_foe, state, foe)
        dials.append(Figure("monster", whose, facts, setter, foe.life, 0 if may_go else 1, foe.card.life))
    return dials


def is_left_alone(state: Delve, foe: Foe) -> bool:
    return foe.role == SITTING and all(hero.foe != foe.key for hero in state.heroes)


def set_foe(state: Delve, foe: Foe, life: int) -> None:
    """Set a monster's life. At 0 it is slain by the hero who fights it, or else just discarded."""
    foe.life = life
    if life == 0 and is_left_alone(state, foe):
        remove_foe(state, foe)
