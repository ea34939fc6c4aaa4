from random import Random

import pytest

import lonetable
from lonetable.adapters.lab_workers import LocalWorkers
from lonetable.lab.simulate import Simulation
from lonetable.lab.tune import Tuning
from lonetable.lab.varying import Variations
from lonetable.lab.workers import InlineWorkers
from support.lab import result

GAME = lonetable.load("dead-and-alive")


class Coins(InlineWorkers):
    """Stands in for the games, so that the true rates are known."""

    def __init__(self, chance_of):
        super().__init__()
        self.chance_of = chance_of

    def collect(self):
        batch = self.given.pop()
        options = batch.plan.rules.load().options
        coins = Random(f"{batch.plan.seed}{batch.first}{options}")
        wins = sum(coins.random() < self.chance_of(options) for _ in range(batch.count))
        return batch, ((batch.count, 0, 0, [wins], {}, {}), 0.0)


def by_lives(options):
    return options["lives"] / 100


def tuned(vary, target, chance_of=by_lives, seed=1, **more):
    return result(Tuning(GAME, vary, target, None, seed, **more), Coins(chance_of))


def test_it_finds_the_smallest_change_and_drops_the_hopeless_early():
    found = tuned(["lives=5..95:5", "bag=2..6", "loud_guns"], 0.5)
    assert (found["reached"], found["options"]) == (True, {"lives": 50, "bag": 4, "loud_guns": False})
    assert found["played"] < found["candidates"] * found["games"] / 20


def test_rules_that_fit_as_written_are_left_alone():
    assert tuned(["lives=8..12"], 0.1, lambda options: 0.1)["options"] == {"lives": 10}


def test_an_unreachable_target_gives_the_nearest():
    found = tuned(["lives=10..40:5"], 0.9)
    assert (found["reached"], found["options"]) == (False, {"lives": 40})
    assert tuned(["lives=5..20"], 1, lambda options: 0, games=50)["options"] == {"lives": 10}


def test_the_winners_rate_is_not_flattered_by_the_search():
    """Forty equal candidates under the target: the search's best looks nearer than it is."""
    found = [tuned(["lives=1..40"], 0.6, lambda options: 0.3, seed, games=100) for seed in range(20)]
    searched = [next(each["rate"] for each in one["tried"] if each["options"] == one["options"]) for one in found]
    assert sum(searched) / 20 > 0.36
    assert sum(one["win_rate"] for one in found) / 20 == pytest.approx(0.3, abs=0.025)


def test_in_real_games_one_seed_gives_one_answer_and_it_holds():
    game = lonetable.load("dead-and-alive", size=4, character="swat")
    found = [result(Tuning(game, ["lives=1..9"], 0.3, None, 1, 300, 0.05), each) for each in (None, LocalWorkers(2))]
    again = result(Simulation(lonetable.load("dead-and-alive", **found[0]["options"]), None, 2, 1000))
    assert found[0] == found[1]
    assert again["rates"]["wins"][0]["rate"] == pytest.approx(0.3, abs=0.08)


def test_options_that_do_not_go_together_are_left_out():
    tuning = Tuning(lonetable.load("dungeon"), ["mode=solo,coop", "players=1,2"], 0.5, None, 1)
    assert [tuple(each.varied.values()) for each in tuning.candidates] == [("solo", 1), ("coop", 2)]


@pytest.mark.parametrize(
    ("text", "values"),
    [("lives=8..10", [8, 9, 10]), (" lives = 5..20:5, 7, 5", [5, 10, 15, 20, 7]), ("life_cap", [False, True])],
)
def test_values_are_read(text, values):
    assert list(Variations(GAME, [text]).values.values()) == [values]
