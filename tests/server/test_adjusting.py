"""Corrections by hand through the routes."""

import lonetable
from lonetable.advice.review import review_game
from lonetable.table.record_files import import_record
from support.serving import refused, sit_down

HEROES = [hero.id for hero in lonetable.load("dungeon").pack.heroes[:2]]


def test_alone_a_correction_is_made_at_once_marked_and_undone(client, hero):
    assert hero.post("preview", action="adjust lives +2").json()["label"] == "Your lives: 10 → 12."
    assert refused(hero.post("actions", revision=1, action="adjust lives 1000")) == 422
    sight = hero.act("adjust lives +2")
    assert (sight["view"]["lives"], sight["adjusted"], hero.see(frames=False)["undo"]) == (12, True, "free")
    assert hero.see(lang="ru")["events"][-1]["text"] == "Поправка вручную. Ваши жизни: 10 → 12."
    assert client.get("/page/games").json()[0]["adjusted"] is True
    record = client.get(f"/page/games/{hero.id}/record").json()
    assert (record["adjusted"], record["steps"][-1]["action"]) == (True, "adjust lives 12")
    sight = hero.undo().json()
    assert (sight["view"]["lives"], sight["adjusted"]) == (10, False)
    assert client.get("/page/games").json()[0]["adjusted"] is False


def two_heroes(client, seats=None, **order):
    options = {"mode": "coop", "hero": HEROES}
    people = sit_down(client, "dungeon", options=options, seats=seats, dice="real", **order)
    while not client.get(f"/page/games/{people[0].id}/dials", headers=people[0].headers).json()["groups"]:
        asked = people[people[0].see()["awaited"]]
        asked.act(asked.see()["actions"][0])
    return people


def test_with_others_it_waits_until_every_seat_has_sent_the_same(client):
    first, second = two_heroes(client)
    revision, glory = first.see()["revision"], f"adjust glory {HEROES[0]}"
    assert second.act(f"{glory} 9")["revision"] == second.act(f"{glory} 9")["revision"] == revision
    assert [(each["action"], each["seats"]) for each in first.see()["proposals"]] == [(f"{glory} 9", [1])]
    assert first.act(f"{glory} 8")["revision"] == revision
    sight = first.act(f"{glory} 9")
    assert (sight["revision"], sight["view"]["heroes"][0]["glory"], sight["proposals"]) == (revision + 1, 9, [])
    assert first.undo().json()["adjusted"] is False


def test_several_corrections_are_agreed_to_at_once(client):
    first, second = two_heroes(client, root="page", away=[1])
    second.on_page("corrections", actions=[f"adjust glory {HEROES[0]} 9", f"adjust glory {HEROES[1]} 7"])
    (proposal,) = first.see()["proposals"]
    first.on_page("answer", proposal=proposal["action"], agrees=True)
    assert [hero["glory"] for hero in second.see()["view"]["heroes"]] == [9, 7]


def test_consent_lapses_when_the_game_moves_on(client):
    people = two_heroes(client)
    asked, text = people[0].see()["awaited"], f"adjust wards {HEROES[0]} 9"
    people[1 - asked].act(text)
    people[asked].act(people[asked].see()["actions"][0])
    assert people[asked].act(text)["adjusted"] is False


def test_a_bot_is_not_asked(client):
    person, _ = two_heroes(client, ["human", "steady"])
    assert person.act(f"adjust wards {HEROES[1]} 9")["view"]["heroes"][1]["wards"] == 9


def test_the_review_counts_a_correction_as_neither_luck_nor_play(client):
    (hero,) = sit_down(client, options={"size": 4}, dice="real")
    hero.act("adjust lives 1", "adjust position 0,0")
    table = import_record(client.get(f"/page/games/{hero.id}/record").content)
    *_, last = review_game(table, 0, "en", steps=100_000)
    review = last.review
    assert abs(review["luck"]) < 1e-9 < review["by_hand"]
    assert (review["play"], review["mistakes"], review["swings"]) == (0, [], [])
    assert review["verdict"][-1].startswith("Corrections by hand added")
