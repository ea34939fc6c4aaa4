"""The site's back end on CPython, with the page's workers played by the test."""

import json
import secrets
import sqlite3
from contextlib import closing

import pytest

from lonetable.app import thinking
from lonetable.app.jobs import JobPending
from lonetable.browser.backend import Backend
from lonetable.browser.jobs import WebJobs, run_task
from lonetable.packs.loading import load_game
from lonetable.table.table import Table

RIVALS = {"game": "dungeon", "options": {"mode": "versus", "players": 2}, "seats": ["human", "best"]}


class Pool:
    def __init__(self):
        self.waiting, self.cancelled, self.started = {}, [], 0

    def start(self, task, queue, work):
        self.waiting[task] = work
        self.started += 1

    def cancel(self, task):
        self.cancelled.append(task)
        del self.waiting[task]

    def run_next(self, jobs):
        task = min(self.waiting)
        for result in run_task(self.waiting.pop(task)):
            jobs.deliver(task, result)
        jobs.finish(task, False)


class Tab:
    def __init__(self):
        self.pool = Pool()
        self.backend = Backend(self.pool)
        self.token = ""

    def attempt(self, name, **parameters):
        return self.backend.answer(1, name, json.dumps(parameters), None, self.token, "en")

    def ask(self, name, **parameters):
        while (answer := self.attempt(name, **parameters)).awaited:
            self.pool.run_next(self.backend.jobs)
        assert answer.status == 200, answer.text
        return json.loads(answer.text)

    def start(self, **order):
        started = self.ask("start_game", body=order)
        self.id, self.token = started["id"], started["tokens"][0]
        return self.ask("look", game_id=self.id)

    def step(self, seat_view):
        """Let the bot think, or else make the last legal choice."""
        body = {"revision": seat_view["revision"]}
        if seat_view["thinking"] is not None:
            return self.ask("think", game_id=self.id, body=body)
        return self.ask("act", game_id=self.id, body=body | {"action": seat_view["actions"][-1]})


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 7)
    tab = Tab()
    yield tab
    if tab.backend.opened:
        tab.backend.opened[1].close()


def test_a_hint_waits_for_its_worker_and_is_counted_once(tab):
    body = {"revision": tab.start(game="dungeon")["revision"]}
    assert tab.attempt("hint", game_id=tab.id, body=body).awaited == 1
    tab.pool.run_next(tab.backend.jobs)
    assert (tab.ask("hint", game_id=tab.id, body=body)["hints"], tab.pool.started) == (1, 1)


def test_a_hint_is_refused_if_the_game_has_moved_on_meanwhile(tab):
    seat_view = tab.start(game="dungeon")
    asked = json.dumps({"game_id": tab.id, "body": {"revision": seat_view["revision"]}})
    assert tab.backend.answer(2, "hint", asked, None, tab.token, "en").awaited
    tab.step(seat_view)
    tab.pool.run_next(tab.backend.jobs)
    assert tab.backend.answer(2, "hint", asked, None, tab.token, "en").status == 409


def test_a_bot_in_another_worker_plays_the_same_game_and_the_game_is_never_loaded_again(tab, monkeypatch):
    monkeypatch.setattr(thinking, "LONGER", 1)
    seat_view = tab.start(**RIVALS)
    store = tab.backend.opened[1]
    with monkeypatch.context() as patch:
        patch.setattr(store, "load", lambda game_id: pytest.fail("the game was dropped from memory"))
        while tab.pool.started < 6 or seat_view["thinking"] is not None:
            seat_view = tab.step(seat_view)
    played = store.load(tab.id).table
    direct = Table.open(load_game("dungeon", RIVALS["options"]), RIVALS["seats"])
    while direct.steps < played.steps:
        direct.act(0, played.record.entries[direct.steps].action)
    assert [entry.action for entry in direct.record.entries] == [entry.action for entry in played.record.entries]


def test_a_request_that_asks_something_else_at_each_attempt_still_ends():
    pool = Pool()
    jobs = WebJobs(pool)
    with pytest.raises(JobPending):
        jobs.call("moves", abs, -1)
    pool.run_next(jobs)
    jobs.begin_attempt(jobs.calls)
    assert (jobs.call("moves", abs, -2), pool.started) == (2, 1)


def test_a_lost_worker_is_an_error_and_the_next_request_starts_afresh(tab):
    body = {"revision": tab.start(game="dungeon")["revision"]}
    task = tab.attempt("hint", game_id=tab.id, body=body).awaited
    del tab.pool.waiting[task]
    tab.backend.jobs.finish(task, True)
    assert tab.attempt("hint", game_id=tab.id, body=body).status == 503
    assert tab.ask("hint", game_id=tab.id, body=body)["hints"] == 1


def test_a_cancelled_request_cancels_its_task(tab):
    task = tab.attempt("estimate", body={"game": "dungeon"}).awaited
    tab.backend.cancel(1)
    assert tab.pool.cancelled == [task]


@pytest.mark.parametrize(
    "question",
    [
        {"kind": "simulate"},
        {"kind": "compare", "against": [{"options": {"lives": 20}}]},
        {"kind": "tune", "vary": ["lives=10..13"], "target": 0.01},
    ],
    ids=lambda question: question["kind"],
)
def test_the_lab_goes_on_as_its_batches_come_back(tab, question):
    run = tab.ask("start_lab_run", body=question | {"game": "dead-and-alive", "games": 300})["id"]
    assert tab.ask("lab_run", run_id=run)["state"] == "running"
    while tab.pool.waiting:
        tab.pool.run_next(tab.backend.jobs)
    assert tab.ask("lab_run", run_id=run)["state"] == "done"
    assert tab.backend.opened[0].lab_runs.find(run).experiment.games >= 300


def test_stopping_the_lab_cancels_its_batches(tab):
    run = tab.ask("start_lab_run", body={"kind": "simulate", "game": "dead-and-alive"})["id"]
    tab.pool.run_next(tab.backend.jobs)
    assert tab.ask("stop_lab_run", run_id=run)["state"] == "stopped"
    assert (tab.pool.waiting, bool(tab.pool.cancelled)) == ({}, True)


def test_a_review_comes_from_another_worker(tab):
    seat_view = tab.start(game="dead-and-alive", options={"size": 4, "lives": 1})
    while not seat_view["outcome"]:
        seat_view = tab.step(seat_view)
    assert tab.ask("review", game_id=tab.id)["review"] is None
    tab.pool.run_next(tab.backend.jobs)
    assert tab.ask("review", game_id=tab.id)["review"] is not None


def test_other_tabs_are_told_only_of_the_latest_requests_changes(tab):
    seat_view = tab.step(tab.start(game="dungeon"))
    assert json.loads(tab.backend.changes()) == {tab.id: seat_view["revision"]}
    tab.ask("saved_games")
    assert json.loads(tab.backend.changes()) == {}


@pytest.mark.parametrize(
    ("name", "parameters", "field"),
    [("start_game", {"body": {"game": 3}}, "game"), ("saved_games", {"most": "many"}, "most"), ("look", {}, "game_id")],
)
def test_a_bad_request_names_its_field(tab, name, parameters, field):
    answer = tab.attempt(name, **parameters)
    assert (answer.status, field in answer.text) == (422, True)


def test_a_newer_store_is_left_untouched_and_no_file_is_named(tab, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (home / "games.sqlite3").read_bytes()
    answer = tab.attempt("saved_games")
    assert (answer.status, "take the update" in answer.text, "sqlite" in answer.text) == (503, True, False)
    assert (home / "games.sqlite3").read_bytes() == before
