"""Works out the chance to win at the start of each round of a fight, from the chance to win after the fight.

It follows a round's order of play by itself, for speed, so tests compare its results with the rules'.
"""

from collections.abc import Iterator

import numpy as np

from lonetable.games.dead_and_alive.bots.best.kits import NONE, Kit, changed, minus, plus
from lonetable.games.dead_and_alive.bots.best.layout import TableLayout
from lonetable.games.dead_and_alive.chances.rolls import AttackChances, ways_to_attack
from lonetable.games.dead_and_alive.rules.things import FISTS, USUAL_WOUNDS
from lonetable.games.dead_and_alive.solver.choices import Choices, Result, Values

# A fight counts as lost beyond so many more zombies than a building holds.
# Noise gathers ten under once in 10**8 fights.
EXACT_CROWD, CROWD = 10, 2
SWEEPS = 2


class Fights:
    """A turn is a kit and whose attack it is. Zombies that come in mid-round count as standing at once.

    The wounds from unattacked zombies are known when a round starts, so they are dealt then.
    """

    def __init__(self, layout: TableLayout) -> None:
        self.layout = layout
        game, kits = layout.game, layout.kits
        self.punch = AttackChances(game, FISTS, from_afar=False)
        self.attacks = [ways_to_attack(game, item) for item in layout.kinds.samples]
        fighters = 1 + max(len(party) for _, party in kits)
        self.kits_by_attacker = [[kit for kit in kits if len(kit[1]) >= who] for who in range(fighters)]
        turns = [(kit, who) for who, armed in enumerate(self.kits_by_attacker) for kit in armed]
        self.turns = {turn: place for place, turn in enumerate(turns)}
        self.kit_places = np.array([layout.places[kit] for kit, _ in turns])

        most = layout.most_zombies + (EXACT_CROWD if layout.is_exact else CROWD)
        self.dead = (most + 1) * USUAL_WOUNDS  # rows below the first life, which stay 0
        self.values = np.zeros((self.dead + max(layout.heights), most + 3, len(turns)))
        self.life, self.zombie = (most + 3) * len(turns), len(turns)  # the strides of one life and one zombie
        self.schedule = self.plan(most, fighters)

    def plan(self, most: int, fighters: int) -> list[tuple[int, Choices]]:
        """The order of work for one number of lives. Only rounds that may cost the hero nothing need repeating."""
        layout, work = self.layout, {}
        for who, kits in enumerate(self.kits_by_attacker):
            choices = Choices.of([self.results(kit, who, *each) for each in self.options(kit, who)] for kit in kits)
            parties = np.array([len(party) for _, party in kits])[choices.owners()]
            exposed = np.array([self.is_exposed(who, option) for kit in kits for _, option in self.options(kit, who)])
            for zombies in range(1, most + 1):
                mauled = np.maximum(0, zombies - 1 - parties) * USUAL_WOUNDS * exposed[choices.options]
                start = self.dead * self.life + zombies * self.zombie
                first = start + self.turns[kits[0], who]
                shifted = choices.shifted(start - mauled * self.life)
                work[zombies, who] = first, shifted.without_loops(first + np.arange(len(kits)))
        few = most if layout.game.afar_is_safe else fighters
        companions, many = range(fighters - 1, 0, -1), range(few + 1, most + 1)
        sweep = [work[zombies, who] for zombies in range(1, min(few, most) + 1) for who in (0, *companions)]
        # Alone, the hero can empty at most a bag of guns without a wound.
        sweeps = layout.game.bag + 1 if layout.is_exact else SWEEPS
        return [work[z, 0] for z in many] + sweeps * sweep + [work[z, who] for who in companions for z in many]

    def is_exposed(self, who: int, option: AttackChances) -> bool:
        return who == 0 and not (option.from_afar and self.layout.game.afar_is_safe)

    def options(self, kit: Kit, who: int) -> list[tuple[int, AttackChances]]:
        held = dict.fromkeys(kit[0]) if who == 0 else [kit[1][who - 1][1]]
        return [(NONE, self.punch), *((kind, each) for kind in held if kind != NONE for each in self.attacks[kind])]

    def results(self, kit: Kit, who: int, weapon: int, option: AttackChances) -> Iterator[Result]:
        emptied = NONE if weapon == NONE else self.layout.kinds.of(self.layout.kinds.samples[weapon].emptied)
        wounds, misses = option.wounds, option.misses
        results = [(option.kills, self.turn(kit, who + 1) - self.zombie), (misses, self.hurt(kit, who, wounds))]
        if weapon != NONE and who == 0:
            results.append((option.spoils, self.hurt((plus(minus(kit[0], weapon), emptied), kit[1]), who, wounds)))
        elif weapon != NONE:
            spoilt = changed(kit[1], who - 1, kit[1][who - 1][0], emptied)
            results.append((option.spoils, self.hurt((kit[0], spoilt), who, wounds)))
        for chance, place in results:
            yield chance * (1 - option.noise), place
            if option.noise:
                yield chance * option.noise, place + self.zombie

    def hurt(self, kit: Kit, who: int, wounds: int) -> int:
        if who == 0:
            return self.turn(kit, 1) - wounds * self.life
        lives, weapon = kit[1][who - 1]
        after = kit[0], changed(kit[1], who - 1, lives - wounds, weapon)
        return self.turn(after, who + 1) if lives > wounds else self.turn(after, who) + self.zombie

    def turn(self, kit: Kit, who: int) -> int:
        return self.turns[kit, who if who <= len(kit[1]) else 0]

    def solve(self, at_rest: Values) -> Values:
        """Turn values by lives and kit into values by lives, zombies and kit. The next call overwrites the result."""
        rows, flat = self.values[self.dead :], self.values.reshape(-1)
        for lives, rest in enumerate(at_rest):
            rows[lives] = self.values[self.dead + lives - 1]  # a floor for what is not yet worked out
            rows[lives, 0] = rest[self.kit_places]
            here = flat[lives * self.life :]
            for first, choices in self.schedule:
                here[first : first + len(choices.first_options)] = choices.best(here)
        return rows[: len(at_rest), : self.layout.most_zombies + 1, : len(self.layout.kits)]
