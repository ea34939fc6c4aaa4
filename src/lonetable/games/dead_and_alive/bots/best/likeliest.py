"""Which kits get a place in the table. With companions there are millions, so the likeliest do."""

from __future__ import annotations

from math import log
from typing import Final

from lonetable.games.dead_and_alive.bots.best.kits import MOST_COMPANIONS, NONE, Bag, Kinds, Kit, Party
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES

KEPT: Final = 0.4  # roughly the share of all finds that is at hand at one moment
REPEAT: Final = 2  # more rarity for each further find of one kind
FURTHER: Final = 4  # and for each further companion


def rarity(finds: float) -> int:
    """Turn the number found in a whole crossing into a rarity. It is a logarithm, so a kit's rarities add up."""
    return max(1, round(-4 * log(KEPT * finds)))


class Census:
    """Lists kits up to some rarity. A fight never makes a kit rarer, so what it leaves of a listed kit is listed."""

    def __init__(self, kinds: Kinds, rarities: dict[int, int], packed: list[int], companion: int) -> None:
        self.room = kinds.room
        self.rarities = rarities
        self.kinds = sorted(rarities)
        self.weapons = [kind for kind in self.kinds if kinds.samples[kind].is_weapon]
        self.loaded = [kinds.of(item.loaded or item) for item in kinds.samples]
        self.packed = [self.loaded[kind] for kind in packed]
        self.companion = companion  # 0 if there are none

    def likeliest(self, most: int) -> tuple[list[Kit], bool]:
        """List at most so many of the likeliest kits, and say whether they are all that there can be."""
        rarest = self.room * (max([0, *self.rarities.values()]) + self.room * REPEAT)
        kits: list[Kit] = []
        if not self.companion:
            self.add_parties(kits, (), [], rarest, max(1, most))
            if len(kits) <= max(1, most):
                return kits, True
        for allowance in range(10 * rarest + 100):
            more: list[Kit] = []
            self.add_parties(more, (), [], allowance, max(1, most))
            if len(more) > max(1, most):
                break
            kits = more
        return kits, False

    def rarity_beside(self, kind: int, held: list[int]) -> int:
        """Return the rarity of one more item. What the character starts with is common; another has to be found."""
        found = held.count(self.loaded[kind]) - self.packed.count(self.loaded[kind])
        return 1 if found < 0 else self.rarities[kind] + found * REPEAT

    def add_parties(self, kits: list[Kit], party: Party, held: list[int], allowance: int, most: int) -> None:
        self.add_bags(kits, (), party, held, 0, allowance, most)
        if not self.companion or len(party) == MOST_COMPANIONS:
            return
        for weapon in [NONE, *self.weapons]:
            left = allowance - self.companion - FURTHER * len(party)
            left -= 0 if weapon == NONE else self.rarity_beside(weapon, held)
            more = held if weapon == NONE else [*held, self.loaded[weapon]]
            for lives in range(1, COMPANION_LIVES + 1):
                if left >= 0 and len(kits) <= most:
                    self.add_parties(kits, tuple([*party, (lives, weapon)]), more, left, most)  # noqa: C409

    def add_bags(
        self, kits: list[Kit], bag: Bag, party: Party, held: list[int], first: int, allowance: int, most: int
    ) -> None:
        kits.append((bag, party))
        for place in range(first, len(self.kinds) if len(bag) < self.room else 0):
            kind = self.kinds[place]
            left = allowance - self.rarity_beside(kind, held)
            if left >= 0 and len(kits) <= most:
                self.add_bags(kits, tuple([*bag, kind]), party, [*held, self.loaded[kind]], place, left, most)  # noqa: C409
