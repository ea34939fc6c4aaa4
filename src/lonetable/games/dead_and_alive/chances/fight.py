"""The exact chance to survive a fight under best play.

It follows a round's order of play by itself, for speed, so tests compare its results with the rules'.
"""

from __future__ import annotations

from typing import Final

from lonetable.games.dead_and_alive.chances.positions import OVERHEAD, SOLVED, Position, Result, Search, TooLarge
from lonetable.games.dead_and_alive.chances.rolls import AttackChances, ways_to_attack
from lonetable.games.dead_and_alive.rules.fight import Attack, makes_noise
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, USUAL_WOUNDS, Item

# Only `afar_is_safe` lets noise gather so many, less than once in 10**20 fights; that counts as a loss.
HOPELESS: Final = 63
MOST_LIVES: Final = 200  # in the whole party
# Besides these two, a moment is the one before an attack: see `moment`.
WON: Final = 0
LOST: Final = -1
UNHARMED: Final = 0
IMPOSSIBLE: Final = 1e-12  # a chance that is 0 but for rounding

Weapons = tuple[int, ...]  # the items' indexes, sorted
Step = tuple[float, int, int, int]  # a result's chance, the `harm` to the party, the next moment, the hero's wounds


def moment(attacker: int, standing: int, coming: int) -> int:
    return (attacker * 256 + standing) * 256 + coming


def harm(who: int, wounds: int, spoilt: int) -> int:
    """Pack a fighter's wounds and spoilt weapon (-1 for none) into one number."""
    return ((spoilt + 1) * 256 + wounds) * 256 + who if wounds > 0 or spoilt >= 0 else UNHARMED


class Party:
    """Each companion's lives, and each fighter's weapons, the hero's first. In a fight these only ever get fewer."""

    def __init__(self, odds: FightOdds, lives: tuple[int, ...], weapons: tuple[Weapons, ...]) -> None:
        self.odds = odds
        self.lives = lives
        self.weapons = weapons
        self.positions: dict[int, Position] = {}  # by the moment
        self.after: dict[int, Party] = {UNHARMED: self}  # by the harm

    def results(self, steps: list[Step], waiting: list[Position]) -> list[Result]:
        """Find the positions that these steps lead to, and add the unsolved ones to `waiting`."""
        results: list[Result] = []
        for chance, harmed, at, wounds in steps:
            party = self.after.get(harmed) or self.hurt(harmed)
            then = party.positions.get(at) or party.new_position(at)
            results.append((chance, then, wounds))
            if then.lowest != SOLVED:
                waiting.append(then)
        return results

    def new_position(self, at: int) -> Position:
        position = self.positions[at] = Turn(self, at)
        if at <= WON:
            position.lowest = SOLVED
        if at == WON:
            position.chances = self.odds.after_fight(self)
        return position

    def hurt(self, harmed: int) -> Party:
        """Return the party after this harm. A companion without lives leaves."""
        who, wounds, spoilt = harmed & 255, harmed >> 8 & 255, (harmed >> 16) - 1
        lives, weapons = list(self.lives), list(self.weapons)
        if spoilt >= 0:
            held, emptied = list(weapons[who]), self.odds.items[spoilt].emptied
            held.remove(spoilt)
            weapons[who] = tuple(sorted(held + list(self.odds.counted([emptied or FISTS]))))
        if who > 0:
            lives[who - 1] -= wounds
            if lives[who - 1] <= 0:
                del lives[who - 1], weapons[who]
        party = self.after[harmed] = self.odds.party(lives, weapons)
        return party


class Turn(Position):
    def __init__(self, party: Party, at: int) -> None:
        Position.__init__(self, party.odds.search.lost)
        self.party = party
        self.at = at

    def expand(self) -> None:
        party = self.party
        for steps in party.odds.attacks(party, self.at):
            self.attacks.append(party.results(steps, self.waiting))


class FightOdds:
    """What it has worked out also serves later moments and fights, until the hero has more lives than before."""

    def __init__(self, game: DeadAndAlive, most_work: int) -> None:
        self.game = game
        self.items = list(game.pack.items.values())
        self.punch = AttackChances(game, FISTS, from_afar=False)
        self.options = [ways_to_attack(game, item) for item in self.items]
        self.lives = 0  # the most that the hero may have
        self.most_work = most_work
        self.search = Search(0, most_work)
        self.parties: dict[tuple[tuple[int, ...], tuple[Weapons, ...]], Party] = {}
        self.known_attacks: dict[tuple[int, int, bool, Weapons], list[list[Step]]] = {}

    def counts(self, item: Item) -> bool:
        """Whether it matters who holds this item."""
        return item.works

    def choices(self, weapons: Weapons) -> list[AttackChances]:
        return [self.punch] + [option for item in dict.fromkeys(weapons) for option in self.options[item]]

    def after_fight(self, party: Party) -> list[float]:
        """Return what it is worth to end the fight with this party, by the hero's lives from 1."""
        return [1.0] * self.lives

    def survival(self, zombies: int, lives: list[int], weapons: list[list[Item]]) -> float:
        party, at = self.first_party(zombies, lives, weapons), moment(0, zombies, 0)
        start = party.positions.get(at) or party.new_position(at)
        self.search.solve(start)
        return start.chances[lives[0] - 1]

    def after_attack(self, state: Crossing, attack: Attack) -> float:
        """Return the chance to survive if this attack is made and the best play follows."""
        fight, held = state.fight, [state.hero.bag] + [[each.weapon or FISTS] for each in state.companions]
        lives = [int(state.hero.lives)] + [int(each.lives) for each in state.companions]
        party, who = self.first_party(int(fight.zombies()), lives, held), int(fight.attacker)
        option = AttackChances(self.game, attack.weapon, attack.from_afar)
        is_shielded = self.game.afar_is_safe and (fight.hero_shot or (who == 0 and attack.from_afar))
        mauling = 0 if is_shielded else max(0, int(fight.unattacked) - (len(lives) - who))
        steps = self.steps(party, who, int(fight.standing()), int(fight.coming), mauling, option)
        waiting: list[Position] = []
        results = party.results(steps, waiting)
        for position in waiting:
            self.search.solve(position)
        return self.search.mean(results)[lives[0] - 1]

    def first_party(self, zombies: int, lives: list[int], held: list[list[Item]]) -> Party:
        if sum(lives) > MOST_LIVES or zombies >= HOPELESS:
            raise TooLarge
        if lives[0] > self.lives:
            self.lives, self.search = lives[0], Search(lives[0], self.most_work)
            self.parties, self.known_attacks = {}, {}
        return self.party(lives[1:], [self.counted(items) for items in held])

    def counted(self, items: list[Item]) -> Weapons:
        return tuple(sorted([int(item.index) for item in items if self.counts(item)]))

    def party(self, lives: list[int], weapons: list[Weapons]) -> Party:
        key = tuple(lives), tuple(weapons)
        if key not in self.parties:
            self.parties[key] = Party(self, key[0], key[1])
        return self.parties[key]

    def attacks(self, party: Party, at: int) -> list[list[Step]]:
        """List the steps of each attack. They depend on little of the party, so most are known already."""
        who, fighters = at >> 16, len(party.weapons)
        key = at, fighters, who > 0 and party.lives[who - 1] <= self.punch.wounds, party.weapons[who]
        attacks = self.known_attacks.get(key)
        if attacks is None:
            attacks = self.known_attacks[key] = []
            standing, coming = at >> 8 & 255, at & 255
            for option in self.choices(party.weapons[who]):
                is_exposed = who == 0 and not (option.from_afar and self.game.afar_is_safe)
                mauling = max(0, standing - fighters) if is_exposed else 0
                attacks.append(self.steps(party, who, standing, coming, mauling, option))
        return attacks

    def steps(
        self, party: Party, who: int, standing: int, coming: int, mauling: int, option: AttackChances
    ) -> list[Step]:
        """List a kill, a miss and a fumble, without noise and then with it.

        The number of zombies that will go unattacked is known beforehand, so their wounds are dealt at once.
        """
        fighters, mauled = len(party.weapons), mauling * USUAL_WOUNDS
        own_wounds = option.wounds if who > 0 else 0
        hero_wounds = mauled + option.wounds - own_wounds
        turned = 1 if who > 0 and party.lives[who - 1] <= own_wounds else 0
        steps: list[Step] = []
        for noise in range(2 if option.noise > 0 else 1):
            heard = option.noise if noise == 1 else 1 - option.noise
            killed = self.next_moment(fighters, who + 1, standing - 1, coming + noise, mauled)
            missed = self.next_moment(
                fighters - turned, who + 1 - turned, standing, coming + noise + turned, hero_wounds
            )
            steps.append((heard * option.kills, UNHARMED, killed, mauled))
            for chance, spoilt in ((option.misses, -1), (option.spoils, int(option.weapon))):
                then = missed if chance > IMPOSSIBLE else LOST
                steps.append((heard * chance, harm(who, own_wounds, spoilt), then, hero_wounds))
        return steps

    def next_moment(self, fighters: int, who: int, standing: int, coming: int, hero_wounds: int) -> int:
        zombies, lives = standing + coming, self.lives - hero_wounds
        if lives <= 0 or zombies >= HOPELESS:
            return LOST
        if who < fighters and standing > 0:
            standing = min(standing, fighters - who)  # the rest may as well be coming, which merges positions
            return moment(who, standing, zombies - standing)
        if not self.game.afar_is_safe and fewest_wounds(zombies, fighters) >= lives:
            return LOST
        return moment(0, zombies, 0)


class QuietOdds(FightOdds):
    """A floor under the chance to survive, for a fight that is too large to work out.

    After the attack in question, everyone strikes up close with their best silent weapon, which leaves few positions.
    """

    def choices(self, weapons: Weapons) -> list[AttackChances]:
        best = self.punch
        for item in weapons:
            up_close = self.options[item][0]
            if up_close.noise == 0 and up_close.kills > best.kills:
                best = up_close
        return [best]


def fight_work(state: Crossing) -> int:
    """Estimate the work on a fight beforehand, usually within a factor of three."""
    weapons = [item for item in state.hero.bag if item.works]
    work, gunners = (OVERHEAD + int(state.hero.lives)) << len(weapons), 0
    for companion in state.companions:
        weapon = companion.weapon
        if weapon is not None and weapon.works:
            weapons.append(weapon)
            gunners += 1 if weapon.is_gun else 0
            work *= 1 + 2 * int(companion.lives)
        else:
            work *= 1 + int(companion.lives)
    work *= (1 + len(state.companions)) * (2 + int(state.fight.zombies()))
    if gunners == len(state.companions):
        work *= 3  # a round may pass without a wound, which makes loops
    # Without noise the rounds are few, and so are the mixes of lives that can come about.
    if not [weapon for weapon in weapons if makes_noise(state.game, weapon)]:
        return work // 4
    return 5 * work if state.game.afar_is_safe else work  # safe shots let noise gather a crowd


def fewest_wounds(zombies: int, fighters: int) -> int:
    """Count the wounds that the hero takes even if every attack kills."""
    wounds = 0
    while zombies > fighters:
        zombies -= fighters
        wounds += zombies * USUAL_WOUNDS
    return wounds
