"""What the bots and the odds expect of a shot, a nerve test or a brawl is what the rules do."""

from collections import Counter
from itertools import product

import pytest

from lonetable.games.dead_mans_hand.bots.best.bot import Best
from lonetable.games.dead_mans_hand.bots.best.forecast import Forecast
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot, incoming_modifier
from lonetable.games.dead_mans_hand.chances.brawl import brawl_margins
from lonetable.games.dead_mans_hand.chances.shot import faces_from, nerve_failure
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve
from lonetable.games.dead_mans_hand.rules.shooting import MARKER_FROM, NERVE_FROM, OUT_FROM, result_of
from support.gunfights import brawling, facing, parts, shoot
from support.playing import play

MARKSMAN = "hattie-crane"
CLOSE, LONG = 400, 700  # for a rifle


def rolled_modifier(state):
    """Model 1 shoots at model 2."""
    return sum(parts(shoot(state.copy())).values())


def best_estimate(state):
    """Return what `best` expects of one shot by model 1, and what it would expect with the rules' modifier."""
    bot = Best(state.game)
    forecast = Forecast(state, bot.tuning, bot.flanks)
    shooter, target = forecast.fighter(1), forecast.fighter(2)
    shooter.actions = 1
    return forecast.threat(shooter).now, target.shot(rolled_modifier(state))


@pytest.mark.parametrize(
    ("shooter", "gap", "modifier"), [(MARKSMAN, LONG, 0), ("dude:rifle", LONG, -1), ("dude:rifle", CLOSE, 0)]
)
def test_both_bots_know_that_a_marksman_has_no_long_range_penalty(shooter, gap, modifier):
    state = facing(gap, shooter, "dude", "lawmen outlaws")
    model, target = state.model(1), state.model(2)
    assert rolled_modifier(state) == modifier
    assert BestShot(state, model, model.spot, 0).modifier == modifier
    assert incoming_modifier(state, model, target.spot) == modifier
    expected, by_the_rules = best_estimate(state)
    assert expected == by_the_rules > 0


@pytest.mark.parametrize(
    ("gap", "shooter", "target", "gangs"),
    [
        (50, "gunhand", "boss", "lawmen outlaws"),
        (250, "boss 2*", "boss", "lawmen outlaws"),
        (150, "dude mounted", "dude", "lawmen outlaws"),
        (450, "dude:repeater", "dude mounted", "lawmen outlaws"),
        (150, "gunhand", "la-sombra", "lawmen desperados"),
        (150, "old-iron 3*", "dude", "desperados lawmen"),
    ],
)
def test_best_expects_of_a_single_shot_what_the_rules_give(gap, shooter, target, gangs):
    expected, by_the_rules = best_estimate(facing(gap, shooter, target, gangs))
    assert expected == by_the_rules > 0


def test_the_faces_that_the_bots_count_are_those_that_the_rules_read():
    for modifier in range(-15, 25):
        results = Counter(result_of(roll, roll + modifier) for roll in range(1, 21))
        assert faces_from(OUT_FROM, modifier) == results["out"]
        assert faces_from(NERVE_FROM, modifier) == results["out"] + results["nerve"]
        assert faces_from(MARKER_FROM, modifier) == 20 - results["miss"]


@pytest.mark.parametrize("markers", range(4))
def test_the_chance_to_fail_a_nerve_test_is_that_of_every_throw(markers):
    start = facing(150, "dude", f"boss {markers}*")
    start.push(RollNerve(start.model(2).seat, 2))
    failures = sum(play(start.copy(), f"roll {roll}").model(2).markers > markers for roll in range(1, 11))
    assert nerve_failure(start, start.model(2), markers) == failures / 10


def test_a_brawls_margins_are_those_of_every_throw():
    start = play(brawling("big-amos 1*", "citizen", "cowboys outlaws"), "declare brawl")
    margins = Counter()
    for own, other in product(range(1, 11), repeat=2):
        state = play(start.copy(), f"roll {own}")
        result = next(event for event in state.do_aloud(state.read(f"roll {other}")) if "margin" in event.facts)
        margins[result.facts["margin"] * (1 if result.facts["model"] == 1 else -1)] += 1
    assert brawl_margins(start.model(1), start.model(2)) == margins
