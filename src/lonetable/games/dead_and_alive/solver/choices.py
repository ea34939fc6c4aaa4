"""Finds the best option of many choices at once, with NumPy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Places = NDArray[np.intp]
Result = tuple[float, int]  # its chance, and the place of its value


@dataclass(frozen=True)
class Choices:
    """Choices in flat arrays. Each choice has some options, and each option has some results."""

    first_options: Places  # by choice
    options: Places  # by result, as are the next two
    chances: Values
    places: Places

    @classmethod
    def of(cls, choices: Iterable[Iterable[Iterable[Result]]]) -> "Choices":
        first_options: list[int] = []
        options: list[int] = []
        results: list[Result] = []
        count = 0
        for choice in choices:
            first_options.append(count)
            for option in choice:
                results += option
                options += [count] * (len(results) - len(options))
                count += 1
        chances = np.array([chance for chance, _ in results], np.float64)
        places = np.array([place for _, place in results], np.intp)
        return cls(np.array(first_options, np.intp), np.array(options, np.intp), chances, places)

    def shifted(self, by: Places | int) -> "Choices":
        return replace(self, places=self.places + by)

    def owners(self) -> Places:
        """The choice that each result belongs to."""
        return np.searchsorted(self.first_options, self.options, side="right") - 1

    def without_loops(self, own_places: Places) -> "Choices":
        """Remove each result that leads back to its own choice, and scale up the option's other results."""
        loops = self.places == own_places[self.owners()]
        if not loops.any():
            return self
        leaves = 1 - np.bincount(self.options, self.chances * loops)
        return replace(self, chances=np.where(loops, 0, self.chances / leaves[self.options]))

    def best(self, values: Values) -> Values:
        worths = values.take(self.places)
        if len(self.options) > self.options[-1] + 1:
            worths *= self.chances
            worths = np.bincount(self.options, worths).astype(np.float64, copy=False)
        best: Values = np.maximum.reduceat(worths, self.first_options)
        return best
