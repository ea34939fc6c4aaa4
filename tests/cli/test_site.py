"""What `lonetable site` does before it builds, and how it writes. tests/site has the tests of a built site."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from lonetable.cli.app import run
from lonetable.packs.library import identified
from lonetable.packs.reading import read_pack
from lonetable.site.building import FORMAT, VERSION, check_folder, write_folder
from lonetable.site.fetching import PINS
from lonetable.site.pages import Featured, answers
from support.add_ons import MONSTERS

STAMP = {VERSION: json.dumps({"format": FORMAT}).encode()}


def refusal(capsys, *arguments):
    assert run(["site", *map(str, arguments), "--lang", "en"]) == 2
    return capsys.readouterr().err.splitlines()[-1]


def test_it_needs_a_folder(capsys, tmp_path):
    assert "Name a folder" in refusal(capsys)
    (tmp_path / "file").touch()
    assert "is a file" in refusal(capsys, tmp_path / "file")


@pytest.mark.parametrize("name", ["index.html", "app", "python", VERSION])
def test_someone_elses_files_are_left_untouched(capsys, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert f'"{name}" that is not Lonetable' in refusal(capsys, tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_a_featured_add_on_is_played_over_the_standard_pack():
    box, data = read_pack("rats.csv", MONSTERS).checked()
    (featured,) = json.loads(answers("en", [Featured(box, *identified(box, data, "rats.csv"))]))["featured"]
    assert (featured["name"], featured["pack"].startswith("standard+rats-")) == ("rats", True)


def test_a_faulty_pack_stops_it_before_anything_is_written(capsys, tmp_path):
    (tmp_path / "mine.toml").write_text("game = ")
    assert "mine.toml" in refusal(capsys, tmp_path / "site", "--pack", tmp_path / "mine.toml")
    assert not (tmp_path / "site").exists()


def test_it_says_that_it_needs_node(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js" in refusal(capsys, tmp_path / "site")


def test_a_failed_fetch_is_quoted_and_not_kept(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("LONETABLE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("shutil.which", lambda name: name)
    failed = subprocess.CompletedProcess([], 1, "", "npm warn old\nnpm error code ENOTFOUND\nnpm log")
    monkeypatch.setattr(subprocess, "run", lambda *arguments, **how: failed)
    for _ in range(2):
        assert "npm error code ENOTFOUND. Check the connection" in refusal(capsys, tmp_path / "site")


def test_a_new_version_replaces_the_old_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_folder(tmp_path, {"app/1/a.js": b"1", "python/old.bin": b"", "python/same.bin": b""} | STAMP)
    check_folder(tmp_path)
    write_folder(tmp_path, {"app/2/a.js": b"2", "python/same.bin": b""} | STAMP)
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert found == {"CNAME", "app/2/a.js", "python/same.bin", VERSION}


def test_the_pinned_packages_are_versions_that_the_project_allows():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = dict(pin.split("==") for part in PINS["parts"].values() for pin in part["packages"])
    shared = [needed for needed in map(Requirement, project["dependencies"]) if needed.name in pins]
    assert len(shared) > 5
    assert [needed for needed in shared if not needed.specifier.contains(pins[needed.name], prereleases=True)] == []
