"""What can be done with things outside a fight."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dead_and_alive.rules.abilities import can_fire, set_off
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES, HERO, SEAT
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import Item
from lonetable.games.dead_and_alive.rules.vocabulary import ON_USE


def offer_bag(state: Crossing, legal: list[Action]) -> None:
    hero, companions = state.hero, state.companions
    for place in range(i64(len(hero.bag))):
        item = hero.bag[place]
        if hero.place_of(item) < place:
            continue
        if item.heals > 0 or (item.is_usable and has_a_use(state, item)):
            legal.append(state.game.uses[item.index])
        if item.loaded is not None and hero.has(item.supply):
            legal.append(Load(item, HERO))
        for who in range(1, len(companions) + 1):
            if item.heals > 0:
                legal.append(Use(item, who))
            if item.is_weapon and companions[who - 1].weapon is None:
                legal.append(Give(item, who))
        legal.append(state.game.drops[item.index])
    for who in range(1, len(companions) + 1):
        weapon = companions[who - 1].weapon
        if weapon is None:
            continue
        if weapon.loaded is not None and hero.has(weapon.supply):
            legal.append(Load(weapon, who))
        if not state.is_overfull():
            legal.append(Take(weapon, who))


def has_a_use(state: Crossing, item: Item) -> bool:
    return any(ability.trigger == ON_USE and can_fire(state, ability, None) for ability in item.abilities)


class BagAction(Action):
    def __init__(self, item: Item, who: i64) -> None:
        self.item = item
        self.who = who


class Use(BagAction):
    def words(self) -> list[str]:
        return ["use", self.item.id] if self.who == HERO else ["use", self.item.id, str(self.who)]

    def healing(self, state: Crossing) -> i64:
        if not state.game.life_cap:
            return self.item.heals
        if self.who == HERO:
            return min(self.item.heals, state.game.lives - state.hero.lives)
        return min(self.item.heals, COMPANION_LIVES - state.companions[self.who - 1].lives)

    def do(self, state: Crossing) -> None:
        healed = self.healing(state)
        state.hero.lose(self.item)
        if self.who == HERO:
            state.hero.lives += healed
        else:
            state.companions[self.who - 1].lives += healed
        if state.heard:
            state.tell("used", SEAT, item=self.item.id, who=self.who, healed=healed)
        if self.item.is_usable and self.who == HERO:
            set_off(state, self.item, ON_USE, None)


class Load(BagAction):
    """`item` is the empty weapon."""

    def weapon(self) -> Item:
        assert self.item.loaded is not None
        return self.item.loaded

    def words(self) -> list[str]:
        return ["load", self.weapon().id if self.who == HERO else str(self.who)]

    def do(self, state: Crossing) -> None:
        state.hero.lose(self.item.supply)
        if self.who == HERO:
            state.hero.replace(self.item, self.weapon())
        else:
            state.companions[self.who - 1].weapon = self.weapon()
        if state.heard:
            state.tell("loaded", SEAT, weapon=self.weapon().id, who=self.who)


class Give(BagAction):
    def words(self) -> list[str]:
        return ["give", self.item.id, str(self.who)]

    def do(self, state: Crossing) -> None:
        state.hero.lose(self.item)
        state.companions[self.who - 1].weapon = self.item
        if state.heard:
            state.tell("gave", SEAT, weapon=self.item.id, who=self.who)


class Take(BagAction):
    def words(self) -> list[str]:
        return ["take", str(self.who)]

    def do(self, state: Crossing) -> None:
        state.companions[self.who - 1].weapon = None
        state.hero.bag.append(self.item)
        if state.heard:
            state.tell("took", SEAT, weapon=self.item.id, who=self.who)


class Drop(BagAction):
    def __init__(self, item: Item) -> None:
        super().__init__(item, HERO)

    def words(self) -> list[str]:
        return ["drop", self.item.id]

    def do(self, state: Crossing) -> None:
        state.hero.lose(self.item)
        if state.heard:
            state.tell("dropped", SEAT, item=self.item.id)
