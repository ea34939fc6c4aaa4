"""A kit is what the hero has besides lives: the bag and the companions. Items that play alike are one kind."""

from __future__ import annotations

from typing import Final

from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import Item

Bag = tuple[int, ...]  # kinds, sorted
Party = tuple[tuple[int, int], ...]  # each companion's lives and weapon
Kit = tuple[Bag, Party]
Change = tuple[Kit, int]  # with the lives that the hero gains

NONE: Final = -1
MOST_COMPANIONS: Final = 3  # in a kit that the table holds


def plus(bag: Bag, kind: int) -> Bag:
    return bag if kind == NONE else tuple(sorted([*bag, kind]))


def minus(bag: Bag, kind: int) -> Bag:
    place = bag.index(kind)
    return bag[:place] + bag[place + 1 :]


def changed(party: Party, place: int, lives: int, weapon: int) -> Party:
    """Give one companion these lives and this weapon. One without lives leaves."""
    members = list(party)
    if lives > 0:
        members[place] = (min(lives, COMPANION_LIVES), weapon)
    else:
        members.pop(place)
    return tuple(members)


def likeness(item: Item, supplies: list[Item]) -> str:
    if item.loaded is not None:
        return f"empty {likeness(item.loaded, supplies)}"
    traits = [item.is_weapon, item.bonus, item.is_gun, item.is_noisy, item.heals, item.burns, item.supply]
    return f"{traits}{item.id if item in supplies else ''}"


class Kinds:
    """Sorts a pack's items into kinds that play alike.

    Without `life_cap` it is never worse to heal at once, so an item that only heals counts as lives and has no kind.
    """

    def __init__(self, game: DeadAndAlive) -> None:
        self.room = int(game.bag)
        self.samples: list[Item] = []
        self.by_item: list[int] = []
        items = list(game.pack.items.values())
        supplies = [item.supply for item in items if item.supply is not None]
        known: dict[str, int] = {}
        for item in items:
            if item.heals > 0 and not (game.life_cap or item.is_weapon or item.burns or item in supplies):
                self.by_item.append(NONE)
                continue
            self.by_item.append(known.setdefault(likeness(item, supplies), len(known)))
            if len(known) > len(self.samples):
                self.samples.append(item)
        self.description = f"{list(known)}"

    def of(self, item: Item | None) -> int:
        return NONE if item is None or item.index < 0 else self.by_item[item.index]

    def kit_of(self, state: Crossing) -> Kit:
        bag = [self.by_item[item.index] for item in state.hero.bag if self.by_item[item.index] != NONE]
        bag.sort()
        party = [(int(min(each.lives, COMPANION_LIVES)), self.of(each.weapon)) for each in state.companions]
        return tuple(bag), tuple(party)

    def unused_healing(self, state: Crossing) -> int:
        lives = 0
        for item in state.hero.bag:
            if self.by_item[item.index] == NONE:
                lives += int(item.heals)
        return lives

    def without_fuel(self, kit: Kit) -> Kit | None:
        for kind in kit[0]:
            if self.samples[kind].burns:
                return minus(kit[0], kind), kit[1]
        return None

    def healings(self, kit: Kit, heals: int) -> list[Change]:
        bag, party = kit
        changes: list[Change] = [(kit, heals)]
        for place, (lives, weapon) in enumerate(party):
            changes.append(((bag, changed(party, place, lives + heals, weapon)), 0))
        return changes

    def tidyings(self, kit: Kit) -> list[Change]:
        """Using, loading and giving, each of which frees a place in the bag."""
        bag, party = kit
        changes: list[Change] = []
        for kind in dict.fromkeys(bag):
            item, rest = self.samples[kind], minus(bag, kind)
            if item.heals > 0:
                changes += self.healings((rest, party), int(item.heals))
            if item.loaded is not None and self.of(item.supply) in rest:
                changes.append(((plus(minus(rest, self.of(item.supply)), self.of(item.loaded)), party), 0))
            for place, (lives, weapon) in enumerate(party):
                if weapon == NONE and item.is_weapon:
                    changes.append(((rest, changed(party, place, lives, kind)), 0))
                elif weapon != NONE and self.samples[weapon].supply is item and not self.samples[weapon].works:
                    changes.append(((rest, changed(party, place, lives, self.of(self.samples[weapon].loaded))), 0))
        return changes

    def takings(self, kit: Kit) -> list[Change]:
        bag, party = kit
        return [
            ((plus(bag, weapon), changed(party, place, lives, NONE)), 0)
            for place, (lives, weapon) in enumerate(party)
            if weapon != NONE
        ]

    def losses(self, kit: Kit) -> list[Change]:
        """Ways to count a kit as a smaller one. A companion who is left out lends the hero lives and weapon."""
        bag, party = kit
        changes: list[Change] = [((minus(bag, kind), party), 0) for kind in dict.fromkeys(bag)]
        if len(bag) <= self.room:
            for place, (lives, weapon) in enumerate(party):
                if weapon != NONE:
                    changes.append(((bag, changed(party, place, lives, NONE)), 0))
                kept = plus(bag, weapon) if len(bag) < self.room else bag
                changes.append(((kept, changed(party, place, 0, NONE)), lives))
        return changes
