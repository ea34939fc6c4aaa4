"""Who comes to each scene and with what cards, and what is said to those who may not."""

import pytest

import lonetable
from lonetable import BadOption, IllegalAction
from lonetable.common.languages import LANGUAGES
from support.scenes import BAD, GOOD, WHOLE, begun, models, mustering, quiet_step, sides, until

HALF, FULL = 14, 23


@pytest.mark.parametrize(
    ("scene", "hands", "deck"),
    [
        ("gunfight", [5, 5], FULL),
        ("jailbreak-1", [2, 2], HALF),
        ("jailbreak-2", [3, 3], HALF),
        ("jailbreak-3", [6, 6], FULL),
        ("feud-2", [4, 4], FULL),
        ("feud-3", [5, 5], FULL),
        ("stranger-1", [2, 1], HALF),
        ("stranger-2", [5, 5], FULL),
        ("stranger-3", [5, 5], FULL),
    ],
)
def test_hands_and_decks(scene, hands, deck):
    state = begun(scene)
    assert (sides(state, "hand"), sides(state, "deck")) == (hands, [deck - hand for hand in hands])


def choosing(scene, seat):
    state = mustering(scene=scene)
    if seat == BAD:
        state.apply(quiet_step(state))
    return state


@pytest.mark.parametrize("seat", [GOOD, BAD])
@pytest.mark.parametrize(
    ("scene", "points", "gang"),
    [(scene, 21, WHOLE) for scene in ("gunfight", "jailbreak-3", "feud-3", "stranger-2", "stranger-3")]
    + [("jailbreak-2", 8, "dude " * 4), ("feud-2", 15, "gunhand" + " dude" * 5), ("jailbreak-1", 4, "dude dude")]
    + [("feud-1", 2, "dude")],
)
def test_a_gang_may_reach_the_limit_but_not_pass_it(scene, points, gang, seat):
    state = choosing(scene, seat)
    with pytest.raises(IllegalAction, match=f"is {points + 1}, and the limit is {points}"):
        state.apply(f"gang {gang} citizen")
    state.apply(f"gang {gang}")


@pytest.mark.parametrize(
    ("scene", "seat", "gang", "cause"),
    [
        ("jailbreak-1", GOOD, "dude", "at least 2"),
        ("jailbreak-1", BAD, "dude citizen citizen", "No citizen"),
        ("jailbreak-2", GOOD, "boss dude", "No boss"),
        ("jailbreak-2", BAD, "gunhand dude", "No gunhand"),
        ("jailbreak-3", BAD, "boss gunhand dude:repeater dude:shotgun", "dude with a pistol"),
        ("feud-1", GOOD, "citizen citizen", "limit is 1"),
        ("feud-1", BAD, "", "needs 1"),
        ("feud-2", GOOD, "boss dude dude", "No boss"),
        ("feud-2", GOOD, "gunhand citizen dude:rifle dude:rifle", "dude with a pistol"),
        ("feud-3", GOOD, "dude dude", "boss"),
        ("stranger-1", GOOD, "dude dude", "No dude"),
        ("stranger-1", BAD, "dude dude", "at least 3"),
        ("stranger-2", GOOD, "boss dude dude", "needs 4"),
        ("stranger-3", BAD, "boss dude dude", "needs 4"),
    ],
)
def test_a_forbidden_gang_gets_one_line_in_play_and_as_an_option(scene, seat, gang, cause):
    with pytest.raises(IllegalAction, match=cause) as refusal:
        choosing(scene, seat).apply(f"gang {gang}")
    with pytest.raises(BadOption, match=cause) as bad_option:
        lonetable.load("dead-mans-hand", scene=scene, **{("good_gang", "bad_gang")[seat]: gang or ","})
    for error in (refusal.value, bad_option.value):
        assert [len(error.words(lang).splitlines()) for lang in LANGUAGES] == [1, 1]


@pytest.mark.parametrize("scene", ["jailbreak-3", "feud-3", "stranger-2", "stranger-3"])
def test_legends_come_only_to_the_single_game(scene):
    state = choosing(scene, GOOD)
    legend = next(each for each in state.game.pack.legends.values() if (each.gang, each.rank) == ("lawmen", "dude"))
    choosing("gunfight", GOOD).apply(f"gang boss dude dude {legend.id}")
    with pytest.raises(IllegalAction, match="only to the single gunfight"):
        state.apply(f"gang boss dude dude {legend.id}")


def test_a_scene_with_a_story_gets_one_line_saying_what_is_allowed():
    with pytest.raises(BadOption) as refusal:
        lonetable.load("dead-mans-hand", scene="feud-2", story="feud")
    assert str(refusal.value).endswith("Give a scene to play one, or a story to play all of its own.")
    assert [len(refusal.value.words(lang).splitlines()) for lang in LANGUAGES] == [1, 1]


@pytest.mark.parametrize(
    ("scene", "limit"), [("gunfight", 30), ("feud-2", 30), ("jailbreak-3", 30), ("jailbreak-2", 8), ("stranger-1", 5)]
)
def test_points_replaces_the_recommended_limits_and_leaves_the_small_scenes_theirs(scene, limit):
    with pytest.raises(IllegalAction, match=f"the limit is {limit}"):
        mustering(scene=scene, points=30).apply("gang" + " dude" * 16)


def test_a_quick_gang_is_filled_up_to_the_points():
    state = until(lonetable.load("dead-mans-hand", points=34, setup="quick").start(), "TurnUp")
    assert [sum(each["rep"] for each in models(state, seat)) for seat in (GOOD, BAD)] == [34, 34]


def test_points_that_hire_no_legal_gang_are_refused():
    with pytest.raises(BadOption, match=r"No gang of lawmen fits stranger-2\. .* needs 4"):
        lonetable.load("dead-mans-hand", story="stranger", points=10)


def test_the_default_is_a_gunfight_of_lawmen_and_outlaws():
    state = mustering()
    assert (state.view(GOOD)["scene"], sides(state, "gang")) == ("gunfight", ["lawmen", "outlaws"])


def test_one_side_chooses_the_town_and_the_other_its_end():
    state = lonetable.load("dead-mans-hand").start()
    state.apply("draw outlaws")
    assert state.turn == BAD
    state.apply("town tin-cup")
    assert (state.turn, state.actions()) == (GOOD, ["end north", "end south"])
    state.apply("end south")
    assert sides(state, "end") == ["south", "north"]
