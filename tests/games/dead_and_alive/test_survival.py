"""The fight's exact model, held against the rules themselves."""

import pytest

import lonetable
from lonetable.common.intervals import wilson
from lonetable.games.dead_and_alive.chances.survival import Fighter, fight_state, survival
from support.best_play import best_survival


def question(zombies, *fighters, **options):
    """Each fighter is their lives and their weapons, such as "3 axe pistol"."""
    game = lonetable.load("dead-and-alive", **options)
    words = [fighter.split() for fighter in fighters]
    return game, zombies, [Fighter(int(lives), [game.pack.items[name] for name in held]) for lives, *held in words]


@pytest.mark.parametrize(
    ("zombies", "fighters", "survives"),
    [
        (1, ["10"], 0.838494417),
        (2, ["10"], 0.357750439),
        (2, ["10 axe"], 0.740767681),
        (1, ["1 pistol"], 5 / 11),
        (2, ["10", "5"], 0.605340117),
    ],
)
def test_the_known_figures(zombies, fighters, survives):
    found = survival(*question(zombies, *fighters))
    assert (found.chance, found.is_exact) == (pytest.approx(survives, abs=1e-9), True)


@pytest.mark.parametrize(
    ("zombies", "fighters", "options"),
    [
        (2, ["4 chainsaw bat"], {}),
        (2, ["3 rifle", "1 pistol"], {}),
        (3, ["3 axe axe", "1", "1 bat"], {"kill_on": 4}),
        (1, ["2 m16", "1 shotgun"], {"loud_guns": True}),
        (3, ["2 rifle", "1"], {"afar_is_safe": True, "kill_on": 5}),
        (2, ["3 pistol"], {"kill_on": 2}),
    ],
)
def test_it_agrees_with_the_rules(zombies, fighters, options):
    asked = question(zombies, *fighters, **options)
    assert survival(*asked).chance == pytest.approx(best_survival(fight_state(*asked)), abs=1e-9)


def test_endless_noise_from_safety_still_has_an_answer():
    noisy, quiet = (survival(*question(2, f"1 {gun}", afar_is_safe=True)) for gun in ("pistol", "rifle"))
    assert noisy.is_exact
    assert 0 < noisy.chance < quiet.chance


def test_too_large_a_fight_is_an_estimate_that_says_so():
    found = survival(*question(2, "10"), most_work=5)
    low, high = wilson(round(found.chance * found.trials), found.trials)
    assert not found.is_exact
    assert low - 0.005 < 0.357750439 < high + 0.005
