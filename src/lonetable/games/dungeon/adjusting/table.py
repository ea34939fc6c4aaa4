"""Corrections to what the heroes share: monsters' life, the wards on the map, and the shop."""

from __future__ import annotations

from collections import Counter
from typing import cast

from lonetable.core.adjusting import Dial, Figure, Pick
from lonetable.games.dungeon.adjusting.piles import cards_in, exchange
from lonetable.games.dungeon.adjusting.timing import is_choosing_action, make_setter
from lonetable.games.dungeon.rules.bookkeeping import remove_foe
from lonetable.games.dungeon.rules.cards import Gear
from lonetable.games.dungeon.rules.encounters import is_safe
from lonetable.games.dungeon.rules.pieces import SITTING, Foe
from lonetable.games.dungeon.rules.state import Delve


def foe_dials(state: Delve) -> list[Dial]:
    dials: list[Dial] = []
    met: Counter[str] = Counter()
    for foe in state.foes.values():
        name = foe.card.id
        met[name] += 1
        facts = {"monster": name, "location": state.location(foe.owner).id if foe.role == SITTING else None}
        may_go = is_choosing_action(state) and (state.hero().foe == foe.key or is_left_alone(state, foe))
        whose, setter = name if met[name] == 1 else f"{name}:{met[name]}", make_setter(state, set_foe, state, foe)
        dials.append(Figure("monster", whose, facts, setter, foe.life, 0 if may_go else 1, foe.full_life()))
    return dials


def is_left_alone(state: Delve, foe: Foe) -> bool:
    return foe.role == SITTING and all(hero.foe != foe.key for hero in state.heroes)


def set_foe(state: Delve, foe: Foe, life: int) -> None:
    """Set a monster's life. At 0 it is slain by the hero who fights it, or else just discarded."""
    foe.life = life
    if life == 0 and is_left_alone(state, foe):
        remove_foe(state, foe)


def ward_dials(state: Delve) -> list[Dial]:
    """A hero's own count of wards is a dial apart, and these leave it alone."""
    bare = [state.location(place).id for place in state.layout.places if not is_safe(state, place)]
    warded = [state.location(place).id for place in state.wards]
    return [
        Pick("ward", "", {}, make_setter(state, set_ward, state), bare),
        Pick("unward", "", {}, make_setter(state, clear_ward, state), warded),
    ]


def set_ward(state: Delve, name: str) -> None:
    state.wards.append(state.game.pack.by_id[name].index)


def clear_ward(state: Delve, name: str) -> None:
    state.wards.remove(state.game.pack.by_id[name].index)


def shop_dials(state: Delve) -> list[Dial]:
    loose = cards_in(state.glory_pile)
    others = [card.id for card in state.game.pack.gear if card.index in loose]
    return [
        Pick("shop", card.id, {"card": card.id}, make_setter(state, restock, state, card), [card.id, *others], card.id)
        for card in dict.fromkeys(state.shop)
    ]


def restock(state: Delve, card: Gear, name: str) -> None:
    other = cast(Gear, state.game.pack.by_id[name])
    exchange(state.glory_pile, other, card)
    state.shop[state.shop.index(card)] = other
