"""Fights: a round of attacks, noise, and the wounds from zombies that nobody attacked."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import Decision, DiceRoll
from lonetable.games.dead_and_alive.rules.endings import KILLED, look_around
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import HERO, SEAT
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

# The text spells some of these in words ("a life", «на единице»), so a change here needs new wording too.
FUMBLE_ON: Final = 1  # an attack die of this or less always misses, and spoils the weapon
NOISE_ON: Final = 1  # a noise die of this or less brings another zombie
MISS_WOUNDS: Final = 1  # to the attacker, for a miss up close
MAUL_WOUNDS: Final = 1  # to the hero, from each zombie that nobody attacked in a round


def start_fight(state: Crossing, zombies: i64) -> None:
    state.fight.coming = zombies
    start_round(state)


def start_round(state: Crossing) -> None:
    fight = state.fight
    fight.unattacked = fight.zombies()
    fight.missed = fight.coming = 0
    fight.attacker = HERO
    fight.hero_shot = False
    if fight.unattacked > 0:
        fight.round += 1
        state.push(CHOOSE_ATTACK)
    else:
        fight.round = 0
        if state.heard:
            state.tell("cleared", SEAT)
        look_around(state)


class ChooseAttack(Decision):
    def legal(self, state: Crossing) -> list[Action]:
        hero, who = state.hero, state.fight.attacker
        if who == HERO and not hero.bag:
            return ONLY_PUNCH
        legal: list[Action] = []
        if who == HERO:
            for place in range(i64(len(hero.bag))):
                if hero.place_of(hero.bag[place]) == place:
                    offer_weapon(state, hero.bag[place], legal)
        else:
            offer_weapon(state, state.companions[who - 1].weapon, legal)
        legal.append(PUNCH)
        return legal


def offer_weapon(state: Crossing, weapon: Item | None, legal: list[Action]) -> None:
    if weapon is not None and weapon.works:
        legal.append(state.game.attacks[weapon.index])
        if weapon.is_gun:
            legal.append(state.game.shots[weapon.index])


def bonus_of(weapon: Item, from_afar: bool) -> i64:
    return 0 if from_afar else weapon.bonus


def lowest_kill(game: DeadAndAlive, weapon: Item, from_afar: bool) -> i64:
    """The lowest die that kills. A fumble never does, whatever the bonus."""
    needs = game.kill_on - bonus_of(weapon, from_afar)
    return needs if needs > FUMBLE_ON else FUMBLE_ON + 1


def miss_wounds(from_afar: bool) -> i64:
    return 0 if from_afar else MISS_WOUNDS


def makes_noise(game: DeadAndAlive, weapon: Item) -> bool:
    return weapon.is_noisy or (weapon.is_gun and game.loud_guns)


class Attack(Action):
    def __init__(self, weapon: Item, from_afar: bool) -> None:
        self.weapon = weapon
        self.from_afar = from_afar

    def words(self) -> list[str]:
        return [verb(self.from_afar), self.weapon.id]

    def needs(self, state: Crossing) -> i64:
        return lowest_kill(state.game, self.weapon, self.from_afar)

    def is_noisy(self, state: Crossing) -> bool:
        return makes_noise(state.game, self.weapon)

    def do(self, state: Crossing) -> None:
        fight = state.fight
        fight.weapon = self.weapon
        fight.from_afar = self.from_afar
        if self.from_afar and fight.attacker == HERO:
            fight.hero_shot = True
        state.push(ROLL_ATTACK)


def verb(from_afar: bool) -> str:
    return "shoot" if from_afar else "attack"


class RollAttack(DiceRoll):
    def __init__(self) -> None:
        super().__init__(SEAT, D6)

    def needs(self, state: Crossing) -> i64:
        return lowest_kill(state.game, state.fight.weapon, state.fight.from_afar)

    def rolled(self, state: Crossing, roll: i64) -> None:
        fight = state.fight
        weapon, who = fight.weapon, fight.attacker
        fight.attacker += 1
        if fight.unattacked > 0:
            fight.unattacked -= 1
        else:
            fight.missed -= 1

        kills = roll >= self.needs(state)
        if state.heard:
            tell_attack(state, who, roll, kills)
        if kills:
            state.kills += 1
        else:
            fight.missed += 1
            if roll <= FUMBLE_ON and weapon is not FISTS:
                spoil(state, weapon, who)
            wound(state, who, miss_wounds(fight.from_afar))

        if state.outcome is not None:
            return
        if makes_noise(state.game, weapon):
            state.push(ROLL_NOISE)
        else:
            next_attack(state)


def tell_attack(state: Crossing, who: i64, roll: i64, kills: bool) -> None:
    weapon, from_afar = state.fight.weapon, state.fight.from_afar
    state.tell(
        "killed" if kills else "missed",
        SEAT,
        roll=roll,
        bonus=bonus_of(weapon, from_afar),
        total=roll + bonus_of(weapon, from_afar),
        weapon=weapon.id,
        who=who,
        how=verb(from_afar),
        wound=0 if kills else miss_wounds(from_afar),
    )


def spoil(state: Crossing, weapon: Item, who: i64) -> None:
    """After a fumble, a hand weapon breaks, and one with a supply runs empty."""
    if who == HERO:
        state.hero.replace(weapon, weapon.emptied)
    else:
        state.companions[who - 1].weapon = weapon.emptied
    if state.heard:
        state.tell("broke" if weapon.emptied is None else "emptied", SEAT, weapon=weapon.id, who=who)


def wound(state: Crossing, who: i64, wounds: i64) -> None:
    if who == HERO:
        state.hero.lives -= wounds
        if state.hero.lives <= 0:
            state.hero.lives = 0
            state.finish(KILLED)
        return
    companion = state.companions[who - 1]
    companion.lives -= wounds
    if companion.lives <= 0:
        state.companions.pop(who - 1)
        state.fight.attacker -= 1  # the next in line has moved up into this place
        state.fight.coming += 1
        if state.heard:
            state.tell("turned", SEAT, who=who)


class RollNoise(DiceRoll):
    def __init__(self) -> None:
        super().__init__(SEAT, D6)

    def rolled(self, state: Crossing, roll: i64) -> None:
        brings_zombie = roll <= NOISE_ON
        if brings_zombie:
            state.fight.coming += 1
        if state.heard:
            state.tell("noise" if brings_zombie else "quiet", SEAT, roll=roll)
        next_attack(state)


def next_attack(state: Crossing) -> None:
    fight = state.fight
    if fight.standing() > 0 and fight.attacker <= len(state.companions):
        state.push(CHOOSE_ATTACK)
        return
    if fight.unattacked > 0 and not (fight.hero_shot and state.game.afar_is_safe):
        if state.heard:
            state.tell("mauled", SEAT, count=fight.unattacked)
        wound(state, HERO, fight.unattacked * MAUL_WOUNDS)
    if state.outcome is None:
        start_round(state)


PUNCH: Final = Attack(FISTS, from_afar=False)
ONLY_PUNCH: Final[list[Action]] = [PUNCH]
CHOOSE_ATTACK: Final = ChooseAttack(SEAT)
ROLL_ATTACK: Final = RollAttack()
ROLL_NOISE: Final = RollNoise()
