"""What scripts/check.py does about programs that are missing, with the installs only noted down."""

import os
import runpy
import shutil
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "check.py"


@pytest.fixture
def commands():
    return []


@pytest.fixture
def check(commands, monkeypatch):
    """The script, on a machine that has apt and nothing else."""
    script = runpy.run_path(str(SCRIPT))["main"].__globals__
    script["run"] = lambda *command: commands.append(command) or True
    monkeypatch.setattr(shutil, "which", lambda name: name if name == "apt-get" else None)
    monkeypatch.setattr(os, "environ", {})
    return script


def test_root_gets_node_and_chromium_installed(check, commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    check["install_programs"](check["missing_programs"](needs_browser=True))
    assert commands[-1][:2] + commands[-1][-3:] == ("apt-get", "install", "nodejs", "npm", "chromium")


def test_anyone_else_is_told_the_one_command(check, commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(SystemExit, match=r"Run: sudo apt-get install nodejs npm chromium$"):
        check["prepare"](["tests"])
    assert commands == []
