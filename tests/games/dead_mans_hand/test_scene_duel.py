"""The blackjack duel."""

import json
import random

import pytest

from lonetable import IllegalAction
from support.playing import play
from support.scenes import BAD, GOOD, duel_round, ending, models, mustered, sides, step_of
from support.serving import served, sit_down


def duel(**options):
    return mustered("feud-1", **options)


def shots(state, *rolls):
    """Who fired, and with what modifier, until the round ended."""
    events = [event for roll in rolls for event in state.do_aloud(state.read(f"roll {roll}"))]
    assert step_of(state) != "RollShot"
    return [(event.seat, event.facts["modifier"]) for event in events if event.kind == "shot"]


def idle_round(state):
    """Each takes its lowest cards and stands as soon as it may, and any shot misses."""
    last = state.round
    while state.outcome is None and state.round == last:
        play(state, state.actions()[-1] if state.actions() else state.chances()[0][0])


def test_each_has_one_suit_with_no_joker_and_no_hand():
    state = duel()
    assert [card for card, _ in state.chances()] == [f"draw {card}" for card in [*range(2, 11), *"jqka"]]
    assert (sides(state, "deck"), sides(state, "hand")) == ([13, 13], [0, 0])


def test_20_against_14_shoots_first_at_plus_6_and_the_other_fires_back():
    assert shots(duel_round(duel(), good="10 4", bad="k q"), 2, 2) == [(BAD, 6), (GOOD, 0)]


def test_14_against_a_bust_shoots_at_plus_4_and_the_bust_does_not():
    assert shots(duel_round(duel(), good="10 4", bad="k q 5"), 2) == [(GOOD, 4)]


@pytest.mark.parametrize(
    ("good", "bad", "fired"),
    [
        ("a k", "10 8", [(GOOD, 3 + 2), (BAD, 0)]),
        ("a k", "10 8 9", [(GOOD, 4 + 2)]),
        ("a k", "10 8 3", [(GOOD, 2), (BAD, 2)]),
        ("a 5 9", "j 2", [(GOOD, 3), (BAD, 0)]),
        ("k q 2", "k q 2", []),
    ],
    ids=["21 adds 2", "21 against a bust", "two 21s", "an ace falls to 1", "two busts"],
)
def test_totals(good, bad, fired):
    assert shots(duel_round(duel(), good, bad), *[2] * len(fired)) == fired


def test_a_citizens_poor_aim_and_markers_do_not_count():
    state = mustered("feud-1", "citizen", "citizen")
    state.model(1).markers = 2
    assert shots(duel_round(state, "10 4", "10 3"), 2, 2) == [(GOOD, 1), (BAD, 0)]


def test_good_is_asked_first_then_each_in_turn_and_nobody_stands_under_12():
    state = play(duel(), "draw 2", "draw 10", "draw 9", "draw 2")
    assert (state.turn, state.actions()) == (GOOD, ["hit"])
    with pytest.raises(IllegalAction):
        state.apply("stand")
    play(state, "hit", "draw 3")
    assert (state.turn, state.actions()) == (BAD, ["hit", "stand"])
    play(state, "stand", "hit", "draw 4")
    assert state.turn == GOOD


def test_a_bust_is_declared_at_once_and_the_other_still_draws_to_12():
    state = play(duel(), "draw k", "draw 2", "draw q", "draw 3", "hit", "draw 5")
    assert state.view(BAD)["duel"][GOOD]["bust"]
    assert (state.turn, state.actions()) == (BAD, ["hit"])


def test_a_man_shot_down_does_not_fire_back():
    state = play(duel_round(duel(), "k q", "10 4"), "roll 13")
    assert (state.outcome.winners, state.outcome.reason) == ((GOOD,), "shot-down")


def test_equal_totals_shoot_at_the_same_moment_and_both_may_fall():
    assert ending(play(duel_round(duel(), "k 7", "9 8"), "roll 19", "roll 19")) == (None, "shot-down")


def test_a_natural_1_is_a_plain_miss():
    state = play(duel_round(duel(), "a k", "10 2"), "roll 1", "roll 1")
    assert [(model["markers"], model["gun"]) for model in models(state)] == [(0, "loaded")] * 2


def test_nerve_and_hits_work_as_usual_but_the_cowboys_rule_does_not():
    state = duel(good="cowboys")
    state.model(1).markers = 2
    play(duel_round(state, "10 2", "10 3"), "roll 14", "roll 6")  # 6 less 3 markers is under a dude's 4
    assert ending(state) == (BAD, "shot-down")


@pytest.mark.parametrize(("rolls", "winner"), [([11, 2], GOOD), ([2, 11], BAD), ([11, 11], None), ([2, 2], None)])
def test_after_six_rounds_more_markers_lose_and_the_lawmen_shed_none(rolls, winner):
    state = duel_round(duel(), "k 7", "9 8")
    shots(state, *rolls)
    for _ in range(5):
        assert state.outcome is None
        idle_round(state)
    assert ending(state) == (winner, "markers")


def test_the_row_of_six_is_never_dealt_face_up_nor_reshuffled():
    state = duel()
    for _ in range(2):  # the two rounds take eight cards, and the row still holds four
        shots(duel_round(state, *[("2 3 4 5", "6 7")[state.round - 1]] * 2), 2, 2)
    play(state, "draw 8", "draw 8", "draw 9", "draw 9", "hit", "draw 10")  # seven cards, 8, 9, 10, and a row of three
    play(state, "hit", "draw 10")
    play(state, "draw j", "draw j")  # the fourth round
    play(state, "draw q", "draw q", "hit")
    assert {card for card, _ in state.chances()} == {f"draw {card}" for card in range(2, 11)}


def random_duels(count):
    for seed in range(count):
        state, rng = duel(), random.Random(seed)
        while state.outcome is None:
            yield state, rng
            options = state.actions() or [action for action, _ in state.chances()]
            state.apply("roll 2" if "roll 20" in options else rng.choice(options))


def test_an_imagined_face_down_card_fits_all_that_was_seen():
    seen, varied = set(), 0
    for state, rng in random_duels(12):
        if state.round == 1 and step_of(state) == "DrawHole":
            seen = set()
        real, side = state.duel[BAD], state.sides[BAD]
        seen |= {*side.discards, *real.shown}
        if real.hole and not real.is_open:
            dream = state.imagine(GOOD, rng)
            hand = dream.duel[BAD]
            assert dream.view(GOOD) == state.view(GOOD)
            assert hand.hole not in seen, "a card of the row was face up before"
            assert 12 * real.has_stood <= hand.total() <= 21
            assert sorted(hand.cards() + hand.row.cards() + dream.sides[BAD].deck.cards() + side.discards) == [
                *range(2, 15)
            ]
            varied += hand.hole != real.hole
    assert varied > 100


@pytest.mark.parametrize("watcher", [GOOD, BAD])
def test_the_routes_show_a_seat_the_very_same_whatever_the_others_face_down_card(watcher):
    shown, options = [], {"scene": "feud-1", "town": "dry-gulch", "setup": "quick"}
    with served() as client:
        for secret in ("k", "2"):  # with the 5, one may stand and the other may not
            holes = ["draw 9", f"draw {secret}"][:: 1 if watcher == GOOD else -1]
            seats = sit_down(client, "dead-mans-hand", seats=["human"] * 2, dice="real-cards", options=options)
            shown.append([])
            for action in ["draw lawmen", *holes, "draw 5", "draw 5", "hit", "draw 3", "hit", "draw 3"]:
                seats[seats[0].see()["awaited"]].act(action)
                sight = seats[watcher].see(frames=True, since=0) | {"id": None}
                previews = [seats[watcher].post("preview", action=guess).json() for guess in ("stand", "draw k")]
                shown[-1].append(json.dumps([sight, previews]))
    assert shown[0] == shown[1]


def test_each_sees_his_own_card_and_the_other_at_the_showdown():
    state = play(duel(), "draw 9", "draw k", "draw 5", "draw 6", "stand")
    assert [(hand["hole"], hand["total"]) for hand in state.view(BAD)["duel"]] == [(None, None), ("k", 16)]
    state.apply("stand")
    assert [(hand["hole"], hand["total"]) for hand in state.view(BAD)["duel"]] == [("9", 14), ("k", 16)]
