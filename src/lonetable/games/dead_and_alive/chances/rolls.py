"""The chances of single rolls, from the rules' numbers. The odds, the solver and the bots all build on these."""

from __future__ import annotations

from typing import Final

from lonetable.core.dice import D6, TWO_D6
from lonetable.games.dead_and_alive.rules.fight import FUMBLE_ON, NOISE_ON, lowest_kill, makes_noise, miss_wounds
from lonetable.games.dead_and_alive.rules.fire import CATCHES_ON
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

ONE_FACE: Final = 1 / D6.highest
CATCHES: Final = CATCHES_ON * ONE_FACE  # that fire spreads to one neighbour
TABLE_ROWS: Final = [ways / len(TWO_D6.throws) for _, ways in TWO_D6.results]  # that each row of a table is rolled


def faces_from(lowest: int) -> int:
    """Count the die's faces that show this or more."""
    return D6.highest + 1 - lowest


class AttackChances:
    """What one way to attack may bring. It either kills, misses, or fumbles and spoils the weapon."""

    def __init__(self, game: DeadAndAlive, item: Item, from_afar: bool) -> None:
        self.weapon = item.index  # -1 for fists
        self.from_afar = from_afar
        self.kills = faces_from(lowest_kill(game, item, from_afar)) * ONE_FACE
        self.spoils = 0.0 if item is FISTS else FUMBLE_ON * ONE_FACE
        self.misses = 1 - self.kills - self.spoils
        self.noise = NOISE_ON * ONE_FACE if makes_noise(game, item) else 0.0
        self.wounds = miss_wounds(from_afar)  # to the attacker, unless it kills


def ways_to_attack(game: DeadAndAlive, item: Item) -> list[AttackChances]:
    if not item.works:
        return []
    return [AttackChances(game, item, False)] + ([AttackChances(game, item, True)] if item.is_gun else [])
