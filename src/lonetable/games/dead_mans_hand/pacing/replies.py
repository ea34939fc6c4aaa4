"""Judges whether a reply is worth asking about: what it would gain, by the odds of the dice, against what it costs.

Worths are `steady`'s, in hundredths of a point of reputation. The bar is lower than the one at which it replies, so
close calls are left to the player.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.games.dead_mans_hand.bots.steady.cardplay import (
    activation_worth,
    called_modifier,
    duck_worth,
    stake_of,
    trick_worth,
)
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot, shot_worth
from lonetable.games.dead_mans_hand.chances.shot import THROWS, ways_against
from lonetable.games.dead_mans_hand.rules.pieces import KINDS, NO_MODEL, SHOOT, Model
from lonetable.games.dead_mans_hand.rules.replies import Duck, QuickShot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.tricks import Play

CLOSE_CALL = 0.8  # an interruption is asked about if it gains this share of the activation that it costs


@dataclass
class Attack:
    """An enemy activation of this turn, as far as it has gone."""

    moves: int = 0
    declared_shots: int = 0
    shots: list[int] = field(default_factory=list)  # the worth of each at this side, as at an unhurt target
    met_a_card: bool = False

    @property
    def harm(self) -> int:
        return self.shots[0] * self.declared_shots if self.shots else 0


def attacks_so_far(state: Showdown, past: Iterator[Event]) -> list[Attack]:
    """List this turn's enemy activations. The last is the one under way."""
    seat, attack = state.step.seat, Attack()
    attacks = [attack]
    for event in reversed(list(takewhile(lambda event: event.kind != "turn", past))):
        if event.kind == "activated":
            attack = Attack()
            attacks += [attack] * (event.seat != seat)
        elif event.seat == seat:
            attack.met_a_card |= event.kind == "played"
        elif event.kind == "declared":
            attack.declared_shots = event.facts["plan"].count(KINDS[SHOOT])
        elif event.kind in ("moved", "climbed", "charged"):
            attack.moves += 1
        elif event.kind == "shot" and state.model(event.facts["other_model"]).seat == seat:
            target = state.model(event.facts["other_model"])
            attack.shots.append(shot_worth(event.facts["modifier"], Model(target.number, seat, target.recruit)))
    return attacks


def chance_out(state: Showdown, target: Model, modifier: int) -> float:
    return ways_against(state, target, modifier)["out"] / THROWS


class Window:
    """The enemy's move or shot that awaits a reply."""

    def __init__(self, state: Showdown, past: Callable[[], Iterator[Event]]) -> None:
        act, actor = state.act, state.actor()
        self.state = state
        self.past = past
        self.is_shot = act.path is None
        self.stake = stake_of(state)
        self.shots = act.plan.count(SHOOT) + self.is_shot
        worth, victim = self.stake, None if act.target == NO_MODEL else state.model(act.target)
        if self.shots and not self.is_shot:
            best = BestShot(state, actor, actor.spot, actor.moves)
            worth, victim = int(best.worth), victim or (best.target if best.worth > 0 else None)
        # What one rival does to another is no harm to the side that is asked.
        self.is_others_quarrel = victim is not None and victim.seat != state.step.seat
        if self.is_others_quarrel:
            self.stake = worth = 0
        self.harm = worth * self.shots  # of all the shots to come

    def is_worth_a_thought(self, reply: Action) -> bool:
        state = self.state
        if isinstance(reply, Duck):
            return duck_worth(state, self.stake) >= CLOSE_CALL * self.cost(state.model(reply.model))
        if isinstance(reply, QuickShot):
            shot = reply.shot(state)
            modifier = shot.modifiers(state, shot.view(state)).total
            stopped = self.harm - (0 if reply.is_first(state, shot) else self.stake)
            gain = int(shot_worth(modifier, shot.target)) + chance_out(state, shot.target, modifier) * stopped
            return gain >= CLOSE_CALL * self.cost(shot.shooter)
        return isinstance(reply, Play) and self.is_card_due(reply)

    def cost(self, model: Model) -> float:
        """Score the activation that the model would give up. One that is shot at may not live to use it."""
        state = self.state
        is_shot_at = self.is_shot and model.number == state.act.target
        lives = (1 - chance_out(state, model, called_modifier(state))) ** self.shots if is_shot_at else 1.0
        return int(activation_worth(state, model)) * lives

    def is_card_due(self, play: Play) -> bool:
        """A player who has kept their cards through an attack is asked again this turn only at a worse one."""
        state = self.state
        trick = state.trick(play.seat, play.card)
        if trick_worth(state, trick, state.actor(), self.stake) <= 0:
            return False
        if self.is_others_quarrel and trick.effect != "bite":
            return False
        attacks = attacks_so_far(state, self.past())
        if not self.is_shot:
            if state.act.target != NO_MODEL:
                return True  # a charge
            if attacks[-1].moves > 1 and not attacks[-1].met_a_card:
                return False
            if trick.effect == "bite":  # it hurts the mover, whatever that means to do
                return True
        let_by = [each for each in attacks if each.shots and not each.met_a_card and (self.is_shot or each.moves)]
        return all(self.harm > each.harm for each in let_by)


def is_worth_a_thought(state: Showdown, past: Callable[[], Iterator[Event]]) -> bool:
    """Tell whether any reply to the pending move or shot is. `past` yields the seat's events, newest first."""
    window = Window(state, past)
    return any(window.is_worth_a_thought(reply) for reply in state.legal())
