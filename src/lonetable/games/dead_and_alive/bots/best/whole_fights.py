"""Works a fight out to its end, with the model behind the buttons and `odds`.

The table can't stand in for that when the party is large. In the last building it needn't: to survive is to win.
"""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dead_and_alive.bots.best.kits import NONE
from lonetable.games.dead_and_alive.bots.best.layout import AT_REST
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.chances.fight import MOST_LIVES, FightOdds, Party
from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

KEPT_POSITIONS: Final = 100_000  # besides those of the largest fight
UNLIMITED: Final = 1 << 60
MOST_ZOMBIES: Final = 30
DIGITS: Final = 11  # later digits depend on the order in which positions were solved, and must break no tie


class WinOdds(FightOdds):
    """The chance to win the game: each end of the fight is worth what the table gives for those who are left."""

    def __init__(self, values: Values, left: int) -> None:
        super().__init__(values.layout.game, UNLIMITED)
        self.values = values
        self.left = left
        self.items = list(self.game.pack.items.values())

    def counts(self, item: Item) -> bool:
        return item is not FISTS

    def after_fight(self, party: Party) -> float:
        kinds, lives = self.values.kinds.by_item, party.lives[0]
        bag = [kinds[item] for item in party.weapons[0] if kinds[item] != NONE]
        lives += sum([int(self.items[item].heals) for item in party.weapons[0] if kinds[item] == NONE])
        companions = [
            (min(party.lives[who], COMPANION_LIVES), kinds[party.weapons[who][0]] if party.weapons[who] else NONE)
            for who in range(1, len(party.lives))
        ]
        return self.values.at(self.left, lives, AT_REST, (tuple(sorted(bag)), tuple(companions)))


class WholeFights:
    """Solves the fights that `fight_size` puts at `largest` or less (`largest_last` in the last building)."""

    def __init__(self, largest: int, largest_last: int) -> None:
        self.largest = largest
        self.largest_last = largest_last
        self.values: Values | None = None
        self.odds: dict[int, FightOdds] = {}  # by the buildings left

    def fits(self, state: Crossing, left: int) -> bool:
        largest = self.largest if left > 0 else self.largest_last
        lives = int(state.hero.lives) + sum([int(each.lives) for each in state.companions])
        return lives <= MOST_LIVES and state.fight.zombies() <= MOST_ZOMBIES and fight_size(state) <= largest

    def after(self, state: Crossing, attack: Action, values: Values, left: int) -> float:
        assert isinstance(attack, Attack)
        kept = sum([UNLIMITED - odds.spare_positions for odds in self.odds.values()])
        if values is not self.values or kept > KEPT_POSITIONS + 4 * self.largest_last:
            self.values, self.odds = values, {}
        if left not in self.odds:
            self.odds[left] = WinOdds(values, left) if left > 0 else FightOdds(state.game, UNLIMITED)
        return round(self.odds[left].after_attack(state, attack), DIGITS)


def fight_size(state: Crossing) -> int:
    """Estimate a fight's positions beforehand. Trying until a limit would make a choice depend on earlier games."""
    weapons = [item for item in state.hero.bag if item.works]
    size = int(state.hero.lives) * (1 << len(weapons))
    for companion in state.companions:
        weapon = companion.weapon
        if weapon is not None and weapon.works:
            weapons.append(weapon)
            size *= 1 + 2 * int(companion.lives)
        else:
            size *= 1 + int(companion.lives)
    size *= (1 + len(state.companions)) * (2 + int(state.fight.zombies()))
    # Up close every attack kills or wounds, so few mixes of lives can come about. A shot from afar may do neither.
    if not [weapon for weapon in weapons if weapon.is_gun]:
        return size // 5
    return 20 * size if state.game.afar_is_safe else size  # safe shots let noise gather a crowd
