"""Hints, reviews and trying again, through the page's routes."""

import time

import pytest

from lonetable.app import advice
from support.mishaps import die
from support.serving import Seat, refused, served, sit_down

SMALL = {"character": "swat", "size": 4, "lives": 1}
AMBUSHED = ("move up", "roll 7", "roll 7")
BLUNDER = (*AMBUSHED, "attack fists", "roll 2")


@pytest.fixture
def frail(client):
    return sit_down(client, options=SMALL, dice="real")[0]


def ask_for_review(seat, /, **query):
    return seat.client.post(f"/page/games/{seat.id}/review", params=query)


def reviewed(seat, /, **query):
    """The first answer that is no mere progress."""
    for _ in range(1200):
        answer = ask_for_review(seat, **query)
        if answer.status_code != 200 or answer.json()["review"]:
            return answer
        assert 0 <= answer.json()["done"] <= answer.json()["total"]
        time.sleep(0.05)
    pytest.fail("The review never came.")


def retry(seat, steps):
    return seat.client.post(f"/page/games/{seat.id}/retry", json={"steps": steps})


def test_a_hint_ranks_legal_choices_and_is_marked_once_for_each_decision(frail):
    before = frail.act(*AMBUSHED)
    hint = frail.on_page("hint").json()
    actions, chances = zip(*((each["offer"]["action"], each["chance"]) for each in hint["choices"]), strict=True)
    assert set(actions) <= set(before["actions"])
    assert (actions[-1], list(chances)) == ("attack fists", sorted(chances, reverse=True))
    assert all(each["figure"].startswith("≈") for each in hint["choices"]) != hint["exact"]
    assert frail.on_page("hint").json()["hints"] == 1
    with served() as frail.client:
        assert (frail.see()["hints"], frail.see()["revision"]) == (1, before["revision"])


@pytest.mark.parametrize("steps", [("move up",), BLUNDER], ids=["a real roll", "the end"])
def test_there_is_no_hint_without_a_decision(frail, steps):
    frail.act(*steps)
    answer = frail.on_page("hint")
    assert (refused(answer), answer.json()["error"], frail.see()["hints"]) == (422, "nothing-to-hint", 0)


@pytest.mark.usefixtures("toy")
def test_a_game_without_an_adviser_says_so(client):
    person, _ = sit_down(client, "ambush", seats=["human", "steady"], options={"rounds": 1})
    assert refused(person.on_page("hint")) == 422
    while actions := person.see()["actions"]:
        person.act(actions[-1])
    assert ask_for_review(person).json()["error"] == "no-adviser"
    replay = client.get(f"/page/games/{person.id}/replay").json()
    assert [each["advised"] for each in (person.see(frames=False), replay)] == [False] * 2


def test_a_hint_is_the_same_whatever_the_other_holds_and_is_only_for_the_asked_seat(client):
    hints = []
    for their_hand in ("2 7 9 10 a", "3 4 5 6 k"):
        seats = sit_down(client, "dead-mans-hand", dice="real-cards", options={"setup": "quick"})
        sight = seats[0].see()
        while not sight["view"]["models"] or any(model["spot"] is None for model in sight["view"]["models"]):
            sight = seats[sight["awaited"]].act(seats[sight["awaited"]].see()["actions"][0])
        seats[0].act(*(f"draw {card}" for card in "23456"))
        seats[1].act(*(f"draw {card}" for card in their_hand.split()))
        seats[0].act("draw 8")
        assert refused(seats[1].on_page("hint")) == 422
        hints.append(seats[0].on_page("hint").json())
    assert len(hints[0]["choices"]) > 1
    assert hints[0] == hints[1]


@pytest.mark.parametrize("game", ["dead-and-alive", "dead-mans-hand"])
def test_an_unfinished_game_is_neither_reviewed_nor_copied(client, game):
    person = sit_down(client, game, seats=["human", "steady"][: 1 + (game == "dead-mans-hand")])[0]
    person.act(person.see()["actions"][0])
    answers = [ask_for_review(person), ask_for_review(person, seat=1), retry(person, 0)]
    assert {(refused(answer), answer.json()["error"]) for answer in answers} == {(422, "not-over")}
    assert len(client.get("/page/games").json()) == 1


def test_a_review_finds_the_blunder_and_its_sums_add_up(frail):
    frail.act(*BLUNDER)
    review = reviewed(frail).json()["review"]
    worst = review["mistakes"][0]
    assert (worst["steps"], worst["made"]["action"], worst["better"]["offer"]["subject"]) == (3, "attack fists", "m16")
    assert [point["steps"] for point in review["chart"]] == list(range(6))
    assert review["start"] + review["luck"] + review["play"] == pytest.approx(review["chart"][-1]["chance"]) == 0
    assert [(rolls["dice"], rolls["count"]) for rolls in review["dice"]] == [("2d6", 2), ("d6", 1)]
    assert not reviewed(frail, lang="ru").json()["review"]["verdict"][0][0].isascii()


def test_a_review_refuses_a_seat_or_a_game_that_is_not_there(client, frail):
    frail.act(*BLUNDER)
    assert {refused(ask_for_review(frail, seat=seat)) for seat in (-1, 1, 10**30, "first")} == {422}
    nobody = Seat(client, "nothing", "")
    assert refused(ask_for_review(nobody)) == refused(retry(nobody, 0)) == 404


def test_a_review_whose_worker_is_lost_says_so_once_and_then_starts_afresh(frail, monkeypatch):
    frail.act(*BLUNDER)
    with monkeypatch.context() as patch:
        patch.setattr(advice, "review_record", die)
        assert refused(reviewed(frail)) == 503
    assert reviewed(frail).json()["review"]["steps"] == 5


def test_trying_again_makes_a_marked_copy_and_leaves_the_game_as_it_was(client, frail):
    then = frail.act(*AMBUSHED)
    ended = frail.act(*BLUNDER[3:]) and frail.see()
    copy = retry(frail, 3).json()["id"]
    again = Seat(client, copy, client.post(f"/page/games/{copy}/open").json()["tokens"][0])
    assert (again.see()["view"], again.see()["take_backs"]) == (then["view"], 1)
    assert again.act("attack m16", "roll 6")["view"]["zombies"] == 0
    assert frail.see() == ended


def test_trying_again_refuses_a_step_that_is_not_in_the_game(client, frail):
    frail.act(*BLUNDER)
    assert {refused(retry(frail, steps)) for steps in (-1, 5, 10**30, None, True, "3", 1.5)} == {422}
    assert len(client.get("/page/games").json()) == 1
