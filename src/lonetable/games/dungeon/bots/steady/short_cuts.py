"""Portals, and wards that can be carried on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.steady.goals import wants_new_rooms
from lonetable.games.dungeon.bots.steady.worth import price_of_use
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.quests import has_done_enough
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import PORTAL

STEP_COST: Final = 35  # of walking into one more location, in hundredths of a life


def portal_towards(state: Delve, legal: list[Action], goal: i64) -> Action | None:
    """Return a portal that saves more walking to the goal than it costs."""
    if not state.game.pack.has_effect(PORTAL):
        return None
    steps = state.layout.distances(goal)
    for action in legal:
        if isinstance(action, Use):
            for effect in action.ability.effects:
                place = state.game.pack.place_named(effect.name) if effect.code == PORTAL else state.hero().place
                if state.layout.has(place) and STEP_COST * (steps[state.hero().place] - steps[place]) > max(
                    0, price_of_use(action)
                ):
                    return action
    return None


def is_off_the_way(state: Delve, hero: Hero) -> bool:
    """Whether the hero stands on no shortest way from the Entrance to a quest."""
    if has_done_enough(state, hero) or wants_new_rooms(state, hero):
        return False
    from_entrance, from_here = state.layout.distances(), state.layout.distances(hero.place)
    sites = [site for quest in state.quests if quest.is_open_to(hero.seat) for site in quest.sites()]
    return all(from_entrance[hero.place] + from_here[site] > from_entrance[site] for site in sites)
