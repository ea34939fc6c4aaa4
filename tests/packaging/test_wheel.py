"""The real wheel, built from the sdist and run from another folder, alone and with the example plug-in."""

import json
import os
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

from lonetable.catalog import all_boxes
from support.depth import VARIABLE, by_depth

ROOT = Path(__file__).parents[2]
TRANSCRIPT = Path(__file__).with_name("transcript.py")
PYTEST = [sys.executable, "-m", "pytest", "--quiet", "-p", "no:cacheprovider"]
# The plain layers are here too, since compiled objects refuse some of what plain code does with them.
TESTS_OF_COMPILED_CODE = ["core", "bots", "games", "packs", "table", "advice", "lab", "app", "server", "cli"]


def answer(installed, *arguments):
    return json.loads(installed.run(installed.command, *arguments, "--json"))


def test_the_wheel_holds_every_file_of_the_package(compiled):
    source = compiled.tree.root / "src"
    files = {path.relative_to(source).as_posix() for path in source.glob("lonetable/**/*") if path.is_file()}
    assert {name for name in files if "__pycache__" not in name} <= compiled.tree.packed()


def test_the_wheel_and_so_the_sdist_hold_what_the_site_is_built_from(compiled):
    names = ["site/packages.toml", "site/compile.mjs", "site/licences.html", "page/site/service-worker.js"]
    names += [f"site/icons/{size}.png" for size in (180, 192, 512)]
    assert {f"lonetable/{name}" for name in names} <= compiled.tree.packed()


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


def test_the_version_says_that_it_is_compiled(compiled):
    assert "compiled" in compiled.run(
        compiled.command, "--version", env=compiled.environment | {"LC_ALL": "C", "LANGUAGE": ""}
    )


def test_both_builds_play_the_same_games_and_refuse_the_same_things(compiled):
    build, *lines = compiled.run(sys.executable, "-X", "utf8", TRANSCRIPT).splitlines()
    source = os.environ | {"PYTHONPATH": str(compiled.tree.root / "src")}
    other_build, *other_lines = compiled.run(sys.executable, "-X", "utf8", TRANSCRIPT, env=source).splitlines()
    assert (build, other_build) == ("compiled", "plain")
    heading = ""
    for line, other_line in zip(lines, other_lines, strict=True):
        heading = line if line.startswith("#") else heading
        assert line == other_line, heading


def test_the_tests_of_the_rules_the_commands_and_the_routes_pass_compiled(compiled):
    """The toy game is among them, so plain Python is shown to extend the compiled classes."""
    folders = [ROOT / "tests" / name for name in TESTS_OF_COMPILED_CODE]
    env = compiled.environment | {VARIABLE: by_depth(brief="brief", usual="brief", full="full")}
    compiled.run(*PYTEST, "--numprocesses=2", *folders, cwd=ROOT, env=env)


@pytest.mark.parametrize("game", all_boxes())
def test_the_command_plays_in_another_folder(compiled, game):
    result = answer(compiled, "simulate", game, "--bot", "random", "--games", "3")
    assert result["games"] == 3
    assert re.search("[а-я]", compiled.run(compiled.command, "rules", game, "--lang", "ru"))


@contextmanager
def served(installed):
    serve = [installed.command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        serve, cwd=installed.site.parent, env=installed.environment, stdout=subprocess.PIPE
    ) as server:
        try:
            address = next(filter(None, (re.search(rb"http://127\.0\.0\.1:\d+", line) for line in server.stdout)))
            with httpx2.Client(base_url=address[0].decode(), trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def test_the_command_serves_the_page_and_a_game_in_another_folder(compiled):
    with served(compiled) as client:
        linked = re.findall(r'"(/?static/[^"]+)"', client.get("/").text)
        assert {client.get(path).status_code for path in linked} == {200}
        assert play_to_the_end(client, "dead-and-alive")["reason"]


def play_to_the_end(client, game):
    started = client.post("/api/games", json={"game": game}).json()
    path, token = f"/api/games/{started['id']}", {"Authorization": f"Bearer {started['tokens'][0]}"}
    sight = client.get(path, headers=token).json()
    while sight["outcome"] is None:
        action = {"revision": sight["revision"], "action": sight["actions"][0]}
        sight = client.post(f"{path}/actions", json=action, headers=token).json()
    return sight["outcome"]


def test_installing_a_plugin_lists_it(compiled, with_twenty):
    before, after = (answer(each, "games")["games"] for each in (compiled, with_twenty))
    assert [game["id"] for game in after] == [*(game["id"] for game in before), "twenty"]


def test_a_plugin_is_on_the_home_page_with_its_board(with_twenty):
    board = ROOT / "examples/twenty/lonetable_twenty/board"
    with served(with_twenty) as client:
        assert client.get("/page/catalog?lang=en").json()[-1]["title"] == "Twenty"
        assert "twenty" in client.get("/page/boards").json()
        for name in ("board.js", "board.css", "theme.css", "art/cover.svg"):
            assert client.get(f"/static/boards/twenty/{name}").content == (board / name).read_bytes()
        assert play_to_the_end(client, "twenty")["reason"] in ("made-it", "fell-short")


def test_a_plugins_game_is_played_in_the_terminal_saved_and_resumed(with_twenty, tmp_path):
    record = tmp_path / "game.json"
    with_twenty.run(with_twenty.command, "play", "twenty", "--dice", "real", input="roll 6\ndare\nroll 5\n")
    rest = "dare\nroll 6\ndare\nroll 6\n"
    with_twenty.run(with_twenty.command, "play", "--resume", "last", "--save", record, input=rest)
    replayed = answer(with_twenty, "replay", record)
    assert (replayed["reason"], replayed["view"]["banked"]) == ("made-it", 6 + 5 + 6 + 6)


def test_a_plugins_bots_play_in_the_lab_with_two_jobs(with_twenty):
    def wins(bot, jobs):
        result = answer(with_twenty, "simulate", "twenty", "--bot", bot, "--games", 400, "--seed", 1, "--jobs", jobs)
        assert result["games"] == 400
        return result["wins"][0]

    assert wins("steady", jobs=1) == wins("steady", jobs=2) > wins("random", jobs=2) > 0


def test_a_plugins_own_tests_pass_on_the_compiled_build(with_twenty):
    with_twenty.run(*PYTEST, with_twenty.tree.root / "examples/twenty/tests")
