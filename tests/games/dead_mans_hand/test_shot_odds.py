from collections import Counter

import pytest

from lonetable.games.dead_mans_hand.chances.shot import shot_ways, ways_against
from support.gunfights import against, every_throw, facing, parts, shoot, street


@pytest.mark.parametrize(("gap", "markers"), [(50, 0), (150, 1), (250, 2), (150, 3)])
def test_a_shots_odds_are_those_of_every_throw(gap, markers):
    start = shoot(facing(gap, "gunhand", f"dude {markers}*", "lawmen outlaws"))
    assert every_throw(start) == Counter(shot_ways(sum(parts(start).values()), 4 + markers + 1, markers, hits=4))


@pytest.mark.parametrize(
    ("gang", "targets"),
    [
        ("lawmen", "dude 450,850 1*; boss 450,600"),
        ("cowboys", "dude 450,850 2*"),
        ("cowboys", "citizen 450,850"),
        ("desperados", "old-iron 450,850 3*"),
        ("desperados", "la-sombra 450,850 mounted"),
    ],
    ids=["in sight of the boss", "the plain 3+", "a citizen", "a tough legend", "a slippery rider"],
)
def test_gang_rules_and_knacks_are_in_the_odds(gang, targets):
    gangs = " ".join(against(gang).split()[::-1])
    start = shoot(street("gunhand 450,1000", targets, gangs, victory="points", turn_limit=2))
    assert every_throw(start) == Counter(ways_against(start, start.model(2), sum(parts(start).values())))
