"""What a step leads to, found by making it on a copy, so that every card in force takes effect."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.games.dungeon.chances.rolls import FACES, PAIRS, ways_to_win
from lonetable.games.dungeon.rules.fights import RollFoe, lead
from lonetable.games.dungeon.rules.scores import cards_in_force, shows
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import ON_MISS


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
    """Play a won, a lost and a tied roll, and return each with its chance. Some cards tell more rolls apart."""
    ahead, pack = lead(state, state.hero(), state.foe().card, step.score, step.stance), state.game.pack
    if pack.reads_dice or pack.has_trigger(ON_MISS):
        return results_by_dice(state, ahead)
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


def results_by_dice(state: Delve, ahead: i64) -> list[tuple[float, Delve]]:
    """Play one pair of dice from each group of pairs that the cards in force treat alike."""
    cards = cards_in_force(state, state.hero())
    conditions = [condition for card in cards for condition in card.dice_conditions]
    may_reply = any(card.triggers >> ON_MISS & 1 for card in cards)
    groups: dict[tuple[int, ...], list[tuple[int, int]]] = {}
    for foes_roll in range(1, FACES + 1):
        for heros_roll in range(1, FACES + 1):
            margin = heros_roll + int(ahead) - foes_roll
            signs = [min(1, max(-1, margin))] + [int(shows(each, heros_roll, foes_roll)) for each in conditions]
            if may_reply and margin <= 0:  # a reroll or a bonus depends on the very dice
                signs += [foes_roll, heros_roll]
            groups.setdefault(tuple(signs), []).append((foes_roll, heros_roll))
    results: list[tuple[float, Delve]] = []
    for pairs in groups.values():
        add_clash(results, state, len(pairs), pairs[0][0], pairs[0][1])
    return results
