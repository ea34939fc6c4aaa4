"""`backup` and `restore`."""

import json
import os
import shutil
import threading
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from lonetable.adapters.sqlite.data_folder import folder_lock
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.table.record_files import export_record, import_record
from support.ambushes import act
from support.records import mid_fight
from support.stores import files_in, sql

PACK = "packs/dungeon/mine.toml"
MANIFEST = "lonetable-backup.json"


def add_game(folder=None):
    with closing(SqliteStore(folder)) as store:
        return store.add(mid_fight())


def ids_in(folder):
    return {game_id for (game_id,) in sql(Path(folder, "games.sqlite3"), "SELECT id FROM games")}


@pytest.fixture
def saved(cli, home):
    """A game that is in b.zip, with a pack."""
    saved = add_game()
    for name in (PACK, "host.key", "cache/solved.table", "server.lock"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(name)
    counts = {"games": 1, "packs": 1, "gangs": 0, "presets": 0, "companions": 0}
    assert cli("backup b.zip --json").json == {"file": "b.zip", **counts}
    return saved


def members():
    with ZipFile("b.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(changed):
    with ZipFile("b.zip", "w") as archive:
        for name, data in changed.items():
            if data is not None:
                archive.writestr(name, data)


def refusal(cli, home, line="restore b.zip"):
    before, result = files_in(home), cli(line)
    assert (result.code, result.err.count("\n"), files_in(home)) == (2, 1, before)
    return result.err


@pytest.mark.usefixtures("saved")
def test_a_backup_holds_no_key_cache_or_lock_and_is_private():
    assert set(members()) == {MANIFEST, "games.sqlite3", PACK}
    assert os.name != "posix" or Path("b.zip").stat().st_mode & 0o077 == 0


def test_a_restore_keeps_what_was_there_and_says_where(cli, home, saved):
    later = add_game()
    (home / PACK).rename(home / "packs/dungeon/later.toml")
    told = cli("restore b.zip --lang ru").out
    (aside,) = home.glob("kept/*")
    assert str(aside) in told
    assert "Партий: 1." in told
    assert (ids_in(home), ids_in(aside)) == ({saved.id}, {saved.id, later.id})
    assert set(files_in(aside)) == {"games.sqlite3", "packs/dungeon/later.toml"}
    assert [(home / name).read_text() for name in (PACK, "host.key")] == [PACK, "host.key"]
    assert Path(cli("restore b.zip --json").json["kept"]) != aside
    with closing(SqliteStore()) as store:
        loaded = store.load(saved.id)
    assert (export_record(loaded.table), loaded.tokens) == (export_record(saved.table), saved.tokens)


def test_a_restore_on_a_new_machine_from_a_backup_that_was_unzipped_and_zipped_again(cli, home, saved):
    shutil.rmtree(home)
    rewrite({f"копия/{name}": data for name, data in members().items()} | {f"__MACOSX/копия/._{MANIFEST}": b"\0"})
    assert cli("restore b.zip --json").json["kept"] is None
    assert ids_in(home) == {saved.id}


def test_a_restore_replaces_a_store_that_cannot_be_opened(cli, home, saved):
    (home / "games.sqlite3").write_text("rubbish " * 100)
    assert "not a Lonetable database" in refusal(cli, home, "backup b.zip --force")
    assert Path(cli("restore b.zip --json").json["kept"], "games.sqlite3").read_text() == "rubbish " * 100
    assert ids_in(home) == {saved.id}


def test_a_backup_made_during_play_is_of_one_moment(cli, home, tmp_path):
    done = threading.Event()

    def play():
        while not done.is_set():
            act(saved.table, "adjust lives 5", "adjust lives 6")
            store.save(saved)

    with folder_lock(home), closing(SqliteStore()) as store:
        saved, player = store.add(mid_fight()), threading.Thread(target=play)
        player.start()
        codes = [cli(f"backup {number}.zip").code for number in range(3)]
        done.set()
        player.join()
    assert codes == [0] * 3
    for number in range(3):
        assert cli(f"restore {number}.zip").code == 0
        with closing(SqliteStore()) as store:
            assert import_record(export_record(store.load(saved.id).table).encode()).steps % 2 == 1


@pytest.mark.usefixtures("saved")
def test_no_restore_beside_a_server_or_a_terminal(cli, home):
    for user in (lambda: folder_lock(home), lambda: closing(SqliteStore())):
        with user():
            result = cli("restore b.zip")
        assert (result.code, "Stop the server" in result.err, (home / "kept").exists()) == (2, True, False)


@pytest.mark.usefixtures("saved")
def test_a_cut_off_or_spoilt_backup_changes_nothing(cli, home):
    whole = Path("b.zip").read_bytes()
    for place in [0, 3, *range(300, len(whole) - 400, len(whole) // 8)]:
        Path("b.zip").write_bytes(whole[:place])
        assert "cut off or damaged" in refusal(cli, home)
    Path("b.zip").write_bytes(whole[:1000] + bytes([whole[1000] ^ 1]) + whole[1001:])
    assert "cut off or damaged" in refusal(cli, home)


@pytest.mark.usefixtures("saved")
def test_a_backup_with_wrong_contents_changes_nothing(cli, home):
    sound = members()
    manifest, store = json.loads(sound[MANIFEST]), sound["games.sqlite3"]
    for change, words in [
        ({MANIFEST: None}, "not a Lonetable backup"),
        ({MANIFEST: "{"}, "damaged"),
        ({MANIFEST: json.dumps(manifest | {"version": 2})}, "newer"),
        ({MANIFEST: json.dumps(manifest | {"files": ["../host.key"]}), "../host.key": "x"}, "damaged"),
        ({PACK: None}, "damaged"),
        ({"games.sqlite3": store[:60] + (99).to_bytes(4) + store[64:]}, "newer"),  # user_version
        ({"games.sqlite3": store[:8192] + bytes(4096) + store[12288:]}, "damaged"),
        ({"games.sqlite3": "rubbish " * 100}, "damaged"),
        ({"games.sqlite3": ""}, "damaged"),
    ]:
        rewrite(sound | change)
        assert words in refusal(cli, home), list(change)


@pytest.mark.usefixtures("saved")
def test_a_restore_that_fails_half_way_puts_everything_back(cli, home, monkeypatch):
    def rename(source, target):
        if source.name == "packs" and target.parent == home and "kept" not in source.parts:
            raise OSError(28, "No space left on device")
        return os.rename(source, target)  # noqa: PTH104

    add_game()
    monkeypatch.setattr(Path, "rename", rename)
    assert "disk is full" in refusal(cli, home)


@pytest.mark.usefixtures("saved")
def test_bad_names(cli, home):
    before = Path("b.zip").read_bytes()
    Path("notes.txt").write_text("notes")
    for line, words in {
        "backup": "lonetable backup FILE",
        "restore": "lonetable restore FILE",
        "backup b.zip": "--force",
        "backup . --force": "is a folder",
        "backup nowhere/b.zip": "no such file",
        "backup home/games.sqlite3 --force": "part of the data",
        "restore missing.zip": "no such file",
        "restore .": "Can't read",
        "restore notes.txt": "not a Lonetable backup",
    }.items():
        assert words in refusal(cli, home, line)
    assert Path("b.zip").read_bytes() == before
    add_game()
    assert cli("backup b.zip --force --json").json["games"] == 2


def test_an_empty_folder_has_nothing_to_back_up(cli, home):
    assert "no games or packs" in refusal(cli, home, "backup b.zip")
    assert not Path("b.zip").exists()


def test_a_damaged_game_is_listed_and_exported_from_the_terminal(cli, home, saved):
    sql(home / "games.sqlite3", "UPDATE games SET snapshot = x'ff', updated = 7, summary = x'ff'")
    listed = cli("games").out
    assert f"{saved.id} {saved.table.game.id} A damaged game" in " ".join(listed.split())  # and no false date
    assert "is damaged" in refusal(cli, home, f"replay {saved.id}")
    assert "All that could be read" in cli("replay last --save left.json").err
    assert cli("replay left.json --json").json["steps"] == saved.table.steps


def test_a_merge_replaces_nothing_and_may_run_beside_a_server(cli, home, saved):
    sql(home / "games.sqlite3", "UPDATE games SET id = 'abc'")
    sql(home / "games.sqlite3", "UPDATE steps SET game = 'abc'")
    with folder_lock(home):
        lines = cli("restore b.zip --merge").out.splitlines()
    assert [line.split(". Gangs")[0] for line in lines] == [
        "Merged b.zip.",
        "Added. Games: 1",
        "Already here. Games: 0",
    ]
    assert ids_in(home) == {"abc", saved.id}
    assert cli("restore b.zip --merge --json").json["games"]["already_here"] == 1
    assert "cut off or damaged" in refusal(cli, home, f"restore {os.devnull} --merge")
