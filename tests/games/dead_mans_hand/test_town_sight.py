"""Sight and cover, by example and against Shapely."""

from random import Random

import pytest
from shapely import LineString, Polygon, make_valid, union_all

from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, COVER, NO_SIGHT, is_in_the_way, sight, sight_outline
from lonetable.games.dead_mans_hand.rules.town.spots import ROOF, Spot
from support.towns import SAMPLE, any_spot, free_spot, landmarks, obstacles, pieces, point, shape, town_of

CASES = {
    "touching a corner blocks": ((250, 350), (350, 450), NO_SIGHT, NO_SIGHT),
    "just past a corner": ((251, 350), (351, 450), CLEAR, CLEAR),
    "along a wall": ((300, 350), (300, 650), NO_SIGHT, NO_SIGHT),
    "just beside a wall": ((301, 350), (301, 650), CLEAR, CLEAR),
    "touching a door post blocks": ((400, 480), (200, 480), NO_SIGHT, NO_SIGHT),
    "just inside a door post": ((400, 481), (200, 481), CLEAR, CLEAR),
    "behind a window": ((400, 560), (285, 560), COVER, CLEAR),
    "19.5 mm behind a doorway": ((400, 500), (268, 500), COVER, CLEAR),
    "20.5 mm behind a doorway": ((400, 500), (267, 500), CLEAR, CLEAR),
    "in a doorway": ((200, 500), (300, 500), COVER, CLEAR),
    "through two doors": ((400, 750), (100, 750), CLEAR, CLEAR),
    "behind barrels": ((450, 400), (450, 170), COVER, CLEAR),
    "grazing barrels": ((462, 400), (462, 170), COVER, CLEAR),
    "beside barrels": ((475, 400), (475, 200), CLEAR, CLEAR),
    "touching bases": ((450, 600), (475, 600), CLEAR, CLEAR),
    "a roof sees over barrels": ((680, 480, ROOF), (432, 172), CLEAR, CLEAR),
    "behind a parapet": ((450, 480), (615, 480, ROOF), COVER, CLEAR),
    "a parapet is no cover below it": ((680, 480, ROOF), (585, 480), CLEAR, CLEAR),
    "a roof and the room under it": ((615, 440, ROOF), (650, 440), NO_SIGHT, NO_SIGHT),
    "a roof looks in at a door": ((680, 500, ROOF), (285, 500), COVER, CLEAR),
    "but not through a building": ((620, 535, ROOF), (190, 785), NO_SIGHT, NO_SIGHT),
    "a balcony and the porch under it": ((320, 450, ROOF), (320, 550), NO_SIGHT, NO_SIGHT),
    "a balcony and its own rooms": ((320, 500, ROOF), (250, 500), NO_SIGHT, NO_SIGHT),
    "a balcony and a roof": ((680, 480, ROOF), (325, 480, ROOF), COVER, CLEAR),
    "on one roof": ((615, 415, ROOF), (735, 535, ROOF), CLEAR, CLEAR),
}


@pytest.mark.parametrize("case", CASES)
def test_sight_there_and_back(case):
    one, other, there, back = CASES[case]
    town = town_of("yard")
    assert (sight(town, Spot(*one), Spot(*other)), sight(town, Spot(*other), Spot(*one))) == (there, back)


def judge(line, target, screens, covers):
    if any(line.intersects(screen) for screen in screens):
        return NO_SIGHT
    return COVER if any(line.intersection(cover).distance(point(target)) <= 32.5 + 1e-9 for cover in covers) else CLEAR


@pytest.mark.parametrize("name", SAMPLE)
def test_shapely_agrees_on_the_ground(name):
    town, rng, answers = town_of(name), Random(1), set()
    cover = obstacles(town, lambda piece: not (piece["low"] and piece["kind"] == "fence"))
    walls, covers = [union_all(pieces(town, "walls"))], [union_all(pieces(town, "openings") + cover)]
    for trial in range(1500):
        step = (1, 10, 20)[trial % 3]
        shooter = free_spot(town, rng, step=step)
        target = free_spot(town, rng, step=step, near=shooter, within=rng.choice([40, 200, 600]))
        if not shooter.is_at(target):
            seen = sight(town, shooter, target)
            assert seen == judge(LineString([point(shooter), point(target)]), target, walls, covers), (shooter, target)
            assert (seen == NO_SIGHT) == (sight(town, target, shooter) == NO_SIGHT)
            answers.add(seen)
    assert answers == {NO_SIGHT, COVER, CLEAR}


def judge_raised(buildings, shooter, target):
    screens, covers = [], []
    low = [spot for spot in (shooter, target) if spot.level != ROOF]
    for building, floor, deck in buildings:
        above = [spot for spot in (shooter, target) if spot.level == ROOF and deck and deck.covers(point(spot))]
        if above and low and deck.covers(point(low[0])):
            return NO_SIGHT
        if target in above:
            covers += map(shape, building["parapets"])
        if not above and low and floor.covers(point(low[0])):
            screens += map(shape, building["walls"])
            covers += map(shape, building["openings"] if target in low else [])
        elif not above or building["deck"]["kind"] == "balcony":
            screens.append(floor)
    return judge(LineString([point(shooter), point(target)]), target, screens, covers)


@pytest.mark.parametrize("name", SAMPLE)
def test_shapely_agrees_on_roofs(name):
    town, rng = town_of(name), Random(2)
    buildings = [(one, shape(one), one["deck"] and shape(one["deck"])) for one in town.picture()["buildings"]]
    for _ in range(200):
        high, other = free_spot(town, rng, level=ROOF, step=5), any_spot(town, rng, step=5)
        if high.squared(other):
            there, back = sight(town, high, other), sight(town, other, high)
            assert there == judge_raised(buildings, high, other), (high, other)
            assert back == judge_raised(buildings, other, high), (other, high)
            assert (there == NO_SIGHT) == (back == NO_SIGHT)


@pytest.mark.parametrize("name", SAMPLE)
def test_the_outline_holds_the_ground_that_is_seen(name):
    town, rng = town_of(name), Random(3)
    eyes = [*landmarks(town), free_spot(town, rng), free_spot(town, rng, step=20)]
    for eye in eyes + [stairs.top for stairs in town.stairs]:
        outline, own = Polygon(sight_outline(town, eye)), town.building_under(eye)
        lit = make_valid(outline)
        for _ in range(60):
            spot = free_spot(town, rng)
            if outline.exterior.distance(point(spot)) > 1.5 and not (own and own.deck.holds(spot.x, spot.y)):
                assert lit.covers(point(spot)) == (sight(town, eye, spot) != NO_SIGHT), (eye, spot)


def test_a_base_on_the_line_is_in_the_way():
    shooter, target = Spot(100, 100), Spot(300, 100)
    others = [Spot(200, 112), Spot(200, 113), Spot(325, 100), Spot(75, 100), Spot(200, 100, ROOF), shooter, target]
    assert [is_in_the_way(shooter, target, other) for other in others] == [True] + [False] * 6


def test_a_roof_sees_over_models_on_the_ground():
    high, low = Spot(100, 100, ROOF), Spot(300, 100)
    for one, other in ((high, low), (low, high)):
        assert not is_in_the_way(one, other, Spot(200, 100))
        assert is_in_the_way(one, other, Spot(130, 100, ROOF))
