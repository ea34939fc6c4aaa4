"""The single game between any two, three or four factions."""

import random

import pytest

import lonetable
from lonetable import BadOption
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.playing import play
from support.scenes import ending, models, mustering, numbers, sides, stand_by, step_of, until

THREE = "lawmen,outlaws,cowboys"
FOUR = f"{THREE},desperados"


def mustered(factions=THREE, **options):
    """Each gang is a boss and two dudes: models 1 to 3, 4 to 6 and so on."""
    state = mustering(factions=factions, **options)
    return play(state, *["gang boss dude dude"] * state.seats)


def begun(*hands, **options):
    state = until(mustered(**options), "TurnUp")
    for side, hand in zip(state.sides, hands or [[]] * state.seats, strict=True):
        side.hand = hand
    return state


def aim(state, seat, victim):
    until(state, "ChoosePlan", seat=seat)
    stand_by(state, state.act.model, victim)
    return play(state, "declare shoot move reload", f"shoot {victim}")


def shoot_down(state, seat, *victims):
    for victim in victims:
        until(aim(state, seat, victim), "RollShot").apply("roll 20")
    return state


def test_any_faction_meets_any_other():
    state = until(mustering(factions="desperados,outlaws"), "TurnUp")
    assert (state.seats, sides(state, "gang")) == (2, ["desperados", "outlaws"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"factions": "lawmen"}, "two to four gangs"),
        ({"factions": "lawmen,lawmen"}, "lawmen is at the table twice"),
        ({"factions": THREE, "story": "feud"}, "feud-1 is for 2 gangs at most"),
        ({"factions": THREE, "bad": "desperados"}, "bad=desperados does not agree"),
        ({"factions": "lawmen,bankers"}, "bankers"),
    ],
)
def test_a_table_that_cannot_be_seated_says_why(options, words):
    with pytest.raises(BadOption, match=words):
        lonetable.load("dead-mans-hand", **options)


def test_the_others_pick_their_edges_in_turn_and_the_one_who_chose_the_town_last():
    state = play(lonetable.load("dead-mans-hand", factions=THREE).start(), "draw outlaws", "town tin-cup")
    assert (state.turn, state.actions()) == (2, ["end north", "end south", "end west", "end east"])
    assert (play(state, "end east").turn, state.actions()) == (0, ["end north", "end south", "end west"])
    assert (play(state, "end south").turn, state.actions()) == (1, ["end north", "end west"])
    assert sides(play(state, "end west"), "end") == ["south", "west", "east"]


@pytest.mark.parametrize("town", ["dry-gulch", "mercy-crossing", "tin-cup"])
def test_four_whole_gangs_start_30_cm_apart_each_by_its_own_edge(town):
    state = until(lonetable.load("dead-mans-hand", factions=FOUR, town=town, setup="quick").start(), "TurnUp")
    depths = {
        "north": lambda x, y: y,
        "south": lambda x, y: 1200 - y,
        "west": lambda x, y: x,
        "east": lambda x, y: 900 - x,
    }
    for model in state.models:
        assert depths[sides(state, "end")[model.seat]](model.spot.x, model.spot.y) <= 312
        assert min(model.spot.gap(enemy.spot) for enemy in state.enemies(model.seat)) >= 300


def test_only_the_sides_that_tie_for_the_initiative_draw_again():
    state = begun()
    for side in state.sides:
        side.deck.shuffle_in([2, 3, 5, 9, 13])
    play(state, "draw 9", "give 1", "draw 5", "give 4", "draw 9", "give 7", "draw 2")
    assert (step_of(state), state.step.seat) == ("BreakTie", 2)
    assert play(state, "draw 3").view(0)["initiative"] == 2


def test_equal_cards_act_round_the_table_from_the_initiative():
    state = until(begun(), "ChoosePlan")
    state.initiative = 1
    for model in state.models:
        model.initiative, model.is_ready = 5, True
    assert state.view(0)["order"] == [4, 5, 6, 7, 8, 9, 1, 2, 3]


def test_a_shot_is_offered_to_the_targets_side_and_then_to_the_other_rival():
    state = aim(begun([2], [2], [2]), 0, 8)
    assert [state.turn, play(state, "pass").turn, step_of(play(state, "pass"))] == [2, 1, "RollShot"]


def test_any_rival_may_cancel_a_card():
    state = play(until(begun([6], [2], [6]), "ChoosePlan", seat=0), "play 6")
    assert (state.turn, state.actions()) == (1, ["pass"])
    assert (play(state, "pass").turn, play(state, "cancel").act.bonus) == (2, 0)


def test_the_rest_play_on_when_a_gang_is_wiped_out_and_the_last_one_wins():
    state = shoot_down(begun(), 0, 4, 5, 6)
    assert (state.outcome, sides(state, "finished")) == (None, [False, True, False])
    assert ending(shoot_down(state, 0, 7, 8, 9)) == (0, "wiped-out")


def test_a_gang_that_fails_big_nerve_leaves_the_table_and_counts_for_nobody():
    state = play(until(shoot_down(begun(), 0, 5, 6), "RollBigNerve"), "roll 1")
    assert (state.outcome, numbers(state, status="escaped"), sides(state, "rep_removed")) == (None, [4], [4, 0, 0])
    assert ending(play(until(shoot_down(state, 0, 8, 9), "RollBigNerve"), "roll 1")) == (0, "big-nerve")


@pytest.mark.parametrize(("victory", "winner"), [("last", 0), ("points", 2)])
def test_by_points_a_gang_that_is_gone_may_still_win(victory, winner):
    state = shoot_down(begun(victory=victory), 2, 4, 5, 6, 2)
    assert ending(shoot_down(state, 0, 7, 8, 9))[0] == winner
    assert sides(state, "rep_removed") == [10, 0, 12]


def test_a_model_counts_for_the_last_rival_that_harmed_it():
    state = begun()
    state.model(5).markers = 2
    until(aim(state, 0, 5), "RollShot").apply(f"roll {11 - state.step.modifier()}")
    state.model(state.act.model).spot = Spot(20, 20)
    until(aim(state, 2, 5), "RollShot").apply(f"roll {11 - state.step.modifier()}")
    assert (numbers(state, status="out"), sides(state, "rep_removed")) == ([5], [0, 0, 2])


def test_every_other_hand_is_hidden_and_is_dealt_afresh():
    state = until(mustered(FOUR), "TurnUp")
    worlds = [state.imagine(2, random.Random(seed)) for seed in range(3)]
    assert all(world.view(2) == state.view(2) for world in worlds)
    for seat in (0, 1, 3):
        assert any(world.view(seat)["hand"] != state.view(seat)["hand"] for world in worlds)


@pytest.mark.parametrize(("joker_first", "first"), [(False, 4), (True, 1)])
def test_the_joker_acts_last_or_by_the_option_first(joker_first, first):
    state = begun(factions="lawmen,outlaws", joker_first=joker_first)
    state.sides[0].deck.shuffle_in([1])
    state.sides[1].deck.shuffle_in([14])
    until(play(state, "draw joker", "give 1", "draw a", "give 4"), "ChoosePlan")
    assert (state.act.model, state.view(0)["initiative"]) == (first, models(state)[first - 1]["seat"])


@pytest.mark.parametrize(
    ("options", "discards"),
    [({}, 7), ({"reshuffle": True}, 0), ({"reshuffle": True, "scene": "jailbreak-1"}, 2)],
    ids=["as written", "every turn", "a scene that counts the cards"],
)
def test_the_discards_are_reshuffled_every_turn_only_by_the_option(options, discards):
    state = until(until(mustering(**options), "ChoosePlan"), "TurnUp")
    assert len(sides(state, "discards")[0]) == discards
