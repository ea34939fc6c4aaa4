"""When run.py installs, with its installs only noted down."""

import importlib.util
import runpy
import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture
def root(tmp_path):
    folder = tmp_path / "мои игры"
    folder.mkdir()
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[2] / name, folder)
    return folder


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


def test_it_installs_once_and_adds_the_checks_tools_when_asked(root):
    assert steps_of_install(root) == ["venv", "pip"]
    assert steps_of_install(root) == []
    assert steps_of_install(root, "[dev]") == ["pip"]
    assert steps_of_install(root, "[dev]") == steps_of_install(root) == []


def test_it_says_that_it_is_installing_on_stderr_only(root, capsys):
    steps_of_install(root)
    said = capsys.readouterr()
    assert (said.out, "Installing" in said.err) == ("", True)


def test_it_installs_afresh_when_the_projects_settings_change(root):
    steps_of_install(root)
    with (root / "pyproject.toml").open("a") as settings:
        settings.write("\n")
    assert steps_of_install(root) == ["venv", "pip"]


def test_it_installs_afresh_in_a_moved_folder(root):
    steps_of_install(root)
    assert steps_of_install(root.rename(root.with_name("moved"))) == ["venv", "pip"]


def test_it_installs_afresh_after_being_broken_off(root):
    steps_of_install(root)
    with pytest.raises(KeyboardInterrupt):
        steps_of_install(root, "[dev]", breaks_off=True)
    assert steps_of_install(root) == ["venv", "pip"]


def test_it_names_the_package_that_brings_ensurepip(root, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        steps_of_install(root)


def test_an_old_python_is_told_so(root, monkeypatch):
    with monkeypatch.context() as old:
        old.setattr(sys, "version_info", (3, 10, 0))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
            runpy.run_path(str(root / "run.py"))
