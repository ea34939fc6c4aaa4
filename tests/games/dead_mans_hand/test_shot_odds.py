from collections import Counter

import pytest

from lonetable.games.dead_mans_hand.shot_odds import shot_ways
from support.gunfights import asked, facing, parts, seen, shoot
from support.playing import play


@pytest.mark.parametrize(("gap", "markers"), [(50, 0), (150, 1), (250, 2), (150, 3)])
def test_a_shots_odds_are_those_of_every_throw(gap, markers):
    start = shoot(facing(gap, "gunhand", f"dude {markers}*", "lawmen outlaws"))
    results = Counter()
    for roll in range(1, 21):
        for nerve in range(1, 11):
            state = play(start.copy(), f"roll {roll}")
            if asked(state) == "roll-nerve":
                play(state, f"roll {nerve}")
            status, now = seen(state, 2, "status", "markers")
            results["out" if status == "out" else ("miss", "one_marker", "two_markers")[now - markers]] += 1
    assert results == Counter(shot_ways(sum(parts(start).values()), 4 + markers + 1, markers, hits=4))
