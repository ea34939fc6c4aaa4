import pytest

from lonetable.catalog import all_boxes
from lonetable.common.languages import LANGUAGES
from support.records import STEPS
from support.serving import Seat, refused


def test_a_game_is_listed_opened_and_deleted(client, hero):
    assert [(game["id"], game["game"]) for game in client.get("/page/games").json()] == [(hero.id, "dead-and-alive")]
    [token] = client.post(f"/page/games/{hero.id}/open").json()["tokens"]
    assert Seat(client, hero.id, token).see() == hero.see()
    assert client.delete(f"/page/games/{hero.id}").status_code == 204
    assert refused(client.get(f"/api/games/{hero.id}", headers=hero.headers)) == 404
    assert client.get("/page/games").json() == []


def test_a_take_back_must_be_asked_for_and_counts_once(hero):
    sight = hero.act("move up", "roll 7")
    assert (hero.see(frames=False)["undo"], refused(hero.undo())) == ("take-back", 422)
    assert hero.undo(take_back=True).json()["take_backs"] == 1
    assert refused(hero.post("undo", root="page", revision=sight["revision"], take_back=True)) == 409


def test_a_record_is_exported_and_imported_as_a_new_game(client, hero):
    hero.act(*STEPS)
    record = client.get(f"/page/games/{hero.id}/record").content
    answer = client.post("/page/records", content=record)
    assert (answer.status_code, answer.json()["id"] != hero.id) == (201, True)
    assert client.get(f"/page/games/{answer.json()['id']}/record").content == record
    assert refused(client.post("/page/records", content=record[:-40])) == 422
    assert len(client.get("/page/games").json()) == 2


def test_a_replay_gives_the_view_after_each_step(client, hero):
    views = [hero.see()["view"], *(hero.act(action)["view"] for action in STEPS)]

    def frames(**query):
        return client.get(f"/page/games/{hero.id}/frames", params=query)

    assert [frame["view"] for frame in frames(start=-5, stop=99).json()] == views
    assert (frames(start=3, stop=3).json(), frames(start=4, stop=2).json()) == ([{"steps": 3, "view": views[3]}], [])
    assert client.get(f"/page/games/{hero.id}/replay").json()["events"] == hero.see()["events"]
    assert {refused(frames(start=0, stop=1, seat=seat)) for seat in (-1, 1, 10**30)} == {422}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_shelf_has_every_game_with_its_options_and_rules(client, lang):
    shelf = client.get("/page/catalog", params={"lang": lang}).json()
    assert [box["id"] for box in shelf] == list(all_boxes())
    for box in shelf:
        setup = client.post("/page/setup", json={"game": box["id"]}).json()
        assert [option["name"] for option in box["options"]] == [
            name
            for name in setup["options"]
            if name != "old_scenes"  # which only a migration sets
        ]
        assert client.get(f"/page/rules/{box['id']}", params={"lang": lang}).json()["title"] == box["title"]
