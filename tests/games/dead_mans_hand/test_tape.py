"""Orders for a tape measure lead to where the model stands on the map."""

import re
from functools import cache
from itertools import pairwise
from math import dist
from random import Random

import pytest

import lonetable
from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import wording
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.narration.landmarks import Landmarks
from lonetable.games.dead_mans_hand.rules.town.buildings import SIZES
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.town.town import build_town
from lonetable.table.table import Table
from support.gunfights import street
from support.playing import play
from support.tape_reader import legs_told, spot_told
from support.towns import HAMLET, SAMPLE, free_spot, town_of

WITHIN = 9  # millimetres: a tape is read to the centimetre, along two axes


def landmarks(town, lang="en"):
    return Landmarks(town, wording(lang, BOX.package))


def check_leads_to(town, words, spot):
    *point, level = spot_told(town.picture(), words)
    assert (dist(point, spot[:2]) <= WITHIN, level) == (True, spot[2]), (words, spot)


def figures(text):
    return re.findall(r"\d+", text)


@pytest.mark.parametrize("name", [*SAMPLE, 2, 3, "yard", "hamlet"])
def test_any_spot_is_found_again_from_its_words(name):
    town, rng = town_of(name), Random(1)
    english, russian = landmarks(town), landmarks(town, "ru")
    spots = [free_spot(town, rng) for _ in range(100)]
    spots += [free_spot(town, rng, near=box.middle(), within=50) for box in town.footprints for _ in range(6)]
    spots += [stairs.top for stairs in town.stairs]
    for spot in filter(None, spots):
        words = english.place(spot).words
        check_leads_to(town, words, spot.data())
        assert figures(words) == figures(russian.place(spot).words)


def test_things_of_one_kind_are_told_apart_or_not_used():
    rows = [(100, 100), (100, 200), (100, 300), *((x, y) for x in (500, 560) for y in (700, 760))]
    kinds = ["barrels"] * 3 + ["crates"] * 4
    obstacles = [{"kind": kind, "x": x, "y": y} for kind, (x, y) in zip(kinds, rows, strict=True)]
    town = build_town({"name": HAMLET["name"], "obstacles": obstacles}, False)
    assert [landmarks(town).name(box) for box in town.obstacles[:4]] == [
        "the northernmost barrels",
        "the barrels (number 2 from the north)",
        "the southernmost barrels",
        None,
    ]
    assert landmarks(town).place(Spot(100, 325)).words == "against the south side of the southernmost barrels"
    check_leads_to(town, landmarks(town).place(Spot(500, 675)).words, [500, 675, 0])


def test_every_landmark_has_the_russian_case_and_gender_that_orders_use():
    words, genders = wording("ru", BOX.package), {"а": "f", "я": "f", "ь": "f", "и": "plural"}
    for kind in {thing.kind for name in SAMPLE for thing in town_of(name).buildings} | set(SIZES):
        assert words.maybe(f"name-{kind}.gen"), kind
        assert words.gender(kind) == genders.get(words.name(kind)[-1], "m"), kind


@cache
def played(seed, **options):
    game = lonetable.load("dead-mans-hand", miniatures=True, turn_limit=5, **options)
    return Table.open(game, ["steady", *["random"] * (game.seats - 1)], seed=seed)


GAMES = [
    (1, {"town": "dry-gulch"}),
    (2, {"town": "new", "factions": "lawmen,outlaws,cowboys"}),
    (3, {"scene": "jailbreak-3", "herd": True}),
]


@pytest.mark.parametrize(("seed", "options"), GAMES)
def test_the_orders_of_a_game_agree_with_its_moves(seed, options):
    table = played(seed, **options)
    town, walked, bent = table.state.town, [], 0
    for event in table.record.public_events():
        english, russian = (table.narrator(lang).event(event)["facts"].get("tape") for lang in ("en", "ru"))
        assert english or not ("path" in event.facts or event.kind in ("placed", "town", "herd"))
        if not english:
            continue
        assert list(map(figures, english["clauses"])) == list(map(figures, russian["clauses"])) or not english["place"]
        if english["place"]:
            check_leads_to(town, english["place"], event.facts.get("path", [english["spot"]])[-1])
        if event.kind in ("moved", "charged"):
            walked.append(event.facts["path"])
            for count, clause in enumerate(english["clauses"], 1):
                way, legs = [spot[:2] for path in walked[-count:] for spot in path], legs_told(clause)
                length = sum(dist(*pair) for pair in pairwise(way))
                assert abs(sum(leg for leg, _ in legs) - length) <= 5 * len(legs), clause
                end = [way[0][axis] + sum(leg * step[axis] for leg, step in legs) for axis in (0, 1)]
                assert dist(end, way[-1]) <= 0.4 * length + 5 * len(legs), clause  # a compass has only eight points
                bent += len(legs) > 1
    assert bent


def test_the_log_has_the_orders_only_with_miniatures():
    table = played(1, town="dry-gulch")
    plain = Table.open(lonetable.load("dead-mans-hand", turn_limit=1), ["steady"] * 2, seed=1)
    for lang in LANGUAGES:
        for each, is_measured in ((table, True), (plain, False)):
            move = next(event for event in each.record.public_events() if event.kind == "moved")
            assert bool(figures(each.narrator(lang).event(move)["text"])) == is_measured


def nearest(state, x, y):
    return BOX.narrate(state.game, "en").plan(state, (x, y), None, None).get("nearest", [])


@pytest.mark.parametrize(("touch", "within"), [((450, 892), 12), ((505, 1000), 25)], ids=["too far", "on a base"])
def test_a_rough_move_goes_to_the_nearest_legal_spot(touch, within):
    state = play(street("dude 450,1000; dude 500,1000", "dude 450,400", miniatures=True), "declare move move move")
    (action,) = nearest(state, *touch)
    assert dist(play(state, action).view(0)["models"][0]["spot"][:2], touch) <= within


def test_a_rough_placing_goes_to_the_nearest_legal_spot_but_a_wild_one_nowhere():
    state = lonetable.load("dead-mans-hand", miniatures=True, town="dry-gulch").start()
    while state.step.name() != "choose-place":
        state.apply((state.choices() or [action for action, _ in state.step.results(state)])[0].text())
    seat, first = state.step.seat, state.choices()[0].spot
    state.apply(state.actions()[0])
    while state.step.seat != seat:
        state.apply(state.actions()[0])
    touch = first.x + 15, first.y
    assert dist(state.read(nearest(state, *touch)[0]).spot.data()[:2], touch) <= 15
    assert nearest(state, first.x, state.town.length - first.y) == [], "that is the other gang's end"
