"""A position as a row of numbers, for a pack that the solver's table can't hold."""

from __future__ import annotations

from math import log, sqrt

from lonetable.games.dead_and_alive.bots.best.route import buildings_left
from lonetable.games.dead_and_alive.bots.steady import abilities_worth, likely_wounds
from lonetable.games.dead_and_alive.rules.city import EXIT, STRAIGHT, column_of, row_of
from lonetable.games.dead_and_alive.rules.explore import Explore
from lonetable.games.dead_and_alive.rules.fight import armour_of
from lonetable.games.dead_and_alive.rules.state import Crossing

USUAL_MENACE = 70
FARTHEST = 60  # buildings; with no way out there are more


def features(state: Crossing) -> list[float]:
    bag, fight = state.hero.bag, state.fight
    left = min(FARTHEST, buildings_left(state)) + (1 if state.visit.contents is None and state.visit.before else 0)
    weapons = [item for item in bag if item.works]
    enemies = float(fight.zombies())
    wounds = likely_wounds(state)
    lives = float(state.hero.lives) + sum([int(item.heals) for item in bag])
    spread, ahead = sqrt(1 + left + enemies), min(1.0, left / 4)
    return [
        *(scouting_features(state, spread) if state.game.scouts else []),
        *(bait_features(state, spread, wounds) if state.game.flee else []),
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


def scouting_features(state: Crossing, spread: float) -> list[float]:
    """Return the menace of the safest way on, and how many of the steps ahead offer a choice."""
    cell = state.visit.cell
    ahead = [int(cell + way.offset) for way in STRAIGHT if way.offset < 0 and not state.visited.has(cell + way.offset)]
    known = [0 if state.burnt.has(each) else int(state.scouted[each].menace) for each in ahead if each in state.scouted]
    is_choosing = isinstance(state.step, Explore) and len(known) > 0
    menace = (min(known) - USUAL_MENACE) / USUAL_MENACE if is_choosing else 0.0
    return [menace / spread, menace / float(state.hero.lives), min(int(row_of(cell)), int(column_of(cell))) / spread]


def bait_features(state: Crossing, spread: float, wounds: float) -> list[float]:
    things = len(state.hero.bag)
    can_flee = things > 0 and state.visit.cell != EXIT
    return [
        things / spread,
        float(can_flee),
        min(wounds / float(state.hero.lives), 3.0) * can_flee,
        min(wounds / spread, 12.0) * can_flee,
    ]
