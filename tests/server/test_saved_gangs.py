import pytest

from lonetable.app.gangs import LONGEST_NAME
from support.serving import refused

GANGS = "/page/gangs/dead-mans-hand"


def save(client, name, members="boss dude dude", faction="lawmen", route=GANGS):
    return client.post(route, json={"faction": faction, "name": name, "members": members})


def test_a_gang_is_saved_replaced_and_deleted_by_its_faction_and_name(client):
    name = "<b>Эрп</b> & co/../?"
    save(client, name)
    save(client, name, faction="outlaws")
    save(client, f"  {name} ", members="boss gunhand dude dude")
    assert client.get(GANGS).json()["gangs"] == [
        {"faction": "lawmen", "name": name, "members": "boss gunhand dude dude"},
        {"faction": "outlaws", "name": name, "members": "boss dude dude"},
    ]
    assert client.get("/page/gangs/dungeon").json()["gangs"] == []
    for _ in range(2):
        left = client.delete(GANGS, params={"faction": "lawmen", "name": name}).json()["gangs"]
        assert [gang["faction"] for gang in left] == ["outlaws"]


@pytest.mark.parametrize("name", ["", "  ", "x" * (LONGEST_NAME + 1), "bell\a"])
def test_a_bad_name_is_told_the_limit(client, name):
    answer = save(client, name)
    assert (refused(answer), str(LONGEST_NAME) in answer.json()["detail"]) == (422, True)


def test_other_bad_input_saves_nothing(client):
    answers = [
        save(client, "a", members=""),
        save(client, "a", "dude " * 999),
        save(client, "a", route="/page/gangs/x"),
    ]
    assert [refused(answer) for answer in answers] == [422] * 3
    assert client.get(GANGS).json()["gangs"] == []


def test_a_preview_of_a_gang_names_every_broken_limit(client):
    order = {"game": "dead-mans-hand", "options": {"town": "dry-gulch"}}
    game = client.post("/api/games", json=order).json()
    route, seats = f"/api/games/{game['id']}", [{"Authorization": f"Bearer {token}"} for token in game["tokens"]]
    sight = client.get(route, headers=seats[0]).json()
    end = {"revision": sight["revision"], "action": "end north"}
    client.post(f"{route}/actions", json=end, headers=seats[sight["awaited"]])
    answer = client.post(f"{route}/preview", json={"action": "gang dude:rifle"}, headers=seats[0]).json()
    lines = [answer["detail"], *answer["also"]]
    assert [word in line for word, line in zip(("boss", "dude", "pistols"), lines, strict=True)] == [True] * 3
