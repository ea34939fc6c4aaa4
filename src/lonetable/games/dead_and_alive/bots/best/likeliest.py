"""Which kits get a place in the table. With companions there are millions, so the likeliest do."""

from __future__ import annotations

from math import log
from typing import Final

from lonetable.games.dead_and_alive.bots.best.kits import MOST_COMPANIONS, NONE, Bag, Kinds, Kit, Party
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES

KEPT: Final = 0.4  # roughly the share of all finds that is at hand at one moment


def rarity(finds: float) -> int:
    """Turn the number found in a whole crossing into a rarity. It is a logarithm, so a kit's rarities add up."""
    return max(1, round(-4 * log(KEPT * finds)))


class Census:
    """Lists kits up to some rarity. A fight never makes a kit rarer, so what it leaves of a listed kit is listed."""

    def __init__(self, kinds: Kinds, rarities: dict[int, int], companion: int) -> None:
        self.room = kinds.room
        self.rarities = sorted(rarities.items())
        self.weapons = [(NONE, 0)] + [each for each in self.rarities if kinds.samples[each[0]].is_weapon]
        self.companion = companion  # 0 if there are none

    def likeliest(self, most: int) -> tuple[list[Kit], bool]:
        """List at most so many of the likeliest kits, and say whether they are all that there can be."""
        rarest = self.room * max([0] + [rare for _, rare in self.rarities])
        kits: list[Kit] = []
        for allowance in range(10 * rarest + 100 if self.companion else rarest + 1):
            more: list[Kit] = []
            self.add_parties(more, (), allowance, max(1, most))
            if len(more) > max(1, most):
                return kits, False
            kits = more
        return kits, not self.companion

    def add_parties(self, kits: list[Kit], party: Party, allowance: int, most: int) -> None:
        self.add_bags(kits, (), party, 0, allowance, most)
        if not self.companion or len(party) == MOST_COMPANIONS:
            return
        for weapon, rare in self.weapons:
            for lives in range(1, COMPANION_LIVES + 1):
                if self.companion + rare <= allowance and len(kits) <= most:
                    self.add_parties(kits, tuple([*party, (lives, weapon)]), allowance - self.companion - rare, most)  # noqa: C409

    def add_bags(self, kits: list[Kit], bag: Bag, party: Party, first: int, allowance: int, most: int) -> None:
        kits.append((bag, party))
        for place in range(first, len(self.rarities) if len(bag) < self.room else 0):
            kind, rare = self.rarities[place]
            if rare <= allowance and len(kits) <= most:
                self.add_bags(kits, tuple([*bag, kind]), party, place, allowance - rare, most)  # noqa: C409
