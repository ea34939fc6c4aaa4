from importlib.resources import files

import pytest

import lonetable
from lonetable import BadOption, BadPack, UnknownGame
from lonetable.common.languages import LANGUAGES
from lonetable.packs.loading import has_standard_pack, load_game
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from support.crossings import seen
from support.playing import play

STANDARD = (files("lonetable.games.dead_and_alive") / "pack/pack.toml").read_text(encoding="utf-8")


@pytest.fixture
def pack(tmp_path):
    def changed(old="", new="", encoding="utf-8", newline="\n"):
        assert old in STANDARD
        path = tmp_path / "mine.toml"
        path.write_text(STANDARD.replace(old, new, 1), encoding=encoding, newline=newline)
        return path

    return changed


def test_an_unknown_game_names_the_known_ones():
    with pytest.raises(UnknownGame, match=r'"chess".*dead-and-alive'):
        lonetable.load("chess")


def test_a_pack_file_changes_the_game_and_travels_in_its_record(pack):
    path = pack('"zombies:3", "bat"', '"zombies:9", "bat"')
    record = export_record(Table.open(lonetable.load("dead-and-alive", pack=path)))
    path.unlink()
    table = import_record(record.encode())
    assert not has_standard_pack(table.game)
    assert seen(play(table.state, "move up", "roll 7", "roll 2"), "zombies") == 9


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\r")])
def test_a_pack_is_read_as_any_editor_saves_it(pack, encoding, newline):
    assert has_standard_pack(lonetable.load("dead-and-alive", pack=pack(encoding=encoding, newline=newline)))


def test_a_pack_to_which_an_editor_added_txt_is_still_toml(pack, tmp_path):
    assert has_standard_pack(lonetable.load("dead-and-alive", pack=pack().rename(tmp_path / "mine.toml.txt")))


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("[items]", "[items", "not valid TOML"),
        ('game = "dead-and-alive"', "game = “dead-and-alive”", "has curly quotes"),
        ('"warehouse", "grocery"', '"warehouse", «grocery»', "has curly quotes"),
        ('game = "dead-and-alive"', 'game = "dead-and-alive”', "has curly quotes"),
        ('game = "dead-and-alive"', 'game = "a «dead» game" again', "not valid TOML"),
        ('game = "dead-and-alive"', 'game = "chess"', '"chess"'),
        ('game = "dead-and-alive"', "", "game: this field is missing"),
        ("format = 1", "format = 2", "Update Lonetable"),
        ("format = 1", "format = 0", "format: 0 is too low"),
        ('"warehouse", "grocery"', '"grocery"', "buildings: there are too few"),
        ('"warehouse", "grocery"', '"warehouse", "castle"', 'buildings[2]: "castle"'),
        ('"zombies:3", "bat"', '"zombies:3", "bazooka"', 'contents.house[2]: "bazooka"'),
        ('"zombies:3", "bat"', '"zombies:0", "bat"', 'contents.house[1]: "zombies:0"'),
        ("bat = { bonus = 1 }", "bat = { bonsu = 1 }", "items.bat.bonsu: there is no such field"),
        ("bat = { bonus = 1 }", "bat = { bonus = 10 }", "items.bat.bonus: 10 is too high"),
        ("bat = { bonus = 1 }", "bat = { bonus = -1 }", "items.bat.bonus: -1 is too low"),
        ("bat = { bonus = 1 }", 'bat = { bonus = "1" }', "Give a whole number"),
        ("bat = { bonus = 1 }", "bat = { bonus = 2024-01-01 }", "Give a whole number"),
        ("bat = { bonus = 1 }", "bat = 1", "Give a table"),
        ("bat = { bonus = 1 }", 'bat = { bonus = 1, supply = "bat" }', "items.bat.supply"),
        ("bat = { bonus = 1 }", "bat = { gun = true }", "items.bat.bonus: this field is missing"),
        ("bat = { bonus = 1 }", 'bat = { supply = "ammo" }', "items.bat.bonus: this field is missing"),
        ("ammo = {}", "ammo = {}\nfists = {}", "items.fists"),
        ("ammo = {}", "ammo = {}\nempty-bat = {}", "items.empty-bat"),
        ("ammo = {}", 'ammo = {}\n"Big Gun" = {}', '"Big Gun" is not an id'),
        ("ammo = {}", 'ammo = {}\n"gun\\n" = {}', "is not an id"),
        ('["crowbar"] }', '["spoon"] }', 'characters.mechanic.items[1]: "spoon"'),
    ],
)
def test_a_faulty_pack_names_the_file_the_place_and_the_mend(pack, old, new, named):
    with pytest.raises(BadPack) as fault:
        lonetable.load("dead-and-alive", pack=pack(old, new))
    assert "mine.toml" in str(fault.value)
    assert named in str(fault.value)
    assert [len(fault.value.words(lang).splitlines()) for lang in LANGUAGES] == [1, 1]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"", "missing"),
        (b"\x89PNG\0\xff\xfe", "not text"),
        (b"#" * 5_000_001, "larger than"),
        (b"a=" + b"[" * 9999, "levels deep"),
    ],
    ids=["empty", "binary", "huge", "deep"],
)
def test_a_file_that_is_no_pack(tmp_path, data, named):
    (tmp_path / "odd").write_bytes(data)
    with pytest.raises(BadPack, match=named):
        lonetable.load("dead-and-alive", pack=tmp_path / "odd")


def test_a_missing_file_or_a_folder(tmp_path):
    for path in (tmp_path / "none.toml", tmp_path, "~no-such-user/pack.toml"):
        with pytest.raises(BadPack, match="Can't read"):
            lonetable.load("dead-and-alive", pack=path)


def test_where_files_are_not_allowed_only_an_id_will_do(pack):
    assert has_standard_pack(load_game("dead-and-alive", {"pack": "standard"}, files_allowed=False))
    with pytest.raises(BadOption, match="standard"):
        load_game("dead-and-alive", {"pack": str(pack())}, files_allowed=False)
