"""Fills the table, from the last building back to the first."""

from collections.abc import Iterable, Iterator

import numpy as np

from lonetable.games.dead_and_alive.bots.best.cells import CODES_IN_ONE, HIGHEST_CODE, LOWEST_CODE
from lonetable.games.dead_and_alive.bots.best.kits import NONE, Change, plus
from lonetable.games.dead_and_alive.bots.best.layout import OWN_FIRE, SPREAD, TableLayout
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES
from lonetable.games.dead_and_alive.solver.choices import Choices, Values
from lonetable.games.dead_and_alive.solver.fights import Fights


class Solver:
    """Values here are by lives and kit."""

    def __init__(self, layout: TableLayout) -> None:
        self.layout = layout
        kinds, kits = layout.kinds, layout.kits
        self.fights = Fights(layout)
        self.tidying = self.choices([(kit, 0), *kinds.tidyings(kit), *kinds.takings(kit)] for kit in kits)
        self.finds = [
            (chance, self.choices([((plus(bag, kind), party), 0)] for bag, party in kits))
            for kind, chance in layout.finds.items()
        ] + [
            (chance, self.choices(kinds.healings(kit, heals) for kit in kits))
            for heals, chance in layout.healings.items()
        ]
        if layout.survivor:
            joined = ([((bag, (*party, (COMPANION_LIVES, NONE))), 0)] for bag, party in kits)
            self.finds.append((layout.survivor, self.choices(joined)))
        self.most_gained = max(each.places.max() for each in (self.tidying, *(each for _, each in self.finds))) // len(
            kits
        )
        thrown = {place: kinds.without_fuel(kit) for place, kit in enumerate(kits) if layout.game.molotovs}
        self.throwers = [place for place, kit in thrown.items() if kit is not None]
        self.thrown = [layout.places[kit] for kit in thrown.values() if kit is not None]

    def choices(self, changes_by_kit: Iterable[list[Change]]) -> Choices:
        width, stand_ins = len(self.layout.kits), self.layout.stand_ins
        return Choices.of(
            [[(1.0, (lives + more) * width + place)] for kit, lives in changes for place, more in stand_ins(kit, True)]
            for changes in changes_by_kit
        )

    def choose(self, choices: Choices, values: Values, height: int) -> Values:
        """Take the best of each choice, for each number of lives. Lives above the table's top row count as that row."""
        flat = values[np.minimum(np.arange(height + self.most_gained), len(values) - 1)].reshape(-1)
        return np.array([choices.best(flat[lives * values.shape[1] :]) for lives in range(height)])

    def layers(self) -> Iterator[bytes]:
        """Yield the cells for each number of buildings left, by lives, moment (moving on first) and kit."""
        layout = self.layout
        moving_on = np.ones((layout.heights[0], len(layout.kits)))
        in_ruins = [moving_on] * len(SPREAD)  # for the last few layers, the latest first
        for left in range(layout.buildings + 1):
            after_fire = sum(
                (chance * each[:, self.thrown] for chance, each in zip(SPREAD, in_ruins, strict=True)), 0.0
            )
            at_rest = self.tidy(self.or_fire(moving_on, (1 - OWN_FIRE) * after_fire))
            in_ruins = [self.or_fire(at_rest, after_fire), *in_ruins[:-1]] if self.throwers else in_ruins
            rounds = self.fights.solve(at_rest)
            yield self.stored(moving_on[:, None], rounds)
            if left < layout.buildings:
                height = layout.heights[left + 1]
                moving_on = np.zeros((height, len(layout.kits)))
                for zombies, chance in layout.zombies.items():
                    moving_on += chance * rounds[:height, zombies]
                for chance, choices in self.finds:
                    moving_on += chance * self.choose(choices, at_rest, height)

    def stored(self, *moments: Values) -> bytes:
        """Join one layer's moments, in the form that `Cells` reads."""
        if not self.layout.is_compact:
            return np.concatenate(moments, axis=1, dtype=np.float32).tobytes()
        rows = np.array(self.layout.kept_lives) - 1
        chances = np.concatenate([each[rows] for each in moments], axis=1).clip(0, 1)
        with np.errstate(divide="ignore"):
            codes: Values = np.rint(CODES_IN_ONE * np.log(chances / (1 - chances)))
        return codes.clip(LOWEST_CODE, HIGHEST_CODE).astype(np.int16).tobytes()

    def or_fire(self, values: Values, after_fire: Values | float) -> Values:
        if not self.throwers:
            return values
        better = values.copy()
        better[:, self.throwers] = np.maximum(values[:, self.throwers], after_fire)
        return better

    def tidy(self, values: Values) -> Values:
        while not np.array_equal(better := self.choose(self.tidying, values, len(values)), values):
            values = better
        return values
