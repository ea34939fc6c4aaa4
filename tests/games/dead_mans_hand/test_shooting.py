"""Ranges, modifiers, results, ammunition and nerve."""

from collections import Counter

import pytest

from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.pieces import JAMMED
from support.gunfights import MISS, asked, every_throw, facing, parts, seen, shoot, street
from support.playing import play

RANGES = {
    "pistol": {100: 2, 101: 0, 200: 0, 201: -1, 300: -1, 301: None},
    "rifle": {50: 0, 500: 0, 501: -1, 700: -1},
    "repeater": {50: 0, 400: 0, 401: -1, 700: -1},
    "shotgun": {100: 4, 101: 0, 200: 0, 201: None},
}


def plans(state):
    return [action.split()[1:] for action in state.actions()]


@pytest.mark.parametrize(("gun", "gap"), [(gun, gap) for gun in RANGES for gap in RANGES[gun]])
def test_each_gun_has_its_ranges(gun, gap):
    state = play(facing(gap, f"dude:{gun}"), "declare shoot move reload")
    if RANGES[gun][gap] is None:
        assert asked(state) == "choose-move"
    else:
        assert sum(parts(play(state, "shoot 2")).values()) == RANGES[gun][gap]


@pytest.mark.parametrize(
    ("gun", "shots", "aims"), [("pistol", 3, 1), ("rifle", 1, 2), ("repeater", 2, 1), ("shotgun", 2, 0)]
)
def test_each_gun_has_its_shots_a_turn_and_its_aims(gun, shots, aims):
    offered = plans(facing(150, f"dude:{gun}"))
    assert [max(plan.count(kind) for plan in offered) for kind in ("shoot", "aim")] == [shots, aims]


@pytest.mark.parametrize(
    ("roll", "status", "markers", "then"),
    [
        (2, "in", 0, "choose-move"),
        (10, "in", 0, "choose-move"),
        (11, "in", 1, "choose-move"),
        (14, "in", 1, "choose-move"),
        (15, "in", 1, "roll-nerve"),
        (18, "in", 1, "roll-nerve"),
        (19, "out", 0, "choose-move"),
        (20, "out", 0, "choose-move"),
    ],
)
def test_the_d20_gives_its_result(roll, status, markers, then):
    state = play(shoot(facing(150)), f"roll {roll}")
    assert (*seen(state, 2, "status", "markers"), asked(state)) == (status, markers, then)


def test_an_aim_adds_one_to_the_next_shot_only():
    state = play(facing(150), "declare aim shoot shoot", "shoot 2")
    assert parts(state) == {"aim": 1}
    assert parts(play(state, MISS, "shoot 2")) == {"repeat": -1}


def test_a_rifle_aims_twice():
    assert parts(play(facing(150, "dude:rifle"), "declare aim aim shoot", "shoot 2")) == {"aim": 2}


def test_a_third_shot_is_at_minus_two():
    state = play(facing(150), "declare shoot shoot shoot", "shoot 2", MISS, "shoot 2", MISS, "shoot 2")
    assert parts(state) == {"repeat": -2}


def test_two_moves_cost_one_whether_they_come_before_the_shot_or_after():
    before = play(facing(150), "declare move move shoot", "move 1 to 460,1000", "move 1 to 450,1000", "shoot 2")
    after = play(facing(150), "declare shoot move move", "shoot 2")
    once = play(facing(150), "declare move aim shoot", "move 1 to 460,1000", "shoot 2")
    assert [parts(state) for state in (before, after, once)] == [{"running": -1}, {"running": -1}, {"aim": 1}]


@pytest.mark.parametrize(
    ("ours", "theirs", "modifiers"),
    [
        ("dude mounted", "dude", {"riding": -1}),
        ("dude", "dude mounted", {"target-riding": 1}),
        ("dude 3*", "dude 2*", {"markers": -3}),
        ("dude", "boss", {"boss": -1}),
        ("gunhand", "boss", {"skill": 2, "boss": -1}),
        ("boss", "boss", {"skill": 1}),
    ],
)
def test_horses_markers_and_bosses_change_the_shot(ours, theirs, modifiers):
    assert parts(shoot(facing(150, ours, theirs))) == modifiers


def test_each_move_of_the_target_costs_one():
    state = play(facing(150, ready=[2]), "declare move move move", "move 1 to 460,1000", "pass")
    play(state, "move 1 to 450,1000", "pass", "skip")
    assert parts(shoot(state, 1)) == {"target-moved": -2}


@pytest.mark.parametrize(
    ("ours", "theirs", "modifiers"),
    [
        ("450,350", "450,165", {"cover": -1}),
        ("450,300", "450,100", {}),
        ("450,500", "285,500", {"cover": -1}),
        ("450,560", "280,560", {"cover": -1}),
        ("450,560", "250,560", {}),
        ("450,500", "300,500", {"cover": -1}),
        ("150,500", "300,500", {"cover": -1}),
        ("450,480", "625,480 roof", {"cover": -1}),
        ("625,480 roof", "450,480", {}),
    ],
    ids=["barrels", "far barrels", "door", "window", "far window", "doorway", "from within", "parapet", "own parapet"],
)
def test_cover_counts_within_2_cm_of_the_target(ours, theirs, modifiers):
    assert parts(shoot(street(f"dude {ours}", f"dude {theirs}"))) == modifiers


def test_a_wall_stops_the_shot():
    assert asked(play(street("dude 450,430", "dude 280,430"), "declare shoot move move")) == "choose-move"


def test_models_in_the_way_cost_one_however_many():
    state = street("dude 450,1000; dude 455,950; dude 445,900", "dude 450,825")
    assert parts(shoot(state, 4)) == {"in-the-way": -1}


def test_a_natural_one_empties_the_gun_and_the_next_shots_are_lost():
    state = play(facing(50, "gunhand"), "declare shoot shoot move", "shoot 2", "roll 1")
    assert (seen(state, 1, "gun"), asked(state)) == ("empty", "choose-move")


def test_a_reload_lets_it_fire_again():
    state = play(facing(150), "declare shoot reload shoot", "shoot 2", "roll 1", "shoot 2")
    assert (seen(state, 1, "gun"), parts(state)) == ("loaded", {"repeat": -1})


def test_a_shotgun_is_empty_after_two_shots_in_a_turn():
    state = play(facing(150, "dude:shotgun"), "declare shoot shoot move", "shoot 2", MISS)
    assert seen(state, 1, "gun") == "loaded"
    assert seen(play(state, "shoot 2", MISS), 1, "gun") == "empty"


def test_both_barrels_are_plus_six_and_empty_the_gun():
    state = play(facing(100, "dude:shotgun"), "declare shoot shoot move", "shoot 2 both")
    assert parts(state) == {"both-barrels": 6}
    assert (seen(play(state, MISS), 1, "gun"), asked(state)) == ("empty", "choose-move")


def test_both_barrels_need_point_blank_range_and_two_shells():
    assert play(facing(101, "dude:shotgun"), "declare shoot shoot move").actions() == ["shoot 2", "skip"]
    state = play(facing(100, "dude:shotgun"), "declare shoot shoot move", "shoot 2", MISS)
    assert state.actions() == ["shoot 2", "skip"]


def test_a_jam_takes_two_reloads_but_a_spare_pistol_one():
    dude, gunhand = facing(150), facing(150, "gunhand", gangs="desperados lawmen")
    dude.model(1).gun = gunhand.model(1).gun = JAMMED
    assert [plan for plan in plans(dude) if "shoot" in plan] == [["reload", "reload", "shoot"]]
    assert seen(play(gunhand, "declare reload shoot shoot"), 1, "gun", "spare") == ("loaded", "jammed")


@pytest.mark.parametrize(("roll", "markers"), [(6, 2), (5, 3)])
def test_a_nerve_test_counts_every_marker_and_failing_adds_one(roll, markers):
    assert seen(play(shoot(facing(150, "dude", "dude 1*")), "roll 15", f"roll {roll}"), 2, "markers") == markers


def test_markers_that_reach_its_hits_put_a_model_out_with_no_test():
    state = play(shoot(facing(150, "dude", "citizen 2*")), "roll 15")
    assert (seen(state, 2, "status"), asked(state)) == ("out", "choose-move")


def test_each_recovery_removes_one_marker():
    assert seen(play(facing(150, "dude 3*"), "declare recover recover move"), 1, "markers") == 1


@pytest.mark.parametrize(
    ("gap", "ours", "theirs", "steps"),
    [
        (250, "citizen 2*", "boss", ["shoot 2"]),
        (50, "gunhand:shotgun", "dude mounted", ["shoot 2 both"]),
        (150, "dude", "gunhand", ["shoot 2", "quick 2"]),
        (250, "dude", "gunhand", ["shoot 2", "quick 2"]),
        (250, "dude", "dude:rifle", ["skip", "move 1 to 450,900", "quick 2"]),
    ],
)
def test_the_odds_in_an_offer_are_those_of_the_dice(gap, ours, theirs, steps):
    state = facing(gap, ours, theirs, ready=[2] * ("quick 2" in steps))
    play(state, "declare shoot move move", *steps[:-1])
    offer = BOX.narrate(state.game, "en").offer(state, state.read(steps[-1]))
    facts = offer["facts"]
    results = every_throw(play(state, steps[-1]), facts["other"])
    assert results == Counter({name: 2 * facts[name] for name in ("miss", "one_marker", "two_markers", "out")})
    assert (offer["odds"]["chance"], offer["odds"]["margin"]) == (pytest.approx(1 - results["miss"] / 200), 0)
