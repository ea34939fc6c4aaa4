"""A position as a row of numbers, for a pack that the solver's table can't hold."""

from __future__ import annotations

from math import log, sqrt

from lonetable.games.dead_and_alive.bots.best.route import buildings_left
from lonetable.games.dead_and_alive.bots.steady import abilities_worth
from lonetable.games.dead_and_alive.chances.rolls import faces_from
from lonetable.games.dead_and_alive.rules.fight import armour_of, needed_roll
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS

FARTHEST = 60  # buildings; with no way out there are more


def features(state: Crossing) -> list[float]:
    bag, fight = state.hero.bag, state.fight
    left = min(FARTHEST, buildings_left(state)) + (1 if state.visit.contents is None and state.visit.before else 0)
    weapons = [item for item in bag if item.works]
    kills = max([faces_from(int(needed_roll(state, weapon, False))) for weapon in [FISTS, *weapons]])
    enemies, party = float(fight.zombies()), float(len(state.companions))
    wounds = float(fight.enemy.wounds) * enemies * (6 / kills - 1 + max(0.0, enemies - 1 - party) * 3 / kills)
    lives = float(state.hero.lives) + sum([int(item.heals) for item in bag])
    spread, ahead = sqrt(1 + left + enemies), min(1.0, left / 4)
    return [
        1.0,
        log(lives),
        min(lives / spread, 12.0),
        min(wounds / spread, 12.0),
        min(wounds / float(state.hero.lives), 3.0),
        spread,
        1 / (1 + left + enemies),
        ahead * max([0] + [int(item.bonus) for item in weapons]),
        ahead * min(len(weapons), 3),
        ahead * sum([item.loaded is None and not item.works for item in bag]),
        min(sum([int(each.lives) for each in state.companions]) / spread, 6.0),
        ahead * (armour_of(state) is not None),
        ahead * max(-3.0, min(3.0, sum([int(abilities_worth(item)) for item in bag]) / 20)),
    ]
