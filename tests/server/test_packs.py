"""The routes of the Packs screen, and the games that are played with a kept pack."""

import re
import tomllib

import pytest

from lonetable.catalog import find_box
from lonetable.packs.loading import standard_pack
from lonetable.packs.reading import read_pack
from support.add_ons import MONSTERS
from support.example_pack import example, with_one_quest
from support.serving import refused, served, sit_down

PACKS = "/page/packs"
FAULTY = example(",construct,", ",constrcut,")


def send(client, content, route="", file="cards.csv", **query):
    return client.post(f"{PACKS}{route}", params={"file": file, **query}, content=content)


def kept(client):
    return [pack["id"] for pack in client.get(PACKS).json()["dungeon"]]


def test_a_fault_has_its_place_and_mend_and_a_faulty_file_is_not_kept(client):
    report = send(client, FAULTY, "/check", lang="ru").json()
    (fault,) = report["faults"]
    assert [fault[part] for part in ("row", "column", "heading", "nearest")] == [23, "S", "breed", "construct"]
    assert (report["name"], report["contents"]) == (None, None)
    assert refused(send(client, FAULTY)) == 422
    assert kept(client) == ["standard", "wilds", "example"]


def test_a_check_shows_the_cards_and_keeps_nothing(client):
    report = send(client, example(), "/check").json()
    assert (report["faults"], report["contents"]["legend"]["cards"]["mime"]["name"]) == ([], "Mime")
    assert ["by hand: 1" in note["text"] for note in report["notes"]] == [True]
    assert kept(client) == ["standard", "wilds", "example"]


def test_a_file_past_the_limit_is_told_so(client):
    (fault,) = send(client, b" " * 6_000_000, "/check").json()["faults"]
    assert "5 MB" in fault["text"]


def test_a_changed_pack_is_kept_beside_the_first_and_the_same_one_only_once(client):
    ids = [send(client, content).json()["id"] for content in (example(), example(), example("Mime", "Clown"))]
    assert ids[0] == ids[1] != ids[2]
    assert sorted(kept(client)[3:]) == sorted(ids[1:])


@pytest.mark.parametrize(
    ("game", "extension"), [("dead-and-alive", "xlsx"), ("dungeon", "csv"), ("dead-mans-hand", "toml")]
)
def test_a_download_reads_back_as_the_pack(client, game, extension):
    answer = client.get(f"{PACKS}/{game}/standard/{extension}")
    assert f"my-{game}.{extension}" in answer.headers["content-disposition"]
    assert read_pack(f"x.{extension}", answer.content).checked()[1] == standard_pack(find_box(game))[0]


@pytest.mark.parametrize("names", [",", "The Dark Theatre,Тёмный театр", "The Drowned Abbey,"])
def test_a_pack_with_no_name_of_its_own_is_listed_by_its_file_s(client, names):
    send(client, example("The Dark Theatre,Тёмный театр", names), file="Мои карты.csv")
    listed = client.get(PACKS, params={"lang": "ru"}).json()["dungeon"]
    assert [pack["name"] for pack in listed[2:]] == ["Тёмный театр", "Мои карты"]
    assert client.get(f"{PACKS}/dungeon/example").json()["name"] == "The Dark Theatre"


@pytest.mark.parametrize("content", [b"name,life\nRat,1", b"kind,name,life,melee\nhero,Ann,5,1", with_one_quest()])
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_report_names_no_command(client, content, lang):
    report = send(client, content, "/check", lang=lang).json()
    assert report["faults"] + report["notes"]
    assert not re.search("lonetable |--set", str(report))


def test_a_pack_with_one_quest_is_offered_with_one(client):
    box = client.get("/page/catalog/dungeon", params={"pack": send(client, with_one_quest()).json()["id"]}).json()
    assert box["presets"][0]["options"]["quests"] == 1


def test_a_saved_game_outlives_its_pack(client):
    pack = send(client, example("Stagehand", "Flyman")).json()["id"]
    (seat,) = sit_down(client, "dungeon", options={"pack": pack, "hero": ["stagehand"]})
    assert client.get(f"/page/games/{seat.id}/box").json()["pack"] == pack
    assert client.delete(f"{PACKS}/dungeon/{pack}").status_code == 204
    assert refused(client.get(f"{PACKS}/dungeon/{pack}")) == 422

    with served() as restarted:
        seat.client = restarted
        before = seat.see()
        assert seat.act(before["actions"][0])["revision"] > before["revision"]
        assert restarted.get(f"/page/games/{seat.id}/box").json()["pack"] is None
        assert "Flyman" in restarted.get(f"/page/games/{seat.id}/rules").text


def test_our_own_packs_cannot_be_deleted(client):
    for pack in ("standard", "wilds", "example"):
        client.delete(f"{PACKS}/dungeon/{pack}")
        assert client.get(f"{PACKS}/dungeon/{pack}").json()["contents"]["data"]["heroes"]


def test_a_kept_pack_that_was_spoilt_is_still_listed_with_its_fault(client, home):
    pack = send(client, example()).json()["id"]
    (home / "packs" / "dungeon" / f"{pack}.toml").write_text("[heroes")
    assert pack in kept(client)
    assert "not valid TOML" in client.get(f"{PACKS}/dungeon/{pack}").json()["faults"][0]["text"]


def test_a_pack_is_named_by_its_id_and_never_by_a_path(client, tmp_path):
    (tmp_path / "mine.csv").write_bytes(example())
    answer = client.get("/page/catalog/dungeon", params={"pack": str(tmp_path / "mine.csv")})
    assert (refused(answer), answer.json()["error"]) == (422, "pack-by-id")


def test_an_add_on_is_kept_as_it_is_and_its_game_knows_its_layers(client):
    assert send(client, MONSTERS, "/check").json()["contents"]["added"] == ["rat", "ghoul"]
    added = send(client, MONSTERS).json()
    assert client.get(PACKS).json()["dungeon"][-1]["adds"] == ["monsters"]
    assert list(tomllib.loads(client.get(f"{PACKS}/dungeon/{added['id']}/toml").text)["monsters"]) == ["rat", "ghoul"]
    assert client.get("/page/catalog/dungeon", params={"pack": added["id"]}).json()["error"] == "add-on-alone"
    for layers in (added["pack"], f"example+{added['id']}"):
        (seat,) = sit_down(client, "dungeon", options={"pack": layers})
        assert client.get(f"/page/games/{seat.id}/box").json()["pack"] == layers


def test_a_pack_that_is_made_on_the_page_replaces_its_earlier_version_only_if_sound(client):
    def save(life, replaces=""):
        rat = {"name": {"en": "Rat"}, "breed": "beast", "melee": 1, "life": life}
        return client.post(f"{PACKS}/dungeon", json={"data": {"monsters": {"rat": rat}}, "replaces": replaces})

    first = save(1).json()["id"]
    assert save(1, first).json()["id"] == first
    assert (refused(save(99, first)), refused(save(None, first)), kept(client)[3:]) == (422, 422, [first])
    assert [save(2, first).json()["id"]] == kept(client)[3:] != [first]
