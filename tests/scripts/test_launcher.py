"""When run.py installs, with its installs only noted down."""

import importlib.util
import os
import runpy
import shutil
import subprocess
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


def launched(root, monkeypatch, *arguments, build="pass"):
    """Run run.py with a script in pip's place, and return the PYTHONPATH that `lonetable` would be started with."""
    script, paths, popen = runpy.run_path(str(root / "run.py"))["main"].__globals__, [], subprocess.Popen
    script["VENV"].mkdir(exist_ok=True)
    script |= {"install": lambda extras: None, "hand_over": lambda command: paths.append(os.environ.get("PYTHONPATH"))}
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", {name: value for name, value in os.environ.items() if name != "PYTHONPATH"})
        patch.setattr(subprocess, "Popen", lambda command, **how: popen([sys.executable, "-c", build], **how))
        script["main"](list(arguments))
    return paths[0] if paths else None


def test_compile_switches_the_clone_until_its_source_changes_or_it_is_undone(root, monkeypatch, capsys):
    (source := root / "src/lonetable").mkdir(parents=True)
    assert launched(root, monkeypatch, "games") is None
    for change in (lambda: (source / "new.py").touch(), lambda: launched(root, monkeypatch, "compile", "--undo")):
        launched(root, monkeypatch, "compile", build="print('running bdist_wheel')")
        assert "2/4 Translating" in capsys.readouterr().err
        assert launched(root, monkeypatch, "games") == str(root / ".run-venv/compiled")
        change()
        assert launched(root, monkeypatch, "games") is None


def test_a_failed_compile_says_why_and_leaves_the_plain_build(root, monkeypatch, capsys):
    launched(root, monkeypatch, "compile", build="raise SystemExit('no C compiler or no Python headers')")
    assert "It needs a C compiler" in capsys.readouterr().out
    assert launched(root, monkeypatch, "games") is None
