"""When to end the turn before a fight or a risk, and meet it fresh."""

from __future__ import annotations

from typing import Final

from lonetable.games.dungeon.rules.encounters import is_safe
from lonetable.games.dungeon.rules.moving import is_risky
from lonetable.games.dungeon.rules.quests import starts_finale
from lonetable.games.dungeon.rules.scores import turn_points
from lonetable.games.dungeon.rules.state import Delve

ROUNDS_IN_HAND: Final = 30  # with fewer left a hero waits for nothing


def has_time(state: Delve) -> bool:
    return not state.is_race() and state.game.turn_limit - state.round > ROUNDS_IN_HAND


def should_rest(state: Delve) -> bool:
    """Whether to end the turn first, to meet a fight with every point and with no curse that would wear off."""
    hero, notes = state.hero(), state.notes
    has_acted = len(notes.visited) > 1 or notes.has_attempted
    is_tired = has_acted and hero.points < turn_points(state, hero)
    return has_time(state) and (is_tired or any(curse.turns > 0 for curse in hero.curses))


def is_ready_for(state: Delve, place: int) -> bool:
    hero = state.hero()
    is_fight = starts_finale(state, hero, place) or state.sitting_at(place) is not None
    if not (is_fight or (is_risky(state, place) and not is_safe(state, place))):
        return True
    if has_time(state):
        return not should_rest(state)
    return hero.points > 1 or len(state.notes.visited) == 1 or not (is_fight or hero.life <= 4)
