"""The exact chance to survive a fight under best play.

It follows a round's order of play by itself, for speed, so tests compare its results with the rules'.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_and_alive.chances.rolls import AttackChances, ways_to_attack
from lonetable.games.dead_and_alive.rules.fight import MAUL_WOUNDS, Attack
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

SETTLED: Final = 1e-13
# Only `afar_is_safe` lets noise gather so many, less than once in 10**20 fights; that counts as a loss.
HOPELESS: Final = 63
MOST_LIVES: Final = 200  # in the whole party; the model recurses once for each


class TooLarge(Exception):
    """The fight has more positions than were allowed."""


class Party:
    """Each fighter's lives and working weapons, the hero first. In a fight these only ever get fewer."""

    def __init__(self, lives: list[int], weapons: list[list[int]]) -> None:
        self.lives = lives
        self.weapons = weapons
        self.values: dict[int, float] = {}  # by `position`
        self.after: dict[int, Party] = {}
        self.at_end = -1.0  # what `after_fight` gave, once it has been asked


def position(attacker: i64, unattacked: i64, missed: i64, coming: i64, is_shielded: bool) -> int:
    """Pack the moment before an attack into one number.

    `is_shielded` means that the hero shot from afar in this round, under `afar_is_safe`.
    """
    return (((attacker * 64 + unattacked) * 64 + missed) * 64 + coming) * 2 + (1 if is_shielded else 0)


class AttackValue:
    """The chance to survive after an attack: a known part, plus shares of positions that are still being solved."""

    def __init__(self) -> None:
        self.known = 0.0
        self.chances: list[float] = []
        self.positions: list[int] = []


class FightOdds:
    def __init__(self, game: DeadAndAlive, most_positions: int) -> None:
        self.game = game
        self.spare_positions = most_positions
        self.parties: dict[str, Party] = {}
        self.punch = AttackChances(game, FISTS, from_afar=False)
        self.options = [ways_to_attack(game, item) for item in game.pack.items.values()]
        self.emptied = [item.emptied for item in game.pack.items.values()]

    def counts(self, item: Item) -> bool:
        """Whether it matters who holds this item."""
        return item.works

    def after_fight(self, party: Party) -> float:
        """Return what it is worth to end the fight with this party."""
        return 1.0

    def survival(self, zombies: int, lives: list[int], weapons: list[list[Item]]) -> float:
        party = self.party(lives, [[int(item.index) for item in held if item.works] for held in weapons])
        return self.value(party, position(0, zombies, 0, 0, False))

    def after_attack(self, state: Crossing, attack: Attack) -> float:
        """Return the chance to survive if this attack is made and the best play follows."""
        fight, held = state.fight, [state.hero.bag] + [[each.weapon or FISTS] for each in state.companions]
        lives = [int(state.hero.lives)] + [int(each.lives) for each in state.companions]
        if sum(lives) > MOST_LIVES or fight.zombies() >= HOPELESS:
            raise TooLarge
        party = self.party(lives, [[int(item.index) for item in items if self.counts(item)] for items in held])
        is_shielded = fight.hero_shot and self.game.afar_is_safe
        at = position(fight.attacker, fight.unattacked, fight.missed, fight.coming, is_shielded)
        worth = self.attack_value(party, at, AttackChances(self.game, attack.weapon, attack.from_afar))
        later = zip(worth.chances, worth.positions, strict=True)
        return worth.known + sum([chance * self.value(party, then) for chance, then in later])

    def party(self, lives: list[int], weapons: list[list[int]]) -> Party:
        weapons = [sorted(held) for held in weapons]
        return self.parties.setdefault(f"{lives}{weapons}", Party(lives, weapons))

    def hurt(self, party: Party, who: i64, wounds: i64, lost: i64) -> Party:
        """Return the party after a fighter is wounded and loses a weapon (-1 for none). A companion at 0 leaves."""
        if wounds == 0 and lost < 0:
            return party
        key = int(((lost + 1) * MOST_LIVES + wounds) * 1024 + who)
        if key not in party.after:
            lives, weapons = party.lives.copy(), [held.copy() for held in party.weapons]
            lives[who] -= wounds
            if lost >= 0:
                weapons[who].remove(lost)
                emptied = self.emptied[lost]
                if emptied is not None and self.counts(emptied):
                    weapons[who].append(int(emptied.index))
            if lives[who] <= 0:
                del lives[who], weapons[who]
            party.after[key] = self.party(lives, weapons)
        return party.after[key]

    def value(self, party: Party, start: int) -> float:
        """Return the chance to survive from a position.

        A round without a wound can lead back to where it began, so one party's positions are solved together.
        """
        if start in party.values:
            return party.values[start]
        attacks: dict[int, list[AttackValue]] = {}
        waiting = [start]
        while waiting:
            at = waiting.pop()
            if at not in attacks:
                self.spare_positions -= 1
                if self.spare_positions < 0:
                    raise TooLarge
                attacks[at] = self.attack_values(party, at)
                waiting.extend([later for worth in attacks[at] for later in worth.positions])
        party.values.update(settle(attacks))
        return party.values[start]

    def attack_values(self, party: Party, at: i64) -> list[AttackValue]:
        held = party.weapons[at >> 19]
        options = [self.punch] + [option for weapon in dict.fromkeys(held) for option in self.options[weapon]]
        return [self.attack_value(party, at, option) for option in options]

    def attack_value(self, party: Party, at: i64, option: AttackChances) -> AttackValue:
        who, unattacked, missed, coming = at >> 19, at >> 13 & 63, at >> 7 & 63, at >> 1 & 63
        is_shielded = at & 1 == 1 or (option.from_afar and who == 0 and self.game.afar_is_safe)
        if unattacked > 0:
            unattacked -= 1
        else:
            missed -= 1
        worth, wounds = AttackValue(), option.wounds
        is_fatal = party.lives[who] <= wounds
        for noise in range(2 if option.noise > 0 else 1):
            heard = option.noise if noise == 1 else 1 - option.noise
            then = position(who + 1, unattacked, missed, coming + noise, is_shielded)
            self.add(worth, heard * option.kills, party, party, then)
            if is_fatal and who == 0:
                continue
            turned = 1 if is_fatal else 0
            then = position(who + 1 - turned, unattacked, missed + 1, coming + noise + turned, is_shielded)
            self.add(worth, heard * option.misses, party, self.hurt(party, who, wounds, -1), then)
            self.add(worth, heard * option.spoils, party, self.hurt(party, who, wounds, option.weapon), then)
        return worth

    def add(self, worth: AttackValue, chance: float, solving: Party, party: Party, at: i64) -> None:
        """Add one result of an attack to its value, going on to the next round if this one is over."""
        who, unattacked, missed, coming = at >> 19, at >> 13 & 63, at >> 7 & 63, at >> 1 & 63
        if chance < SETTLED:
            return
        if who == len(party.lives) or unattacked + missed == 0:
            wounds, zombies = 0 if at & 1 == 1 else unattacked * MAUL_WOUNDS, unattacked + missed + coming
            if wounds >= party.lives[0] or zombies >= HOPELESS:
                return
            if zombies == 0:
                if party.at_end < 0:
                    party.at_end = self.after_fight(party)
                worth.known += chance * party.at_end
                return
            party, at = self.hurt(party, 0, wounds, -1), position(0, zombies, 0, 0, False)
            if not self.game.afar_is_safe and fewest_wounds(zombies, len(party.lives)) >= party.lives[0]:
                return
        else:  # missed zombies that nobody is left to attack may as well be coming, which merges positions
            spare = min(missed, max(0, unattacked + missed - (len(party.lives) - who)))
            at = position(who, unattacked, missed - spare, coming + spare, at & 1 == 1)
        if party is solving and at not in party.values:
            worth.chances.append(chance)
            worth.positions.append(at)
        else:
            worth.known += chance * self.value(party, at)


def fewest_wounds(zombies: i64, fighters: i64) -> i64:
    """Count the wounds that the hero takes even if every attack kills."""
    wounds: i64 = 0
    while zombies > fighters:
        zombies -= fighters
        wounds += zombies * MAUL_WOUNDS
    return wounds


def settle(attacks: dict[int, list[AttackValue]]) -> dict[int, float]:
    """Raise each value to its best attack's, until none moves."""
    values = dict.fromkeys(attacks, 0.0)
    order = list(attacks)[::-1]
    change = 1.0
    while change > SETTLED:
        change = 0.0
        for at in order:
            best = 0.0
            for worth in attacks[at]:
                total = worth.known
                for place in range(len(worth.chances)):
                    total += worth.chances[place] * values[worth.positions[place]]
                best = max(best, total)
            change = max(change, best - values[at])
            values[at] = best
    return values
