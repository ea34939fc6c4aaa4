"""`load(preset=…)`, `lonetable.bot` and pickling."""

import pickle
from random import Random

import pytest

import lonetable
from lonetable import CHANCE
from lonetable.catalog import find_box
from lonetable.table.pickling import unpickle_game

GAMES = [
    ("dead-and-alive", {"preset": "scout", "pack": "example"}),
    ("dungeon", {"mode": "versus", "pack": "standard+wilds", "gargoyle.life": 3, "quests": 1}),
    ("dead-mans-hand", {"scene": "jailbreak-1"}),
]


def advance(state, choose, rng):
    if state.turn == CHANCE:
        results, weights = zip(*state.chances(), strict=True)
        state.apply(rng.choices(results, weights)[0])
    else:
        state.apply(choose(state, rng))


def test_a_preset_gives_its_options_and_named_ones_override_it():
    fair = find_box("dungeon").preset("fair")
    assert fair.items() <= lonetable.load("dungeon", preset="fair").options.items()
    assert lonetable.load("dungeon", preset="fair", life=29).options["life"] == 29
    assert lonetable.load("dungeon", preset="ladder-2").options["shop_size"] == 1


def test_a_level_follows_the_character():
    swat, citizen = (lonetable.load("dead-and-alive", preset="fair", character=who) for who in ("swat", "citizen"))
    assert swat.options | {"character": ""} != citizen.options | {"character": ""}


@pytest.mark.parametrize("preset", ["unfair", 3, ["fair"]])
def test_an_unknown_preset_is_refused_with_the_choices(preset):
    with pytest.raises(lonetable.BadOption, match="as-written"):
        lonetable.load("dungeon", preset=preset)


@pytest.mark.parametrize(("game", "options"), GAMES)
@pytest.mark.parametrize("name", ["random", "novice", "steady", "best"])
def test_our_bots_are_functions_that_leave_the_state_alone_and_repeat(game, options, name):
    state, choose, rng = lonetable.load(game, **options).start(), lonetable.bot(name), Random(1)
    for _ in range(60):
        if state.turn not in (None, CHANCE):
            before = state.view(0)
            assert choose(state, Random(2)) == pickle.loads(pickle.dumps(choose))(state, Random(2))
            assert state.view(0) == before
        if state.outcome is None:
            advance(state, choose, rng)


def test_a_bot_says_when_it_has_nothing_to_choose():
    with pytest.raises(lonetable.BadOption, match="steady"):
        lonetable.bot("clever")
    with pytest.raises(lonetable.IllegalAction, match="chance step"):
        lonetable.bot("steady")(lonetable.load("dungeon").start(), Random(1))


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_a_game_that_is_pickled_at_every_tenth_step_ends_as_one_that_is_not(game, options):
    loaded, steady, ends = lonetable.load(game, **options), lonetable.bot("steady"), []
    for copied in (lambda thing: thing, lambda thing: pickle.loads(pickle.dumps(thing))):
        state, rng, steps = copied(loaded).start(), Random(4), 0
        while state.outcome is None:
            advance(state, steady, rng)
            steps += 1
            state = copied(state) if steps % 10 == 0 else state
        ends.append((steps, copied(state).outcome, state.view(0), state.rules.options))
    assert ends[0] == ends[1]


def test_a_pickle_from_newer_rules_is_refused():
    with pytest.raises(lonetable.LonetableError, match="99"):
        unpickle_game("dungeon", "{}", "{}", 99)
