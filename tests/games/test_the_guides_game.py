"""The commands of docs/adding-a-game.md, with the game in examples/twenty."""

import io
import re
import sys
from pathlib import Path

import pytest

from lonetable.cli.app import run
from plugins.installing import the_example_installed

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS = re.findall(r"^lonetable (.*)", (DOCS / "adding-a-game.md").read_text(encoding="utf-8"), re.MULTILINE)


@pytest.fixture(autouse=True)
def twenty(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with the_example_installed(tmp_path / "site"):
        yield


@pytest.mark.parametrize(("lang", "ending"), [("en", "You made it"), ("ru", "Получилось")])
def test_it_plays_in_the_terminal_and_replays(lang, ending, monkeypatch, capsys):
    steps = "roll 6\ndare\nroll 1\nroll 5\nbank\nroll 5\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(steps.encode()))))
    assert run(f"{COMMANDS[0]} --dice real --set goal=10 --save game.json --lang {lang}".split()) == 0
    assert run(f"replay game.json --lang {lang}".split()) == 0
    assert capsys.readouterr().out.count(ending) >= 2


@pytest.mark.parametrize("command", COMMANDS[1:])
def test_the_lab_takes_it(command, capsys):
    assert run([*command.split(), "--seed", "1", "--lang", "en"]) == 0
    assert re.search(r"\d%", capsys.readouterr().out)
