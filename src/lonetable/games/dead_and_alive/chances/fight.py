"""The exact chance to survive a fight under best play. It is a second model, which tests hold against the rules."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item

SIXTH: Final = 1 / 6
SETTLED: Final = 1e-13
# Only `afar_is_safe` lets noise gather so many, less than once in 10**20 fights; that counts as a loss.
HOPELESS: Final = 63
MOST_LIVES: Final = 200  # in the whole party; the model recurses once for each


class TooLarge(Exception):
    """The fight has more positions than were allowed."""


class Option:
    """One way to attack. `weapon` is the item's index, or -1 for fists."""

    def __init__(self, game: DeadAndAlive, item: Item, from_afar: bool) -> None:
        self.weapon = item.index
        self.from_afar = from_afar
        self.kills = (7 - max(2, int(game.kill_on - (0 if from_afar else item.bonus)))) * SIXTH
        self.noise = SIXTH if item.is_noisy or (item.is_gun and game.loud_guns) else 0.0


class Party:
    """Each fighter's lives and working weapons, the hero first. In a fight these only ever get fewer."""

    def __init__(self, lives: list[int], weapons: list[list[int]]) -> None:
        self.lives = lives
        self.weapons = weapons
        self.values: dict[int, float] = {}  # by `position`
        self.after: dict[int, Party] = {}


def position(attacker: i64, unattacked: i64, missed: i64, coming: i64, is_shielded: bool) -> int:
    """Before an attack. `is_shielded`: the hero shot from afar in this round, and that is safe."""
    return (((attacker * 64 + unattacked) * 64 + missed) * 64 + coming) * 2 + (1 if is_shielded else 0)


class Line:
    """An attack's value: what is known, and the chances of positions that are still being solved."""

    def __init__(self) -> None:
        self.known = 0.0
        self.chances: list[float] = []
        self.positions: list[int] = []


class FightOdds:
    def __init__(self, game: DeadAndAlive, most_positions: int) -> None:
        self.game = game
        self.spare_positions = most_positions
        self.parties: dict[str, Party] = {}
        self.punch = Option(game, FISTS, from_afar=False)
        self.options = [
            [Option(game, item, False)] + ([Option(game, item, True)] if item.is_gun else [])
            for item in game.pack.items.values()
        ]

    def survival(self, zombies: int, lives: list[int], weapons: list[list[Item]]) -> float:
        party = self.party(lives, [[int(item.index) for item in held if item.works] for held in weapons])
        return self.value(party, position(0, zombies, 0, 0, False))

    def after_attack(self, state: Crossing, attack: Attack) -> float:
        """In mid-fight, if this attack is made and the best play follows."""
        fight, held = state.fight, [state.hero.bag] + [[each.weapon or FISTS] for each in state.companions]
        lives = [int(state.hero.lives)] + [int(each.lives) for each in state.companions]
        if sum(lives) > MOST_LIVES or fight.zombies() >= HOPELESS:
            raise TooLarge
        party = self.party(lives, [[int(item.index) for item in items if item.works] for items in held])
        is_shielded = fight.hero_shot and self.game.afar_is_safe
        at = position(fight.attacker, fight.unattacked, fight.missed, fight.coming, is_shielded)
        line = self.line(party, at, Option(self.game, attack.weapon, attack.from_afar))
        later = zip(line.chances, line.positions, strict=True)
        return line.known + sum([chance * self.value(party, then) for chance, then in later])

    def party(self, lives: list[int], weapons: list[list[int]]) -> Party:
        weapons = [sorted(held) for held in weapons]
        return self.parties.setdefault(f"{lives}{weapons}", Party(lives, weapons))

    def hurt(self, party: Party, who: i64, wounds: i64, lost: i64) -> Party:
        """With these wounds, and without the weapon `lost` unless that is -1. A companion at 0 leaves."""
        if wounds == 0 and lost < 0:
            return party
        key = int(((lost + 1) * 64 + wounds) * 1024 + who)
        if key not in party.after:
            lives, weapons = party.lives.copy(), [held.copy() for held in party.weapons]
            lives[who] -= wounds
            if lost >= 0:
                weapons[who].remove(lost)
            if lives[who] <= 0:
                del lives[who], weapons[who]
            party.after[key] = self.party(lives, weapons)
        return party.after[key]

    def value(self, party: Party, start: int) -> float:
        """A round without a wound can lead back to where it began, so one party's positions are solved together."""
        if start in party.values:
            return party.values[start]
        lines: dict[int, list[Line]] = {}
        waiting = [start]
        while waiting:
            at = waiting.pop()
            if at not in lines:
                self.spare_positions -= 1
                if self.spare_positions < 0:
                    raise TooLarge
                lines[at] = self.lines_from(party, at)
                waiting.extend([later for line in lines[at] for later in line.positions])
        party.values.update(settle(lines))
        return party.values[start]

    def lines_from(self, party: Party, at: i64) -> list[Line]:
        held = party.weapons[at >> 19]
        options = [self.punch] + [option for weapon in dict.fromkeys(held) for option in self.options[weapon]]
        return [self.line(party, at, option) for option in options]

    def line(self, party: Party, at: i64, option: Option) -> Line:
        who, unattacked, missed, coming = at >> 19, at >> 13 & 63, at >> 7 & 63, at >> 1 & 63
        is_shielded = at & 1 == 1 or (option.from_afar and who == 0 and self.game.afar_is_safe)
        if unattacked > 0:
            unattacked -= 1
        else:
            missed -= 1
        line, wounds = Line(), 0 if option.from_afar else 1
        is_fatal = party.lives[who] <= wounds
        for noise in range(2 if option.noise > 0 else 1):
            heard = option.noise if noise == 1 else 1 - option.noise
            then = position(who + 1, unattacked, missed, coming + noise, is_shielded)
            self.add(line, heard * option.kills, party, party, then)
            if is_fatal and who == 0:
                continue
            turned = 1 if is_fatal else 0
            then = position(who + 1 - turned, unattacked, missed + 1, coming + noise + turned, is_shielded)
            self.add(line, heard * (1 - SIXTH - option.kills), party, self.hurt(party, who, wounds, -1), then)
            self.add(line, heard * SIXTH, party, self.hurt(party, who, wounds, option.weapon), then)
        return line

    def add(self, line: Line, chance: float, solving: Party, party: Party, at: i64) -> None:
        """One result of the attack, taken on to the next round if this one is over."""
        who, unattacked, missed, coming = at >> 19, at >> 13 & 63, at >> 7 & 63, at >> 1 & 63
        if chance < SETTLED:
            return
        if who == len(party.lives) or unattacked + missed == 0:
            wounds, zombies = 0 if at & 1 == 1 else unattacked, unattacked + missed + coming
            if wounds >= party.lives[0] or zombies >= HOPELESS:
                return
            if zombies == 0:
                line.known += chance
                return
            party, at = self.hurt(party, 0, wounds, -1), position(0, zombies, 0, 0, False)
            if not self.game.afar_is_safe and fewest_wounds(zombies, len(party.lives)) >= party.lives[0]:
                return
        else:  # missed zombies that nobody is left to attack may as well be coming, which merges positions
            spare = min(missed, max(0, unattacked + missed - (len(party.lives) - who)))
            at = position(who, unattacked, missed - spare, coming + spare, at & 1 == 1)
        if party is solving and at not in party.values:
            line.chances.append(chance)
            line.positions.append(at)
        else:
            line.known += chance * self.value(party, at)


def fewest_wounds(zombies: i64, fighters: i64) -> i64:
    """To the hero, even if every attack kills."""
    wounds: i64 = 0
    while zombies > fighters:
        zombies -= fighters
        wounds += zombies
    return wounds


def settle(lines: dict[int, list[Line]]) -> dict[int, float]:
    """Raise each value to its best line's, until none moves."""
    values = dict.fromkeys(lines, 0.0)
    order = list(lines)[::-1]
    change = 1.0
    while change > SETTLED:
        change = 0.0
        for at in order:
            best = 0.0
            for line in lines[at]:
                value = line.known
                for place in range(len(line.chances)):
                    value += line.chances[place] * values[line.positions[place]]
                best = max(best, value)
            change = max(change, best - values[at])
            values[at] = best
    return values
