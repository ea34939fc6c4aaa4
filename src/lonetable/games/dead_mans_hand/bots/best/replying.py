"""The worth of each reply to an enemy's move, shot or card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.best.cardplay import card_cost, effect_worth
from lonetable.games.dead_mans_hand.bots.best.forecast import Fighter, Forecast
from lonetable.games.dead_mans_hand.bots.best.positions import Position, PositionScorer
from lonetable.games.dead_mans_hand.bots.steady.cardplay import is_own_business, is_saved_for_help, is_worth_cancelling
from lonetable.games.dead_mans_hand.bots.steady.goals import objective_of
from lonetable.games.dead_mans_hand.chances.shot import faces_from
from lonetable.games.dead_mans_hand.rules.footing import open_paths
from lonetable.games.dead_mans_hand.rules.modifiers import (
    IN_COVER,
    PER_AIM,
    PER_EARLIER_SHOT,
    PER_TARGET_MOVE,
    own_modifiers,
    own_shot,
    running_modifier,
)
from lonetable.games.dead_mans_hand.rules.pieces import AIM, EMPTY, JAMMED, MOVE, NO_MODEL, SHOOT
from lonetable.games.dead_mans_hand.rules.replies import DUCK_REACH, Duck, QuickShot, may_keep_card
from lonetable.games.dead_mans_hand.rules.shooting import D20_FACES, OUT_FROM
from lonetable.games.dead_mans_hand.rules.things import ACTIVATION, Trick
from lonetable.games.dead_mans_hand.rules.town.sight import COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.tricks import Play, TakeEffect

OBJECTIVE_WORTH: Final = 3.0  # an activation on the way to the cell or the road
RETARGETING: Final = 0.5  # the share of shots that find a new target when theirs is gone


class EnemyAttack:
    """The enemy's activation under way, and the harm that it is about to do."""

    def __init__(self, forecast: Forecast) -> None:
        state, tuning = forecast.state, forecast.tuning
        act = state.act
        self.forecast = forecast
        self.state = state
        self.tuning = tuning
        self.actor = actor = forecast.fighter(act.model)
        self.target = None if act.target == NO_MODEL else forecast.fighter(act.target)
        self.modifier: i64 = 0
        self.first = 0.0  # the pending shot or charge
        self.later = 0.0  # the rest of the plan
        target = self.target
        if target is None:
            self.later = self.volley_after_moving()
        elif act.path is not None:
            self.first = tuning.brawl * forecast.brawl(actor, target)
        else:
            self.modifier = own_modifiers(state, own_shot(state, target.model, act.both_barrels), False).total
            self.first = target.shot(self.modifier)
            self.later = self.follow_ups(target, 0)

    def follow_ups(self, target: Fighter, change: i64) -> float:
        total, modifier = 0.0, self.modifier - PER_AIM * self.actor.model.aims + change
        for shot in range(self.state.act.plan.count(SHOOT)):
            total += self.tuning.follow_up * target.shot(modifier + PER_EARLIER_SHOT * (shot + 1))
        return total

    def volley_after_moving(self) -> float:
        forecast, actor, plan, best = self.forecast, self.actor, self.state.act.plan, 0.0
        actions = plan.count(SHOOT) + plan.count(AIM)
        running = running_modifier(actor.model.moves + plan.count(MOVE))
        for target in forecast.enemies(actor.model.seat) if SHOOT in plan else []:
            line = forecast.line(actor, target.model.spot, actor.model.recruit.weapon.long)
            modifier = actor.skill + self.state.act.bonus + line.modifier(target.model.moves) + running
            gap = line.stepping if plan[0] == MOVE else line.standing
            best = max(best, forecast.volley(actor, target, gap, modifier, actions))
        return best

    def trick_worth(self, trick: Trick) -> float:
        """Return the harm that a card played in reply would prevent or do."""
        effect, actor, target, tuning = trick.effect, self.actor, self.target, self.tuning
        whole = self.first + self.later
        if effect == "bite":
            return actor.loss(trick.amount) + whole * (1.0 if trick.amount >= actor.left else 0.25)
        if effect == "spoil":
            spoiled = self.modifier - trick.amount - PER_AIM * actor.model.aims
            return 0.0 if target is None else self.first - target.shot(spoiled)
        if effect in ("misfire", "jam"):
            return whole + tuning.reload * (JAMMED if effect == "jam" else EMPTY)
        stalled = OBJECTIVE_WORTH if objective_of(self.state, actor.model) is not None else tuning.idleness
        return whole + stalled if effect == "halt" else self.first + (self.later + stalled) / 2

    def activation(self, fighter: Fighter) -> float:
        """Return the worth of the activation that an interruption gives up. A charged model loses it anyway."""
        tuning, model = self.tuning, fighter.model
        if fighter is self.target and self.state.act.path is not None:
            return 0.0
        harm = max(self.forecast.threat(fighter).now, tuning.healing * fighter.marker * float(model.markers))
        worth = (
            tuning.activation * harm
            + tuning.idleness
            + (0.0 if objective_of(self.state, model) is None else OBJECTIVE_WORTH)
        )
        return worth * (
            max(0.0, 1.0 - 1.5 * (self.first + self.later) / fighter.worth) if fighter is self.target else 1
        )

    def worth(self, action: Action, budget: Budget) -> float:
        state = self.state
        if isinstance(action, Play) and not is_own_business(state):
            return -card_cost(state, self.tuning)
        if isinstance(action, Play):
            kept = OBJECTIVE_WORTH if is_saved_for_help(state, action) else 0.0
            return self.trick_worth(state.trick(action.seat, action.card)) - card_cost(state, self.tuning) - kept
        if isinstance(action, QuickShot):
            shot = action.shot(state)
            modifier = shot.modifiers(state, shot.view(state)).total
            stopped = self.later + (self.first if action.is_first(state, shot) else 0.0)
            saved = (stopped if is_own_business(state) else 0.0) * (
                float(faces_from(OUT_FROM, modifier)) / D20_FACES + 0.1
            )
            return self.actor.shot(modifier) + saved - self.activation(self.forecast.fighter(action.model))
        if isinstance(action, Duck):
            scorer = self.duck_scorer(budget)
            positions = [
                scorer.position(path, scorer.start.moves + 1)
                for path in open_paths(scorer.state, scorer.model, DUCK_REACH)
            ]
            best = max([self.duck(scorer, position) for position in positions] + [-OBJECTIVE_WORTH])
            lost = self.activation(self.forecast.fighter(action.model))
            return best - lost * (scorer.fighter.fail_chance if may_keep_card(state, state.step.seat) else 1.0)
        return 0.0

    def duck_scorer(self, budget: Budget) -> PositionScorer:
        return PositionScorer(self.state, self.state.act.target, self.tuning, self.forecast.flanks, budget)

    def duck(self, scorer: PositionScorer, position: Position) -> float:
        """Return the harm that ducking to this position saves. Shelter counts half: it could have moved later."""
        shooter, target = self.actor.model, scorer.fighter
        shelter = (scorer.end_worth(position) - scorer.end_worth(scorer.start)) / 2
        if self.state.act.path is not None:
            return self.first + shelter
        town, weapon = self.state.town, shooter.recruit.weapon
        view = sight(town, shooter.spot, position.spot)
        was_covered = sight(town, shooter.spot, target.model.spot) == COVER
        change = PER_TARGET_MOVE + (IN_COVER if view in (COVER, NO_SIGHT) else 0) - (IN_COVER if was_covered else 0)
        is_gone = view == NO_SIGHT or not shooter.spot.is_within(position.spot, weapon.long)
        later = RETARGETING * self.later if is_gone else self.follow_ups(target, change)
        return self.first - target.shot(self.modifier + change) + self.later - later + shelter


def cancel_worth(forecast: Forecast) -> float:
    """Return what the enemy's card would do, less the cost of the card that cancels it."""
    state, tuning = forecast.state, forecast.tuning
    pending, cost = state.later[-1], card_cost(state, tuning)
    if not is_worth_cancelling(state):
        return -cost
    if not isinstance(pending, TakeEffect):
        return OBJECTIVE_WORTH - cost  # a call for help
    trick = state.trick(pending.seat, pending.card)
    if trick.moment != ACTIVATION:
        return EnemyAttack(forecast).trick_worth(trick) - cost
    if trick.effect in ("extra-move", "sharpen", "pierce", "wrestle"):
        return tuning.next_card - cost
    return effect_worth(forecast, trick, pending.target) - cost
