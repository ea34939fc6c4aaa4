"""Tries each choice in the same imagined worlds with the same dice, and drops the worse half as it goes."""

from __future__ import annotations

from math import sqrt
from typing import Any, Final

from mypy_extensions import mypyc_attr

from lonetable.bots.bot import Bot
from lonetable.bots.thinker import Effort, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.core.steps import CHANCE

Z_95: Final = 1.96
LARGEST_SEED: Final = 1 << 30
FEWEST_WORLDS: Final = 4  # before choices that never differ are taken to be alike


class Trial:
    """One choice, and what it came to in each world so far."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.values: list[float] = []

    def gaps(self, other: Trial) -> list[float]:
        return [self.values[world] - other.values[world] for world in range(min(len(self.values), len(other.values)))]


def mean(values: list[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total / len(values)


def standard_error(values: list[float]) -> float:
    if len(values) < 2:
        return 0.5
    centre, squares = mean(values), 0.0
    for value in values:
        squares += (value - centre) * (value - centre)
    return sqrt(squares / (len(values) - 1) / len(values))


@mypyc_attr(allow_interpreted_subclasses=True)
class Search(Thinker):
    """`guide` plays every seat after the choice. Its own choice stands unless another proves better."""

    def __init__(self, game: Any, steps: int, guide: Bot) -> None:
        super().__init__(game, steps)
        self.guide = guide
        self.doubt = 0.5  # standard errors by which another choice must lead
        self.lead = 0.0  # and the chance to win that it must add besides

    # Hooks.

    def candidates(self, state: Any, rng: Rng) -> list[Action]:
        """The choices to try besides the guide's, the likeliest first."""
        legal: list[Action] = state.legal()
        return legal

    def is_far_enough(self, start: Any, state: Any, steps: int) -> bool:
        """Whether to stop a trial here and trust `estimate`."""
        return False

    def follow(self, world: Any, action: Action, dice: Rng, whims: Rng) -> int:
        """Make the choice, with any steps that belong to it, and count them."""
        world.do(action)
        return 1

    # The search.

    def weigh(self, state: Any, rng: Rng, effort: Effort, also: Action | None = None) -> list[Weighed]:
        known = self.imagine(state, rng)
        usual = self.guide.choose(known, rng)
        kept = [usual] if also is None else [usual, also]
        trials = [Trial(action) for action in distinct(kept + self.candidates(known, rng))]
        self.race(known, trials, len(distinct(kept)), rng.below(LARGEST_SEED), effort)
        return self.ranked([trial for trial in trials if trial.values])

    def imagine(self, state: State, rng: Rng) -> State:
        world = state.copy()
        if self.has_secrets:
            world.redeal(state.step.seat, rng)
        return world

    def race(self, state: State, trials: list[Trial], kept: int, seed: int, effort: Effort) -> None:
        """The first `kept` trials run to the end. The rest are halved, in equal shares of the effort."""
        rivals, world = trials[kept:], 0
        stages = max(1, (len(rivals) - 1).bit_length())
        for stage in range(1, stages + 1):
            while True:
                imagined = self.imagine(state, Rng(seed, 3 * world))
                for place, trial in enumerate(trials[:kept] + rivals):
                    if world == 0 and place >= kept and effort.share_used() >= 1:
                        return
                    trial.values.append(self.try_out(imagined, trial.action, seed, world, effort))
                world += 1
                if effort.share_used() * stages >= stage:
                    break
                if world == FEWEST_WORLDS and len(trials) > 1 and are_alike(trials[:kept] + rivals):
                    return
            if effort.share_used() >= 1:
                return
            order = sorted([(-mean(rivals[place].values), place) for place in range(len(rivals))])
            rivals = [rivals[place] for _, place in order[: (len(rivals) + 1) // 2]]

    def try_out(self, start: State, action: Action, seed: int, world: int, effort: Effort) -> float:
        state, dice, whims = start.copy(), Rng(seed, 3 * world + 1), Rng(seed, 3 * world + 2)
        steps = self.follow(state, action, dice, whims)
        while state.outcome is None and not self.is_far_enough(start, state, steps):
            step = state.step
            state.do(step.sample(state, dice) if step.turn == CHANCE else self.guide.choose(state, whims))
            steps += 1
        effort.spent += steps
        return self.chance(state, start.step.seat)

    def ranked(self, trials: list[Trial]) -> list[Weighed]:
        """Each chance is the guide's choice's plus the gap to it, so that one dropped early is judged on its worlds."""
        usual = best = trials[0]
        best_lead = self.lead
        for trial in trials[1:]:
            gaps = trial.gaps(usual)
            lead = mean(gaps) - self.doubt * standard_error(gaps)
            if len(trial.values) == len(usual.values) and lead > best_lead:
                best, best_lead = trial, lead
        base = mean(usual.values)
        weighed = [
            Weighed(
                trial.action,
                min(1.0, max(0.0, base + mean(trial.gaps(usual)))),
                Z_95 * standard_error(trial.values),
                0.0 if trial is best else Z_95 * standard_error(trial.gaps(best)),
            )
            for trial in trials
        ]
        order = sorted([(trials[place] is not best, -weighed[place].chance, place) for place in range(len(trials))])
        return [weighed[place] for _, _, place in order]


def distinct(actions: list[Action]) -> list[Action]:
    by_text: dict[str, Action] = {}
    for action in actions:
        by_text.setdefault(action.text(), action)
    return list(by_text.values())


def are_alike(trials: list[Trial]) -> bool:
    for trial in trials:
        if trial.values != trials[0].values:
            return False
    return True
