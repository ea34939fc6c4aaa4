"""Standing and moving, by example and against Shapely."""

from math import isqrt
from random import Random

import pytest
from shapely import LineString, Polygon, make_valid, union_all

from lonetable.games.dead_mans_hand.rules.town.moves import useful_moves
from lonetable.games.dead_mans_hand.rules.town.paths import find_path, path_fault, walk
from lonetable.games.dead_mans_hand.rules.town.reach import reach_outline
from lonetable.games.dead_mans_hand.rules.town.spots import ROOF, Blocker, Path, Spot, root_up
from lonetable.games.dead_mans_hand.rules.town.town import build_town
from support.towns import SAMPLE, any_spot, crowd, free_spot, landmarks, obstacles, point, solids, town_of

SLACK = 1e-9


def path(*spots):
    return Path([Spot(*spot) for spot in spots])


def test_roots_round_up_exactly():
    for root in (1, 2, 25, 1500, 2**25):
        for square in (root * root - 1, root * root, root * root + 1):
            assert root_up(square) == (isqrt(square - 1) + 1 if square else 0)


@pytest.mark.parametrize(
    ("spot", "mounted", "fault"),
    [
        ((13, 13), False, ""),
        ((12, 600), False, "off-table"),
        ((10**9, -(10**9)), False, "off-table"),
        ((312, 450), False, "in-wall"),
        ((313, 450), True, ""),
        ((300, 560), False, "in-wall"),
        ((300, 500), False, ""),
        ((305, 500), True, "horse-indoors"),
        ((450, 224), False, "in-obstacle"),
        ((450, 600, ROOF), False, "no-roof"),
        ((612, 450, ROOF), False, "no-roof"),
        ((613, 450, ROOF), False, ""),
        ((613, 450, ROOF), True, "horse-indoors"),
    ],
)
def test_where_a_base_may_stand(spot, mounted, fault):
    assert town_of("yard").fault_at(Spot(*spot), mounted) == fault


@pytest.mark.parametrize(
    ("line", "mounted", "fault"),
    [
        ([(350, 500), (250, 500)], False, ""),
        ([(350, 492), (250, 492)], False, "through-wall"),
        ([(350, 560), (250, 560)], False, "through-wall"),
        ([(450, 250), (450, 150)], False, ""),
        ([(350, 750), (150, 750)], True, "horse-indoors"),
        ([(350, 720), (150, 720)], True, "through-wall"),
        ([(50, 50), (-(10**9), 60), (50, 70)], False, "off-table"),
        ([(620, 450, ROOF), (320, 450, ROOF)], False, "off-roof"),
        ([(580, 500), (620, 500, ROOF)], False, "off-roof"),
        ([(400, 900), (500, 900)], False, "through-model"),
        ([(400, 945), (500, 945)], False, ""),
        ([(475, 900), (520, 900)], False, ""),
        ([(475, 900), (485, 900)], False, "through-model"),
        ([(475, 900), (400, 901)], False, "through-model"),
    ],
)
def test_a_line_says_what_is_wrong_with_it(line, mounted, fault):
    enemies = [Blocker(Spot(450, 900), 20), Blocker(Spot(320, 500, ROOF), 20)]
    assert path_fault(town_of("yard"), path(*line), enemies, mounted) == fault


def test_the_open_and_gaps_are_measured_from_the_edge_of_the_base():
    town = town_of("yard")
    assert [town.is_in_open(Spot(x, 450)) for x in (200, 317, 318)] == [False, False, True]
    assert [town.buildings[0].gap(Spot(x, 450)) for x in (200, 313, 412)] == [0, 1, 100]
    assert town.gap_to_building_or_fence(Spot(450, 230)) > 200
    assert town.building_at(Spot(300, 500)) is town.buildings[0]
    assert town.building_at(Spot(650, 450, ROOF)) is None


def test_a_way_goes_round_by_the_door_and_keeps_to_its_limit():
    town, start, goal = town_of("yard"), Spot(320, 560), Spot(280, 560)
    way = find_path(town, start, goal, [], False, 1000)
    assert 125 < way.length < 140
    assert find_path(town, start, goal, [], False, way.length).length == way.length
    assert find_path(town, start, goal, [], False, way.length - 1) is None
    assert find_path(town, start, goal, [Blocker(Spot(300, 500), 0)], False, 10**9) is None


def test_a_model_in_a_brawl_can_step_away():
    start, enemy = Spot(450, 900), Blocker(Spot(475, 900), 20)
    moves = useful_moves(town_of("yard"), start, 100, [enemy], False)
    assert moves
    assert not any(move.end.is_nearer(enemy.spot, 20) for move in moves)


def test_a_model_hemmed_in_is_offered_what_room_there_is():
    friends = [Blocker(Spot(44, 13), 0), Blocker(Spot(13, 38), 0)]
    assert useful_moves(town_of("yard"), Spot(13, 13), 100, friends, False)


@pytest.mark.parametrize("name", SAMPLE)
def test_shapely_agrees_on_which_lines_can_be_walked(name):
    town, rng = town_of(name), Random(4)
    any_obstacle = union_all(obstacles(town))
    for mounted in (False, True):
        solid = solids(town, mounted)
        for _ in range(600):
            start = free_spot(town, rng, mounted)
            x, y = start.x + rng.randint(-99, 99), start.y + rng.randint(1, 99)
            end = Spot(min(max(x, 13), town.width - 13), min(y, town.length - 13))
            room = min(LineString([point(start), point(end)]).distance(solid), point(end).distance(any_obstacle))
            assert (path_fault(town, Path([start, end]), [], mounted) == "") == (room >= 12.5 - SLACK), (start, end)


@pytest.mark.parametrize("name", SAMPLE)
def test_no_move_crosses_a_wall_or_a_model_or_is_too_long(name):
    town, rng = town_of(name), Random(5)
    solid = {mounted: solids(town, mounted) for mounted in (False, True)}
    for trial in range(40):
        mounted = trial % 4 == 0
        start, reach = (free_spot(town, rng, True), 200) if mounted else (any_spot(town, rng), 100)
        others = crowd(town, rng, start)
        moves = useful_moves(town, start, reach, others, mounted)
        assert 0 < len(moves) == len({repr(move.end) for move in moves}) <= 40
        goals = [free_spot(town, rng, mounted, start.level, near=start, within=reach) for _ in range(4)]
        for move in moves + [find_path(town, start, goal, others, mounted, reach) for goal in goals]:
            if move is not None:
                line = LineString([point(spot) for spot in move.spots])
                assert move.spots[0].is_at(start)
                assert line.length - SLACK <= move.length <= reach
                assert path_fault(town, move, others, mounted) == ""
                assert start.level == ROOF or line.distance(solid[mounted]) >= 12.5 - SLACK
                assert all(line.distance(point(other.spot)) >= 25 + other.gap - SLACK for other in others)


@pytest.mark.parametrize("name", SAMPLE)
def test_a_walk_is_as_long_as_the_way_found_whatever_was_asked_before(name):
    town, rng = town_of(name), Random(6)
    fresh = build_town(town.data)
    trips = [(free_spot(town, rng), goal) for goal in (landmarks(town)[1], free_spot(town, rng)) for _ in range(4)]
    lengths = [walk(town, *trip) for trip in trips]
    assert [walk(fresh, *trip) for trip in reversed(trips)] == lengths[::-1]
    assert [find_path(town, *trip, [], False, 5000).length for trip in trips] == pytest.approx(lengths, abs=8)


@pytest.mark.parametrize("name", SAMPLE)
def test_always_taking_the_move_with_the_least_walk_gets_there(name):
    town, rng = town_of(name), Random(7)
    for goal in [landmarks(town)[1], town.stairs[0].top, any_spot(town, rng), any_spot(town, rng), any_spot(town, rng)]:
        here = any_spot(town, rng)
        left = walk(town, here, goal)
        for _ in range(left // 70 + 4):
            ends = [move.end for move in useful_moves(town, here, 100, [], False)]
            ends += [stairs.top for stairs in town.stairs if stairs.foot.is_at(here)]
            ends += [stairs.foot for stairs in town.stairs if stairs.top.is_at(here)]
            here = min(ends, key=lambda end: walk(town, end, goal))
            if walk(town, here, goal) <= 40:
                break
        else:
            pytest.fail(f"stuck at {here} on the way to {goal}")


@pytest.mark.parametrize("name", SAMPLE)
def test_the_shaded_reach_is_where_a_move_can_end(name):
    town, rng, wrong = town_of(name), Random(8), 0
    for start in [*landmarks(town), town.stairs[0].top, free_spot(town, rng)]:
        others = crowd(town, rng, start)
        fans = [fan for fan in reach_outline(town, start, 100, others, False) if len(fan) > 2]
        shaded = union_all([make_valid(Polygon(fan)) for fan in fans])
        for _ in range(40):
            goal = free_spot(town, rng, level=start.level, near=start, within=90)
            wrong += shaded.covers(point(goal)) != (find_path(town, start, goal, others, False, 100) is not None)
    assert wrong <= 8  # of 160: the shading is drawn from rays, so its rim is not exact
