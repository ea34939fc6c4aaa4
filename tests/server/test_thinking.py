"""On the page's routes a bot thinks in another process, and only when it is asked to."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from lonetable.app import thinking
from lonetable.app.routes import ROUTES
from support.mishaps import die, hold_the_first, wait_for
from support.serving import refused, sit_down


def behind_a_bot(client):
    """The first seat has picked a town, and the bot must choose its end of it."""
    person, _ = sit_down(client, "dead-mans-hand", "page", seats=["human", "best"], dice="real-cards")
    person.on_page("actions", action="draw lawmen")
    assert person.on_page("actions", action="town dry-gulch").json()["thinking"] == 1
    return person


def test_the_page_is_answered_before_a_bot_thinks_and_then_gets_a_frame_for_each_step(client):
    person = behind_a_bot(client)
    sight = start = person.see(frames=False)
    assert (start["thinking"], start["awaited"], start["offers"], start["prompt"]) == (1, None, [], None)
    assert refused(person.on_page("actions", action="end north")) == 422
    frames = []
    while sight["thinking"] is not None:
        sight = person.on_page("think").json()
        frames += sight["frames"]
    assert [frame["steps"] for frame in frames] == list(range(start["steps"] + 1, sight["steps"] + 1))
    assert (sight["awaited"], frames[-1]["view"]) == (0, {})
    assert person.on_page("think").json()["revision"] == sight["revision"]


def test_a_program_that_acts_finishes_a_thought_that_the_page_left(client):
    person = behind_a_bot(client)
    paused = person.see()
    assert (paused["awaited"], paused["outcome"]) == (None, None)
    assert refused(person.post("actions", revision=paused["revision"], action="pass")) == 409
    assert (person.see()["awaited"], person.see(frames=False)["thinking"]) == (0, None)


def test_no_get_changes_anything(client):
    """The game is paused before a bot's turn, which is when a look could most easily move it on."""
    person, app = behind_a_bot(client), client.app.state.app
    run = client.post("/page/lab/runs", json={"game": "dead-and-alive", "kind": "simulate", "games": 1}).json()
    client.post(f"/page/lab/runs/{run['id']}/stop")
    companion = client.post("/page/companions", json={}).json()
    names = {"game_id": person.id, "game": "dungeon", "pack": "standard", "kind": "csv", "date": "2026-03-08"}
    names |= {"run_id": run["id"], "companion_id": companion["id"]}
    paths = [f"/page/{route.path.format(**names)}" for route in ROUTES if route.method == "GET"]
    before, writes = person.see(frames=False), app.store.db.total_changes
    for path in [*paths, f"/api/games/{person.id}"]:
        answer = client.get(path, params={"start": 0, "stop": 9}, headers=person.headers)
        assert answer.status_code == {"record": 403, "final-score": 204}.get(path.rpartition("/")[2], 200), path
        assert app.store.db.total_changes == writes, path
    assert person.see(frames=False) == before


@pytest.mark.parametrize("route", ["think", "hint", "undo"])
def test_a_seats_route_needs_this_games_token_and_its_revision(client, route):
    person, stranger = behind_a_bot(client), behind_a_bot(client)
    before = person.see(frames=False)
    path, body = f"/page/games/{person.id}/{route}", {"revision": before["revision"]}
    assert refused(client.post(path, json=body)) == 401
    assert refused(client.post(path, json=body, headers=stranger.headers)) == 403
    assert refused(client.post(f"/page/games/nothing/{route}", json=body, headers=person.headers)) == 404
    statuses = {person.on_page(route, revision=stale).status_code for stale in (0, before["revision"] + 1, 10**30)}
    assert statuses == {200 if route == "think" else 409}  # a late asker is only told how things stand
    assert {refused(person.on_page(route, revision=odd)) for odd in (None, True, "1", 1.5)} == {422}
    assert person.see(frames=False) == before


def test_a_lost_worker_is_503_and_asking_again_goes_on(client, monkeypatch):
    person = behind_a_bot(client)
    before = person.see(frames=False)
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "decide", die)
        assert refused(person.on_page("think")) == 503
    assert person.see(frames=False) == before
    assert person.on_page("think").json()["steps"] > before["steps"]


def test_one_games_thought_holds_up_no_other_game(client, hero, monkeypatch, tmp_path):
    slow, other = behind_a_bot(client), behind_a_bot(client)
    monkeypatch.setattr(thinking, "decide", partial(hold_the_first, tmp_path))
    with ThreadPoolExecutor(1) as pool:
        thought = pool.submit(slow.on_page, "think")
        try:
            wait_for(tmp_path / "held")
            assert other.on_page("think").json()["frames"]
            assert hero.act("move up")["steps"] == 1
            assert not thought.done()
        finally:
            (tmp_path / "let-go").touch()
    assert thought.result().json()["frames"]


def test_a_game_among_bots_is_played_on_to_its_end_but_a_persons_is_not(client):
    order = {"game": "dead-mans-hand", "options": {"scene": "feud-1", "setup": "quick"}, "seats": ["best", "best"]}
    path = f"/page/games/{client.post('/page/games', json=order).json()['id']}"
    assert any(client.post(f"{path}/play-on").json()["over"] for _ in range(200))
    assert client.get(f"{path}/replay").json()["outcome"]

    person = behind_a_bot(client)
    before = person.see(frames=False)
    assert client.post(f"/page/games/{person.id}/play-on").json() == {"steps": before["steps"], "over": False}
    assert person.see(frames=False) == before
