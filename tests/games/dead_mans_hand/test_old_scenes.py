"""Games that version 0.1 stored keep its rules, so each replays from its first step and plays on."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from lonetable.table.record_files import export_record, import_record

RECORDS = ZipFile(Path(__file__).parents[2] / "fixtures/0.1.0-scenes/records.zip")


@pytest.mark.parametrize("name", RECORDS.namelist())
def test_a_record_replays_with_the_very_events_that_it_holds(name):
    written = json.loads(RECORDS.read(name))
    table = import_record(RECORDS.read(name))
    assert (written["rules"], table.record.first) == (1, 0)
    assert json.loads(export_record(table))["steps"] == written["steps"]


@pytest.mark.parametrize("name", [name for name in RECORDS.namelist() if "unfinished" in name])
def test_an_unfinished_one_plays_on_and_opens_again(name):
    table = import_record(RECORDS.read(name))
    table.advance()
    opened_at = table.steps
    while table.state.outcome is None and table.steps < opened_at + 60:
        table.act(table.awaited, table.choices(table.awaited)[0].text())
    assert table.steps > opened_at
    assert import_record(export_record(table).encode()).state.view(0) == table.state.view(0)
