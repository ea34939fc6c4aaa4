"""Fights: a round of attacks, noise, and the wounds from zombies that nobody attacked."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import Decision, DiceRoll, Procedure
from lonetable.games.dead_and_alive.rules.abilities import Trigger, wound_hero
from lonetable.games.dead_and_alive.rules.city import EXIT
from lonetable.games.dead_and_alive.rules.conditions import Blow, attack_bonus
from lonetable.games.dead_and_alive.rules.endings import look_around
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import HERO, SEAT
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, USUAL_WOUNDS, ZOMBIES, Enemy, Item
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, ON_CLEAR, ON_FIGHT, ON_HURT, ON_KILL, ON_MISS

# The text spells some of these in words ("a life", «на единице»), so a change here needs new wording too.
FUMBLE_ON: Final = 1  # an attack die of this or less always misses, and spoils the weapon
NOISE_ON: Final = 1  # a noise die of this or less brings another zombie


def start_fight(state: Crossing, zombies: i64, enemy: Enemy = ZOMBIES) -> None:
    state.fight.coming += zombies
    state.fight.enemy = enemy
    if state.game.has_extras:
        state.fight.is_on = True
        state.push(NextRound())
        state.push(Trigger(ON_FIGHT))
    else:
        start_round(state)


class NextRound(Procedure):
    def run(self, state: Crossing) -> None:
        start_round(state)


def leave_building(state: Crossing, moment: i64) -> None:
    """Go on from a building, once the abilities that wait for this moment are done. With ALWAYS, none do."""
    if not state.game.has_extras:
        look_around(state)
        return
    state.push(GoOn())
    if moment != ALWAYS:
        state.push(Trigger(moment))


class GoOn(Procedure):
    """Looks around, unless an ability or a trap has brought enemies."""

    def run(self, state: Crossing) -> None:
        fight = state.fight
        if fight.coming > 0:
            start_fight(state, 0, fight.enemy)
        else:
            fight.is_on = False
            look_around(state)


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
        leave_building(state, ON_CLEAR)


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
        if state.game.flee and who == HERO and state.visit.cell != EXIT:
            legal += [Flee(item) for place, item in enumerate(hero.bag) if hero.place_of(item) == place]
        return legal


class Flee(Action):
    """A rule of ours: throw a thing to distract them, and run on."""

    def __init__(self, item: Item) -> None:
        self.item = item

    def words(self) -> list[str]:
        return ["flee", self.item.id]

    def do(self, state: Crossing) -> None:
        fight = state.fight
        state.hero.lose(self.item)
        if state.heard:
            state.tell("fled", SEAT, item=self.item.id, **fight.enemy.facts)
        fight.round = fight.unattacked = fight.missed = fight.coming = 0
        leave_building(state, ALWAYS)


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


def needed_roll(state: Crossing, weapon: Item, from_afar: bool) -> i64:
    """The lowest die that kills in the present attack. A 6 always does."""
    needs = state.game.kill_on - bonus_of(weapon, from_afar)
    if state.game.has_extras:
        needs = min(needs + state.fight.enemy.toughness - aid_for(state, weapon, from_afar), D6.highest)
    return needs if needs > FUMBLE_ON else FUMBLE_ON + 1


def aid_for(state: Crossing, weapon: Item, from_afar: bool) -> i64:
    """Return what abilities add to the present attack."""
    return attack_bonus(state, Blow(weapon, from_afar, state.fight.attacker == HERO, 0))


def miss_wounds(from_afar: bool) -> i64:
    return 0 if from_afar else USUAL_WOUNDS


def makes_noise(game: DeadAndAlive, weapon: Item) -> bool:
    return weapon.is_noisy or (weapon.is_gun and game.loud_guns)


class Attack(Action):
    def __init__(self, weapon: Item, from_afar: bool) -> None:
        self.weapon = weapon
        self.from_afar = from_afar

    def words(self) -> list[str]:
        return [verb(self.from_afar), self.weapon.id]

    def needs(self, state: Crossing) -> i64:
        return needed_roll(state, self.weapon, self.from_afar)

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
        return needed_roll(state, state.fight.weapon, state.fight.from_afar)

    def rolled(self, state: Crossing, roll: i64) -> None:
        fight = state.fight
        weapon, who = fight.weapon, fight.attacker
        kills = roll >= self.needs(state)
        if state.heard:
            tell_attack(state, who, roll, kills)
        fight.attacker += 1
        if fight.unattacked > 0:
            fight.unattacked -= 1
        else:
            fight.missed -= 1

        has_extras = state.game.has_extras
        if has_extras:
            state.push(AfterAttack())
            state.push(Trigger(ON_KILL if kills else ON_MISS, roll, who == HERO))
        if kills:
            state.kills += 1
        else:
            fight.missed += 1
            if roll <= FUMBLE_ON and weapon is not FISTS:
                spoil(state, weapon, who)
            if not fight.from_afar:
                bite(state, who, fight.enemy.wounds)
        if not has_extras and state.outcome is None:
            after_attack(state)


def after_attack(state: Crossing) -> None:
    if makes_noise(state.game, state.fight.weapon):
        state.push(ROLL_NOISE)
    else:
        next_attack(state)


class AfterAttack(Procedure):
    def run(self, state: Crossing) -> None:
        after_attack(state)


def tell_attack(state: Crossing, who: i64, roll: i64, kills: bool) -> None:
    weapon, from_afar, enemy = state.fight.weapon, state.fight.from_afar, state.fight.enemy
    aid = aid_for(state, weapon, from_afar)
    rare: dict[str, Any] = {"aid": int(aid)} if aid != 0 else {}
    state.tell(
        "killed" if kills else "missed",
        SEAT,
        roll=roll,
        bonus=bonus_of(weapon, from_afar),
        total=roll + bonus_of(weapon, from_afar),
        weapon=weapon.id,
        who=who,
        how=verb(from_afar),
        wound=0 if kills or from_afar else enemy.wounds,
        **enemy.facts,
        **rare,
    )


def spoil(state: Crossing, weapon: Item, who: i64) -> None:
    """After a fumble, a hand weapon breaks, and one with a supply runs empty."""
    if who == HERO:
        state.hero.replace(weapon, weapon.emptied)
    else:
        state.companions[who - 1].weapon = weapon.emptied
    if state.heard:
        state.tell("broke" if weapon.emptied is None else "emptied", SEAT, weapon=weapon.id, who=who)


def bite(state: Crossing, who: i64, wounds: i64) -> None:
    """Deal an enemy's wounds. The hero's armour is rolled first."""
    if who != HERO:
        wound(state, who, wounds)
    elif not state.game.has_extras:
        wound_hero(state, wounds)
    elif armour_of(state) is not None:
        state.push(RollArmour(wounds))
    else:
        hurt_hero(state, wounds)


def hurt_hero(state: Crossing, wounds: i64) -> None:
    if wounds > 0:
        state.push(Trigger(ON_HURT))
        wound_hero(state, wounds)


def armour_of(state: Crossing) -> Item | None:
    """Return the best armour in the bag. Only one counts."""
    best: Item | None = None
    for item in state.hero.bag:
        if item.armour > 0 and (best is None or item.armour < best.armour):
            best = item
    return best


class RollArmour(DiceRoll):
    def __init__(self, wounds: i64) -> None:
        super().__init__(SEAT, D6)
        self.wounds = wounds

    def saved(self) -> list[Any]:
        return [self.wounds]

    def rolled(self, state: Crossing, roll: i64) -> None:
        armour = armour_of(state)
        assert armour is not None
        holds = roll >= armour.armour
        if state.heard:
            state.tell("armour", SEAT, roll=roll, item=armour.id, holds=holds, breaks=roll <= FUMBLE_ON)
        if roll <= FUMBLE_ON:
            state.hero.lose(armour)
        hurt_hero(state, self.wounds - 1 if holds else self.wounds)


def wound(state: Crossing, who: i64, wounds: i64) -> None:
    if who == HERO:
        wound_hero(state, wounds)
        return
    companion = state.companions[who - 1]
    companion.lives -= wounds
    if companion.lives <= 0:
        state.companions.pop(who - 1)
        state.fight.attacker -= 1  # the next in line has moved up into this place
        state.fight.coming += 1
        if state.heard:
            state.tell("turned", SEAT, who=who, **state.fight.enemy.facts)


class RollNoise(DiceRoll):
    def __init__(self) -> None:
        super().__init__(SEAT, D6)

    def rolled(self, state: Crossing, roll: i64) -> None:
        brings_zombie = roll <= NOISE_ON
        if brings_zombie:
            state.fight.coming += 1
        if state.heard:
            state.tell("noise" if brings_zombie else "quiet", SEAT, roll=roll, **state.fight.enemy.facts)
        next_attack(state)


def next_attack(state: Crossing) -> None:
    fight = state.fight
    if fight.standing() > 0 and fight.attacker <= len(state.companions):
        state.push(CHOOSE_ATTACK)
        return
    if state.game.has_extras:
        state.push(NextRound())
    if fight.unattacked > 0 and not (fight.hero_shot and state.game.afar_is_safe):
        if state.heard:
            state.tell("mauled", SEAT, count=fight.unattacked, **fight.enemy.facts)
        bite(state, HERO, fight.unattacked * fight.enemy.wounds)
    if not state.game.has_extras and state.outcome is None:
        start_round(state)


PUNCH: Final = Attack(FISTS, from_afar=False)
ONLY_PUNCH: Final[list[Action]] = [PUNCH]
CHOOSE_ATTACK: Final = ChooseAttack(SEAT)
ROLL_ATTACK: Final = RollAttack()
ROLL_NOISE: Final = RollNoise()
