"""Works a fight out to its end, with the model behind the buttons and `odds`.

The table can't stand in for that when the party is large. In the last building it needn't: to survive is to win.
"""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dead_and_alive.bots.best.kits import NONE
from lonetable.games.dead_and_alive.bots.best.layout import AT_REST
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.chances.fight import MOST_LIVES, FightOdds, Party, fight_work
from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

KEPT_WORK: Final = 1_000_000  # on earlier fights, whose results are kept
UNLIMITED: Final = 1 << 60
MOST_ZOMBIES: Final = 30
DIGITS: Final = 11  # later digits depend on the order in which positions were solved, and must break no tie


class WinOdds(FightOdds):
    """The chance to win the game: each end of the fight is worth what the table gives for those who are left."""

    def __init__(self, values: Values, left: int) -> None:
        super().__init__(values.layout.game, UNLIMITED)
        self.values = values
        self.left = left

    def counts(self, item: Item) -> bool:
        return item is not FISTS

    def after_fight(self, party: Party) -> list[float]:
        kinds = self.values.kinds.by_item
        bag = [kinds[item] for item in party.weapons[0] if kinds[item] != NONE]
        healing = sum([int(self.items[item].heals) for item in party.weapons[0] if kinds[item] == NONE])
        companions = [
            (min(party.lives[who - 1], COMPANION_LIVES), kinds[party.weapons[who][0]] if party.weapons[who] else NONE)
            for who in range(1, len(party.weapons))
        ]
        kit = tuple(sorted(bag)), tuple(companions)
        return [self.values.at(self.left, lives + healing, AT_REST, kit) for lives in range(1, self.lives + 1)]


class WholeFights:
    """Solves the fights that `fight_work` puts at `largest` or less (`largest_last` in the last building).

    It goes by that estimate, since trying until a limit would make a choice depend on earlier games.
    """

    def __init__(self, largest: int, largest_last: int) -> None:
        self.largest = largest
        self.largest_last = largest_last
        self.values: Values | None = None
        self.odds: dict[int, FightOdds] = {}  # by the buildings left

    def fits(self, state: Crossing, left: int) -> bool:
        largest = self.largest if left > 0 else self.largest_last
        lives = int(state.hero.lives) + sum([int(each.lives) for each in state.companions])
        return lives <= MOST_LIVES and state.fight.zombies() <= MOST_ZOMBIES and fight_work(state) <= largest

    def after(self, state: Crossing, attack: Action, values: Values, left: int) -> float:
        assert isinstance(attack, Attack)
        kept = sum([UNLIMITED - odds.search.spare_work for odds in self.odds.values()])
        if values is not self.values or kept > KEPT_WORK + 5 * fight_work(state):
            self.values, self.odds = values, {}
        if left not in self.odds:
            self.odds[left] = WinOdds(values, left) if left > 0 else FightOdds(state.game, UNLIMITED)
        return round(self.odds[left].after_attack(state, attack), DIGITS)
