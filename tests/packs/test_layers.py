"""Packs laid over one another, and add-ons, which hold only a part of a pack."""

from pathlib import Path

import pytest
import tomli_w

import lonetable
from lonetable import BadOption, BadPack
from lonetable.catalog import find_box
from lonetable.common.languages import LANGUAGES
from lonetable.packs.exporting import FORMATS, pack_file
from lonetable.packs.layers import layers_in, merge
from lonetable.packs.library import install_pack, standard_data
from lonetable.packs.loading import find_pack_or_add_on, has_standard_pack, load_game
from lonetable.packs.reading import read_pack
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from support.add_ons import BIG_RAT, KNIGHT, MONSTERS, SECOND_BOSS
from support.sheets import SMALL, as_csv

DUNGEON = find_box("dungeon")
OURS = standard_data(DUNGEON)
GUARDIAN, BOSS = next(iter(OURS["guardians"])), next(name for name, card in OURS["monsters"].items() if "boss" in card)
OUR_TOWN = standard_data(find_box("dead-mans-hand"))["towns"]["tin-cup"]
ADD_ONS = {
    "dungeon": ("mine.csv", MONSTERS),
    "dead-and-alive": ("mine.csv", "kind,name,items\ncharacter,Nurse,аптечка\n".encode()),
    "dead-mans-hand": ("mine.toml", tomli_w.dumps({"towns": {"ours": OUR_TOWN | {"name": {"en": "Ours"}}}}).encode()),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in {"mine": MONSTERS, "big": BIG_RAT, "knight": KNIGHT, "boss": SECOND_BOSS}.items():
        Path(f"{name}.csv").write_bytes(content)


def dungeon(pack):
    return lonetable.load("dungeon", pack=pack).pack_data


def refusal(pack, error=BadPack):
    with pytest.raises(error) as raised:
        dungeon(pack)
    assert [len(raised.value.words(lang).splitlines()) for lang in LANGUAGES] == [1, 1]
    return str(raised.value)


def test_a_later_id_replaces_an_earlier_one_whole_and_in_its_place():
    kept = install_pack(DUNGEON, read_pack("big.csv", BIG_RAT).data, "big.csv")
    monsters = dungeon(f"standard+mine.csv+{kept}")["monsters"]
    assert list(monsters) == [*OURS["monsters"], "rat", "ghoul"]
    assert (monsters["rat"]["life"], dungeon(f"standard + {kept} + mine.csv")["monsters"]["rat"]["life"]) == (9, 1)
    Path("tame.csv").write_bytes(f"kind,id,name,breed,melee,life\nmonster,{BOSS},Lamb,beast,1,1\n".encode())
    assert "boss" not in dungeon("standard+tame.csv")["monsters"][BOSS]
    assert has_standard_pack(lonetable.load("dungeon", pack="standard+standard"))


@pytest.mark.parametrize("game", ADD_ONS)
def test_an_add_on_is_played_exported_and_carried_by_its_record(game):
    (file, content), box = ADD_ONS[game], find_box(game)
    Path(file).write_bytes(content)
    add_on, loaded = find_pack_or_add_on(box, file), lonetable.load(game, pack=f"standard+{file}")
    assert loaded.pack_data == merge([standard_data(box), add_on]) != standard_data(box)
    for extension in FORMATS:
        assert read_pack(extension, pack_file(box, add_on, f"x{extension}")).checked()[1] == add_on
    with pytest.raises(BadPack, match=rf"is an add-on.*pack=standard\+{file}"):
        lonetable.load(game, pack=file)
    Path(file).unlink()
    assert import_record(export_record(Table.open(loaded)).encode()).game.pack_data == loaded.pack_data


def test_a_plus_in_the_name_of_a_file_that_exists_is_no_joiner():
    Path("c++").mkdir()
    Path("c++/a+b.csv").write_bytes(KNIGHT)
    assert "knight" in dungeon("standard+c++/a+b.csv+mine.csv")["heroes"]
    Path("standard+mine.csv").write_bytes(pack_file(DUNGEON, OURS, "x.csv"))
    assert dungeon("standard+mine.csv") == OURS


def test_parts_may_make_a_whole_pack_between_them_and_name_each_other():
    Path("quests.csv").write_bytes(as_csv([SMALL[0], SMALL[4]]))
    Path("places.csv").write_bytes(as_csv(SMALL[:4]))
    assert list(lonetable.load("dungeon", pack="quests.csv+places.csv", quests=1).pack_data["quests"]) == ["ledger"]
    assert "pack=standard+mine.csv+knight.csv" in refusal("mine.csv+knight.csv")


def test_a_cell_may_call_a_card_beneath_by_its_name():
    room = next(name for name, card in OURS["locations"].items() if card["kind"] == "room")
    names = OURS["locations"][room]["name"]["ru"], OURS["guardians"][GUARDIAN]["name"]["en"]
    rows = [["kind", "name", "type", "rooms", "guardian"], ["quest", "Hunt", "slay", *names]]
    hunt = read_pack("hunt.csv", as_csv(rows)).checked()[1]["quests"]["hunt"]
    assert (hunt["rooms"], hunt["guardian"]) == ([room], GUARDIAN)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (MONSTERS.replace(b"undead", b"undaed"), "odd.csv: row 3, column C (Breed)"),
        (MONSTERS.replace(b"1,3", b"1,many"), "odd.csv: row 3, column F (HP)"),
        (f"kind,id,name,breed,melee,life\nguardian,{BOSS},X,beast,1,1".encode(), "odd.csv: row 2, column B (id)"),
        (b"kind,name,items\ncharacter,Nurse,medkit", 'odd.csv: The pack is for "dead-and-alive"'),
    ],
    ids=["rule", "cell", "id", "game"],
)
def test_a_fault_is_told_in_the_layer_that_has_it(content, told):
    Path("odd.csv").write_bytes(content)
    assert refusal("standard+odd.csv+knight.csv").startswith(told)


def test_a_fault_that_shows_in_the_pack_beneath_says_so():
    (first, _), (second, card), *_ = standard_data(find_box("dead-mans-hand"))["cards"].items()
    Path("odd.toml").write_text(tomli_w.dumps({"cards": {first: card}}), encoding="utf-8")
    with pytest.raises(BadPack, match=f"It does not fit the pack under it, where this goes wrong: cards.{second}"):
        lonetable.load("dead-mans-hand", pack="standard+odd.toml")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("monsters = 3", "monsters:"),
        ("[monstrs.rat]", 'Did you mean "monsters"'),
        ('name = "Mine"\n[monsters]', "name:"),
        ("name = { en = 3 }\n[monsters]", "name.en:"),
        ('add_on = "yes"', "add_on:"),
        ("format = 99\n[monsters]", "Update Lonetable"),
    ],
)
def test_a_faulty_toml_layer_names_its_field(text, told):
    Path("odd.toml").write_text(text)
    assert told in refusal("standard+odd.toml")
    assert told in str(read_pack("odd.toml", text.encode(), "dungeon").faults[0])


def test_a_faulty_section_that_a_later_layer_replaces_does_no_harm():
    Path("odd.toml").write_text("monsters = 3")
    assert list(dungeon("standard+odd.toml+mine.csv")["monsters"]) == ["rat", "ghoul"]


def test_values_that_name_no_layers():
    Path("heading.csv").write_bytes(MONSTERS.splitlines()[0])
    assert "holds nothing" in refusal("standard+heading.csv")
    assert "one side" in refusal("standard+")
    assert "none.csv" in refusal("standard+none.csv")
    assert "more than 100 layers" in refusal("standard+" * 100 + "mine.csv")
    Path("long.toml").write_text("#" * 3_000_000)
    assert "Together" in refusal("standard+long.toml+long.toml")
    with pytest.raises(BadOption, match=r"mine\.csv"):
        load_game("dungeon", {"pack": "standard+mine.csv"}, files_allowed=False)


def test_a_pack_with_every_section_is_an_add_on_only_if_it_says_so():
    data = read_pack("a.csv", as_csv([*SMALL[:2], *SMALL[3:]])).data
    unmarked, marked = (read_pack("a.toml", tomli_w.dumps(data | mark).encode()) for mark in ({}, {"add_on": True}))
    assert (bool(unmarked.faults), unmarked.notes[-1].cause) == (True, "may-be-add-on")
    assert (marked.faults, "add_on" in marked.whole) == ([], False)
    assert read_pack("a.csv", pack_file(DUNGEON, marked.data, "a.csv")).checked()[1] == marked.data


def test_a_bare_renaming_is_not_lost_to_a_spreadsheet():
    box, data = read_pack("a.toml", b'names.axe.en = "Hatchet"', "dead-and-alive").checked()
    with pytest.raises(BadPack, match=r"axe.*toml"):
        pack_file(box, data, "a.csv")


def test_a_merged_pack_has_its_layers_names():
    assert merge([OURS, {"name": {"ru": "Крысы"}}])["name"] == {
        "en": "The Drowned Abbey + Крысы",
        "ru": "Затонувшее аббатство + Крысы",
    }
    assert merge([OURS, {"name": {"en": "x" * 200}}])["name"]["en"] == "x" * 200


@pytest.mark.parametrize("layers", [[], ["big"], ["mine", "big"], ["knight", "mine"]])
def test_the_layers_of_a_merged_pack_are_found_again(layers):
    add_ons = {name: find_pack_or_add_on(DUNGEON, f"{name}.csv") for name in ("mine", "big", "knight")}
    merged = merge([OURS, *(add_ons[name] for name in layers)])
    assert layers_in(merged, {"standard": OURS}, add_ons) == ["standard", *layers]
    assert layers_in(merged, {"standard": OURS}, {}) == (None if layers else ["standard"])
