"""run.py, once for real and then with its installs only noted down."""

import importlib.util
import json
import os
import runpy
import signal
import subprocess
import sys

import pytest


def run(tree, *arguments, **how):
    command = [sys.executable, tree.root / "run.py", *arguments]
    return subprocess.run(command, cwd=tree.root.parent, capture_output=True, encoding="utf-8", errors="replace", **how)


def test_a_new_user_needs_one_command(tree):
    first = run(tree, "play", "dead-and-alive", "--dice", "real", "--save", "game.json", input="move up\nroll 7\n")
    assert first.returncode == 0, first.stderr
    assert "run.py play --resume" in first.stdout
    assert not list(tree.root.glob("src/**/*.so")), "it waited for a compiler"

    second = run(tree, "replay", "game.json", "--json")
    assert (json.loads(second.stdout)["steps"], second.stderr) == (2, "")
    assert run(tree, "rules", "chess").returncode == 2

    if os.name == "posix":
        serve = [sys.executable, tree.root / "run.py", "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
            try:
                server.stdout.readline()
                server.send_signal(signal.SIGINT)
                assert (server.communicate(timeout=60)[1], server.returncode) == (b"", 0)
            finally:
                server.kill()


def steps_of_install(root, extras="", breaks_off=False):
    """What run.py would run, as "venv" and "pip"."""
    script = runpy.run_path(str(root / "run.py"))
    steps = []

    def set_up(command, mend):
        steps.append(command[2])
        script["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        script["PYTHON"].touch()
        if breaks_off and steps[-1] == "pip":
            raise KeyboardInterrupt

    script["install"].__globals__["set_up"] = set_up
    script["install"](extras)
    return steps


def test_it_installs_once_and_adds_the_checks_tools_when_asked(tree):
    assert steps_of_install(tree.root) == ["venv", "pip"]
    assert steps_of_install(tree.root) == []
    assert steps_of_install(tree.root, "[dev]") == ["pip"]
    assert steps_of_install(tree.root, "[dev]") == steps_of_install(tree.root) == []


def test_it_says_that_it_is_installing_on_stderr_only(tree, capsys):
    steps_of_install(tree.root)
    said = capsys.readouterr()
    assert (said.out, "Installing" in said.err) == ("", True)


def test_it_installs_afresh_when_the_projects_settings_change(tree):
    steps_of_install(tree.root)
    with (tree.root / "pyproject.toml").open("a") as settings:
        settings.write("\n")
    assert steps_of_install(tree.root) == ["venv", "pip"]


def test_it_installs_afresh_in_a_moved_folder(tree):
    steps_of_install(tree.root)
    assert steps_of_install(tree.root.rename(tree.root.with_name("moved"))) == ["venv", "pip"]


def test_it_installs_afresh_after_being_broken_off(tree):
    steps_of_install(tree.root)
    with pytest.raises(KeyboardInterrupt):
        steps_of_install(tree.root, "[dev]", breaks_off=True)
    assert steps_of_install(tree.root) == ["venv", "pip"]


def test_it_names_the_package_that_brings_ensurepip(tree, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        steps_of_install(tree.root)


def test_an_old_python_is_told_so(tree, monkeypatch):
    with monkeypatch.context() as old:
        old.setattr(sys, "version_info", (3, 10, 0))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
            runpy.run_path(str(tree.root / "run.py"))
