"""The worth of each choice in a model's own activation: its plan, its moves and its targets."""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.best.cardplay import card_cost, card_worth
from lonetable.games.dead_mans_hand.bots.best.planner import (
    HOPELESS,
    LEAST_GAIN,
    WASTE,
    Planner,
    is_free_move,
    run_length,
)
from lonetable.games.dead_mans_hand.bots.best.positions import Position
from lonetable.games.dead_mans_hand.rules.activation import ASK_PLAN, Shoot
from lonetable.games.dead_mans_hand.rules.modifiers import PER_EARLIER_SHOT, own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.moving import Charge, Leave, Mount, Move
from lonetable.games.dead_mans_hand.rules.pieces import MOVE, SHOOT
from lonetable.games.dead_mans_hand.rules.plans import Declare, plans_for
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Path
from lonetable.games.dead_mans_hand.rules.tricks import Play
from lonetable.games.dead_mans_hand.rules.weapons import SHOTGUN

ESCAPE: Final = 40.0
DISMOUNTING: Final = 1.0  # near the enemy, where a rider is an easy mark and can't go indoors


def plan_worths(state: Showdown, planner: Planner, actions: list[Action], also: Action | None) -> list[float]:
    plans = [action.plan for action in actions if isinstance(action, Declare) and planner.is_sensible(action.plan)]
    worths = [planner.declared(plan) for plan in plans]
    best = max(worths + [HOPELESS])
    weighed = []
    for action in actions:
        if isinstance(action, Play):
            weighed.append(with_card(state, planner, action, plans, best) - card_cost(state, planner.tuning))
        elif isinstance(action, Declare) and action.plan in plans:
            weighed.append(worths[plans.index(action.plan)])
        elif isinstance(action, Declare) and action is also:
            weighed.append(planner.declared(action.plan))
        else:
            weighed.append(HOPELESS)
    return weighed


def with_card(state: Showdown, planner: Planner, play: Play, plans: list[list[int]], without: float) -> float:
    trick, scorer = state.trick(play.seat, play.card), planner.scorer
    if trick.effect == "extra-move" and scorer.has_objective:
        return without + planner.tuning.objective
    if trick.effect == "extra-move":
        return max([planner.declared([MOVE] + plan) for plan in plans if MOVE not in plan] + [without - WASTE])
    if trick.effect not in ("sharpen", "pierce", "wrestle"):
        return without + card_worth(scorer, play)
    bonus = planner.bonus
    if trick.effect == "wrestle":
        planner.brawl_bonus = trick.amount
    else:
        planner.bonus += trick.amount
    worth = max([planner.declared(plan) for plan in plans])
    planner.bonus, planner.brawl_bonus = bonus, 0
    return worth


class MoveChoice:
    """The choice of one move, with the rest of the plan in mind."""

    def __init__(self, state: Showdown, planner: Planner) -> None:
        self.state = state
        self.planner = planner
        self.scorer = planner.scorer
        self.plans = [state.act.plan]
        if ASK_PLAN in state.later:  # a card's extra move comes before the plan is declared
            plans = [each.plan for each in plans_for(state, state.actor()) if isinstance(each, Declare)]
            self.plans = [plan for plan in plans if MOVE not in plan and planner.is_sensible(plan)] or [[]]
        self.length = 1 + run_length(self.plans[0], 0)

    def first_moves(self) -> list[Action]:
        """List extra moves to consider: to point blank, and towards the best ends of a longer run."""
        scorer, planner, start = self.scorer, self.planner, self.scorer.start
        paths: list[Path | None] = list(scorer.approaches(scorer.fighter.stride))
        for moves in range(2, self.length + 1):
            positions = planner.ends(start, moves, self.length, planner.counters)
            worths = planner.worths_at(positions, self.plans[0], self.length - 1, planner.counters)
            order = sorted([(-worths[place], place) for place in range(len(positions))])
            paths += [scorer.first_move(positions[place].path) for _, place in order[:2]]
        return [Move(scorer.model.number, path) for path in paths if path is not None and path.length > 0]

    def worths(self, actions: list[Action], first: int, also: Action | None) -> list[float]:
        """Score each move as if it were the last, then search deeper from the best and from those after `first`."""
        scorer, planner, start = self.scorer, self.planner, self.scorer.start
        is_free = is_free_move(start, self.length, planner.counters)
        worths, positions = [], {}
        for place, action in enumerate(actions):
            worth = HOPELESS
            if isinstance(action, Leave):
                worth = ESCAPE if scorer.is_leaving else -ESCAPE
            elif isinstance(action, Charge):
                worth = planner.charge(start, scorer.forecast.fighter(action.target), planner.counters)
                worth -= planner.tuning.objective if scorer.has_objective else 0.0
            elif isinstance(action, Move):
                position = scorer.position(action.path, start.moves + 1)
                if is_free or position.distance + LEAST_GAIN <= start.distance or action is also:
                    positions[place], worth = position, self.worth_from(position, False)
            elif isinstance(action, Mount):
                is_time = not action.is_mounting and start.spot.is_within(scorer.goal, 3 * STRIDE)
                worth = self.worth_from(start, False) + (DISMOUNTING if is_time else -DISMOUNTING)
            else:
                worth = planner.stay() if scorer.fighter.is_brawling else self.worth_from(start, True) - WASTE
            worths.append(worth)
        if MOVE in self.plans[0]:
            order = sorted([(-worths[place] - position.danger / 2, place) for place, position in positions.items()])
            for rank, (_, place) in enumerate(order):
                is_likely = rank < planner.breadth or place >= first
                if actions[place] is also or (is_likely and (rank == 0 or scorer.budget.share_used() < 1)):
                    worths[place] = self.worth_from(positions[place], True)
        for place in positions:
            worths[place] = planner.with_break_off(worths[place])
        return worths

    def worth_from(self, position: Position, may_branch: bool) -> float:
        planner = self.planner
        return max([planner.worth(position, plan, 0, planner.counters, may_branch) for plan in self.plans])


def target_worth(state: Showdown, planner: Planner, action: Action) -> float:
    if not isinstance(action, Shoot):
        return 0.0
    scorer, tuning = planner.scorer, planner.tuning
    target = scorer.forecast.fighter(action.target)
    modifier = own_modifiers(state, own_shot(state, state.model(action.target), action.both_barrels), False).total
    worth = target.shot(modifier) * scorer.priority(target)
    for friend in state.brawling_with(target.model)[:1]:
        worth = (worth - scorer.forecast.fighter(friend.number).shot(modifier)) / 2
    if (
        planner.weapon is SHOTGUN
        and planner.counters.shots == 0
        and not action.both_barrels
        and SHOOT in state.act.plan
    ):
        worth += tuning.follow_up * target.shot(modifier + PER_EARLIER_SHOT) * scorer.priority(target)
    return worth
