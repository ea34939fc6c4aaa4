"""Plays the rules forward from any step to the nearest moments that the table holds."""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.core.dice import D6, TWO_D6
from lonetable.games.dead_and_alive.bots.best.layout import AT_REST, MOVING_ON, OWN_FIRE
from lonetable.games.dead_and_alive.bots.best.route import NO_WAY, Routes
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.bots.best.whole_fights import WholeFights
from lonetable.games.dead_and_alive.bots.steady import merit
from lonetable.games.dead_and_alive.chances.by_the_rules import after
from lonetable.games.dead_and_alive.chances.rolls import CATCHES, faces_from
from lonetable.games.dead_and_alive.rules.bag import BagAction, Drop
from lonetable.games.dead_and_alive.rules.city import STRAIGHT
from lonetable.games.dead_and_alive.rules.explore import EXPLORE, ROLL_BUILDING, Move, moves_of
from lonetable.games.dead_and_alive.rules.fight import CHOOSE_ATTACK, FUMBLE_ON, NOISE_ON, ROLL_ATTACK, ROLL_NOISE
from lonetable.games.dead_and_alive.rules.fire import Burn, RollFire, offer_molotovs
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.state import Crossing

HURRY: Final = 1 - 1e-9  # each action in the bag costs a little, so that none is made for nothing
ROUNDING: Final = 1 + 1e-6
ATTACKERS: Final = 4  # looked at in one round


class Lookahead:
    """Values actions from one spot in the city. Neither fighting nor tidying the bag changes that spot."""

    def __init__(self, values: Values, fights: WholeFights, state: Crossing) -> None:
        self.values = values
        self.fights = fights
        self.routes = Routes(state)
        self.left = self.routes.left(state.visit.cell, state.hero.diagonals)
        self.tidyings = 3 if len(state.companions) <= 1 else 1  # looked ahead
        self.is_plain = self.routes.is_plain(state.visit.cell)

    def chance(self, state: Crossing) -> float:
        step = state.step
        if step is EXPLORE:
            return (
                self.values.of(state, self.left, AT_REST)
                if self.values.layout.is_exact
                else self.tidy(state, self.tidyings)
            )
        if step is ROLL_BUILDING:
            return self.values.of(state, self.left + 1, MOVING_ON)
        if isinstance(step, RollFire):
            return self.in_fire(state, step)
        if step is CHOOSE_ATTACK:
            return max([self.worth(state, attack) for attack in state.legal()])
        return self.onward(state, ATTACKERS)

    def worth(self, state: Crossing, action: Action) -> float:
        if isinstance(action, Move):
            return self.move(state, action)
        if isinstance(action, Burn):
            return self.burn(state, action)
        if self.is_solved(state):
            return self.fights.after(state, action, self.values, self.left)
        if not isinstance(action, BagAction):
            return self.onward(after(state, action), ATTACKERS)
        return HURRY * self.tidy(after(state, action), self.tidyings - 1)

    def is_solved(self, state: Crossing) -> bool:
        return self.is_beyond_table(state) and self.fights.fits(state, self.left)

    def is_beyond_table(self, state: Crossing) -> bool:
        """Whether this is a fight that the table should not judge: a large party's, or the last one."""
        return state.fight.round > 0 and (self.left == 0 or len(state.companions) > 1)

    def is_idle(self, state: Crossing, action: Action) -> bool:
        """Whether an action can be skipped, because another is sure to be as good."""
        if isinstance(action, Move):
            return self.is_plain and (action.direction.rows > 0 or action.direction.columns > 0)
        if isinstance(action, Burn):
            return self.is_plain and action.direction.offset > 0
        if not isinstance(action, BagAction) or state.is_overfull():
            return False
        return isinstance(action, Drop)

    def onward(self, state: Crossing, attackers: int) -> float:
        """Value a state by playing on to a moment in the table. Companions attack as `steady` would."""
        step, fight = state.step, state.fight
        if state.outcome is not None:
            return 1.0 if state.outcome.winners else 0.0
        if step is ROLL_ATTACK:
            needs = int(ROLL_ATTACK.needs(state))
            faces = [(FUMBLE_ON, FUMBLE_ON), (needs - 1, needs - 1 - FUMBLE_ON), (needs, faces_from(needs))]
            return self.roll(state, faces, attackers - 1)
        if step is ROLL_NOISE:
            return self.roll(state, [(NOISE_ON, NOISE_ON), (NOISE_ON + 1, faces_from(NOISE_ON + 1))], attackers)
        if step is EXPLORE:
            return self.values.of(state, self.left, AT_REST)
        if step is not CHOOSE_ATTACK:
            total = sum([ways * self.onward(after(state, roll), 0) for roll, ways in step.results(state)])
            return total / len(TWO_D6.throws)
        if attackers > 0 and self.is_solved(state):
            return self.chance(state)
        if fight.attacker == HERO or attackers <= 0:
            return self.values.of(state, self.left, int(fight.zombies()))
        usual = state.legal()[0]
        for attack in state.legal():
            if merit(state, attack) > merit(state, usual):
                usual = attack
        return self.onward(after(state, usual), attackers)

    def roll(self, state: Crossing, faces: list[tuple[int, int]], attackers: int) -> float:
        """Average over the die. Each face is given with the number of faces that have the same effect."""
        total = 0.0
        for face, ways in faces:
            if ways > 0:
                total += ways * self.onward(after(state, D6.throws[face - 1]), attackers)
        return total / D6.highest

    def tidy(self, state: Crossing, depth: int) -> float:
        """Value the best way on, after up to `depth` actions in the bag.

        A deeper look finds all that a shallower one does, so the bot never goes round in circles.
        """
        best = self.leave(state)
        bar = best * ROUNDING
        if (depth > 0 or state.is_overfull()) and self.may_gain(state, bar):
            for action in state.legal():
                if isinstance(action, BagAction) and not self.is_idle(state, action):
                    tidied = after(state, action)
                    if self.values.of(tidied, self.left, AT_REST) > bar:
                        best = max(best, HURRY * self.tidy(tidied, depth - 1))
        return best

    def may_gain(self, state: Crossing, bar: float) -> bool:
        """Whether tidying the bag might beat `bar`. It always might for a party that is too rare to be in the table."""
        values = self.values
        party = len(state.companions)
        is_rare = party > 1 or (party == 1 and values.kinds.kit_of(state) not in values.layout.places)
        return is_rare or values.of(state, self.left, AT_REST) > bar

    def leave(self, state: Crossing) -> float:
        ways: list[Action] = [move for move in moves_of(state) if move.is_open(state) and not state.is_overfull()]
        offer_molotovs(state, ways)
        best = 0.0
        for way in ways:
            if not self.is_idle(state, way):
                best = max(best, self.worth(state, way))
        return best

    def move(self, state: Crossing, move: Move) -> float:
        cell, values = move.cell(state), self.values
        left = self.routes.left(cell, state.hero.diagonals - move.direction.is_diagonal)
        if not state.is_safe(cell):
            return values.of(state, left + 1, MOVING_ON)
        return values.in_ruins(left, self.healed(state), values.kinds.kit_of(state))

    def burn(self, state: Crossing, burn: Burn) -> float:
        values, cell = self.values, burn.cell(state)
        kit = values.kinds.without_fuel(values.kinds.kit_of(state))
        assert kit is not None
        left, lives = self.routes.left(cell, state.hero.diagonals), self.healed(state)
        spared = 1.0 if state.burnt.has(state.visit.cell) else 1 - OWN_FIRE
        if left < self.left < NO_WAY:
            return spared * values.after_fire(left, lives, kit)
        return HURRY * spared * values.at(self.left, lives, MOVING_ON, kit)

    def healed(self, state: Crossing) -> int:
        return int(state.hero.lives) + self.values.kinds.unused_healing(state)

    def in_fire(self, state: Crossing, fire: RollFire) -> float:
        """Value the city as it is now, times the chance to survive the rolls already due for the hero's building."""
        value = self.values.of(state, self.left, AT_REST)
        for place, cell in enumerate(fire.burning if not state.burnt.has(state.visit.cell) else ()):
            for side in range(fire.side if place == 0 else 0, len(STRAIGHT)):
                if cell + STRAIGHT[side].offset == state.visit.cell:
                    value *= 1 - CATCHES
        return value
