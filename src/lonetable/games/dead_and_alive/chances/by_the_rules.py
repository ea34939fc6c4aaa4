"""The exact chance to survive a fight that a pack's abilities, armour or enemies change.

It plays every roll through the rules, which is much slower than `fight.py`, and so serves only where that can't.
"""

from __future__ import annotations

from typing import Final, cast

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.games.dead_and_alive.chances.positions import TooLarge
from lonetable.games.dead_and_alive.rules.abilities import RollTest
from lonetable.games.dead_and_alive.rules.conditions import holders_for
from lonetable.games.dead_and_alive.rules.fight import FUMBLE_ON, NOISE_ON, Attack, ChooseAttack, RollAttack, armour_of
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import Pack
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, ON_CLEAR, ON_FIGHT, Ability, all_effects

SETTLED: Final = 1e-10
WON: Final[tuple[int, ...]] = (1,)
LOST: Final[tuple[int, ...]] = (0,)

Key = tuple[int, ...]
Spread = dict[Key, float]  # where an attack leads, with the chances


def is_usual_fight(state: Crossing) -> bool:
    """Whether nothing but the written rules decides this fight."""
    if not state.game.has_extras:
        return True
    holders = holders_for(state, None) + [each.weapon for each in state.companions if each.weapon is not None]
    is_changed = any(changes_fights(state.game.pack, ability) for holder in holders for ability in holder.abilities)
    return not is_changed and state.fight.enemy.is_usual() and armour_of(state) is None


def changes_fights(pack: Pack, ability: Ability) -> bool:
    if ability.trigger != ALWAYS and not ON_FIGHT <= ability.trigger <= ON_CLEAR:
        return False
    for effect in all_effects(ability.effects):
        found = pack.items.get(effect.name) if effect.word == "find" else None
        is_inert = found is not None and not (found.works or found.armour or found.abilities)
        if not is_inert and effect.word not in ("test", "bag"):
            return True
    return False


class OddsByTheRules:
    """What it has worked out also serves the later moments of the same fight."""

    def __init__(self, most_steps: int) -> None:
        self.most_steps = most_steps
        self.steps_left = most_steps
        self.chances: dict[Key, float] = {WON: 1.0, LOST: 0.0}

    def after_attack(self, state: Crossing, attack: Action) -> float:
        return self.survival(after(state, attack))

    def survival(self, state: Crossing) -> float:
        """Return the chance to survive from any step of a fight, with the best attacks."""
        self.steps_left = self.most_steps
        waiting: dict[Key, Crossing] = {}
        first = self.spread(state, waiting)
        attacks: dict[Key, list[Spread]] = {}
        while waiting:
            key, position = waiting.popitem()
            if key not in attacks:
                legal = [each for each in position.legal() if isinstance(each, Attack)]
                attacks[key] = [self.spread(after(position, each), waiting) for each in legal]
        self.settle(attacks)
        return sum([chance * self.chances[key] for key, chance in first.items()])

    def spread(self, start: Crossing, waiting: dict[Key, Crossing]) -> Spread:
        """Roll on until the next choice of attack. Positions with no chance yet are added to `waiting`."""
        spread: Spread = {}
        rolling = [(1.0, start)]
        while rolling:
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TooLarge
            chance, state = rolling.pop()
            if state.step.chance():
                rolling += [(chance * share, after(state, roll)) for roll, share in distinct_rolls(state)]
                continue
            key = key_of(state)
            spread[key] = spread.get(key, 0.0) + chance
            if key not in self.chances:
                waiting[key] = state
        return spread

    def settle(self, attacks: dict[Key, list[Spread]]) -> None:
        """Set each position's chance to its best attack's, until none moves. Fewer lives come first."""
        chances, order, change = self.chances, sorted(attacks), 1.0
        for key in order:
            chances[key] = 0.0
        while change > SETTLED:
            change = 0.0
            for key in order:
                best = 0.0
                for spread in attacks[key]:
                    leaving = sum([chance * chances[then] for then, chance in spread.items() if then != key])
                    best = max(best, leaving / (1 - spread.get(key, 0.0)))
                change = max(change, abs(best - chances[key]))
                chances[key] = best


def after(state: Crossing, action: Action) -> Crossing:
    twin = cast(Crossing, state.copy())
    twin.do(action)
    return twin


def distinct_rolls(state: Crossing) -> list[tuple[Action, float]]:
    """List one face from each run of faces that the rules treat alike, with the run's chance."""
    step, armour = state.step, armour_of(state)
    starts = {FUMBLE_ON + 1, NOISE_ON + 1}
    if isinstance(step, RollAttack):
        starts |= {int(step.needs(state)), *state.game.pack.telling_faces}
    elif isinstance(step, RollTest):
        starts = {int(step.test(state).amount)}
    elif armour is not None:
        starts.add(int(armour.armour))
    faces = sorted({1} | {face for face in starts if 1 <= face <= D6.highest})
    ends = [*faces[1:], D6.highest + 1]
    return [(D6.throws[faces[run] - 1], (ends[run] - faces[run]) / D6.highest) for run in range(len(faces))]


def key_of(state: Crossing) -> Key:
    if not isinstance(state.step, ChooseAttack):
        return WON if state.hero.lives > 0 else LOST
    fight = state.fight
    key: list[int] = [state.hero.lives, fight.unattacked, fight.missed, fight.coming, -fight.attacker]
    key += [int(fight.hero_shot), len(state.companions)]
    for companion in state.companions:
        key += [companion.lives, -1 if companion.weapon is None else companion.weapon.index]
    return (*key, *sorted([int(item.index) for item in state.hero.bag]), -1, *sorted(state.used))
