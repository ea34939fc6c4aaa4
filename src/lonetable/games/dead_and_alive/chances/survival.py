"""The chance to survive a fight in Dead & Alive: exact where that is quick, and else an estimate."""

from dataclasses import dataclass

from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.chances.by_the_rules import OddsByTheRules
from lonetable.games.dead_and_alive.chances.fight import FightOdds
from lonetable.games.dead_and_alive.chances.positions import TooLarge
from lonetable.games.dead_and_alive.rules.explore import EXPLORE
from lonetable.games.dead_and_alive.rules.fight import start_fight
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import Companion
from lonetable.games.dead_and_alive.rules.state import Crossing, new_crossing
from lonetable.games.dead_and_alive.rules.things import Enemy, Item

MOST_WORK = 5_000_000
WORK_OF_A_STEP = 20
ESTIMATE_STEPS = 400_000
MOST_TRIALS = 20_000


@dataclass(frozen=True)
class Fighter:
    lives: int
    weapons: list[Item]


@dataclass(frozen=True)
class Survival:
    chance: float
    trials: int = 0  # the fights that `steady` played for an estimate; 0 if the chance is exact

    @property
    def is_exact(self) -> bool:
        return self.trials == 0


def survival(
    game: DeadAndAlive, zombies: int, party: list[Fighter], most_work: int = MOST_WORK, enemy: Enemy | None = None
) -> Survival:
    """Work out the chance to survive a fight from its start. The hero is the first of the party."""
    lives, state = [fighter.lives for fighter in party], fight_state(game, zombies, party, enemy)
    try:
        if game.has_extras:
            return Survival(OddsByTheRules(most_work // WORK_OF_A_STEP).survival(state))
        return Survival(FightOdds(game, most_work).survival(zombies, lives, [each.weapons for each in party]))
    except TooLarge:
        return estimate(state)


def fight_state(game: DeadAndAlive, zombies: int, party: list[Fighter], enemy: Enemy | None = None) -> Crossing:
    state, (hero, *companions) = new_crossing(game), party
    state.hero.lives, state.hero.bag = hero.lives, list(hero.weapons)
    for number, each in enumerate(companions, start=1):
        state.companions.append(Companion(number, each.lives, each.weapons[0] if each.weapons else None))
    start_fight(state, zombies, enemy or game.usual_enemy)
    state.settle()
    return state


def estimate(start: Crossing) -> Survival:
    bot, rng = Steady(start.game), Rng(1)
    trials = survived = steps = 0
    while steps < ESTIMATE_STEPS and trials < MOST_TRIALS:
        state = start.copy()
        while state.outcome is None and state.step is not EXPLORE:
            state.do(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
            steps += 1
        trials += 1
        survived += state.outcome is None
    return Survival(survived / trials, trials)
