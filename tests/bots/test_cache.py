import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from lonetable.kit import table_cache as cache
from lonetable.kit.table_cache import CachedTable


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LONETABLE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def fetch(name, builds):
    def parts():
        builds.append(name)
        return [b"abcd", b"efgh"]

    table = CachedTable(name, 8)
    list(table.build(parts))
    assert table.data == b"abcdefgh"
    return table.path


def test_many_who_ask_at_once_build_it_once():
    builds = []
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(fetch, ["one"] * 8, [builds] * 8))) == 1
    assert builds == ["one"]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: b"X" + data[1:]])
def test_a_damaged_table_is_built_again(damage):
    builds = []
    path = fetch("one", builds)
    path.write_bytes(damage(path.read_bytes()))
    fetch("one", builds)
    fetch("one", builds)
    assert builds == ["one", "one"]


def test_one_table_does_not_pass_for_another():
    fetch("one", []).rename(CachedTable("two", 8).path)
    assert not CachedTable("two", 8).open()


def test_the_least_recently_used_table_makes_room(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 40)
    paths = [fetch(name, []) for name in ("one", "two", "three")]
    for age, path in enumerate(paths):
        os.utime(path, (age, age))
    fetch("one", [])
    fetch("four", [])
    assert [path.exists() for path in paths] == [True, False, True]


def test_an_interrupted_build_leaves_no_table_and_frees_the_lock(folder):
    building = CachedTable("one", 8).build(lambda: [b"abcd", b"efgh"])
    assert [next(building), next(building)] == [0, 0.5]
    building.close()
    assert {path.suffix for path in folder.iterdir()} <= {".lock"}
    fetch("one", [])


def test_in_a_browser_it_needs_no_lock_and_keeps_few_tables(folder, monkeypatch):
    monkeypatch.setattr(cache, "is_in_browser", lambda: True)
    monkeypatch.setattr(cache, "MOST_BYTES_IN_BROWSER", 15)
    monkeypatch.setitem(sys.modules, "filelock", None)
    builds = []
    paths = [fetch(name, builds) for name in ("one", "one", "two")]
    assert (builds, list(folder.iterdir())) == (["one", "two"], paths[2:])


def test_where_nothing_can_be_written_the_table_is_held_in_memory(folder):
    folder.write_text("a file in the folder's place")
    assert not fetch("one", []).exists()
