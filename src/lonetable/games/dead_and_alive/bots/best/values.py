"""Reads the solver's table, and estimates the positions that lie outside it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from lonetable.games.dead_and_alive.bots.best.cells import Cells
from lonetable.games.dead_and_alive.bots.best.kits import NONE, Kit
from lonetable.games.dead_and_alive.bots.best.layout import AT_REST, SPREAD, TableLayout
from lonetable.games.dead_and_alive.bots.best.route import NO_WAY
from lonetable.games.dead_and_alive.rules.state import Crossing

MOST_REMEMBERED: Final = 50_000
FURTHER_COMPANION: Final = 0.4  # the weight of each but the best, which about fits played games
CELL_PRECISION: Final = 1e-7
ARMED: Final = 0.01  # for each point of bonus, so that companions get weapons even where the table can't tell


class Values:
    def __init__(self, layout: TableLayout, cells: Sequence[float]) -> None:
        self.layout = layout
        self.kinds = layout.kinds
        self.cells = Cells(layout, cells)
        self.stand_ins: dict[tuple[Kit, bool], list[tuple[int, int]]] = {}

    def of(self, state: Crossing, left: int, moment: int) -> float:
        kit, lives, healing = self.kinds.kit_of(state), int(state.hero.lives), self.kinds.unused_healing(state)
        healed = self.at(left, lives + healing, moment, kit)
        # Healing that is carried into a fight helps only those who live through it.
        return healed if moment == AT_REST or healing == 0 else (healed + self.at(left, lives, moment, kit)) / 2

    def at(self, left: int, lives: int, moment: int, kit: Kit) -> float:
        layout = self.layout
        if left >= NO_WAY:
            return 0.0
        if left > layout.buildings:
            last, before = (
                self.at(layout.buildings, lives, moment, kit),
                self.at(layout.buildings - 1, lives, moment, kit),
            )
            return beyond(last, before, left - layout.buildings)
        if moment > layout.most_zombies:
            last, before = (
                self.at(left, lives, layout.most_zombies, kit),
                self.at(left, lives, layout.most_zombies - 1, kit),
            )
            return beyond(last, before, moment - layout.most_zombies)
        if len(kit[1]) > 1 and moment <= AT_REST:
            return self.with_party(left, lives, moment, kit)
        best = 0.0
        for place, gained in self.places(kit, moment == AT_REST):
            # The hero strikes first, so on a last life no number of companions is a shield.
            lent = min(gained, lives // 2) if kit[1] else gained
            best = max(best, self.cells.chance(left, min(lives + lent, layout.heights[left]), moment, place))
        return best + (1 - best) * best * ARMED * self.uncounted_bonus(kit) if kit[1] else best

    def with_party(self, left: int, lives: int, moment: int, kit: Kit) -> float:
        """Estimate a party of two or more between fights, from what each companion alone does to the odds to win.

        The table holds too few such parties, and by the nearest smaller ones a wound or a loss can look like a gain.
        """
        bag, party = kit
        alone = self.at(left, lives, moment, (bag, ()))
        singly = [self.at(left, lives, moment, (bag, (companion,))) for companion in party]
        if alone <= 0 or max(singly) >= 1:
            return max(singly)
        singly.sort()
        odds = odds_of(singly.pop())
        for chance in singly:
            odds *= (odds_of(chance) / odds_of(alone)) ** FURTHER_COMPANION
        return odds / (1 + odds)

    def uncounted_bonus(self, kit: Kit) -> int:
        if kit in self.layout.places:
            return 0
        return sum([int(self.kinds.samples[weapon].bonus) for _, weapon in kit[1] if weapon != NONE])

    def places(self, kit: Kit, may_tidy: bool) -> list[tuple[int, int]]:
        found = self.stand_ins.get((kit, may_tidy))
        if found is None:
            if len(self.stand_ins) >= MOST_REMEMBERED:
                self.stand_ins.clear()
            found = self.stand_ins[kit, may_tidy] = self.layout.stand_ins(kit, may_tidy)
        return found

    def in_ruins(self, left: int, lives: int, kit: Kit) -> float:
        """Value being at rest in ruins, from which a Molotov can be thrown at no risk."""
        thrown = self.kinds.without_fuel(kit) if self.layout.game.molotovs and 0 < left < NO_WAY else None
        return max(
            self.at(left, lives, AT_REST, kit), 0.0 if thrown is None else self.after_fire(left - 1, lives, thrown)
        )

    def after_fire(self, left: int, lives: int, kit: Kit) -> float:
        value = 0.0
        for cleared, chance in enumerate(SPREAD):
            value += chance * self.in_ruins(max(0, left - cleared), lives, kit)
        return value


def odds_of(chance: float) -> float:
    return chance / max(1 - chance, CELL_PRECISION)


def beyond(last: float, before: float, steps: int) -> float:
    """Extrapolate: each further building or zombie is taken to cost the same share as the last."""
    return last * min(1.0, last / before) ** steps if before > 0 else 0.0
