"""When to end the turn before a fight or a risk, and meet it fresh."""

from __future__ import annotations

from typing import Final

from lonetable.games.dungeon.rules.cards import ENTRANCE
from lonetable.games.dungeon.rules.moving import is_risky
from lonetable.games.dungeon.rules.quests import has_done_enough
from lonetable.games.dungeon.rules.scores import score_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import SPEED

ROUNDS_IN_HAND: Final = 30  # with fewer left a hero waits for nothing


def has_time(state: Delve) -> bool:
    return not state.game.is_versus and state.game.turn_limit - state.round > ROUNDS_IN_HAND


def should_rest(state: Delve) -> bool:
    """A fight is best begun with every point in hand, and with no curse that would wear off."""
    hero, notes = state.hero(), state.notes
    has_acted = len(notes.visited) > 1 or notes.has_attempted
    is_tired = has_acted and hero.points < score_of(state, hero, SPEED)
    return has_time(state) and (is_tired or any(curse.turns > 0 for curse in hero.curses))


def is_ready_for(state: Delve, place: int) -> bool:
    hero = state.hero()
    is_finale = state.game.is_boss and place == ENTRANCE and has_done_enough(state, hero)
    is_fight = is_finale or state.sitting_at(place) is not None
    if not (is_fight or (place != ENTRANCE and is_risky(state, place))):
        return True
    if has_time(state):
        return not should_rest(state)
    return hero.points > 1 or len(state.notes.visited) == 1 or not (is_fight or hero.life <= 4)
