"""The four gangs: their ranks' figures, and what each rank may carry."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.weapons import PISTOL, REPEATER, RIFLE, SHOTGUN, Weapon

GOOD: Final = 0
BAD: Final = 1


class Rank:
    def __init__(self, id: str, rep: i64, hits: i64, nerve: i64, shoot: i64, brawl: i64, weapons: list[Weapon]) -> None:
        self.id = id
        self.rep = rep
        self.hits = hits
        self.nerve = nerve
        self.shoot = shoot
        self.brawl = brawl
        self.weapons = [PISTOL] + weapons


class Gang:
    def __init__(self, id: str, suit: str, citizens: i64, shotguns: i64, ranks: list[Rank]) -> None:
        self.id = id
        self.suit = suit
        self.citizens = citizens  # at most
        self.shotguns = shotguns  # among its dudes, at most
        self.ranks = {rank.id: rank for rank in ranks}


# Each row: reputation, hits, nerve, shoot, brawl, and the weapons allowed beside a pistol.
LAWMEN: Final = Gang("lawmen", "spades", citizens=4, shotguns=2, ranks=[
    Rank("boss",    6, 5, 2, +1,  0, []),
    Rank("gunhand", 5, 4, 3, +2,  0, []),
    Rank("dude",    2, 4, 4,  0,  0, [REPEATER, RIFLE, SHOTGUN]),
    Rank("citizen", 1, 3, 6, -1, -1, [SHOTGUN]),
])  # fmt: skip
COWBOYS: Final = Gang("cowboys", "hearts", citizens=2, shotguns=1, ranks=[
    Rank("boss",    6, 5, 2, +1, +1, [REPEATER, RIFLE]),
    Rank("gunhand", 5, 4, 3, +2,  0, [REPEATER, RIFLE]),
    Rank("dude",    2, 4, 4,  0,  0, [REPEATER, RIFLE, SHOTGUN]),
    Rank("citizen", 1, 3, 6,  0,  0, [RIFLE]),
])  # fmt: skip
OUTLAWS: Final = Gang("outlaws", "clubs", citizens=2, shotguns=2, ranks=[
    Rank("boss",    6, 5, 2, +1, +1, [REPEATER]),
    Rank("gunhand", 5, 4, 3, +2,  0, []),
    Rank("dude",    2, 4, 4,  0,  0, [REPEATER, SHOTGUN]),
    Rank("citizen", 1, 3, 6, -1, -1, [SHOTGUN]),
])  # fmt: skip
DESPERADOS: Final = Gang("desperados", "diamonds", citizens=4, shotguns=1, ranks=[
    Rank("boss",    6, 5, 2, +1, +1, []),
    Rank("gunhand", 5, 4, 3, +2,  0, []),
    Rank("dude",    2, 4, 3,  0,  0, [REPEATER, RIFLE, SHOTGUN]),
    Rank("citizen", 1, 3, 5, -1, -1, [RIFLE]),
])  # fmt: skip
GANGS: Final = {gang.id: gang for gang in (LAWMEN, COWBOYS, OUTLAWS, DESPERADOS)}
