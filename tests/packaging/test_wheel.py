"""The real wheel, built from the sdist and run from another folder."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import httpx2
import pytest

from lonetable.catalog import all_boxes
from support.depth import VARIABLE, by_depth

ROOT = Path(__file__).parents[2]
TRANSCRIPT = Path(__file__).with_name("transcript.py")
TESTS_OF_COMPILED_CODE = ["core", "bots", "games"]


@pytest.fixture
def command(compiled):
    return shutil.which("lonetable", path=compiled.site / "bin")


def test_the_wheel_holds_every_file_of_the_package(compiled):
    source = compiled.tree.root / "src"
    files = {path.relative_to(source).as_posix() for path in source.glob("lonetable/**/*") if path.is_file()}
    assert {name for name in files if "__pycache__" not in name} <= compiled.tree.packed()


def test_the_sdist_holds_all_that_the_checks_need(compiled):
    root = compiled.tree.root
    (sdist,) = root.glob("dist/*.tar.gz")
    with tarfile.open(sdist) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}
    folders = ("benchmarks", "docs", "examples", "scripts", "tests")
    needed = [path for folder in folders for path in (root / folder).rglob("*") if path.is_file()]
    needed += [path for pattern in ("*.md", "*.py", "*.js", "*.json", ".npmrc") for path in root.glob(pattern)]
    assert {path.relative_to(root).as_posix() for path in needed} - packed == set()


def test_the_core_the_loop_and_every_game_are_compiled(compiled):
    modules = compiled.tree.compiled()
    assert {"core/state", "core/steps", "bots/playout"} <= modules
    for box in all_boxes().values():
        for hot in (box.game, *box.bots.values()):
            assert hot.__module__.removeprefix("lonetable.").replace(".", "/") in modules


def test_the_version_says_that_it_is_compiled(compiled, command):
    assert "compiled" in compiled.run(command, "--version", env=compiled.environment | {"LC_ALL": "C", "LANGUAGE": ""})


def test_both_builds_play_the_same_games_and_refuse_the_same_things(compiled):
    build, *lines = compiled.run(sys.executable, "-X", "utf8", TRANSCRIPT).splitlines()
    source = os.environ | {"PYTHONPATH": str(compiled.tree.root / "src")}
    other_build, *other_lines = compiled.run(sys.executable, "-X", "utf8", TRANSCRIPT, env=source).splitlines()
    assert (build, other_build) == ("compiled", "plain")
    heading = ""
    for line, other_line in zip(lines, other_lines, strict=True):
        heading = line if line.startswith("#") else heading
        assert line == other_line, heading


def test_the_tests_of_the_core_and_the_games_pass_compiled(compiled):
    """The toy game is among them, so plain Python is shown to extend the compiled classes."""
    folders = [ROOT / "tests" / name for name in TESTS_OF_COMPILED_CODE]
    env = compiled.environment | {VARIABLE: by_depth(brief="brief", usual="brief", full="full")}
    compiled.run(sys.executable, "-m", "pytest", "--quiet", "-p", "no:cacheprovider", *folders, cwd=ROOT, env=env)


@pytest.mark.parametrize("game", all_boxes())
def test_the_command_plays_in_another_folder(compiled, command, game):
    result = json.loads(compiled.run(command, "simulate", game, "--bot", "random", "--games", "3", "--json"))
    assert result["games"] == 3
    assert re.search("[а-я]", compiled.run(command, "rules", game, "--lang", "ru", env=in_utf8(compiled)))


def in_utf8(compiled):
    return compiled.environment | {"PYTHONUTF8": "1"}


def test_the_command_serves_the_page_and_a_game_in_another_folder(compiled, command, tmp_path):
    serve = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, cwd=tmp_path, env=in_utf8(compiled), stdout=subprocess.PIPE) as server:
        try:
            address = next(filter(None, (re.search(rb"http://127\.0\.0\.1:\d+", line) for line in server.stdout)))
            with httpx2.Client(base_url=address[0].decode(), trust_env=False, timeout=60) as client:
                linked = re.findall(r'"(/?static/[^"]+)"', client.get("/").text)
                assert {client.get(path).status_code for path in linked} == {200}
                assert play_to_the_end(client, "dead-and-alive")["reason"]
        finally:
            server.terminate()


def play_to_the_end(client, game):
    started = client.post("/api/games", json={"game": game}).json()
    path, token = f"/api/games/{started['id']}", {"Authorization": f"Bearer {started['tokens'][0]}"}
    sight = client.get(path, headers=token).json()
    while sight["outcome"] is None:
        action = {"revision": sight["revision"], "action": sight["actions"][0]}
        sight = client.post(f"{path}/actions", json=action, headers=token).json()
    return sight["outcome"]
