"""How sure a measured rate is."""

from math import sqrt

Z_95 = 1.959963984540054


def wilson(hits: int, tries: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest for rates near 0 and 1."""
    if tries == 0:
        return 0.0, 1.0
    centre = hits + Z_95**2 / 2
    margin = Z_95 * sqrt(hits * (tries - hits) / tries + Z_95**2 / 4)
    scale = tries + Z_95**2
    return (0.0 if hits == 0 else (centre - margin) / scale), (1.0 if hits == tries else (centre + margin) / scale)
