"""Our towns, dealt towns and illegal ones."""

import json
from copy import deepcopy

import pytest

from lonetable.common.errors import BadPack
from lonetable.games.dead_mans_hand.pack.town_schema import check_town
from lonetable.games.dead_mans_hand.rules.town.generator import deal_town
from lonetable.games.dead_mans_hand.rules.town.paths import find_path
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.town.town import build_town, herd_spots, with_herd
from support.depth import by_depth
from support.towns import OTHERS, OURS, PACKAGE, YARD, town_of


@pytest.mark.parametrize("name", OURS)
def test_our_towns_are_legal_and_have_roofs_and_horses(name):
    town = check_town(("towns", name), OURS[name])
    assert town.data == OURS[name]
    assert 6 <= len(town.buildings) <= 8
    assert len(town.roofs) >= 2
    assert len(town.horses) >= 2
    assert json.loads(json.dumps(town.picture())) == town.picture()


@pytest.mark.parametrize("name", OTHERS)
def test_a_town_may_have_any_table_a_closed_street_and_no_saloon(name):
    assert check_town((name,), OTHERS[name]).picture()["size"] == [town_of(name).width, town_of(name).length]


def test_a_bare_table_is_a_town_with_the_street_down_its_middle():
    picture = check_town((), {"name": {"en": "Dust"}, "width": 600, "length": 2000}).picture()
    assert (picture["size"], picture["street"]) == ([600, 2000], [190, 0, 410, 2000])


def test_dealt_towns_are_legal_and_distinct():
    count = by_depth(brief=10, usual=50, full=200)
    towns = [check_town((seed,), deal_town(seed)) for seed in range(count)]
    assert len({json.dumps(town.data["buildings"]) for town in towns}) == count
    assert all(len(town.roofs) >= 2 and town.horses for town in towns)


@pytest.mark.parametrize("seed", [0, -1, 10**30])
def test_a_seed_always_deals_the_same_plain_data(seed):
    assert json.loads(json.dumps(deal_town(seed))) == deal_town(seed)


@pytest.mark.parametrize(
    ("facing", "door"), [("east", (300, 570)), ("west", (100, 430)), ("south", (130, 600)), ("north", (270, 400))]
)
def test_a_building_turns_with_its_doors(facing, door):
    data = deepcopy(YARD)
    data["buildings"][0].update(facing=facing, doors=[{"wall": "front", "at": 30}], windows=[])
    assert build_town(data).buildings[0].front_door().is_at(Spot(*door))


@pytest.mark.parametrize("name", [*OURS, 1, 2])
@pytest.mark.parametrize("north", [True, False])
def test_a_herd_stands_on_the_street_and_leaves_a_way_past(name, north):
    town = town_of(name)
    spots = [Spot(*pair) for pair in herd_spots(town, north)]
    grazed = build_town(json.loads(json.dumps(with_herd(town, herd_spots(town, north)).data)))
    assert len(spots) == 6
    for spot in spots:
        assert 300 <= spot.distance(town.centre) <= 450
        assert 350 <= spot.x <= 550
        assert (spot.y < town.centre.y) == north
        assert (town.fault_at(spot, False), grazed.fault_at(spot, False)) == ("", "in-obstacle")
    assert find_path(grazed, Spot(450, 13), Spot(450, 1187), [], True, 1400)


def building(number, **fields):
    return lambda town: town["buildings"][number].update(fields)


def clutter(*pieces):
    return lambda town: town["obstacles"].extend(pieces)


def fence(x, y, length, turned=True):
    return {"kind": "fence", "x": x, "y": y, "length": length, "turned": turned, "low": False}


# Each spoils Dry Gulch, whose buildings are the store, saloon, house, stable, church, house, jail and bank.
SPOILS = [
    ("pack-choice", "buildings[1].facing", building(0, facing="up")),
    ("pack-extra", "buildings[1].hight", building(0, hight=3)),
    ("pack-too-high", "width", lambda town: town.update(width=2501)),
    ("pack-too-many", "obstacles", clutter(*[fence(20, 20, 10)] * 100_000)),
    ("town-street", "street", lambda town: town.update(street=[560, 340])),
    ("town-street", "street", lambda town: town.update(street=[800, 901])),
    ("town-cut-in-two", "", clutter(fence(450, 30, 900))),
    ("town-door-narrow", "buildings[1].doors[1].width", building(0, doors=[{"wall": "front", "at": 80, "width": 24}])),
    ("town-openings", "buildings[1]", building(0, doors=[{"wall": "front", "at": 40}])),
    ("town-openings", "buildings[1]", building(0, doors=[{"wall": "back", "at": 900}])),
    ("town-inner-wall", "buildings[7].inner.depth", building(6, inner={"depth": 160, "door": 50})),
    ("town-roof-stairs", "buildings[1].stairs", building(0, stairs=[])),
    ("town-off-table", "buildings[5]", building(4, x=800)),
    ("town-off-table", "obstacles[22]", clutter(fence(20, 20, 100))),
    ("town-overlap", "buildings[3]", building(2, y=600)),
    ("town-overlap", "obstacles[22]", clutter(fence(170, 150, 60))),
    ("town-overlap", "obstacles[22]", clutter(fence(500, 440, 60))),
    ("town-door-blocked", "buildings[1]", clutter({"kind": "barrels", "x": 345, "y": 210})),
    ("town-unreachable", "buildings[7]", clutter(fence(635, 665, 150, turned=False))),
    ("town-stairs", "buildings[1].stairs[1]", building(0, stairs=[{"wall": "left", "at": 500}])),
    ("town-horse", "horses[1]", lambda town: town.update(horses=[{"x": 200, "y": 450}])),
]


@pytest.mark.parametrize(("cause", "where", "spoil"), SPOILS, ids=[spoil[0] for spoil in SPOILS])
def test_an_illegal_town_names_the_broken_limit(cause, where, spoil):
    data = deepcopy(OURS["dry-gulch"])
    spoil(data)
    with pytest.raises(BadPack) as caught:
        check_town(("town",), data)
    error = caught.value.worded_by(PACKAGE)
    assert (error.facts["fault"].cause, error.facts["where"]) == (cause, f"town.{where}".rstrip("."))
    assert error.words("en") != error.words("ru")


def test_every_fault_is_reported_with_its_piece():
    data = deepcopy(OURS["dry-gulch"])
    for spoil in (building(0, stairs=[]), building(4, x=800), clutter(fence(20, 20, 100), fence(500, 440, 60))):
        spoil(data)
    with pytest.raises(BadPack) as caught:
        check_town((), data)
    assert [(error.facts["fault"].cause, *error.path[:2]) for error in (caught.value, *caught.value.also)] == [
        ("town-roof-stairs", "buildings", 0),
        ("town-off-table", "buildings", 4),
        ("town-off-table", "obstacles", 21),
        ("town-overlap", "obstacles", 22),
    ]
