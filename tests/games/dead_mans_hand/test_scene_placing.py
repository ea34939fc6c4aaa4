"""Placing by hand: what is taken keeps the scene's rules, and a refusal names the rule and the distance."""

import random

import pytest

from lonetable import IllegalAction
from lonetable.common.languages import LANGUAGES
from lonetable.games.dead_mans_hand.rules.placing import rules_in_force
from support.depth import by_depth
from support.gunfights import PACK
from support.playing import play
from support.scenes import BAD, GOOD, mustered, numbers, quiet_step, step_of, until
from support.set_ups import broken_rules
from support.words import check_text

THREE = "boss dude dude"


def refusal(state, action):
    with pytest.raises(IllegalAction) as refused:
        state.apply(action)
    return str(refused.value)


def battle(*places):
    """The good side is at the north end, and places four models before the bad side places any."""
    state = mustered("feud-3", "boss dude dude dude dude dude", THREE)
    state.ends = [0, 1]
    return play(state, *(f"place {number} at {place}" for number, place in enumerate(places, start=1)))


@pytest.mark.parametrize(
    ("placed", "point", "words"),
    [
        ([], "450,143", "13 cm from the table's edge. Place it 15 cm or more away"),
        ([], "450,512", "50 cm from its own end of the table. Place it within 45 cm"),
        (["450,170", "450,400"], "450,285", None),
        (["450,170", "450,450"], "450,310", "Only one model may start raised or more than 10 cm"),
        (["450,170", "450,200"], "450,230", None),
        (["450,170", "450,200", "450,230"], "450,260", "At least half the gang start in the open, 5 cm or more"),
        (["450,170"], "450,180", "Model 1 already stands there"),
    ],
)
def test_the_final_battle(placed, point, words):
    state, action = battle(*placed), f"place {len(placed) + 1} at {point}"
    if words is None:
        state.apply(action)
    else:
        assert words in refusal(state, action)


def test_enemies_start_30_cm_apart_to_the_millimetre():
    state = battle("450,450", "450,370", "450,290", "450,210")
    assert "29.9 cm from an enemy. Place it 30 cm or more away" in refusal(state, "place 7 at 450,774")
    state.apply("place 7 at 450,775")


def test_the_reckoning_forces_nobody_indoors_or_away_from_enemies():
    state = play(mustered("feud-2", "gunhand dude dude", "dude dude"), "place 1 at 450,200", "place 2 at 450,1000")
    assert "from an enemy. Place it 2 cm or more away" in refusal(state, "place 4 at 450,240")
    state.apply("place 4 at 450,245")


def test_a_duellist_is_told_where_his_mark_is():
    state = until(mustered("feud-2", "dude dude", "dude dude"), "ChoosePlace")
    for _ in range(2):
        state.apply(quiet_step(state))
    *start, point = state.actions()[0].split()
    x, y = map(int, point.split(","))
    words = refusal(state, " ".join([*start, f"{x},{y + 5}"]))
    assert words == f"That is 0.5 cm from the duellist's mark. Place the duellist at {point}."


def test_the_hidden_man_steps_out_20_cm_from_enemies():
    state = play(until(mustered("stranger-3"), "MayAppear"), "appear")
    enemy = state.active(BAD)[0].spot
    assert "from an enemy. Place it 20 cm or more away" in refusal(state, f"place 3 at {enemy.x},{enemy.y + 200}")


def test_the_best_two_face_the_large_group_from_their_own_side():
    state = until(mustered("stranger-3"), "ChoosePlace", seat=GOOD)
    x, y = map(int, state.actions()[0].split()[3].split(","))
    assert "its own end" in refusal(state, f"place 1 at {x},{1200 - y}")


@pytest.mark.parametrize("scene", [scene for scene in PACK.scenes if scene != "feud-1"])
def test_any_points_that_are_taken_make_a_legal_set_up_and_the_rest_are_refused_in_words(scene):
    judged, worded = 0, set()
    for seed in range(by_depth(brief=2, usual=3, full=20)):
        state, rng, gave_way = until(mustered(scene), "ChoosePlace"), random.Random(seed), False
        order = numbers(state, role="prisoner")
        while step_of(until(state, "ChoosePlace") if step_of(state) == "ChooseSize" else state) == "ChoosePlace":
            placement = state.step.placement(state)
            gave_way |= len(rules_in_force(state, placement)) < len(placement.rules)
            order.append(placement.model.number)
            for error in place_at_random(state, rng):
                for lang in LANGUAGES if (key := (error.cause, error.facts.get("what"))) not in worded else []:
                    check_text(lang, error.words(lang), key)
                    assert error.facts.get("cm", 0) >= 0
                    assert error.facts.get("limit", 1) > 0
                worded.add(key)
        if not gave_way:
            judged += 1
            assert broken_rules(state.view(GOOD), order) == [], seed
    assert judged > 0


def place_at_random(state, rng):
    """Ever nearer to the first offer, and at last on it. Yields the refusals."""
    *start, point = state.actions()[0].split()
    x, y = map(int, point.split(","))
    for spread in range(600, -1, -12):
        point = f"{x + rng.randint(-spread, spread)},{y + rng.randint(-spread, spread)}"
        try:
            state.apply(" ".join([*start, point, "roof" if spread and rng.random() < 0.2 else ""]))
        except IllegalAction as error:
            yield error
        else:
            return
    raise AssertionError("an offer was refused")
