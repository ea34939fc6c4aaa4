"""A stored game names its pending steps, so those names and the steps' arguments are a file format."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from lonetable.adapters.sqlite.restoring import restore_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.catalog import all_boxes, find_box
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.core.steps import Decision, Step, register_steps
from lonetable.packs.loading import load_game
from lonetable.table.record_files import try_out

FIXTURES = Path(__file__).parents[1] / "fixtures"
# The first release listed these too. They are base classes, and no step was ever of them.
NEVER_SAVED = {"roll-threat", "side-draw"}


def every(name):
    paths = sorted(FIXTURES.glob(f"*/{name}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.parent.name)


def read(path):
    return json.loads(path.read_text("utf-8"))


def subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *subclasses(child))}


@every("steps.json")
def test_no_saved_name_is_lost_without_a_migration(path):
    for game, then in read(path).items():
        lost = set(then["steps"]) - NEVER_SAVED - set(find_box(game).steps)
        assert not lost or find_box(game).revision > then["rules"]


@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
def test_every_kind_of_step_has_a_saved_name(box):
    """A rare step might never come up in a sampled game."""
    own = {kind for kind in subclasses(Step) if kind.__module__.startswith(f"{box.package}.")}
    assert {kind for kind in own if not kind.__subclasses__()} <= set(box.steps.values()) <= own


def test_a_step_is_saved_under_its_registered_name_and_no_other():
    class Renamed(Decision):
        pass

    with pytest.raises(LookupError, match="Renamed has no saved name"):
        Renamed(0).name()
    register_steps({"as-released": Renamed})
    assert Renamed(0).name() == "as-released"
    with pytest.raises(ValueError, match="both 'as-released' and 'other'"):
        register_steps({"other": Renamed})


def test_the_fixtures_stop_at_every_released_kind_of_step():
    for game, stops in read(FIXTURES / "0.1.0-steps/stops.json").items():
        met = {name for stop in stops["games"].values() for name in stop["pending"]} | set(stops["procedures"])
        assert met == set(read(FIXTURES / "0.1.0/steps.json")[game]["steps"]) - NEVER_SAVED


@every("stops.json")
def test_a_game_that_was_stored_at_any_step_plays_on(path, home):
    restore_backup(home, path.with_name("backup.zip"))
    with closing(SqliteStore()) as store:
        for stops in read(path).values():
            for game_id, stop in stops["games"].items():
                table = store.load(game_id).table
                assert [name for name, *_ in take_snapshot(table.state)["pending"]] == stop["pending"]
                assert table.steps == stop["steps"]
                table.act(table.awaited, stop["offered"][-1])
                try_out(table.game, table.state)


@every("stops.json")
def test_a_snapshot_that_was_taken_before_an_automatic_step_plays_on(path):
    written = read(FIXTURES / path.parent.name.removesuffix("-steps") / "steps.json")
    for game_id, stops in read(path).items():
        for name, stop in stops["procedures"].items():
            game = load_game(game_id, stop["options"])
            state = restore_snapshot(game, find_box(game_id).migrate(stop["snapshot"], written[game_id]["rules"]))
            assert state.step.name() == name
            state.settle()
            try_out(game, state)
