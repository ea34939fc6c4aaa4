"""Fights: a round of attacks, noise, and the wounds from zombies that nobody attacked."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import Decision, DiceRoll
from lonetable.games.dead_and_alive.rules.endings import KILLED
from lonetable.games.dead_and_alive.rules.party import HERO, SEAT
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

if TYPE_CHECKING:
    from lonetable.games.dead_and_alive.rules.state import Crossing


class Fight:
    def __init__(self) -> None:
        self.round: i64 = 0  # 0 between fights
        self.unattacked: i64 = 0
        self.missed: i64 = 0
        self.coming: i64 = 0  # came or turned in this round, and join the next
        self.attacker: i64 = HERO
        self.attack = PUNCH  # the one being rolled
        self.hero_shot = False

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
        twin.attack = self.attack
        twin.hero_shot = self.hero_shot
        return twin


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
        state.look_around()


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


class Attack(Action):
    def __init__(self, weapon: Item, from_afar: bool) -> None:
        self.weapon = weapon
        self.from_afar = from_afar
        self.bonus: i64 = 0 if from_afar else weapon.bonus

    def words(self) -> list[str]:
        return ["shoot" if self.from_afar else "attack", self.weapon.id]

    def needs(self, state: Crossing) -> i64:
        """The lowest die that kills. A natural 1 never does."""
        needs = state.game.kill_on - self.bonus
        return needs if needs > 2 else 2

    def is_noisy(self, state: Crossing) -> bool:
        return self.weapon.is_noisy or (self.weapon.is_gun and state.game.loud_guns)

    def do(self, state: Crossing) -> None:
        fight = state.fight
        fight.attack = self
        if self.from_afar and fight.attacker == HERO:
            fight.hero_shot = True
        state.push(ROLL_ATTACK)


class RollAttack(DiceRoll):
    def __init__(self) -> None:
        super().__init__(SEAT, D6)

    def rolled(self, state: Crossing, roll: i64) -> None:
        fight = state.fight
        attack, who = fight.attack, fight.attacker
        fight.attacker += 1
        if fight.unattacked > 0:
            fight.unattacked -= 1
        else:
            fight.missed -= 1

        kills = roll >= attack.needs(state)
        if state.heard:
            tell_attack(state, attack, who, roll, kills)
        if kills:
            state.kills += 1
        else:
            fight.missed += 1
            if roll == 1 and attack.weapon is not FISTS:
                spoil(state, attack.weapon, who)
            if not attack.from_afar:
                wound(state, who, 1)

        if state.outcome is not None:
            return
        if attack.is_noisy(state):
            state.push(ROLL_NOISE)
        else:
            next_attack(state)


def tell_attack(state: Crossing, attack: Attack, who: i64, roll: i64, kills: bool) -> None:
    state.tell(
        "killed" if kills else "missed",
        SEAT,
        roll=roll,
        bonus=attack.bonus,
        total=roll + attack.bonus,
        weapon=attack.weapon.id,
        who=who,
        how=attack.words()[0],
        wound=0 if kills or attack.from_afar else 1,
    )


def spoil(state: Crossing, weapon: Item, who: i64) -> None:
    """A natural 1: a hand weapon breaks, and one with a supply runs empty."""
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
        if roll == 1:
            state.fight.coming += 1
        if state.heard:
            state.tell("noise" if roll == 1 else "quiet", SEAT, roll=roll)
        next_attack(state)


def next_attack(state: Crossing) -> None:
    fight = state.fight
    if fight.standing() > 0 and fight.attacker <= len(state.companions):
        state.push(CHOOSE_ATTACK)
        return
    if fight.unattacked > 0 and not (fight.hero_shot and state.game.afar_is_safe):
        if state.heard:
            state.tell("mauled", SEAT, count=fight.unattacked)
        wound(state, HERO, fight.unattacked)
    if state.outcome is None:
        start_round(state)


PUNCH: Final = Attack(FISTS, from_afar=False)
ONLY_PUNCH: Final[list[Action]] = [PUNCH]
CHOOSE_ATTACK: Final = ChooseAttack(SEAT)
ROLL_ATTACK: Final = RollAttack()
ROLL_NOISE: Final = RollNoise()
