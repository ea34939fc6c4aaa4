"""The tables that LONETABLE_TABLES=small asks for."""

import subprocess
import sys

import pytest

import lonetable
from lonetable.advice.adviser import method_note
from lonetable.common.errors import LonetableError
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.bots.best.bot import Best
from lonetable.games.dead_and_alive.bots.best.layout import AT_REST, MOVING_ON
from lonetable.games.dead_and_alive.solver.tables import WinTable
from support.crossings import BARE, small_city

HINT = """
import sys, lonetable
from lonetable.advice.hints import hint_question, weigh
from lonetable.table.table import Table

table = Table.open(lonetable.load("dead-and-alive", character="swat", size=4), dice="real")
for step in ("move up", "roll 7", "roll 6"):
    table.act(0, step)
assert all(table.narrator("en").offer(table.state, each)["odds"] for each in table.state.legal())
assert not weigh(*hint_question(table, 0)).is_rough
assert "numpy" not in sys.modules
"""


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    monkeypatch.setenv("LONETABLE_TABLES", "small")


@pytest.mark.parametrize(
    "options",
    [
        *BOX.presets.values(),
        BARE,
        {"size": 20, "lives": 99, "bag": 8},
        {"size": 20, "lives": 1},
        {"size": 4, "lives": 1, "bag": 8, "life_cap": True},
        {"size": 6, "lives": 1, "bag": 2, **BARE},
    ],
)
def test_under_any_rules_it_takes_a_few_megabytes(options):
    table = Best(lonetable.load("dead-and-alive", **options)).table()
    assert table.file.size <= (8_500_000 if options in BOX.presets.values() else 16_000_000)
    assert len(table.layout.kits) <= 3000


def test_its_figure_is_near_the_full_tables():
    game = lonetable.load("dead-and-alive", **BOX.presets["starter"])
    assert Best(game).estimate(game.start(), 0) == pytest.approx(0.521, abs=0.003)


def test_storing_it_compactly_changes_little():
    game = small_city(molotovs=True, bag=2, lives=20, kill_on=5)
    plain, compact = (WinTable(game, 1_000_000, is_small).values() for is_small in (False, True))
    assert compact.layout.starts[-1] < plain.layout.starts[-1] / 2
    for kit in compact.layout.kits[::7]:
        for lives in range(1, 21):
            margin = {"rel": 1e-3} if lives <= 3 else {"abs": 0.01}
            for moment in (MOVING_ON, AT_REST, 1):
                assert compact.at(3, lives, moment, kit) == pytest.approx(plain.at(3, lives, moment, kit), **margin)


def test_only_a_table_that_leaves_nothing_out_is_called_exact():
    narrow, wide = small_city(bag=2), lonetable.load("dead-and-alive", **BARE)
    assert [Best(game).table().layout.is_exact for game in (narrow, wide)] == [True, False]
    assert not Best(narrow).table().layout.is_compact


def test_the_note_says_that_the_table_is_small(monkeypatch):
    narrator = BOX.narrate(small_city(), "en")
    assert "small table" in method_note(narrator, is_exact=False)
    monkeypatch.setenv("LONETABLE_TABLES", "full")
    assert "small table" not in method_note(narrator, is_exact=False)


def test_another_size_is_refused(monkeypatch):
    monkeypatch.setenv("LONETABLE_TABLES", "tiny")
    with pytest.raises(LonetableError, match='"small" or "full", not "tiny"'):
        Best(small_city())


def test_the_buttons_and_a_hint_from_a_finished_table_need_no_numpy():
    Best(lonetable.load("dead-and-alive", character="swat", size=4)).values()
    done = subprocess.run([sys.executable, "-c", HINT], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
