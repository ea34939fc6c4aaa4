"""Exact chances of single rolls, for the bots and for what the board shows before a choice."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.rules.cards import Threat
from lonetable.games.dungeon.rules.encounters import danger_for
from lonetable.games.dungeon.rules.fights import is_dodge
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import threat_bonus

FACES: Final = 6  # of D6, as a literal so that the compiled loops fold it
PAIRS: Final = FACES * FACES  # the ways that the two dice of an opposed roll can fall


def ways_to_roll(lowest: i64) -> i64:
    """Count the faces that show this number or more."""
    return 0 if lowest > FACES else FACES if lowest < 1 else FACES + 1 - lowest


def ways_to_pass(threat: Threat, added: i64) -> i64:
    return ways_to_roll(threat.needed_roll(added))


def chance_to_pass(state: Delve, threat: Threat) -> float:
    """Return the chance that the hero whose turn it is passes this threat where they stand."""
    return float(ways_to_pass(threat, threat_bonus(state, state.hero(), threat))) / FACES


def encounter_chance(state: Delve) -> float:
    """Return the chance that a peril roll brings an encounter to the hero whose turn it is."""
    return float(danger_for(state, state.hero())) / FACES


def ways_to_lead_by(margin: i64, lead: i64) -> i64:
    """Count the pairs of dice that put a side with this lead in its score ahead by the margin or more."""
    ways: i64 = 0
    for other in range(1, FACES + 1):
        ways += ways_to_roll(other + margin - lead)
    return ways


def ways_to_win(lead: i64) -> i64:
    """Count the pairs of dice that give a side with this lead the higher total."""
    return ways_to_lead_by(1, lead)


def ways_to_hit(game: Dungeon, lead: i64, score: i64) -> i64:
    """Count the pairs of dice with which a hero with this lead wounds the monster."""
    return 0 if is_dodge(score) else ways_to_lead_by(game.wounding_margin, lead)


def ways_to_be_hurt(game: Dungeon, lead: i64) -> i64:
    """Count the pairs of dice with which the monster wounds a hero with this lead."""
    return ways_to_lead_by(game.wounding_margin, -lead)
