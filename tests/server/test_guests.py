"""With sharing on, whoever lacks the host's key is a guest. Every request goes to the app in this process."""

import re

import pytest

from lonetable.app.store import StoreError
from lonetable.server import limits
from support.ambushes import ARMED, UNARMED
from support.serving import HOST, refused, sit_down
from support.towns import HAMLET, OURS

pytestmark = pytest.mark.usefixtures("toy")

OPEN_TO_ALL = {"GET /", "GET /openapi.json", "GET /page/words", "GET /page/boards", "GET /page/door"}
OPEN_TO_ALL |= {"GET /static/lab/findings.css"}
OPEN_TO_SPECTATORS = {"GET /api/games/ID", "GET /page/games/ID", "POST /page/games/ID/open"} | {
    f"GET /page/games/ID/{route}" for route in ("box", "rules")
}
OPEN_TO_SEATS = (
    OPEN_TO_SPECTATORS
    | {f"POST /api/games/ID/{route}" for route in ("actions", "preview")}
    | {f"GET /page/games/ID/{route}" for route in ("replay", "frames", "dials", "final-score")}
    | {f"POST /page/games/ID/{route}" for route in ("actions", "preview", "think", "undo", "hint", "review")}
    | {f"POST /page/games/ID/{route}" for route in ("answer", "corrections", "dials", "seat", "plan", "editor")}
)
BODIES = {
    "actions": {"revision": 0, "action": "walk"},
    "preview": {"action": "walk"},
    "answer": {"revision": 0, "proposal": "", "agrees": True},
    "corrections": {"revision": 0, "actions": ["adjust"]},
    "dials": {"actions": []},
    "seat": {},
    "plan": {},
    "editor": {"ask": "shelf"},
}


def all_routes(routes):
    for route in routes:
        if inner := getattr(getattr(route, "original_router", None), "routes", None):
            yield from all_routes(inner)
        yield from (
            (method, route.path) for method in sorted(getattr(route, "methods", None) or ()) if method != "HEAD"
        )


def answers(client, game_id, headers):
    """Each route's answer. The live line never ends, so it is asked only to be refused."""
    found = {}
    for method, path in all_routes(client.app.routes):
        name = f"{method} {path.replace('{game_id}', 'ID')}"
        address = re.sub("{.*?}", "0", path.replace("{game_id}", game_id).replace("{game}", "ambush"))
        body = BODIES.get(path.rsplit("/", 1)[1], {"revision": 0}) if method == "POST" else None
        if not path.endswith("/live"):
            found[name] = client.request(method, address, params={"start": 0, "stop": 0}, json=body, headers=headers)
    assert len(found) > 60
    return found


def admitted(found):
    return {name for name, answer in found.items() if answer.status_code not in (401, 403)}


@pytest.fixture
def seats(shared):
    return sit_down(shared, "ambush", root="page", headers=HOST, away=[1])


def spectator(client, game_id):
    client.post(f"/page/games/{game_id}/spectators", json={"allowed": True}, headers=HOST)
    link = client.get(f"/page/games/{game_id}/invitations", headers=HOST).json()["spectators"]["link"]
    return {"Authorization": f"Bearer {link.rsplit('/', 1)[1]}"}


def test_a_guest_who_lays_out_a_town_is_shown_none_of_the_hosts(shared):
    saved = shared.post("/page/packs/dead-mans-hand", json={"data": {"towns": {"hamlet": HAMLET}}}, headers=HOST)
    seats = sit_down(shared, "dead-mans-hand", root="page", headers=HOST, away=[1])

    def towns(headers):
        answer = shared.post(f"/page/games/{seats[1].id}/editor", json={"ask": "shelf"}, headers=headers)
        return {entry["id"]: entry["pack"] for entry in answer.json()["towns"]}

    assert towns(HOST)["hamlet"] == saved.json()["id"]
    assert list(towns(seats[1].headers)) == list(OURS)


def test_every_route_is_closed_but_those_that_a_guest_needs(shared, seats, monkeypatch):
    monkeypatch.setattr("lonetable.server.limits.PRICE_OF_A_WRONG_TOKEN", 1)  # or so many refusals would be slowed down
    game_id, proxied = seats[1].id, {"X-Forwarded-For": "127.0.0.1", "Host": "table.test"}
    assert admitted(answers(shared, game_id, proxied)) == OPEN_TO_ALL
    assert admitted(answers(shared, game_id, seats[1].headers)) == OPEN_TO_ALL | OPEN_TO_SEATS
    assert admitted(answers(shared, game_id, spectator(shared, game_id))) == OPEN_TO_ALL | OPEN_TO_SPECTATORS
    assert refused(shared.get(f"/page/games/{game_id}/live")) == 401


def test_a_token_opens_no_other_game_and_cannot_tell_whether_there_is_one(shared, seats):
    other = sit_down(shared, headers=HOST)[0].id
    real, unreal = (answers(shared, game_id, seats[1].headers) for game_id in (other, "0" * 10))
    assert admitted(real) == OPEN_TO_ALL
    assert {name: answer.text for name, answer in real.items()} == {name: each.text for name, each in unreal.items()}
    assert refused(shared.get(f"/page/games/{other}/live", headers=seats[1].headers)) == 403


def test_the_hosts_key_becomes_a_cookie_that_no_script_or_other_site_can_use(shared):
    assert refused(shared.post("/page/door", headers={"Authorization": "Bearer guess"})) == 403
    cookie = shared.post("/page/door", headers=HOST).headers["set-cookie"].lower()
    assert ("httponly" in cookie, "samesite=strict" in cookie) == (True, True)
    assert (shared.get("/page/door").json()["host"], shared.get("/page/games").status_code) == (True, 200)
    assert refused(shared.get("/page/games", headers={"Origin": "http://other.test"})) == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "192.168.1.5:8000", "Origin": "http://192.168.1.5:8000"}, 200),
        ({"Host": "table.test", "Origin": "https://table.test"}, 200),
        ({"Host": "127.0.0.1:8000", "Origin": "https://table.test"}, 200),
        ({"Host": "other.test:8000", "Origin": "http://other.test:8000"}, 403),
        ({"Host": "192.168.1.5:8000", "Origin": "http://192.168.1.6:8000"}, 403),
    ],
    ids=str,
)
def test_a_shared_table_answers_to_numbers_and_its_public_name(shared, headers, status):
    assert shared.get("/page/words", headers=headers).status_code == status


def test_an_unshared_table_refuses_a_proxy(client):
    answer = client.get("/page/games", headers={"X-Forwarded-For": "192.168.1.5"})
    assert (refused(answer), "--share" in answer.text) == (403, True)


def test_nobody_is_given_another_screens_token_or_hand(shared, seats):
    path, tokens = f"/page/games/{seats[0].id}", [seat.headers["Authorization"].split()[1] for seat in seats]
    for seat, headers in enumerate([HOST, seats[1].headers]):
        opened = shared.post(f"{path}/open", headers=headers)
        assert [token in opened.text for token in tokens] == [seat == 0, seat == 1]
        assert shared.get(f"{path}/replay", headers=headers).json()["open_seats"] == [seat]
        for route in ("replay", "frames", "record"):
            query = {"seat": 1 - seat, "start": 0, "stop": 9}
            assert refused(shared.get(f"{path}/{route}", params=query, headers=headers)) == 403
        assert refused(shared.post(f"{path}/review", params={"seat": 1 - seat}, headers=headers)) == 422


def test_a_guest_gets_the_record_once_the_game_is_over(shared):
    seats = sit_down(shared, "ambush", root="page", headers=HOST, away=[1], options={"rounds": 1})
    while (awaited := seats[0].see()["awaited"]) is not None:
        seats[awaited].act(seats[awaited].see()["actions"][-1])
    assert shared.get(f"/page/games/{seats[1].id}/record", headers=seats[1].headers).json()["game"] == "ambush"


def test_a_guest_is_not_told_where_the_hosts_files_are(shared, seats, monkeypatch):
    def fail(saved):
        raise StoreError("store-newer", file="/home/host/games.sqlite3")

    monkeypatch.setattr(shared.app.state.app.store, "save", fail)
    before = seats[0].see()
    answer = seats[0].post("actions", revision=before["revision"], action="walk")
    assert (refused(answer), "/home" in answer.text, seats[0].see()) == (503, False, before)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b'{"action": "%s"}' % (b"x" * 64_000), 413),
        (b'{"action": %s}' % (b"[" * 17 + b"]" * 17), 422),
        (b"[" * 60_000, 422),
        (b'{"action": "\\ud800"}', 422),
        (b'{"action": "\xff"}', 422),
        (b'{"revision": %s}' % (b"9" * 5000), 422),
    ],
    ids=["large", "nested", "bottomless", "surrogate", "not UTF-8", "endless number"],
)
def test_an_outlandish_body_is_refused(shared, seats, body, status):
    headers = seats[1].headers | {"Content-Type": "application/json"}
    assert refused(shared.post(f"/api/games/{seats[1].id}/preview", content=body, headers=headers)) == status


def test_only_the_host_may_upload_a_large_file(shared):
    sent = [shared.post("/page/records", content=b" " * 100_000, headers=headers) for headers in ({}, HOST)]
    assert [refused(answer) for answer in sent] == [413, 422]


def test_a_flood_is_slowed_and_starves_neither_a_player_nor_the_host(shared, seats, monkeypatch):
    now = limits.monotonic()
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    monkeypatch.setattr(limits, "BURST", 5)
    path = f"/page/games/{seats[1].id}"
    assert [shared.get(path, headers=seats[1].headers).status_code for _ in range(7)] == [200] * 6 + [429]
    seats[0].see()
    guesses = [shared.get(path, headers={"Authorization": f"Bearer {guess}"}) for guess in range(201)]
    assert (refused(guesses[0]), refused(guesses[-1]), guesses[-1].headers["Retry-After"]) == (403, 429, "1")
    assert (seats[0].see()["seat"], shared.get("/page/games", headers=HOST).status_code) == (0, 200)
    now += 1
    assert seats[1].see()["seat"] == 1


def test_connections_past_the_limit_are_refused(shared, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 0)
    assert (refused(shared.get("/")), shared.get("/", headers=HOST).status_code) == (429, 200)


def test_a_spectator_sees_the_same_whatever_the_hands_hold(shared):
    shown = []
    for deal in (ARMED, UNARMED):
        seats = sit_down(shared, "ambush", headers=HOST, dice="real-cards")
        for action in [*deal, "walk", "move 1,1", "pass"]:
            seats[seats[0].see()["awaited"]].act(action)
        sight = shared.get(f"/page/games/{seats[0].id}?frames=true", headers=spectator(shared, seats[0].id)).json()
        shown.append(sight | {"id": None})
    assert (shown[0], shown[0]["seat"], shown[0]["actions"]) == (shown[1], None, [])
