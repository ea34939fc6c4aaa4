"""A rough hint says so, and a review owns up to a hint that was wrong."""

import json

import pytest

import lonetable
from lonetable.advice.hints import Weighing, worded_hint
from lonetable.advice.review import review_game
from lonetable.app import advice
from lonetable.app.application import App, Call
from lonetable.app.jobs import InlineJobs
from lonetable.app.messages.base import Revision
from lonetable.app.open_games import Notifier
from lonetable.catalog import all_boxes
from lonetable.cli.playing.hints import hint_lines
from lonetable.common.terminal import Terminal
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.solver import tables
from lonetable.table.players import Players
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table

SMALL = {"survivors": False, "molotovs": False, "size": 4, "bag": 2, "character": "swat"}


def reviewed(record):
    *_, last = review_game(import_record(record.encode()), 0, "en")
    return last.review


@pytest.mark.parametrize("game", all_boxes())
def test_a_review_says_which_mistakes_were_a_hints(game):
    table, rng = Table.open(lonetable.load(game, **(SMALL if game == "dead-and-alive" else {})), seed=3), Rng(3)
    while table.state.outcome is None and table.steps < 60:
        action = table.box.bot("random", table.game).decide(table.state, rng).text()
        table.record.note_hint(action, is_rough=False)
        table.act(table.awaited, action)
    found = reviewed(export_record(table))
    assert {each["hinted"].partition(",")[0] for each in found["mistakes"]} == {"You followed the hint here"}
    assert "hints that were wrong" in found["verdict"][2]


@pytest.mark.parametrize(
    ("advised", "is_kept", "words"),
    [("drop m16", True, "a rough hint"), ("move up", True, None), ("drop m16", False, "If it advised this")],
    ids=["followed", "ignored", "an older record"],
)
def test_only_a_hint_that_may_have_been_followed_is_blamed(advised, is_kept, words):
    table = Table.open(lonetable.load("dead-and-alive", **SMALL), dice="real")
    table.record.note_hint(advised, is_rough=True)
    table.act(0, "drop m16")
    fields = json.loads(export_record(table))
    found = reviewed(json.dumps({name: value for name, value in fields.items() if is_kept or name != "advice"}))
    (mistake,) = found["mistakes"]
    assert words in mistake["hinted"] if words else mistake["hinted"] is None
    assert ("hints" in " ".join(found["verdict"])) == bool(words)


def test_a_hint_belongs_to_its_position_through_an_undo():
    table = Table.open(lonetable.load("dead-and-alive", **SMALL), dice="real")
    table.act(0, "drop ammo")
    table.record.note_hint("move up", is_rough=False)
    for action, count in (("drop m16", 0), ("drop ammo", 1)):
        table.undo(0)
        table.act(0, action)
        assert len(table.record.advice_at(1)) == count


def test_the_terminal_shows_that_a_hint_is_rough():
    table = Table.open(lonetable.load("dead-and-alive"))
    for is_rough in (False, True):
        hint = worded_hint(table, Weighing([("move up", 0.5, 0)], is_exact=False, is_rough=is_rough), "en")
        assert hint_lines(Terminal("en", "lonetable.cli"), hint, []).plain.startswith("This hint is rough") == is_rough


class ForgetfulJobs(InlineJobs):
    """Loses the tables in its memory after each build, as a worker process does."""

    builds = 0

    def stream(self, queue, function, *arguments):
        self.builds += 1
        try:
            list(function(*arguments))
        finally:
            tables.table_for.cache_clear()
        yield 1.0


@pytest.mark.parametrize("is_writable", [True, False])
def test_the_table_is_built_once_even_if_it_cannot_be_saved(store, tmp_path, monkeypatch, is_writable):
    monkeypatch.setenv("LONETABLE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(tables, "QUICK", 0)
    tables.table_for.cache_clear()
    if not is_writable:
        (tmp_path / "cache").write_text("a file in the folder's place")
    app = App(store, ForgetfulJobs(), Notifier())
    saved = app.games.add(Table.open(lonetable.load("dead-and-alive", size=4)), Players.of(["human"], ()))
    call, body = Call(app).with_token(saved.tokens[0]), Revision(revision=saved.table.revision)
    first, *later = (advice.hint(call, saved.id, body)["warning"] for _ in range(3))
    tables.table_for.cache_clear()
    assert (app.jobs.builds, "rough" in first) == (1, True)
    assert all(each is None if is_writable else "could not be built and saved" in each for each in later)
    assert [each.rough for each in saved.table.record.advice] == ([True, False] if is_writable else [True])
