"""The four guns and their ranges, in millimetres from edge to edge."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

ANY_RANGE: Final = 9999
POINT_BLANK: Final = 100


class Weapon:
    def __init__(self, id: str, shots: i64, aims: i64, point_blank: i64, close: i64, long: i64) -> None:
        self.id = id
        self.shots = shots  # a turn
        self.aims = aims  # for one shot
        self.point_blank = point_blank  # its bonus there
        self.close = close
        self.long = long

    def is_emptied_by(self, shots: i64) -> bool:
        """Only a shotgun runs dry without a natural 1: when it has fired both barrels in a turn."""
        return self is SHOTGUN and shots >= self.shots


PISTOL: Final = Weapon("pistol", shots=3, aims=1, point_blank=2, close=200, long=300)
RIFLE: Final = Weapon("rifle", shots=1, aims=2, point_blank=0, close=500, long=ANY_RANGE)
REPEATER: Final = Weapon("repeater", shots=2, aims=1, point_blank=0, close=400, long=ANY_RANGE)
SHOTGUN: Final = Weapon("shotgun", shots=2, aims=0, point_blank=4, close=200, long=200)
WEAPONS: Final = {weapon.id: weapon for weapon in (PISTOL, RIFLE, REPEATER, SHOTGUN)}
