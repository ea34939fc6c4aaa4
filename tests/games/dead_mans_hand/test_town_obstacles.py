"""Low obstacles, and the house rule that makes them solid."""

from hashlib import sha256
from random import Random

import pytest

import lonetable
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.games.dead_mans_hand.rules.town.moves import useful_moves
from lonetable.games.dead_mans_hand.rules.town.paths import find_path, path_fault, walk
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, COVER, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Path, Spot
from lonetable.games.dead_mans_hand.rules.town.town import build_town, herd_spots, with_herd
from support.towns import any_spot, crowd, free_spot, town_of

SOUTH, NORTH = Spot(450, 640), Spot(450, 560)


def field(is_solid=False, **obstacle):
    """An empty table but for one obstacle, which lies across its centre."""
    data = {"name": {"en": "Field"}, "obstacles": [{"x": 450, "y": 600, "turned": True, **obstacle}]}
    return build_town(data, is_solid)


@pytest.mark.parametrize(
    ("town", "is_crossed", "is_cover"),
    [
        *((field(kind=kind), True, True) for kind in ("barrels", "crates", "trough", "counter", "table")),
        (field(kind="fence"), True, False),
        (field(kind="fence", low=False), False, True),
        (field(kind="wagon"), False, True),
        (field(kind="wagon", low=True), True, True),
        (field(kind="cattle"), False, True),
        (field(True, kind="fence"), False, True),
        (field(True, kind="barrels", low=True), False, True),
    ],
)
def test_what_is_crossed_for_free_and_what_gives_cover(town, is_crossed, is_cover):
    behind = Spot(450, town.obstacles[0].top - 14)
    for mounted in (False, True):
        assert path_fault(town, Path([SOUTH, NORTH]), [], mounted) == ("" if is_crossed else "through-obstacle")
        assert (walk(town, SOUTH, NORTH, mounted) == 80) == is_crossed
        assert town.fault_at(town.centre, mounted) == "in-obstacle"
        assert find_path(town, SOUTH, town.centre, [], mounted, 100) is None
    assert sight(town, Spot(450, 800), behind) == (COVER if is_cover else CLEAR)
    assert town.is_in_open(behind) != is_cover
    assert town.gap_to_building_or_fence(behind) < 5 or town.obstacles[0].kind != "fence"


def test_a_stride_that_would_end_on_a_fence_stops_short_of_it():
    ends = [move.end for move in useful_moves(field(kind="fence", length=800), Spot(450, 700), 100, [], False)]
    assert 615 <= min(end.y for end in ends if end.x == 450) <= 621


def test_a_long_walk_goes_round_what_no_move_can_clear():
    assert walk(field(kind="crates", width=200, length=400), Spot(450, 800), Spot(450, 400)) > 600


def test_the_house_rule_lasts_through_a_herd_and_a_save():
    game = lonetable.load("dead-mans-hand", scene="jailbreak-2", town="new", herd=True, solid_obstacles=True)
    state, rng = game.start(), Random(1)
    while state.town is state.bare_town:
        state.apply(rng.choice(state.actions() or [text for text, _ in state.chances()]))
    again = restore_snapshot(game, take_snapshot(state))
    assert [town.lows for town in (state.town, state.bare_town, again.town, again.bare_town)] == [[]] * 4


def answers_of(town):
    rng, answers = Random(9), [herd_spots(town, True), herd_spots(town, False)]
    town = with_herd(town, answers[0])
    for trial in range(150):
        mounted = trial % 5 == 0
        start = free_spot(town, rng, True) if mounted else any_spot(town, rng)
        goal, others = free_spot(town, rng, mounted, start.level, near=start), crowd(town, rng, start)
        way = find_path(town, start, goal, others, mounted, 300)
        answers += [move.spots for move in useful_moves(town, start, 200 if mounted else 100, others, mounted)]
        answers += [way and way.spots, walk(town, start, goal, mounted), sight(town, start, goal)]
        answers += [town.is_in_open(start), town.gap_to_building_or_fence(start)]
    return sha256(repr(answers).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "digest"), [("dry-gulch", "aa27f04cf1ef"), ("mercy-crossing", "e96a0afd7a07"), (1, "8440c427c95f")]
)
def test_solid_obstacles_give_the_answers_that_stored_games_were_played_with(name, digest):
    """The digests were taken before low obstacles could be crossed."""
    assert answers_of(town_of(name).under_rule(True)) == digest
