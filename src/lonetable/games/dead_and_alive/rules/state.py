"""One crossing of the city, at one moment."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.state import State
from lonetable.games.dead_and_alive.rules.city import EXIT
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import HERO, Companion, Hero
from lonetable.games.dead_and_alive.rules.things import FISTS, ZOMBIES, Building

NONE_USED: Final[tuple[int, ...]] = ()
NONE_SCOUTED: Final[dict[int, Building]] = {}


class Fight:
    def __init__(self) -> None:
        self.round: i64 = 0  # 0 between fights
        self.unattacked: i64 = 0
        self.missed: i64 = 0
        self.coming: i64 = 0  # came or turned in this round, and join the next
        self.attacker: i64 = HERO
        self.weapon = FISTS  # of the attack that is being rolled
        self.from_afar = False
        self.hero_shot = False
        self.enemy = ZOMBIES
        self.is_on = False  # in a game with extras: from before its first round until the hero moves on

    def standing(self) -> i64:
        return self.unattacked + self.missed

    def zombies(self) -> i64:
        return self.standing() + self.coming

    def copy(self) -> Fight:
        twin = Fight()
        twin.round = self.round
        twin.unattacked = self.unattacked
        twin.missed = self.missed
        twin.coming = self.coming
        twin.attacker = self.attacker
        twin.weapon = self.weapon
        twin.from_afar = self.from_afar
        twin.hero_shot = self.hero_shot
        twin.enemy = self.enemy
        twin.is_on = self.is_on
        return twin


class Crossing(State):
    def __init__(self, game: DeadAndAlive, hero: Hero) -> None:
        super().__init__(game)
        self.game = game
        self.hero = hero
        self.companions: list[Companion] = []
        self.visit = game.first_visit
        self.visited = game.first_cross
        self.burnt = game.no_marks
        self.scouted = NONE_SCOUTED  # by cell. It is replaced and never changed, so copies share it.
        self.fight = Fight()
        self.joined: i64 = 0
        self.kills: i64 = 0
        self.used: tuple[int, ...] = NONE_USED  # the abilities that have fired in this building, if they are counted

    def bag_size(self) -> i64:
        if not self.game.has_extras:
            return self.game.bag
        return max(1, self.game.bag + sum([int(item.pockets()) for item in self.hero.bag]))

    def is_overfull(self) -> bool:
        return len(self.hero.bag) > self.bag_size()

    def is_safe(self, cell: i64) -> bool:
        """Whether the hero enters this building without a roll."""
        return self.burnt.has(cell) or (cell == EXIT and self.game.safe_exit)

    def twin(self) -> Crossing:
        twin = Crossing(self.game, self.hero.copy())
        twin.companions = [companion.copy() for companion in self.companions]
        twin.visit = self.visit
        twin.visited = self.visited
        twin.burnt = self.burnt
        twin.scouted = self.scouted
        twin.fight = self.fight.copy()
        twin.joined = self.joined
        twin.kills = self.kills
        twin.used = self.used
        return twin


def new_crossing(game: DeadAndAlive) -> Crossing:
    """Put the chosen character at the start, with no step pending."""
    return Crossing(game, Hero(game.lives, game.first_bag.copy(), game.character.diagonals))
