"""The bank raid, which is data alone: reaching a place, holding one, carrying the loot and lasting."""

import pytest

from lonetable import IllegalAction
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.playing import play
from support.scenes import BAD, GOOD, activation_of, begun, ending, gun_down, mustering, until

THREE = "boss dude dude"
ROBBER, PARTNER = 5, 6


def put_in(state, number, kind, aside=0):
    spot = state.town.building_of(kind).centre
    state.model(number).spot = Spot(spot.x, spot.y + aside)


def test_one_runner_inside_the_jail_wins_the_warning():
    state = activation_of(begun("raid-1"), 1)
    door = state.town.building_of("jail").doors[0]
    state.actor().spot = door.outside
    play(state, "declare move move move", f"move 1 to {door.inside.x},{door.inside.y}")
    assert ending(until(state)) == (GOOD, "reached")
    assert state.round == 1


def test_a_runner_who_is_tripped_in_the_doorway_has_not_reached_it():
    state = activation_of(begun("raid-1"), 1)
    door = state.town.building_of("jail").doors[0]
    state.actor().spot, state.sides[GOOD].hand, state.sides[BAD].hand = door.outside, [], [2]
    play(state, "declare move move move", f"move 1 to {door.inside.x},{door.inside.y}", "play 2")
    assert (ending(until(state)), state.round) == ((BAD, "lasted"), 4)


def held(state):
    return state.view(GOOD)["objectives"][0]["done"]


def test_the_bank_must_be_held_for_four_turns_in_a_row_with_no_enemy_inside():
    state = begun("raid-2")
    for model in state.models:
        model.spot = Spot(30 + 60 * model.number, 20)
    put_in(state, 6, "bank")
    assert held(until(state, "TurnUp", turn=3)) == 2
    put_in(state, 1, "bank", 50)
    assert held(until(state, "TurnUp", turn=4)) == 0
    state.model(1).spot = Spot(20, 1180)
    assert (ending(until(state)), state.round) == ((BAD, "held"), 7)


def with_loot():
    state = activation_of(begun("raid-3", THREE, THREE), ROBBER)
    x, y, _ = state.view(BAD)["loot"]["spot"]
    state.actor().spot = Spot(x, y + 40)
    return play(state, "declare take move move")


def leaving(state, number):
    activation_of(state, number).actor().spot = Spot(520, 30 if state.view(BAD)["road"] == "north" else 1170)
    return play(state, "declare move move move", f"leave {number}")


def test_bad_wins_when_the_loot_leaves_by_the_road_and_not_when_another_does():
    state = until(leaving(with_loot(), PARTNER), "ChoosePlan")
    assert (state.outcome, state.view(GOOD)["loot"]["carrier"]) == (None, ROBBER)
    assert ending(until(leaving(state, ROBBER))) == (BAD, "carried-off")


def test_the_loot_lies_where_its_carrier_fell_and_a_friend_may_take_it_up():
    state = gun_down(with_loot(), ROBBER)
    spot = state.model(ROBBER).spot
    assert state.view(GOOD)["loot"] == {"spot": spot.data(), "carrier": None}
    activation_of(state, PARTNER).actor().spot = spot
    state = play(state, "declare take move move")
    assert restore_snapshot(state.game, take_snapshot(state)).view(GOOD)["loot"]["carrier"] == PARTNER


def test_the_good_side_cannot_take_the_loot():
    state = activation_of(begun("raid-3", THREE, THREE), 1)
    put_in(state, 1, "bank")
    with pytest.raises(IllegalAction):
        state.apply("declare take move move")


def test_the_safes_winner_brings_two_more_points_to_the_getaway():
    state = mustering(story="raid")
    for _ in range(2):
        play(until(state), "continue", "continue")
    winner = ending(state)[0]
    assert state.view(GOOD)["story"]["verdicts"][0]["winner"] == BAD
    for seat in (GOOD, BAD):
        with pytest.raises(IllegalAction, match=f"the limit is {23 if seat == winner else 21}"):
            state.apply("gang boss" + " dude" * 9)
        state.apply(f"gang {THREE}")


def test_every_dealt_town_has_a_bank_for_it():
    towns = [
        play(mustering(story="raid", town="new").game.start(), "draw lawmen", f"town {seed}") for seed in range(1, 13)
    ]
    assert all(state.town.building_of("bank") and state.town.building_of("jail") for state in towns)
