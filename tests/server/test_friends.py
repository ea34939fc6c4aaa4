"""Invitations, seats that change hands, consent and the live line."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from lonetable.server import live_updates
from lonetable.server.limits import MOST_LISTENERS_OF_A_SEAT, TooMany
from lonetable.table.players import SPECTATOR, Players
from lonetable.table.record_files import import_record
from support.event_loops import run_coroutine
from support.serving import HOST, SHARING, Seat, refused, served, sit_down

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture
def seats(shared):
    return sit_down(shared, "ambush", root="page", headers=HOST, away=[1])


def arrange(seat, number, **change):
    return seat.client.post(f"/page/games/{seat.id}/seats/{number}", json=change, headers=HOST)


def invited(seat, number):
    invitation = seat.client.get(f"/page/games/{seat.id}/invitations", headers=HOST).json()["seats"][number]
    address, token = invitation["link"].rsplit("/", 1)
    assert (address, invitation["code"][:18]) == (f"https://table.test/#/join/{seat.id}", "data:image/svg+xml")
    return Seat(seat.client, seat.id, token)


def test_a_new_link_unseats_the_old_one_for_good(seats):
    assert invited(seats[0], 1).headers == seats[1].headers
    arrange(seats[0], 1, reissue=True)
    with served(SHARING) as restarted:
        seats[0].client = seats[1].client = restarted
        assert refused(seats[1].post("preview", action="walk")) == 403
        assert invited(seats[0], 1).see()["seat"] == 1


def test_a_seat_passes_to_a_bot_and_back(seats):
    host, guest = seats
    assert guest.post("seat", root="page", player="steady").status_code == 204
    sight = host.act("walk", "move 1,1")
    assert (sight["seats"], sight["awaited"]) == (["human", "steady"], 0)
    assert guest.post("actions", revision=sight["revision"], action="pass").json()["error"] == "bot-has-the-seat"
    assert guest.post("seat", root="page", player="human").status_code == 204
    while (awaited := host.see()["awaited"]) is not None:
        seats[awaited].act(seats[awaited].see()["actions"][-1])
    record = import_record(host.client.get(f"/page/games/{host.id}/record", headers=HOST).content).record
    assert {entry.by for entry in record.entries if entry.seat == 1 and not entry.chance} == {"bot", "person"}


def test_a_bots_seat_can_be_given_to_a_friend(shared):
    host, _ = sit_down(shared, "ambush", headers=HOST, seats=["human", "steady"])
    arrange(host, 1, player="human", away=True)
    assert invited(host, 1).see()["seats"] == ["human", "human"]


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (0, {"player": "steady"}, "last-person"),
        (1, {"player": "hal"}, "unknown-bot"),
        (2, {"reissue": True}, "no-such-seat"),
        (-1, {"reissue": True}, "no-such-seat"),
        (1, {"player": "human", "name": "x" * 25}, "bad-player-name"),
        (0, {"name": "\x1b[2J"}, "bad-player-name"),
    ],
)
def test_a_bad_change_of_seat_changes_nothing(shared, number, change, cause):
    host, _ = sit_down(shared, "ambush", headers=HOST, seats=["human", "steady"])
    before = host.see()
    assert (arrange(host, number, **change).json()["error"], host.see()) == (cause, before)


def test_a_take_back_waits_for_the_other_person(seats):
    host, guest = seats
    host.act("walk", "move 1,1")
    steps = guest.act("pass")["steps"]
    assert host.undo(take_back=True).json()["steps"] == steps
    (proposal,) = guest.see()["proposals"]
    assert (proposal["take_back"], proposal["seats"]) == (True, [0])
    guest.on_page("answer", proposal=proposal["action"], agrees=True)
    sight = host.see(since=host.see()["revision"] - 1, frames=False)
    assert (sight["kept"], sight["steps"], sight["take_backs"], sight["proposals"]) == (steps - 2, steps - 2, 1, [])


def test_of_two_actions_at_one_revision_exactly_one_is_taken(shared):
    for _ in range(5):
        seat, _ = sit_down(shared, "ambush", headers=HOST)
        before = seat.see()["revision"]
        with ThreadPoolExecutor(2) as pool:
            sent = [pool.submit(seat.post, "actions", revision=before, action=action) for action in ("walk", "run")]
        assert (sorted(each.result().status_code for each in sent), seat.see()["revision"]) == ([200, 409], before + 1)


def test_the_line_tells_of_moves_and_comings_and_ends_with_its_token():
    async def play():
        company = Players.of(["human", "human"], away=[1])
        company.spectators_token = "watching"
        lines, tokens = live_updates.LiveUpdates(), [place.token for place in company.places]

        def dial(seat):
            return lines.listen(
                "game",
                live_updates.Listener([*tokens, "watching"][seat], seat, seat == 0),
                live_updates.Channel(1, company),
            )

        async def heard(line):
            return json.loads((await anext(line)).removeprefix("data: "))

        host, guest, watcher = dial(0), dial(1), dial(SPECTATOR)
        assert [(await heard(line))["present"] for line in (host, guest, watcher, host)] == [[0]] + [[0, 1]] * 3
        lines.announce("game", 2, company)
        assert (await heard(host)).items() >= {"revision": 2, "spectators": 1}.items()

        company = company.model_copy(deep=True)
        company.places[1].token = "reissued"
        lines.announce("game", 2, company)
        assert (await heard(host)).items() >= {"notices": 1, "present": [0]}.items()
        assert await anext(guest, None) is None

        tabs = [dial(0) for _ in range(MOST_LISTENERS_OF_A_SEAT - 1)]
        for tab in tabs:
            lines.check_limit("game", 0)
            await heard(tab)
        with pytest.raises(TooMany):
            lines.check_limit("game", 0)
        lines.close()
        assert [await anext(line, None) for line in (host, watcher, *tabs)] == [None] * (MOST_LISTENERS_OF_A_SEAT + 1)
        await asyncio.sleep(0.01)
        assert lines.channels == {}

    run_coroutine(asyncio.wait_for(play(), 60))
