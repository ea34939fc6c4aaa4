"""A choice in a fight: one opposed roll is worked out exactly, and what follows it is judged."""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.best.forks import played_through
from lonetable.games.dungeon.bots.best.loadout import Clash
from lonetable.games.dungeon.bots.best.travel import would_come_back
from lonetable.games.dungeon.bots.steady.fighting import strongest_counter
from lonetable.games.dungeon.chances.lookahead import after, clash_results, copy_of
from lonetable.games.dungeon.rules.fights import FIGHT, STAND_OFF, ChooseInFight, Counter, Retreat, RollFoe, lead
from lonetable.games.dungeon.rules.scores import turn_points
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import ChooseAction
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import ATTACKING

RELUCTANCE: Final = 0.04  # to spend a card or to run, as a share of the chance to win or to lose
WORTH_REGROUPING: Final = 0.75


def choose_in_fight(evaluator: Evaluator, state: Delve, legal: list[Action]) -> Action:
    best, most = best_blow(evaluator, state, legal)
    most += RELUCTANCE * most * (1 - most)
    for action in legal:
        if isinstance(action, Use) and evaluator.budget_left > 0:
            chance = chance_after(evaluator, state, action)
            if chance > most:
                best, most = action, chance
    return best


def best_blow(evaluator: Evaluator, state: Delve, legal: list[Action]) -> tuple[Action, float]:
    """Return the best choice that uses no card, and its chance."""
    best, most = legal[0], -1.0
    for action in legal:
        if is_sensible(state, action):
            chance = chance_after(evaluator, state, action)
            if isinstance(action, Retreat):
                chance -= RELUCTANCE * chance * (1 - chance)
            if chance > most and not (
                most >= 0 and isinstance(action, Retreat) and is_pointless(evaluator, state, action)
            ):
                best, most = action, chance
    return best, most


def chance_after(evaluator: Evaluator, state: Delve, action: Action) -> float:
    total = 0.0
    for chance, result in results_of(state, action):
        if isinstance(action, Use) and isinstance(result.step, ChooseInFight):
            total += chance * best_blow(evaluator, result, result.legal())[1]
        else:
            total += chance * evaluator.alone(result, int(state.seat))
    return total


def is_sensible(state: Delve, action: Action) -> bool:
    hero, card = state.hero(), state.foe().card
    if isinstance(action, Counter):
        return lead(state, hero, card, action.score, ATTACKING) == strongest_counter(state, hero, card)[1]
    if action is FIGHT:
        return Clash(state, hero, card).hits > 0 or (hero.points > 0 and not state.notes.may_counter)
    if action is STAND_OFF:
        return hero.points == 0
    return isinstance(action, Retreat)


def is_pointless(evaluator: Evaluator, state: Delve, retreat: Retreat) -> bool:
    """Whether the hero would come straight back from this retreat, and gain nothing by having fresh points."""
    hero = state.hero()
    clash, fled = Clash(state, hero, state.foe().card), after(state, retreat)
    if hero.points == 0 and clash.wound_cost(1.0) < WORTH_REGROUPING * clash.wound_cost(0.0):
        return False
    return isinstance(fled.step, ChooseAction) and would_come_back(evaluator, fled, int(hero.place))


def results_of(state: Delve, action: Action) -> list[tuple[float, Delve]]:
    """List the positions that a choice may lead to, each with its chance."""
    done = rested(state) if action is STAND_OFF else after(state, action)
    step = done.step
    if isinstance(action, Use) or not isinstance(step, RollFoe) or step.seat != state.seat:
        return played_through(done)
    return [
        (chance * share, each) for chance, result in clash_results(done, step) for share, each in played_through(result)
    ]


def rested(state: Delve) -> Delve:
    """Return a copy as it would be after a stand-off: in another round, with fresh points."""
    twin = copy_of(state)
    twin.hero().points = turn_points(state, state.hero())
    twin.do(FIGHT)
    return twin
