"""The public routes, to the letter of their contract."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.resources import files

import pytest

from lonetable.adapters.sqlite.store import SqliteStore
from support.serving import Seat, refused, served, sit_down

ODD = [None, True, -1, 10**30, 1.5, "", "\ud800\n", "x" * 5000, [], [None], ["human", 3], {}, {"": {}}]
NOT_JSON = [b"", b"{", b"[]", b"null", b"\xff\xfe", b"[" * 50_000, b"9" * 5000, b'{"revision": NaN, "action": 1e999}']


@pytest.mark.usefixtures("toy")
def test_a_new_game_has_a_token_for_each_person_and_none_for_a_bot(client):
    body = {"game": "ambush", "options": {"rounds": 2}, "seats": ["steady", "human"], "dice": "computer"}
    answer = client.post("/api/games", json=body)
    no_token, token = answer.json()["tokens"]
    assert (answer.status_code, no_token) == (201, None)
    assert Seat(client, answer.json()["id"], token).see()["seat"] == 1


def test_options_go_on_top_of_a_preset(client):
    options = sit_down(client, preset="starter", options={"lives": 3})[0].see()["options"]
    assert (options["lives"], options["size"] < 12) == (3, True)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "chess"}, "dead-and-alive"),
        ({"options": {"livez": 3}}, "livez"),
        ({"options": {"lives": 0}}, "1 to 99"),
        ({"preset": "eazy"}, "starter"),
        ({"seats": ["hal"]}, "steady"),
        ({"seats": []}, "1 seat"),
        ({"dice": "loaded"}, "computer"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_new_game_names_the_cause_and_nothing_is_saved(client, change, named):
    answer = client.post("/api/games", json={"game": "dead-and-alive"} | change)
    assert (refused(answer), named in answer.json()["detail"]) == (422, True)
    assert client.get("/page/games").json() == []


@pytest.mark.parametrize("route", ["/api/games", "/page/setup"])
def test_a_pack_is_never_named_by_its_path(client, route):
    path = str(files("lonetable.games.dead_and_alive") / "pack/pack.toml")
    answer = client.post(route, json={"game": "dead-and-alive", "options": {"pack": path}})
    assert (refused(answer), answer.json()["error"]) == (422, "pack-by-id")


def test_a_seat_sees_its_view_actions_and_offers(hero):
    sight = hero.see()
    assert (sight["view"]["position"], sight["outcome"], type(sight["revision"])) == ([11, 11], None, int)
    assert sorted(sight["actions"]) == ["drop ammo", "drop m16", "move left", "move up"]
    offer = next(offer for offer in sight["offers"] if offer["action"] == "move up")
    assert (offer["verb"], offer["subject"], offer["target"], bool(offer["label"])) == ("move", "up", "", True)


def test_the_computers_rolls_are_already_made_in_the_answer(client):
    [hero] = sit_down(client)
    sight = hero.act("move up")
    assert [event["chance"] for event in sight["events"]] == [None, "2d6", "2d6"]
    assert sight["actions"]
    assert not any(action.startswith("roll") for action in sight["actions"])


def test_real_rolls_are_among_the_actions(hero):
    assert hero.act("move up")["actions"] == [f"roll {total}" for total in range(2, 13)]
    assert hero.act("roll 7", "roll 7")["view"]["zombies"] == 1


@pytest.mark.parametrize(("method", "route"), [("GET", ""), ("POST", "/actions"), ("POST", "/preview")])
def test_a_token_is_needed_and_it_must_be_this_games(client, hero, method, route):
    def status(game_id, headers):
        body = {"revision": 1, "action": "move up"}
        return refused(client.request(method, f"/api/games/{game_id}{route}", headers=headers, json=body))

    assert status(hero.id, {}) == status(hero.id, {"Authorization": "Basic abc"}) == 401
    assert status(hero.id, sit_down(client)[0].headers) == status(hero.id, {"Authorization": b"Bearer \xe9"}) == 403
    assert status("nothing", hero.headers) == 404
    assert hero.see()["steps"] == 0


@pytest.mark.parametrize("action", ["move down", "roll 7", "fly", ""])
def test_an_illegal_action_is_422_and_the_game_stays_as_it_was(hero, action):
    before = hero.see()
    assert refused(hero.post("actions", revision=before["revision"], action=action)) == 422
    assert hero.see() == before


def test_a_stale_revision_is_409_and_is_checked_first(hero):
    revision = hero.act("move up")["revision"]
    for stale in (revision - 1, revision + 1, -1, 10**30):
        assert {refused(hero.post("actions", revision=stale, action=action)) for action in ("roll 7", "fly")} == {409}


def test_once_the_game_is_over_too(client):
    [hero] = sit_down(client, options={"lives": 1}, dice="real")
    sight = hero.act("move up", "roll 7", "roll 7", "attack fists", "roll 2")
    assert (sight["outcome"]["winners"], sight["outcome"]["reason"], sight["actions"]) == ([], "killed", [])
    assert refused(hero.post("actions", revision=sight["revision"] - 1, action="roll 2")) == 409
    assert refused(hero.post("actions", revision=sight["revision"], action="roll 2")) == 422


@pytest.mark.parametrize("at_once", [1, 8])
def test_an_action_sent_many_times_counts_once(hero, at_once):
    revision = hero.act("move up")["revision"]
    with ThreadPoolExecutor(at_once) as pool:
        answers = pool.map(lambda _: hero.post("actions", revision=revision, action="roll 7"), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert (hero.see()["steps"], hero.see()["revision"]) == (2, revision + 1)


def test_the_revision_only_grows_on_undo_too(hero):
    start = hero.see()
    dropped, undone = hero.act("drop ammo"), hero.undo().json()
    assert start["revision"] < dropped["revision"] < undone["revision"]
    assert undone["view"] == start["view"]
    assert refused(hero.post("actions", revision=start["revision"], action="drop ammo")) == 409


def test_events_are_those_since_a_revision(hero):
    def kinds(**query):
        return [event["kind"] for event in hero.see(**query)["events"]]

    moved = hero.act("move up")["revision"]
    now = hero.act("roll 7", "roll 9")["revision"]
    assert kinds() == ["start", "moved", "building", "found"]
    assert (kinds(since=moved), kinds(since=now), kinds(since=10**30)) == (["building", "found"], [], [])


def test_frames_show_each_step_of_the_answer(client):
    [hero] = sit_down(client)
    sight = hero.post("actions", root="page", revision=hero.see()["revision"], action="move up").json()
    assert [frame["steps"] for frame in sight["frames"]] == [1, 2, 3]
    whole = client.get(f"/page/games/{sight['id']}/frames", params={"start": 1, "stop": 3}).json()
    assert [frame | {"view": sight["view"] | frame["view"]} for frame in sight["frames"]] == whole
    assert sight["frames"][0]["view"]


def test_a_preview_tells_what_is_involved_or_why_not_and_changes_nothing(hero):
    hero.act("move up", "roll 7", "roll 7")
    before = hero.see()
    legal, illegal = (hero.post("preview", action=action).json() for action in ("attack m16", "move up"))
    assert (legal["legal"], legal["facts"]["needs"]) == (True, 2)
    assert (illegal["legal"], "attack m16" in illegal["detail"]) == (False, True)
    assert hero.see() == before


def test_a_game_goes_on_after_a_restart(hero):
    hero.act("move up", "roll 7", "roll 7")
    before = hero.see()
    with served() as hero.client:
        assert hero.see() == before
        assert hero.act("attack m16", "roll 6")["view"]["zombies"] == 0


def test_the_server_sees_what_a_terminal_played_meanwhile(hero):
    revision = hero.see()["revision"]
    with closing(SqliteStore()) as store:
        saved = store.load(hero.id)
        saved.table.act(0, "move left")
        store.save(saved)
    assert refused(hero.post("actions", revision=revision, action="move up")) == 409
    assert hero.see()["view"]["position"] == [11, 10]


def test_a_step_that_cannot_be_saved_is_not_shown(client, hero):
    before, db = hero.see(), client.app.state.app.store.db
    db.execute("PRAGMA query_only = ON")
    assert refused(hero.post("actions", revision=before["revision"], action="move up")) == 503
    db.execute("PRAGMA query_only = OFF")
    assert hero.see() == before


def test_odd_bodies_are_refused_and_never_crash(client, hero):
    before = hero.see()
    routes = {
        "/api/games": {
            "game": "dead-and-alive",
            "options": {"lives": 0},
            "preset": None,
            "seats": None,
            "dice": "real",
        },
        "/page/setup": {"game": "chess", "options": {}},
        f"/api/games/{hero.id}/actions": {"revision": before["revision"], "action": "fly"},
        f"/page/games/{hero.id}/undo": {"revision": before["revision"], "take_back": True},
        "/page/records": {"format": "lonetable-record", "version": 1},
    }
    headers = hero.headers | {"Content-Type": "application/json"}
    for route, body in routes.items():
        bodies = [body | {field: odd} for field in [*body, "\ud800"] for odd in ODD if (field, odd) != ("options", {})]
        if "options" in body:
            options = [{name: odd} for name in ("size", "character", "pack", "\ud800") for odd in ODD]
            bodies += [{"game": "dead-and-alive", "options": each} for each in options]
        for content in [*(json.dumps(each).encode() for each in bodies), *NOT_JSON]:
            assert refused(client.post(route, content=content, headers=headers)) in (400, 409, 422), content[:99]
    assert hero.see() == before


def test_odd_addresses_are_refused_in_words(client, hero):
    assert refused(client.get(f"/api/games/{hero.id}?since=soon", headers=hero.headers)) == 422
    assert refused(client.get("/api/nothing")) == refused(client.get("/static/%00")) == 404
    assert refused(client.put("/api/games")) == 405


@pytest.mark.parametrize(
    ("query", "accepted", "lang"),
    [
        ("", "", "en"),
        ("", "ru-RU,ru;q=0.9,en;q=0.8", "ru"),
        ("", "de, en;q=0.5, ru;q=0.7", "ru"),
        ("", "ru, en;q=1.0", "ru"),
        ("", "de, ru;q=0", "en"),
        ("", "ru;q=soon", "en"),
        ("?lang=en", "ru", "en"),
        ("?lang=xx", "ru", "ru"),
    ],
)
def test_the_language_follows_the_switch_and_then_the_browser(client, query, accepted, lang):
    headers = {"Accept-Language": accepted}
    assert client.get(f"/page/words{query}", headers=headers).json()["lang"] == lang
    assert client.get(f"/api/nothing{query}", headers=headers).json()["detail"].isascii() == (lang == "en")


def test_a_dear_guide_is_skipped_only_for_the_kind_of_step_that_the_page_names(client):
    body = {"game": "dead-mans-hand", "options": {"town": "dry-gulch"}, "seats": ["human", "steady"]}
    started = client.post("/api/games", json=body).json()
    path, headers = f"/page/games/{started['id']}", {"Authorization": f"Bearer {started['tokens'][0]}"}
    sight, guides = client.get(path, headers=headers).json(), {}
    while sight["prompt"]["kind"] != "choose-plan":
        action = {"revision": sight["revision"], "action": sight["actions"][0]}
        sight = client.post(f"{path}/actions?unguided=choose-place", json=action, headers=headers).json()
        guides[sight["prompt"]["kind"]] = sight["guide"]
    assert (guides["choose-place"].get("skipped"), "plans" in guides["choose-plan"]) == (True, True)


def test_only_the_seat_that_is_asked_gets_a_plan_and_a_bad_point_is_refused(client):
    body = {"game": "dead-mans-hand", "options": {"setup": "quick", "town": "dry-gulch"}, "seats": ["human", "human"]}
    started = client.post("/api/games", json=body).json()
    path, seats = f"/page/games/{started['id']}", [{"Authorization": f"Bearer {each}"} for each in started["tokens"]]
    while True:
        seat = client.get(path, headers=seats[0]).json()["awaited"]
        sight = client.get(path, headers=seats[seat]).json()
        if sight["prompt"]["kind"] == "choose-plan":
            break
        assert client.post(f"{path}/plan", json={}, headers=seats[seat]).json() == {}
        action = {"revision": sight["revision"], "action": sight["actions"][0]}
        client.post(f"{path}/actions", json=action, headers=seats[seat])

    def plan(asker, **pointed):
        return client.post(f"{path}/plan", json=pointed, headers=seats[asker])

    assert plan(seat, place=[450, -5000], piece=99).json()["orders"][0]["action"] in sight["actions"]
    assert plan(1 - seat, place=[450, 600]).json() == {}
    assert [plan(seat, **bad).status_code for bad in ({"place": [1]}, {"place": [1, 10**30]}, {"like": "fly"})] == [
        422
    ] * 3
