"""When to play a card, cancel one, or interrupt."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.steady.goals import objective_of
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot, exposure, model_worth, shot_worth
from lonetable.games.dead_mans_hand.rules.arrivals import LOWEST_CALL, reserve_of
from lonetable.games.dead_mans_hand.rules.footing import charge_path
from lonetable.games.dead_mans_hand.rules.modifiers import own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, NO_MODEL, SHOOT, Model
from lonetable.games.dead_mans_hand.rules.replies import Duck, DuckMove, QuickShot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACTIVATION, ENEMY_SHOT, Trick
from lonetable.games.dead_mans_hand.rules.town.sight import sight
from lonetable.games.dead_mans_hand.rules.tricks import Play, TakeEffect, blasted, is_target, rallied


def is_worth_playing(state: Showdown, play: Play, best_shots: list[BestShot]) -> bool:
    """Say whether to play this card in the bot's own activation."""
    trick, actor = state.trick(play.seat, play.card), state.actor()
    effect = trick.effect
    if is_saved_for_help(state, play):
        return False
    if play.target != NO_MODEL:
        return play.target == best_trick_target(state, trick)
    if effect in ("sharpen", "pierce"):
        return actor.gun == LOADED and state.act.bonus == 0 and best_shots[0].modifier >= 0
    if effect == "extra-move":
        return objective_of(state, actor) is not None or (best_shots[1].worth == 0 and best_shots[2].worth > 0)
    if effect == "recover":
        return actor.markers >= 2
    if effect == "rally":
        return len(rallied(state)) >= 2
    if effect == "wrestle":
        return actor.brawl_bonus == 0 and any(charge_path(state, actor, each) for each in state.enemies(actor.seat))
    return len(state.sides[play.seat].hand) <= 4


def is_saved_for_help(state: Showdown, play: Play) -> bool:
    return play.card >= LOWEST_CALL and len(reserve_of(state, play.seat)) > 0


def best_trick_target(state: Showdown, trick: Trick) -> i64:
    """Pick the model to play an aimed card on, or NO_MODEL if none is worth it."""
    best, most = NO_MODEL, 0
    for model in state.models:
        if not is_target(state, trick, model):
            continue
        if trick.effect == "dynamite":
            caught = blasted(state, model)
            worth = sum([int(model_worth(each)) * (-2 if each.seat == state.actor().seat else 1) for each in caught])
        elif trick.effect in ("hurry", "delay"):
            is_late = state.game.haste(model.initiative) < 7
            worth = (
                int(BestShot(state, model, model.spot, 0).worth) - 120 if is_late == (trick.effect == "hurry") else 0
            )
        else:
            worth = int(shot_worth(trick.amount, model))
        if worth > most:
            best, most = int(model.number), worth
    return best


def choose_reply(state: Showdown, legal: list[Action]) -> Action:
    actor, stake = state.actor(), stake_of(state)
    best, most = legal[0], 0
    for action in legal:
        worth = 0
        if isinstance(action, Play) and not is_saved_for_help(state, action) and is_own_business(state):
            worth = trick_worth(state, state.trick(action.seat, action.card), actor, stake)
        elif isinstance(action, QuickShot):
            shot = action.shot(state)
            gain = shot_worth(shot.modifiers(state, shot.view(state)).total, actor)
            worth = int(gain - activation_worth(state, shot.shooter)) if gain > most else 0
        elif isinstance(action, Duck):
            worth = duck_worth(state, stake)
            worth -= int(activation_worth(state, state.model(action.model))) if worth > most else 0
        if worth > most:
            best, most = action, worth
    return best


def is_own_business(state: Showdown) -> bool:
    """Say whether the replying side has a stake in the move or the shot. Two rivals are left to fight it out."""
    if state.seats == 2:
        return True
    actor = state.actor()
    if state.act.target != NO_MODEL:
        return state.model(state.act.target).seat == state.step.seat
    nearest = sorted(state.enemies(actor.seat), key=lambda each: int(each.spot.squared(actor.spot)))[:1]
    return [each.seat for each in nearest] == [state.step.seat]


def is_worth_cancelling(state: Showdown) -> bool:
    """Say whether the card that was just played is this side's concern. With one rival it always is."""
    pending, seat = state.later[-1], state.step.seat
    if state.seats == 2 or not isinstance(pending, TakeEffect):
        return True
    if state.trick(pending.seat, pending.card).moment != ACTIVATION:
        return state.actor().seat == seat
    return is_own_business(state) if pending.target == NO_MODEL else state.model(pending.target).seat == seat


def called_modifier(state: Showdown) -> i64:
    """Add up the modifiers of the shot that awaits a reply."""
    return own_modifiers(state, own_shot(state, state.model(state.act.target), state.act.both_barrels), False).total


def stake_of(state: Showdown) -> int:
    """Score the shot that awaits a reply. A move has none."""
    return 0 if state.act.path is not None else int(shot_worth(called_modifier(state), state.model(state.act.target)))


def duck_worth(state: Showdown, stake: int) -> int:
    return 60 if state.act.path is not None else stake * (1 + 2 * state.act.plan.count(SHOOT)) // 4


def activation_worth(state: Showdown, model: Model) -> i64:
    """Score the activation that an interruption gives up. A charged model loses it anyway."""
    if state.act.path is not None and state.act.target == model.number:
        return 0
    shots = min(2, model.recruit.weapon.shots)
    return (
        70
        + BestShot(state, model, model.spot, 0).worth * shots * 2 // 3
        + (0 if objective_of(state, model) is None else 999)
    )


def trick_worth(state: Showdown, trick: Trick, actor: Model, stake: int) -> int:
    if trick.moment == ENEMY_SHOT:
        return stake * (1 if trick.effect == "spoil" else 1 + state.act.plan.count(SHOOT)) - 130
    if trick.effect == "bite":
        return int(model_worth(actor) // (actor.recruit.rank.hits - actor.markers)) - 170
    is_threat = SHOOT in state.act.plan or state.act.target != NO_MODEL or objective_of(state, actor) is not None
    return 100 if is_threat else 0


def choose_duck(state: Showdown, legal: list[Action]) -> Action:
    model, threat = state.model(state.act.target), state.actor()
    ducks = [action for action in legal if isinstance(action, DuckMove)]
    return min(
        ducks,
        key=lambda duck: int(
            exposure(state, model, duck.path.end) + 60 * sight(state.town, threat.spot, duck.path.end)
        ),
    )
