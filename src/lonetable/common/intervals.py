"""Confidence intervals for measured rates."""

from dataclasses import dataclass
from math import hypot, sqrt

Z_95 = 1.959963984540054


def wilson(hits: int, tries: int, z: float = Z_95) -> tuple[float, float]:
    """Return Wilson's score interval, by default at 95%. It stays accurate for rates near 0 and 1."""
    if tries == 0:
        return 0.0, 1.0
    centre = hits + z**2 / 2
    margin = z * sqrt(hits * (tries - hits) / tries + z**2 / 4)
    scale = tries + z**2
    return (0.0 if hits == 0 else (centre - margin) / scale), (1.0 if hits == tries else (centre + margin) / scale)


@dataclass(frozen=True)
class Rate:
    hits: int
    tries: int

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.hits, self.tries)

    def data(self) -> dict[str, float]:
        low, high = self.interval
        return {"rate": self.value, "low": low, "high": high}

    def gap_to(self, base: "Rate") -> tuple[float, float, float]:
        """Return this rate minus the other, and the two ends of Newcombe's 95% interval for that difference."""
        (low, high), (base_low, base_high), gap = self.interval, base.interval, self.value - base.value
        return (
            gap,
            gap - hypot(self.value - low, base_high - base.value),
            gap + hypot(high - self.value, base.value - base_low),
        )
