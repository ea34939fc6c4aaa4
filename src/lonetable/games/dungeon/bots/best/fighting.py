"""Choices in a fight, by expectimax over the positions that it can reach."""

from __future__ import annotations

from typing import Final

from lonetable.bots.evaluation import log_odds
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

RELUCTANCE: Final = 0.05  # to spend a card or to run, in log-odds
WORTH_REGROUPING: Final = 0.75
CLOSE: Final = 0.3  # in log-odds
UNLIKELY: Final = 0.01  # a position that is reached less often than this is not looked into
SETTLED: Final = 0.0002
MOST_SWEEPS: Final = 25


class Position:
    def __init__(self, state: Delve, chance: float) -> None:
        self.state = state
        self.chance = chance  # to win: the evaluation's, until it has branches
        self.reach = 0.0  # the chance to get here by the likeliest way
        self.branches: list[Branch] = []


class Branch:
    """A choice, and the positions that it may lead to."""

    def __init__(self, action: Action, results: list[tuple[float, Position]]) -> None:
        self.action = action
        self.results = results

    def chance(self) -> float:
        total = 0.0
        for share, position in self.results:
            total += share * position.chance
        return total

    def merit(self) -> float:
        chance = self.chance()
        reluctance = RELUCTANCE if isinstance(self.action, (Use, Retreat)) else 0.0
        return chance - reluctance * (chance * (1 - chance) + 1e-5)


class FightTree:
    """Opens the likeliest position next, for as long as the budget lasts, and judges the rest by the evaluation.

    A tie leads back to the same position, so the chances are swept over until they settle.
    """

    def __init__(self, evaluator: Evaluator, state: Delve, actions: list[Action], is_shown: bool = False) -> None:
        self.evaluator = evaluator
        self.is_shown = is_shown  # the chances are for a person to read, and allow for the other heroes
        self.seat = int(state.seat)
        self.known: dict[tuple[int, ...], Position] = {}
        self.pointless: dict[tuple[int, ...], bool] = {}
        self.opened: list[Position] = []
        self.waiting: list[Position] = []
        root = self.position(state)
        root.reach = 1.0
        self.open(root, actions)
        if is_shown or len(close_branches(root)) > 1:
            self.grow()
        self.best = best_branch(root).action
        self.chances = [branch.chance() for branch in root.branches]
        for position in self.opened:  # or their cycles would keep every state until the next collection
            position.branches = []

    def grow(self) -> None:
        while self.waiting and self.evaluator.budget.share_used() < 1:
            position = max(self.waiting, key=lambda each: each.reach)
            if position.reach < UNLIKELY:
                break
            self.open(position, sensible_actions(position.state))
        self.settle()

    def open(self, position: Position, actions: list[Action]) -> None:
        self.waiting.remove(position)
        if not actions:
            return
        for action in actions:
            results = [(share, self.position(each)) for share, each in self.results(position.state, action)]
            position.branches.append(Branch(action, results))
        for branch in position.branches if self.is_shown and not self.opened else close_branches(position):
            for share, result in branch.results:
                result.reach = max(result.reach, position.reach * share)
        self.opened.append(position)

    def results(self, state: Delve, action: Action) -> list[tuple[float, Delve]]:
        if isinstance(action, Retreat):
            fled, hero = after(state, action), state.hero()
            key = (int(action.side), int(hero.life), int(hero.glory), min(1, int(hero.points)), len(hero.gear))
            if key not in self.pointless:
                self.pointless[key] = is_pointless(self.evaluator, state, fled)
            is_resumed = self.pointless[key] and isinstance(fled.step, ChooseAction)
            return [(1.0, resumed(state, fled))] if is_resumed else played_through(fled)
        return results_of(state, action)

    def position(self, state: Delve) -> Position:
        is_fighting = isinstance(state.step, ChooseInFight) and state.seat == self.seat
        key = key_of(state, self.seat, is_fighting)
        position = self.known.get(key)
        if position is None:
            judged = (
                self.evaluator.chance(state, self.seat) if self.is_shown else self.evaluator.alone(state, self.seat)
            )
            position = self.known[key] = Position(state, judged)
            if is_fighting:
                self.waiting.append(position)
        return position

    def settle(self) -> None:
        for _ in range(MOST_SWEEPS):
            change = 0.0
            for position in self.opened[::-1]:
                chance = best_branch(position).chance() if self.is_shown else best_branch(position).merit()
                change = max(change, abs(chance - position.chance))
                position.chance = chance
            if change < SETTLED:
                return


def close_branches(position: Position) -> list[Branch]:
    """List the branches that a deeper look might show to be the best."""
    least = log_odds(best_branch(position).chance()) - CLOSE
    return [branch for branch in position.branches if log_odds(branch.chance()) >= least]


def best_branch(position: Position) -> Branch:
    """Return the branch of most merit. One that only leads back to the position comes last."""
    best, most = position.branches[0], -2.0
    for branch in position.branches:
        is_idle = len(branch.results) == 1 and branch.results[0][1] is position
        merit = -1.0 if is_idle else branch.merit()
        if merit > most:
            best, most = branch, merit
    return best


def key_of(state: Delve, seat: int, is_fighting: bool) -> tuple[int, ...]:
    """Return all that tells two positions of one fight apart."""
    hero, notes = state.heroes[seat], state.notes
    key = [int(hero.life), int(hero.glory), int(hero.peril), int(hero.points), int(hero.place), int(hero.shield)]
    key += [int(hero.foe), int(hero.wards), len(hero.curses), len(state.finished), len(state.later)]
    key += [int(is_fighting), int(notes.may_counter), int(state.step.turn), len(hero.spent), len(state.attached)]
    for foe in state.foes.values():
        key += [int(foe.life), sum(foe.growth)]
    key += [int(quest.escort_life) for quest in state.quests]
    key += [int(effect.code * 100 + effect.amount) for effect in hero.boosts]
    return tuple(key + [-1] + notes.used + [-1] + [int(card.index) for card in hero.gear])


def choose_in_fight(evaluator: Evaluator, state: Delve) -> Action:
    actions = sensible_actions(state)
    if len(actions) <= 1:
        return actions[0] if actions else state.legal()[0]
    return FightTree(evaluator, state, actions).best


def sensible_actions(state: Delve) -> list[Action]:
    return [action for action in state.legal() if is_sensible(state, action)]


def is_sensible(state: Delve, action: Action) -> bool:
    hero, card = state.hero(), state.foe().card
    if isinstance(action, Counter):
        return lead(state, hero, card, action.score, ATTACKING) == strongest_counter(state, hero, card)[1]
    if action is FIGHT:
        return Clash(state, hero, card).hits > 0 or (hero.points > 0 and not state.notes.may_counter)
    return hero.points == 0 if action is STAND_OFF else True


def is_pointless(evaluator: Evaluator, state: Delve, fled: Delve) -> bool:
    """Whether the hero would come straight back from this retreat, and gain nothing by having fresh points."""
    hero = state.hero()
    clash = Clash(state, hero, state.foe().card)
    if clash.hits == 0 or (hero.points == 0 and clash.wound_cost(1.0) < WORTH_REGROUPING * clash.wound_cost(0.0)):
        return False
    return isinstance(fled.step, ChooseAction) and would_come_back(evaluator, fled, int(hero.place))


def resumed(state: Delve, fled: Delve) -> Delve:
    """Return the fight as a hero finds it who comes straight back, having paid for the retreat.

    From next door, the estimate underrates a monster that can't be avoided.
    """
    twin, paid = copy_of(state), fled.hero()
    hero, foe = twin.hero(), twin.foe()
    hero.life, hero.glory, hero.peril = paid.life, paid.glory, paid.peril
    left = fled.foes.get(foe.key)
    foe.life = foe.card.life if left is None else left.life
    return twin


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
