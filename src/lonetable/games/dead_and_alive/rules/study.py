"""What the lab counts when a crossing is over."""

from __future__ import annotations

from lonetable.core.study import LENGTH, Study
from lonetable.games.dead_and_alive.rules.endings import ESCAPED, KILLED
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import EMPTY, FISTS


def study_crossing(state: Crossing, study: Study) -> None:
    visit, buildings, first_find = state.visit, 0, ""
    while visit.before is not None:
        if visit.contents is not None and visit.contents.zombies == 0 and visit.contents is not EMPTY:
            first_find = visit.contents.id
        visit, buildings = visit.before, buildings + 1
    study.count(LENGTH, str(buildings))
    # Which find comes first is pure chance, so these rates can be compared. Later finds go with long games.
    if first_find:
        study.rate("first-find", first_find, state.outcome is ESCAPED)
    building, contents = state.visit.building, state.visit.contents
    if state.outcome is KILLED and building is not None and contents is not None:
        weapon = FISTS
        for item in state.hero.bag:
            if item.works and (weapon is FISTS or item.bonus > weapon.bonus):
                weapon = item
        study.count("death-place", building.id)
        study.count("death-crowd", str(contents.zombies))
        study.count("death-weapon", weapon.id)
