"""The exact odds of a fight to its end, found by playing every roll through the rules.

The hero stays in the fight and in the turn, and breaks off only when the monster can no longer be beaten.
"""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dungeon.chances.lookahead import after, clash_results
from lonetable.games.dungeon.rules.fights import FIGHT, ChooseInFight, Counter, RollFoe
from lonetable.games.dungeon.rules.forks import ChooseEffect, awaits_rescue
from lonetable.games.dungeon.rules.pieces import HAZARD_FOE
from lonetable.games.dungeon.rules.replies import ChooseReply
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use

DEEPEST: Final = 200  # decisions in a row, to keep within Python's stack
STEPS_A_POSITION: Final = 100  # allowed on average. It takes about ten, unless cards add draws to the fight.
ROUNDING: Final = 1e-12

Odds = tuple[float, float]  # to win and to die; the rest is a fight broken off
Key = tuple[int, ...]


class TooLarge(Exception):
    """The fight has more positions or steps than were allowed."""


class FightOdds:
    """The odds of the hero's present fight. They counterattack, and perhaps use cards, where that wins most often."""

    def __init__(self, state: Delve, uses_cards: bool, most_positions: int) -> None:
        self.seat = int(state.seat)
        self.place = int(state.hero().place)
        self.foe = state.foe()
        self.finale_slain = int(state.finale_slain)
        self.uses_cards = uses_cards
        self.most_positions = most_positions
        self.steps_left = STEPS_A_POSITION * most_positions
        self.known: dict[Key, Odds] = {}

    def ending(self, state: Delve) -> Odds | None:
        hero, key = state.heroes[self.seat], self.foe.key
        if hero.life == 0 and awaits_rescue(state, hero):
            return None
        if hero.life == 0 and (state.outcome is None or self.seat not in state.outcome.winners):
            return 0.0, 1.0
        is_left = self.foe.role == HAZARD_FOE and hero.place != self.place  # such a monster goes when the hero does
        if (key not in state.foes and not is_left) or state.finale_slain > self.finale_slain:
            return 1.0, 0.0
        return None if hero.foe == key else (0.0, 0.0)

    def odds(self, state: Delve, depth: int = 0) -> Odds:
        if self.steps_left <= 0:
            raise TooLarge()
        self.steps_left -= 1
        ending = self.ending(state)
        if ending is not None:
            return ending
        if isinstance(state.step, (ChooseReply, ChooseEffect)):
            answers = [each for each in state.legal() if self.uses_cards or not isinstance(each, Use)]
            return max([self.odds(after(state, each), depth) for each in answers], key=lambda odds: (odds[0], -odds[1]))
        if not isinstance(state.step, ChooseInFight):
            return self.mean(results_of(state), depth)
        key = key_of(state)
        if key not in self.known:
            if len(self.known) >= self.most_positions or depth >= DEEPEST:
                raise TooLarge()
            self.known[key] = self.best_odds(state, key, depth + 1)
        return self.known[key]

    def best_odds(self, state: Delve, key: Key, depth: int) -> Odds:
        best = 0.0, 0.0
        for action in state.legal():
            if action is FIGHT or isinstance(action, Counter) or (self.uses_cards and isinstance(action, Use)):
                wins, dies = self.odds_of(state, action, key, depth)
                if wins > best[0] + ROUNDING or (wins > best[0] - ROUNDING and dies < best[1]):
                    best = wins, dies
        return best

    def odds_of(self, state: Delve, action: Action, key: Key, depth: int) -> Odds:
        """Return the odds after this choice.

        A round that changes nothing is left out, since it is fought again. No longer loop exists, because each use
        of an ability is counted in the key.
        """
        begun = after(state, action)
        if action is not FIGHT:
            return self.odds(begun, depth)
        return self.mean([each for each in results_of(begun) if not self.is_at(each[1], key)], depth)

    def is_at(self, state: Delve, key: Key) -> bool:
        return isinstance(state.step, ChooseInFight) and self.ending(state) is None and key_of(state) == key

    def mean(self, results: list[tuple[float, Delve]], depth: int) -> Odds:
        wins = dies = total = 0.0
        for weight, result in results:
            odds = self.odds(result, depth)
            wins += weight * odds[0]
            dies += weight * odds[1]
            total += weight
        return (wins / total, dies / total) if results else (0.0, 0.0)


def results_of(state: Delve) -> list[tuple[float, Delve]]:
    step = state.step
    if isinstance(step, RollFoe):
        return clash_results(state, step)
    return [(float(weight), after(state, result)) for result, weight in step.results(state)]


def key_of(state: Delve) -> Key:
    """Return all that a fight can change and that can matter to it."""
    hero = state.hero()
    may_counter = state.notes.may_counter
    key: list[int] = [hero.life, state.foe().life, hero.points, int(may_counter), hero.glory, hero.peril, hero.wards]
    for part in (
        [int(card.index) for card in hero.gear],
        [int(curse.card.index) for curse in hero.curses],
        [int(quest.escort_life) for quest in state.escorts_of(hero)],
        sorted([int(100 * boost.amount + boost.code) for boost in hero.boosts]),
        sorted(state.notes.used),
        [int(hero.shield), *state.foe().growth, *state.wards],
        sorted(hero.spent),
        sorted([card for _, card in state.attached]),
        sorted(state.glory_pile.discards),
    ):
        key.append(len(part))
        key.extend(part)
    return tuple(key)
