"""The workshop's routes: forms, drafts, and sending rules to a friend."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode

import pytest

from lonetable.catalog import find_box
from lonetable.packs.exporting import pack_file
from lonetable.packs.library import standard_data
from lonetable.packs.reading import read_pack
from support.serving import refused

GAMES = ["dungeon", "dead-and-alive"]
DOT = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000d4944415478da63f8cfc0f01f00050001ff56c72f0d0000000049454e44ae426082"
)
PICTURE = f"data:image/png;base64,{b64encode(DOT).decode()}"
RAT = {"name": {"en": "Rat <b>"}, "breed": "beast", "life": 1, "melee": 1, "picture": PICTURE}
TIDE = {"name": {"ru": "Прилив"}, "abilities": ["turn if every 5: peril +1"]}
ADD_ON = {"game": "dungeon", "format": 1, "add_on": True, "name": {"en": "Mine"}}
MINE = ADD_ON | {"monsters": {"rat": RAT}, "rules": {"tide": TIDE}}


def ask(client, route, lang="en", **body):
    answer = client.post(f"/page/{route}", json=body, params={"lang": lang})
    assert answer.is_success, answer.text
    return answer.json()


def with_a_card_of_each_kind(client, game, lang):
    data = client.get(f"/page/workshop/{game}").json()
    for number, kind in enumerate(ask(client, f"workshop/{game}", data=data)["kinds"]):
        change = {"change": "new", "section": kind["section"], "name": f"Моя {number}"}
        changed = ask(client, f"workshop/{game}/cards", lang, data=data, **change)
        data = changed["data"]
        yield data, kind["section"], changed["card"]


def keep(client, data, **more):
    return ask(client, f"packs/{data['game']}", data=data, **more)


def kept(client):
    return [pack["id"] for pack in client.get("/page/packs").json()["dungeon"] if pack["added"]]


def link_to(client, data, **options):
    return ask(client, "sending/link", game="dungeon", options={"pack": keep(client, data)["pack"], **options})


def link_of(fields, version=1):
    content = fields if isinstance(fields, bytes) else json.dumps(fields).encode()
    return f"https://example.org/#/open/{version}.{urlsafe_b64encode(zlib.compress(content)).decode()}"


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("game", GAMES)
def test_a_new_card_of_each_kind_is_sound_has_a_form_and_can_be_tried(client, game, lang):
    for data, section, card in with_a_card_of_each_kind(client, game, lang):
        report = ask(client, f"workshop/{game}", lang, data=data, section=section, card=card)
        form = report["form"]
        assert report["faults"] == [], section
        assert all(field["label"] and (field["control"] != "term" or field["entries"]) for field in form["fields"])
        assert all(("#" in entry["template"]) == ("…" in entry["label"]) for entry in form["menus"]["effects"])
        options = {"pack": keep(client, data)["pack"], **form["trial"]}
        assert client.post("/api/games", json={"game": game, "options": options}).is_success, section


@pytest.mark.parametrize("extension", [".xlsx", ".csv", ".toml"])
@pytest.mark.parametrize("game", GAMES)
def test_a_draft_comes_back_whole_from_a_spreadsheet(client, game, extension):
    *_, (data, _, _) = with_a_card_of_each_kind(client, game, "ru")
    next(iter(data.get("names", data.get("monsters")).values()))["picture"] = PICTURE
    reading = read_pack(f"a{extension}", pack_file(find_box(game), data, f"a{extension}"))
    assert reading.checked()[1] == data


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_whole_box_is_sound_and_a_copied_card_loses_only_its_names(client, game):
    data = client.get(f"/page/workshop/{game}", params={"pack": "standard"}).json()
    section = "monsters" if game == "dungeon" else "items"
    original = next(iter(data[section]))
    changed = ask(client, f"workshop/{game}/cards", data=data, change="copy", section=section, card=original, name="Up")
    assert changed["card"] not in (original, "up" if game != "dungeon" else "")
    assert changed["data"][section][changed["card"]] | {"name": 0} == data[section][original] | {"name": 0}
    assert ask(client, f"workshop/{game}", data=changed["data"])["faults"] == []
    removed = ask(client, f"workshop/{game}/cards", **changed, change="remove", section=section)
    assert removed["data"] == standard_data(find_box(game))


def test_a_faulty_card_is_named_in_plain_words_and_the_others_are_still_drawn(client):
    data = MINE | {"rules": {"tide": TIDE | {"abilities": ["use: heal 1"]}}}
    report = ask(client, "workshop/dungeon", data=data, section="rules", card="tide")
    (fault,) = report["faults"]
    assert (fault["section"], fault["card"], "Tick “Once a turn”" in fault["text"]) == ("rules", "tide", True)
    assert ("rat" in report["contents"]["legend"]["cards"], report["form"]["texts"]) == (True, [])


@pytest.mark.parametrize(
    "picture",
    [
        "https://example.org/rat.png",
        "data:image/svg+xml;base64,PHN2Zy8+",
        "data:image/png;base64,PHN2Zy8+",
        f"data:image/png;base64,{b64encode(DOT + bytes(25_000)).decode()}",
        f"data:image/png;base64,{b64encode(DOT[:16] + (9000).to_bytes(4, 'big') + DOT[20:]).decode()}",
    ],
    ids=["address", "svg", "svg as png", "heavy", "wide"],
)
def test_a_picture_is_a_small_image_in_the_pack_itself(client, picture):
    data = MINE | {"monsters": {"rat": RAT | {"picture": picture}}}
    assert [fault["card"] for fault in ask(client, "workshop/dungeon", data=data)["faults"]] == ["rat"]


def test_a_new_version_replaces_the_last_unless_a_preset_holds_it(client):
    first = keep(client, MINE)
    second = keep(client, ADD_ON | {"rules": {"tide": TIDE}}, replaces=first["id"])
    assert kept(client) == [second["id"]]
    ask(client, "presets/dungeon", name="Wet", options={"pack": second["pack"], "tide.on": False})
    keep(client, MINE, replaces=second["id"])
    assert set(kept(client)) == {first["id"], second["id"]}
    assert client.post("/api/games", json={"game": "dungeon", "preset": "Wet"}).is_success


@pytest.mark.parametrize("form", ["link", "wrapped link", "file"])
def test_what_is_sent_is_shown_first_and_kept_only_when_it_is_accepted(client, form):
    sent, (pack,) = link_to(client, MINE, life=4), kept(client)
    options = {"pack": f"standard+{pack}", "life": 4}
    content = {
        "link": sent["link"],
        "wrapped link": f"Try it: https://example.org/{sent['link'][:60]}\r\n{sent['link'][60:]}.\n",
        "file": client.post("/page/sending/file", json={"game": "dungeon", "options": options}).content,
    }[form]
    client.delete(f"/page/packs/dungeon/{pack}")
    preview = client.post("/page/sending/preview", content=content).json()
    assert (preview["name"], set(preview["contents"]["added"]), len(preview["settings"])) == (
        "Mine",
        {"rat", "tide"},
        1,
    )
    assert (kept(client), client.get("/page/presets/dungeon").json()["presets"]) == ([], [])
    assert client.post("/page/sending/accept", content=content).json()["options"] == options
    assert client.get("/page/workshop/dungeon", params={"pack": pack}).json() == MINE
    assert client.get("/page/presets/dungeon").json()["presets"] == [{"name": "Mine", "options": options}]


def test_a_draft_and_a_file_with_many_pictures_are_not_too_large_to_send_in(client):
    rat = RAT | {"picture": f"data:image/png;base64,{b64encode(DOT + bytes(20_000)).decode()}"}
    data = ADD_ON | {"monsters": {f"rat-{number}": rat for number in range(10)}}
    assert ask(client, "workshop/dungeon", data=data)["faults"] == []
    sent = {"game": "dungeon", "options": {"pack": keep(client, data)["pack"]}}
    content = client.post("/page/sending/file", json=sent).content
    assert len(client.post("/page/sending/preview", content=content).json()["contents"]["added"]) == 10


def test_a_small_add_on_fits_a_code_and_a_whole_box_only_a_file(client):
    assert link_to(client, MINE)["code"].startswith("data:image/")
    assert link_to(client, standard_data(find_box("dungeon")) | {"name": {"en": "All"}})["link"] is None


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (link_of({"game": "dungeon", "packs": ["standard", MINE]})[:-9], "cut off"),
        (link_of({"game": "dungeon"}, version=2), "newer Lonetable"),
        ('{"format": "lonetable-rules", "version": 2, "rules": []}', "newer Lonetable"),
        ('{"format": "lonetable-rules", "version": 1, "ga', "cut off"),
        (link_of(b" " * 300_000), "more than 200 KB"),
        (link_of(b"[" * 100_000), "cut off"),
        ("https://example.org/", "not a link or a file"),
        (link_of({"game": "dungeon", "packs": ["../mine.toml"]}), '"packs"'),
        (link_of({"game": "dungeon", "options": {"pack": "mine.toml"}}), "pack"),
        (link_of({"game": "dungeon", "options": {"life": 0}}), "from 1 to"),
        (link_of({"game": "dungeon", "packs": ["standard", ADD_ON | {"monsters": {"rat": {}}}]}), "monsters.rat"),
        (link_of({"game": "dead-and-alive", "packs": ["standard", MINE]}), "dungeon"),
    ],
    ids=range(12),
)
@pytest.mark.parametrize("route", ["preview", "accept"])
def test_a_faulty_link_or_file_says_what_is_wrong_and_nothing_is_kept(client, route, content, told):
    answer = client.post(f"/page/sending/{route}", content=content)
    assert (refused(answer), told in answer.text.replace("\\", ""), kept(client)) == (422, True, []), answer.text
