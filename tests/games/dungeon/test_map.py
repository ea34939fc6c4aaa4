"""Building, doors, shifts and warps."""

import pytest

from support.crossings import offered
from support.delves import asked, delve, drawable, equip, meet, open_quests, rolls_where, room, seen, sit, spot
from support.playing import choices, play

# The only free door is east of the tunnel.
TUNNEL = {
    "locations": {
        "gate": {"kind": "entrance", "doors": ["wall", "open", "wall", "wall"]},
        "tunnel": room(["wall", "open", "wall", "open"]),
    }
}


def in_the_vault(**position):
    """Its east door is locked (7) and its west door trapped (6). The knight's Speed is 3."""
    return delve("gate vault cave", at="vault", **position)


def test_a_turn_starts_with_a_free_card_joined_to_the_heros_own_location():
    state = play(delve("gate hall", at="hall", unbuilt=["cave", "den"]), "draw cave")
    assert state.actions() == ["place north upright", "place east upright", "place south upright"]
    play(state, "place south upright")
    assert (spot(state, "cave")["x"], spot(state, "cave")["y"], seen(state, "points")) == (1, 1, 3)


def test_a_card_lies_upright_or_upside_down_with_a_door_on_the_facing_side():
    state = play(delve("gate", unbuilt=["nook"]), "draw nook")
    assert state.actions() == ["place north turned", "place south upright"]
    play(state, "place north turned")
    assert [door["kind"] for door in spot(state, "nook")["doors"]] == ["wall", "wall", "open", "wall"]


def test_elsewhere_a_wall_against_a_door_just_blocks():
    state = play(delve("gate hall\ncave", at="hall", unbuilt=["nook"]), "draw nook", "place south upright")
    assert offered(equip(state, 0, at="cave"), "move") == ["move north"]


def test_a_card_that_cannot_be_joined_goes_under_the_deck_and_the_next_is_tried():
    state = play(delve("gate hall cave", at="hall", unbuilt=["cell", "den", "shrine"]), "draw cell")
    assert drawable(state) == ["den", "shrine"]
    play(state, "draw den", "place north upright", "explore")
    assert drawable(state) == ["shrine"]
    play(state, "draw shrine", "place south upright", "move west", "explore")
    assert drawable(state) == ["cell"]


def test_where_no_card_fits_none_is_drawn_and_no_point_is_spent():
    state = delve("gate hall cave", at="hall", unbuilt=["cell"])
    assert (asked(state), offered(state, "explore"), seen(state, "points")) == ("choose-action", [], 3)


def test_exploring_builds_again_for_a_point():
    state = play(delve("gate", unbuilt=["cave", "den"]), "draw cave", "place east upright")
    play(state, "explore", "draw den", "place west upright")
    assert (seen(state, "points"), offered(state, "explore")) == (2, [])


def test_a_card_may_not_close_the_last_free_door_while_cards_remain():
    state = play(delve("gate tunnel", cards=TUNNEL, at="tunnel", unbuilt=["cell", "cave"]), "draw cell")
    assert drawable(state) == ["cave"]


def test_the_last_card_may_close_the_map_and_the_game_goes_on():
    state = play(delve("gate tunnel", cards=TUNNEL, at="tunnel", unbuilt=["cell"]), "draw cell", "place east upright")
    assert not any(door.get("free") for place in state.view(0)["map"] for door in place["doors"])
    assert play(state, "end").actions() == ["move east", "move west", "end"]


def test_a_quest_whose_room_can_no_longer_be_placed_moves_to_the_farthest_room():
    cards = {
        "locations": TUNNEL["locations"]
        | {"shrine": room(["open", "wall", "open", "wall"]), "den": room(["wall", "open"] * 2)}
    }
    state = delve("gate tunnel", cards=cards, at="tunnel", unbuilt=["den", "shrine"], under_way=["pray"])
    assert open_quests(play(state, "draw den"))["pray"]["rooms"] == ["shrine"]
    play(state, "place east upright", "move east", "roll 6")
    assert (open_quests(state)["pray"]["rooms"], offered(state, "attempt")) == (["den"], ["attempt pray"])


def test_a_quest_waits_for_its_room_while_that_fits_anywhere():
    state = play(delve("gate", unbuilt=["cave", "shrine"], under_way=["pray"]), "draw cave", "place east upright")
    assert open_quests(state)["pray"]["rooms"] == ["shrine"]


def test_the_door_that_counts_is_that_of_the_location_being_left():
    assert seen(play(delve("gate vault cave"), "move east"), "location") == "vault"


def test_a_lock_opens_to_a_die_and_speed_that_reach_its_number():
    assert rolls_where(in_the_vault(), lambda state: seen(state, "location") == "cave", "move east") == [4, 5, 6]


def test_a_failed_lock_spends_the_point_and_the_hero_stays():
    assert seen(play(in_the_vault(), "move east", "roll 3"), "location", "points", "life") == ("vault", 2, 6)


@pytest.mark.parametrize(("roll", "life"), [(2, 5), (3, 6)])
def test_a_failed_trapped_door_is_one_wound_and_the_hero_passes(roll, life):
    assert seen(play(in_the_vault(), "move west", f"roll {roll}"), "location", "life") == ("gate", life)


@pytest.mark.parametrize(
    ("through", "back", "step"),
    [
        (("move west", "roll 6"), "move east", "roll-door"),
        (("move east", "roll 6", "roll 6"), "move west", "roll-lock"),
    ],
)
def test_a_door_stays_open_for_the_turn_and_then_locks_or_arms_again(through, back, step):
    state = play(in_the_vault(), *through, back)
    assert asked(play(state.copy(), through[0])) == "choose-action"
    assert asked(play(state, "end", through[0])) == step


@pytest.mark.parametrize("card", ["spin", "whirl"])
def test_in_classic_a_shift_or_a_warp_goes_under_the_deck_and_another_card_is_drawn(card):
    state = meet(card, perils=[card, "rat"])
    assert (drawable(state), seen(state, "location"), state.view(0)["decks"]["peril"]) == (["rat"], "hall", 2)


def test_in_boss_a_warp_moves_the_hero_with_no_checks_and_no_reward():
    state = sit(meet("whirl", plan="gate hall blades", variant="boss"), "rat", "blades")
    assert state.chances() == [("warp gate", 1), ("warp blades", 1)]
    play(state, "warp blades")
    assert seen(state, "location", "life", "glory", "peril", "fighting") == ("blades", 6, 1, 2, False)
    assert (offered(state, "ward"), offered(state, "fight")) == ([], ["fight"])


def test_a_shift_turns_only_a_card_that_stays_joined():
    state = meet("spin", plan="gate hall vault\n. nook", variant="boss")
    assert choices(state) == ["shift vault 2,0 turned"]
    assert spot(play(state, "shift vault 2,0 turned"), "vault")["doors"][3]["kind"] == "locked"


def test_a_door_that_was_opened_turns_with_its_card():
    state = play(in_the_vault(variant="boss"), "move east", "roll 6", "roll 1", "draw spin", "shift vault 1,0 turned")
    assert [door["kind"] for door in spot(state, "vault")["doors"] if door.get("opened")] == ["locked"]


def test_a_shift_moves_only_a_card_that_the_map_can_spare_and_what_is_on_it_goes_along():
    state = sit(meet("slide", plan="gate hall cave", variant="boss"), "rat", "cave")
    assert sorted(choices(state)) == [f"shift cave {to} upright" for to in ("-1,0", "0,-1", "0,1", "1,-1", "1,1")]
    cave = spot(play(state, "shift cave -1,0 upright"), "cave")
    assert (cave["x"], cave["monster"]["id"], seen(state, "glory")) == (-1, "rat", 1)


def test_a_swap_keeps_the_map_connected_and_never_moves_the_entrance():
    state = meet("swap", plan="gate hall cave cell", variant="boss")
    assert choices(state) == ["swap hall cave"]
    assert (spot(play(state, "swap hall cave"), "hall")["x"], seen(state, "location")) == (2, "hall")


def test_a_shift_with_no_legal_result_does_nothing():
    assert asked(meet("spin", variant="boss")) == "choose-action"
