"""The application plays, hints, reviews and runs the lab with no threads, processes, sockets or FastAPI."""

import json
import subprocess
import sys
from pathlib import Path

import pytest


def bare(task):
    command = [sys.executable, "-m", "app.bare_python", task]
    return subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)


@pytest.mark.parametrize("game", ["dead-and-alive", "dungeon", "dead-mans-hand"])
def test_a_game_is_played_hinted_reviewed_and_simulated(game):
    run = bare(game)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == {
        "hinted": True,
        "thought": game != "dead-and-alive",
        "reviewed": True,
        "lab": "done",
        "report": True,
        "saved": True,
        "games": [game.replace("-", "_")],
    }


@pytest.mark.parametrize(
    "code",
    [
        "import fastapi",
        "import multiprocessing",
        "import threading; threading.Thread().start()",
        "import socket; socket.socket()",
        "import subprocess; subprocess.run([sys.executable, '-V'])",
    ],
)
def test_they_really_are_unavailable(code):
    assert any(words in bare(code).stderr for words in ("unavailable", "None in sys.modules"))
