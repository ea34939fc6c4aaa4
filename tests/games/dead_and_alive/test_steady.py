from itertools import combinations

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.common.intervals import wilson
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive import BOX
from support.crossings import fight, street


def win_interval(options, games):
    game = lonetable.load("dead-and-alive", **options)
    return wilson(play_games(game, [BOX.bot("steady", game)], 1, 0, games).wins[0], games)


def steady(state):
    return BOX.bot("steady", state.game).decide(state, Rng(1)).text()


def test_steady_wins_at_least_four_and_a_half_games_in_a_hundred_as_swat():
    low, _ = win_interval({"character": "swat"}, 5_000)
    assert low >= 0.045


def test_steady_wins_the_starter_preset_about_half_the_time():
    low, high = win_interval(BOX.preset("starter"), 2_000)
    assert 0.42 < low < high < 0.58


@pytest.mark.parametrize("life_cap", [False, True])
@pytest.mark.parametrize("companions", [[], [5], [(5, "axe"), 2], [(5, "empty-m16"), (1, "bat")]], ids=str)
def test_steady_never_dithers_over_the_bag(companions, life_cap):
    things = ["axe", "pistol", "empty-rifle", "empty-chainsaw", "ammo", "fuel", "medkit"]
    for bag in [bag for size in range(5) for bag in combinations(things, size)]:
        state, done = street(bag=bag, bag_holds=2, companions=companions, life_cap=life_cap), []
        while state.turn == 0:
            done.append(steady(state))
            assert len(done) < 12, f"{bag}: {done}"
            state.apply(done[-1])


def test_steady_picks_the_best_weapon_even_on_its_last_life():
    assert steady(fight(zombies=1, bag=["bat", "m16", "axe"])) == "attack m16"
    assert steady(fight(zombies=1, bag=["bat", "m16", "axe"], lives=1)) == "attack m16"


def test_steady_heals_and_loads_before_it_moves_on():
    assert steady(street(bag=["medkit"], hurt=3)) == "use medkit"
    assert steady(street(bag=["empty-m16", "ammo"])) == "load m16"


def test_steady_keeps_its_best_weapon_and_hands_over_the_spare():
    assert steady(street(bag=["m16", "axe"], companions=[5])) == "give axe 1"


def test_steady_heals_a_companion_who_is_about_to_turn_unless_it_is_dying_itself():
    assert steady(street(bag=["medkit"], companions=[5, 2])) == "use medkit 2"
    assert steady(street(bag=["medkit"], companions=[5, 2], hurt=6)) == "use medkit"
