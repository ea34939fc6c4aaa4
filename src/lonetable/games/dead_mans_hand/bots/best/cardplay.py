"""The worth of a card, and of cancelling one."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.bots.best.forecast import Fighter, Forecast
from lonetable.games.dead_mans_hand.bots.best.positions import PositionScorer
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.bots.steady.cardplay import is_saved_for_help
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACE, Trick
from lonetable.games.dead_mans_hand.rules.tricks import Play, blasted, rallied


def card_cost(state: Showdown, tuning: Tuning) -> float:
    """Return the cost of playing a card. The turn's first is replaced, and a small hand makes each expensive."""
    side = state.sides[state.step.seat]
    return (tuning.next_card if side.has_played else tuning.first_card) * (0.7 + 1.0 / len(side.hand))


def urgency(forecast: Forecast, fighter: Fighter) -> float:
    """Estimate how much a model gains by acting early."""
    return forecast.threat(fighter).now + fighter.worth / 20


def card_worth(scorer: PositionScorer, play: Play) -> float:
    """Return the worth of a card that is played before declaring, and does not change the plan."""
    kept = 2.0 if is_saved_for_help(scorer.state, play) else 0.0
    return effect_worth(scorer.forecast, scorer.state.trick(play.seat, play.card), play.target) - kept


def effect_worth(forecast: Forecast, trick: Trick, number: i64) -> float:
    """Return what a card's effect is worth to the side whose model is acting."""
    state, tuning, effect = forecast.state, forecast.tuning, trick.effect
    if number == NO_MODEL:
        if effect == "draw":
            return tuning.next_card * float(trick.amount)
        healed = [
            forecast.fighter(model.number) for model in (rallied(state) if effect == "rally" else [state.actor()])
        ]
        return sum([each.marker * float(min(trick.amount, each.model.markers)) for each in healed])
    target = forecast.fighter(number)
    if effect == "scare":
        first = target.loss(trick.amount)
        return first + target.fail_chance * (target.loss(trick.amount + 1) - first)
    if effect in ("hurry", "delay"):
        steps = state.actor().initiative - target.model.initiative if effect == "hurry" else target.model.initiative
        return tuning.haste * float(min(steps, ACE)) * urgency(forecast, target)
    total = 0.0
    for model in blasted(state, target.model) if effect == "dynamite" else [target.model]:
        total += forecast.fighter(model.number).shot(trick.amount) * (-1 if model.seat == state.actor().seat else 1)
    return total
