"""The benchmarks still run. Their figures are not judged here."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from lonetable.catalog import find_box
from lonetable.lab.odds import known_odds
from lonetable.packs.loading import load_game

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def run(script, *arguments):
    command = [sys.executable, "-m", "support.run_hastily", BENCHMARKS / script, *arguments]
    return subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)


@pytest.mark.parametrize(
    ("script", "flag", "figure"),
    [
        ("action.py", "--actions=5", " ms |"),
        ("crashes.py", "--rounds=3", "| 3 | "),
        ("startup.py", "--runs=1", " s |"),
        ("ladders.py", "--games=1", "| 10 | "),
        ("playout.py", "--runs=1", "steps/s"),
        ("standing_orders.py", "--pairs=2", "| Cost in points of win rate | "),
        ("balance.py", "--games=1", "| `story=feud` | `steady` | 1 |"),
        ("wilds.py", "--games=1", "| `pack=standard+wilds` `variant=boss` | `best` | 1 |"),
    ],
)
def test_a_benchmark_prints_its_figures(script, flag, figure):
    assert figure in run(script, flag)


def test_the_taps_of_a_turn_are_counted():
    assert "| Taps in a turn of the first gunfight, median | " in run("taps.py", "--games=1", "--turns=1")


def test_the_odds_are_written_for_each_preset_with_each_character(tmp_path):
    folder = tmp_path / "lonetable" / "games" / "dead_and_alive"
    folder.mkdir(parents=True)
    run("odds.py", "dead-and-alive", "--games=5", "--jobs=1", f"--source={tmp_path}")
    rows = json.loads((folder / "odds.json").read_text())
    assert len(rows) == 7 * len(find_box("dead-and-alive").presets)
    assert all(known_odds(load_game("dead-and-alive", row["options"])) for row in rows), "run benchmarks/odds.py"
