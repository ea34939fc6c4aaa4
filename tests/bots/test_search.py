"""The search over trials, on choices whose true chances are known; and the evaluation, against plain arithmetic."""

from math import exp
from random import Random

import pytest

from lonetable.bots.evaluation import Evaluation
from lonetable.bots.search import Contender, search
from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.core.rng import Rng


def searched(truths, priors, steps, seed=0):
    contenders, budget = [Contender(Action(), prior) for prior in priors], Budget(steps)
    chances, luck = dict(zip([each.action for each in contenders], truths, strict=True)), Random(seed)

    def trial(action, rng):
        budget.spent += 1
        return float(luck.random() < chances[action])

    search(contenders, 0.1, trial, 1, Rng(seed), budget)
    return [each.rating for each in contenders], budget.spent


def test_more_steps_find_the_best_choice_more_often():
    def found(steps):
        ratings = [searched([0.45, 0.5, 0.6], [0.53, 0.52, 0.5], steps, seed)[0] for seed in range(60)]
        return sum(max(each) == each[2] for each in ratings)

    assert found(10) == 0 < found(45) < found(600) > 45


def test_a_budget_too_small_to_learn_from_is_not_spent_and_none_is_overspent():
    assert searched([0.1, 0.9], [0.52, 0.5], 8) == ([0.52, 0.5], 0)
    assert 0 < searched([0.5, 0.5], [0.5, 0.5], 101)[1] <= 101


def test_it_stops_once_one_choice_is_clearly_best():
    ratings, spent = searched([0.1, 0.2, 0.9], [0.5] * 3, 10_000)
    assert (max(ratings) == ratings[2], spent < 200) == (True, True)


def test_an_evaluation_gives_its_networks_chance_whatever_it_was_asked_before():
    rng = Random(1)

    def numbers(count):
        return [rng.uniform(-1, 1) for _ in range(count)]

    weights = {"bias": -0.3, "direct": numbers(6), "units": [numbers(6) for _ in range(4)]}
    weights |= {"unit_biases": numbers(4), "unit_outputs": numbers(4)}
    used = Evaluation(weights)
    for _ in range(50):
        row = [rng.choice([0.0, 1.0, rng.uniform(-5, 5)]) for _ in range(6)]
        direct, *levels = (sum(map(float.__mul__, each, row)) for each in [weights["direct"], *weights["units"]])
        units = zip(levels, weights["unit_biases"], weights["unit_outputs"], strict=True)
        logit = weights["bias"] + direct + sum(max(0, level + bias) * output for level, bias, output in units)
        assert used.chance(row) == Evaluation(weights).chance(row) == pytest.approx(1 / (1 + exp(-logit)), abs=0.002)
