"""What a step leads to, found by making it on a copy, so that every card in force takes effect."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.games.dungeon.chances.rolls import FACES, PAIRS, ways_to_win
from lonetable.games.dungeon.rules.fights import RollFoe, lead
from lonetable.games.dungeon.rules.state import Delve


def copy_of(state: Delve) -> Delve:
    return cast(Delve, state.copy())


def after(state: Delve, action: Action) -> Delve:
    twin = copy_of(state)
    twin.do(action)
    return twin


def is_fatal(state: Delve, action: Action) -> bool:
    """Whether the hero would die of it before any roll."""
    return after(state, action).heroes[state.seat].is_dead


def clash_results(state: Delve, step: RollFoe) -> list[tuple[float, Delve]]:
    """Play a won, a lost and a tied roll, and return each with its chance. The margin never matters."""
    ahead = lead(state, state.hero(), state.foe().card, step.score, step.stance)
    wins, losses = ways_to_win(ahead), ways_to_win(-ahead)
    results: list[tuple[float, Delve]] = []
    add_clash(results, state, wins, 1, FACES)
    add_clash(results, state, losses, FACES, 1)
    add_clash(results, state, PAIRS - wins - losses, 1 + ahead if ahead > 0 else 1, 1 if ahead > 0 else 1 - ahead)
    return results


def add_clash(results: list[tuple[float, Delve]], state: Delve, ways: i64, foes_roll: i64, heros_roll: i64) -> None:
    if ways > 0:
        twin = after(state, D6.throws[foes_roll - 1])
        twin.do(D6.throws[heros_roll - 1])
        results.append((float(ways) / PAIRS, twin))
