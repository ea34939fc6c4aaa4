"""Three scenes as one game, and what carries over."""

import pytest

import lonetable
from lonetable import IllegalAction
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER, Verdict
from support.playing import play
from support.scenes import BAD, GOOD, WHOLE, duel_round, ending, gun_down, models, mustering, numbers, sides, until


def next_scene(state):
    assert state.outcome is None
    return play(state, "continue", "continue")


def won_by(state, seat):
    """The other side is shot down, one by one."""
    scenes = len(state.story.verdicts)
    until(state, "TurnUp")
    while len(state.story.verdicts) == scenes:
        if victims := numbers(state, 1 - seat, status="in", apart=False):
            gun_down(state, victims[-1])
        else:
            until(until(state, "ChoosePlace"), "TurnUp")
    assert ending(state)[0] == seat
    return state


def after_the_duel(good_roll, bad_roll, **options):
    state = until(mustering(story="feud", **options), "DrawHole")
    return next_scene(play(duel_round(state, "k 7", "k 7"), f"roll {good_roll}", f"roll {bad_roll}"))


def test_a_story_keeps_its_town_and_its_ends_but_not_the_herd():
    state = mustering(story="jailbreak", town="new", herd=True)
    town, ends = state.view(GOOD)["town"], sides(state, "end")
    next_scene(won_by(state, GOOD))
    assert until(state, "TurnUp").view(GOOD)["town"]["buildings"] == town["buildings"]
    until(next_scene(won_by(state, GOOD)), "TurnUp")
    assert (state.view(GOOD)["scene"], state.view(GOOD)["town"], sides(state, "end")) == ("jailbreak-3", town, ends)
    assert (sides(state, "losses"), state.round) == ([0, 0], 1)


@pytest.mark.parametrize(("bonus", "last_hands"), [("first", [6, 7]), ("previous", [7, 6])])
def test_the_winner_has_an_extra_card(bonus, last_hands):
    state = until(next_scene(won_by(mustering(story="jailbreak", bonus=bonus), BAD)), "TurnUp")
    assert sides(state, "hand") == [3, 4]
    assert sides(until(next_scene(won_by(state, GOOD)), "TurnUp"), "hand") == last_hands


def test_a_drawn_scene_gives_no_extra_card():
    assert sides(until(next_scene(until(mustering(story="jailbreak"))), "TurnUp"), "hand") == [3, 3]


@pytest.mark.parametrize(("rolls", "points"), [((20, 2), [15, 13]), ((2, 20), [13, 15]), ((20, 20), [13, 13])])
def test_a_lost_duellist_costs_two_points_in_the_reckoning(rolls, points):
    state = after_the_duel(*rolls)
    for most in points:
        gang = "gang gunhand" + " dude" * ((most - 5) // 2)
        with pytest.raises(IllegalAction, match=f"limit is {most}"):
            state.apply(f"{gang} citizen")
        state.apply(gang)


def test_losing_the_duel_on_markers_costs_no_points_but_gives_the_card():
    state = until(mustering(story="feud"), "DrawHole")
    state.model(2).markers = 1
    until(next_scene(until(state)), "TurnUp")
    assert [sum(each["rep"] for each in models(state, seat)) for seat in (GOOD, BAD)] == [15, 15]
    assert sides(state, "hand") == [5, 4]


def test_the_final_battle_is_at_full_strength_again():
    state = play(after_the_duel(20, 2), "gang dude dude", "gang dude dude")
    play(next_scene(won_by(state, BAD)), f"gang {WHOLE}", f"gang {WHOLE}")
    assert sides(until(state, "TurnUp"), "hand") == [6, 5]


def test_a_gang_given_as_an_option_is_cut_to_fit_each_scene():
    state = until(after_the_duel(20, 2, bad_gang=WHOLE), "TurnUp")
    assert (sum(each["rep"] for each in models(state, BAD)), numbers(state, BAD, rank="boss")) == (13, [])


def test_the_fallen_stranger_misses_the_ambush_where_his_side_keeps_its_21_and_is_back_for_the_showdown():
    state = next_scene(won_by(mustering(story="stranger"), BAD))
    assert not [offer for offer in state.actions() if "gunhand" in offer]
    with pytest.raises(IllegalAction, match="No gunhand"):
        state.apply(f"gang {WHOLE}")
    play(state, "gang boss citizen" + " dude" * 7, f"gang {WHOLE}")
    play(next_scene(won_by(state, GOOD)), f"gang {WHOLE}", f"gang {WHOLE}")
    assert [each["rank"] for each in models(until(state, "TurnUp"), GOOD, status="in")] == ["boss", "gunhand"]


def test_a_stranger_who_falls_in_the_ambush_is_back_too():
    state = until(next_scene(won_by(mustering(story="stranger"), GOOD)), "TurnUp")
    next_scene(gun_down(state, 2, 3, 4)).apply(f"gang {WHOLE}")
    assert numbers(state, role="stranger") == [2]


def test_the_town_may_be_kept_or_laid_out_anew_for_the_reckoning():
    state = until(lonetable.load("dead-mans-hand", story="feud").start(), "ChooseTown")
    play(state, "town new", "town 7")
    state = next_scene(play(duel_round(until(state, "DrawHole"), "k 7", "k 7"), "roll 20", "roll 2"))
    town = state.view(GOOD)["town"]
    assert play(state, "draw outlaws").actions()[0] == "town 7"
    assert play(state.copy(), "town 7").view(GOOD)["town"] == town
    assert until(play(state, "town tin-cup"), "ChooseGang").view(GOOD)["town_id"] == "tin-cup"


def test_the_third_scene_decides_the_story():
    state = next_scene(won_by(next_scene(won_by(mustering(story="jailbreak"), GOOD)), GOOD))
    play(state, "gang boss dude dude", "gang boss dude dude")
    assert won_by(state, BAD).outcome.winners == (BAD,)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [(GOOD, GOOD, (GOOD,)), (NO_WINNER, BAD, (BAD,)), (GOOD, BAD, ()), (NO_WINNER, NO_WINNER, ())],
)
def test_if_the_third_is_drawn_the_scenes_won_decide(first, second, winners):
    state = mustering(story="jailbreak", turn_limit=1)
    for winner in (first, second):
        until(state, "TurnUp").ends_by(Verdict(winner, "losses"))
        next_scene(state)
    assert (ending(until(state)), state.outcome.winners) == ((None, "turn-limit"), winners)
