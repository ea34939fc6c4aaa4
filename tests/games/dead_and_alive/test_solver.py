"""The solver and the `best` bot, compared with a search of the rules themselves."""

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.bots.thinker import Budget
from lonetable.common.intervals import wilson
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.bots.best.bot import Best
from lonetable.games.dead_and_alive.bots.best.route import NO_WAY, buildings_left
from lonetable.games.dead_and_alive.bots.steady import Steady
from support.best_play import best_win
from support.crossings import BARE, fight, small_city, street, walk, walk_empty
from support.playing import play

QUICK = 1_000_000


def quick(game):
    bot = Best(game)
    bot.steps = QUICK
    return bot


def choice(state):
    return quick(state.game).choose(state, Rng(0)).text()


@pytest.mark.parametrize(("character", "wins"), [("swat", 0.032186742), ("citizen", 0.001006183)])
def test_the_known_figures(character, wins):
    game = lonetable.load("dead-and-alive", character=character, **BARE)
    assert Best(game).estimate(game.start(), 0) == pytest.approx(wins, rel=1e-6)
    assert Best(game).is_exact(game.start())


@pytest.mark.parametrize(
    "options",
    [
        {"character": "police", "kill_on": 5, "lives": 1},
        {"character": "swat", "life_cap": True, "loud_guns": True, "safe_exit": True},
    ],
)
def test_it_agrees_with_the_rules_under_house_rules(options):
    game = small_city(**options)
    state = walk_empty(game.start(), "up", "up")
    assert Best(game).is_exact(state)
    assert Best(game).estimate(state, 0) == pytest.approx(best_win(state), rel=1e-6)


def test_each_step_is_worth_the_best_or_the_mean_of_those_after_it():
    game = small_city(character="skater", lives=4)
    bot, rng, checked = Best(game), Rng(1), 0
    for _ in range(10):
        state = game.start()
        while state.outcome is None:
            ways = state.chances() or [(action, 1) for action in state.actions()]
            worths = [(bot.chance(play(state.copy(), way), 0), weight) for way, weight in ways]
            mean = sum(worth * weight for worth, weight in worths) / sum(weight for _, weight in worths)
            assert bot.chance(state, 0) == pytest.approx(mean if state.chances() else max(worths)[0], rel=1e-6)
            state.do(state.step.sample(state, rng) if state.chances() else bot.choose(state, rng))
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("options", [{"molotovs": True}, {"survivors": True}, {"afar_is_safe": True}])
def test_rules_outside_the_model_are_not_called_exact(options):
    game = small_city(**options)
    assert not quick(game).is_exact(game.start())


def test_too_many_kits_are_not_called_exact():
    game = lonetable.load("dead-and-alive", bag=8, **BARE)
    assert not quick(game).is_exact(game.start())


def test_with_companions_and_fire_it_wins_about_as_often_as_it_says():
    game = small_city(survivors=True, molotovs=True, character="maniac", lives=3)
    bot = quick(game)
    low, high = wilson(play_games(game, [bot], 1, 0, 300).wins[0], 300)
    assert low < bot.estimate(game.start(), 0) < high


def test_the_way_out_is_counted_round_the_trail_and_through_ruins():
    assert buildings_left(street(character="skater")) == 18
    assert buildings_left(street(safe_exit=True)) == 21
    assert buildings_left(walk(street(size=4), "up", "up", "left", "left", "down", "right")) == 6
    assert buildings_left(walk(street(size=4), "up", "up", "left", "left", "down", "down", "right")) == NO_WAY
    assert buildings_left(play(street(["fuel"], size=4), "burn up", *["roll 2"] * 3)) == 5


def test_it_sees_to_the_bag_before_it_moves():
    assert choice(street(["medkit"], size=5)) == "use medkit"
    assert choice(street(["empty-m16", "ammo"], size=5, character="swat")) == "load m16"
    assert choice(street(["m16", "axe"], [5], size=5, character="swat")).startswith("give")
    assert choice(street(["bat"], size=5)).startswith("move")


def test_on_a_last_life_it_burns_the_way_and_shoots_from_afar():
    assert choice(walk(street(["fuel"], size=4, hurt=9), "up", "up", "up", "left", "left")) == "burn left"
    assert choice(fight(1, bag=["pistol"], size=4, hurt=9, kill_on=3)) == "shoot pistol"


def test_a_large_party_is_seen_to_without_circling():
    state = street(["ammo", "ammo", "m16", "axe"], [1, (5, "golf-club"), 4, (2, "empty-pistol"), 5], size=5)
    made = []
    while not state.chances():
        made.append(choice(state))
        state.apply(made[-1])
        assert len(made) < 12, made


def test_with_a_large_party_it_heals_the_hero_and_leaves_a_companion_armed():
    state = street(["m16", "bandage"], [(5, "axe"), 4], hurt=3)
    assert [choice(state), choice(play(state, "use bandage")).split()[0]] == ["use bandage", "move"]


def test_a_lost_game_is_played_out_as_steady_would():
    state = walk(street(size=4), "up", "up", "left", "left", "down", "down", "right")
    assert choice(state) == Steady(state.game).choose(state, Rng(0)).text()


def test_weighing_puts_its_own_choice_first_and_leaves_none_out():
    state = street(["medkit", "axe", "fuel"], [2], size=5)
    weighed = quick(state.game).weigh(state, Rng(0), Budget(1))
    assert weighed[0].action.text() == choice(state)
    assert sorted(each.action.text() for each in weighed) == sorted(state.actions())
    assert weighed[0].chance == max(each.chance for each in weighed) > min(each.chance for each in weighed)


def test_under_a_clock_it_does_not_wait_for_its_table():
    bot = Best(lonetable.load("dead-and-alive", lives=11))
    bot.seconds = 1
    assert 0 < bot.estimate(bot.game.start(), 0) < 0.01
    assert not bot.is_prepared()
