"""No route shows one seat what another holds."""

import json

import pytest

from support.ambushes import ARMED, SECRETS, UNARMED
from support.serving import refused, sit_down

pytestmark = pytest.mark.usefixtures("toy")
GUESSES = ["play pitfall", "play snare", "draw pearl", "draw ruby"]


def all_that_is_shown(seat):
    """Its sight with its events and frames, its previews and its refusals."""
    sight = seat.see(frames=True) | {"id": None}
    shown = [sight, *(seat.post("preview", action=guess).json() for guess in GUESSES)]
    for guess in sorted(set(GUESSES) - set(sight["actions"])):
        shown.append(seat.post("actions", revision=sight["revision"], action=guess).json())
    return shown


@pytest.mark.parametrize("watcher", [0, 1])
def test_a_seat_is_shown_the_very_same_whatever_the_other_holds(client, watcher):
    other_deal = ARMED[:2] + UNARMED[2:] if watcher == 0 else UNARMED[:2] + ARMED[2:]
    turn = ["walk", "move 1,1", "pass", "rest"]
    shown = []
    for deal in (ARMED, other_deal):
        seats = sit_down(client, "ambush", dice="real-cards", options={"rounds": 1})
        shown.append([])
        for action in [*deal, *turn, *turn]:
            seats[seats[0].see()["awaited"]].act(action)
            shown[-1].append(all_that_is_shown(seats[watcher]))
    assert shown[0] == shown[1]


def test_two_gangs_are_shown_the_very_same_whatever_a_third_holds(client):
    shown = []
    options = {"factions": ["lawmen", "outlaws", "cowboys"], "setup": "quick", "points": 10}
    for hand in (["2", "3", "4", "5", "6"], ["7", "8", "j", "q", "k"]):
        seats = sit_down(client, "dead-mans-hand", dice="real-cards", options=options)
        unheld = ["draw 9", "draw 10", "draw a"]
        asked = []
        while asked.count("reply-move") < 2:
            seat = seats[seats[0].see()["awaited"]]
            sight = seat.see()
            asked.append(sight["prompt"]["kind"])
            draws = [f"draw {hand.pop()}"] if seat is seats[2] and hand else unheld
            wanted = [*draws, "pass", "declare move move move", *sight["actions"]]
            seat.act(next(action for action in wanted if action in sight["actions"]))
        shown.append([seat.see(frames=True) | {"id": None} for seat in seats])
    assert [one == other for one, other in zip(*shown, strict=True)] == [True, True, False]


def test_a_seat_sees_its_own_cards_and_those_that_are_played(client):
    first, second = sit_down(client, "ambush", dice="real-cards")
    first.act(*ARMED[:2])
    second.act(*ARMED[2:])
    first.act("walk", "move 1,1")
    second.act("play pitfall")
    shown = json.dumps(first.see(frames=True))
    assert [card for cards in SECRETS for card in cards if card in shown] == ["snare", "ruby", "pitfall"]


def test_a_seat_cannot_act_for_the_other(client):
    first, second = sit_down(client, "ambush")
    sight = second.see()
    assert (sight["actions"], sight["awaited"], sight["prompt"]["kind"]) == ([], 0, "waiting")
    assert refused(second.post("actions", revision=sight["revision"], action="walk")) == 422
    assert first.see()["steps"] == sight["steps"]


def test_a_point_that_is_not_listed_is_previewed_and_taken(client):
    first, second = sit_down(client, "ambush")
    first.act("run")
    assert first.post("preview", action="move 2,3").json()["label"] == "Go to 2,3"
    assert "within 5" in first.post("preview", action="move 3,3").json()["detail"]
    first.act("move 2,3")
    assert second.act("pass")["view"]["pawns"][0] == [2, 3]


@pytest.mark.parametrize("route", ["replay", "frames"])
def test_a_bots_hand_is_not_replayed_until_the_game_is_over(client, route):
    _, person = sit_down(client, "ambush", seats=["steady", "human"], options={"rounds": 1})

    def replayed(**query):
        return client.get(f"/page/games/{person.id}/{route}", params={"start": 0, "stop": 99, **query})

    assert refused(replayed(seat=0)) == 403
    assert replayed().json() == replayed(seat=1).json()
    while actions := person.see()["actions"]:
        person.act(actions[-1])
    assert any(card in replayed(seat=0).text for card in SECRETS[0][1:])


def test_the_seed_is_in_no_answer(client):
    person, _ = sit_down(client, "ambush", seats=["human", "random"])
    seed = client.app.state.app.store.load(person.id).table.seed
    shown = [json.dumps(person.see(frames=True)), client.get("/page/games").text]
    shown += [client.get(f"/page/games/{person.id}/{route}").text for route in ("replay", "record")]
    assert str(seed) not in "".join(shown)
