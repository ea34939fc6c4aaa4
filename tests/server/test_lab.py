"""The lab's routes, with real workers."""

import csv
import multiprocessing
import sys
import time

import pytest

from lonetable.adapters import process_jobs
from lonetable.app import lab_runs
from lonetable.app.lab_questions import experiment_for
from lonetable.app.messages.lab import Question
from lonetable.lab.compare import Comparison
from support.serving import JOBS, refused

GAME = "dead-and-alive"
PRESETS = f"/page/presets/{GAME}"
ENDLESS = 10**9
HOSTILE = '=1+<b onclick="x">\'); DROP TABLE presets'


@pytest.fixture(autouse=True)
def one_worker(client, monkeypatch):
    monkeypatch.setattr(process_jobs, "cores", lambda: 1)
    yield
    for run in client.app.state.app.lab_runs.runs.values():
        run.job.stop()


def ask(client, route="runs", **question):
    return client.post(f"/page/lab/{route}", json={"game": GAME, "kind": "simulate", "options": {"size": 4}} | question)


def start(client, **question):
    answer = ask(client, **question)
    assert answer.status_code == 201, answer.text
    return f"/page/lab/runs/{answer.json()['id']}"


def watch(client, run, until=lambda progress: progress["state"] != "running"):
    deadline = time.monotonic() + 60
    while not until(progress := client.get(run).json()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return progress


def table(client, run):
    return list(csv.DictReader(client.get(f"{run}/csv").content.decode("utf-8-sig").splitlines()))


def test_a_comparison_is_played_in_workers_and_its_names_stay_text(client, monkeypatch):
    monkeypatch.setattr("lonetable.lab.batches.play_games", None)  # in this process alone
    against = [{"name": HOSTILE, "options": {"size": 4}}]
    run = start(client, kind="compare", options={"size": 4, "lives": 60}, against=against, games=80, seed=3)
    progress = watch(client, run)
    assert (progress["state"], progress["view"]["options"]) == ("done", {"size": 4, "lives": 60})
    rows = [(row["name"], row["games"], row["verdict"]) for row in table(client, run)]
    assert rows == [(f"'{HOSTILE}", "80", ""), ("Lives = 60", "80", "higher")]
    report = client.get(f"{run}/report")
    assert report.headers["content-disposition"] == 'attachment; filename="dead-and-alive-comparison-3.html"'
    assert "&lt;b onclick" in report.text
    assert "<b " not in report.text
    assert "Жизни" in client.get(run, params={"lang": "ru"}).json()["view"]["rules"]


def test_stopping_keeps_what_is_known_and_ends_the_workers(client):
    before = set(multiprocessing.active_children())
    run = start(client, games=ENDLESS)
    assert watch(client, run, lambda progress: progress["view"])["state"] == "running"
    assert [refused(client.get(f"{run}/{kind}")) for kind in ("report", "csv")] == [422, 422]
    assert set(multiprocessing.active_children()) - before
    stopped = client.post(f"{run}/stop").json()
    assert stopped["state"] == "stopped"
    assert set(multiprocessing.active_children()) <= before
    assert 0 < int(table(client, run)[0]["of"]) < ENDLESS
    assert "Stopped early" in client.get(f"{run}/report").text
    assert client.post(f"{run}/stop").json() == stopped


def test_a_run_that_nobody_polls_stops(client, monkeypatch):
    monkeypatch.setattr(lab_runs, "UNWATCHED_SECONDS", 0)
    address = start(client, games=ENDLESS)
    (run,) = client.app.state.app.lab_runs.runs.values()
    run.job.thread.join(60)
    assert client.get(address).json()["state"] == "stopped"


def test_a_new_run_stops_the_oldest_and_only_a_few_are_kept(client, monkeypatch):
    monkeypatch.setattr(lab_runs, "MOST_RUNNING", 1)
    monkeypatch.setattr(lab_runs, "MOST_KEPT", 2)
    first, second, third = (start(client, games=ENDLESS) for _ in range(3))
    assert refused(client.get(first)) == 422
    assert [client.get(run).json()["state"] for run in (second, third)] == ["stopped", "running"]


def test_a_lost_worker_is_told_with_what_was_known(client):
    before = set(multiprocessing.active_children())
    run = start(client, games=ENDLESS)
    watch(client, run, lambda progress: progress["view"])
    (worker,) = set(multiprocessing.active_children()) - before
    worker.terminate()
    progress = watch(client, run)
    assert "stopped short" in progress["trouble"]
    assert "--jobs" not in progress["trouble"]
    assert progress["view"]["findings"]


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"kind": "guess"}, "kind"),
        ({"options": {"luck": 1}}, "luck"),
        ({"options": {"pack": "pack.toml"}}, "pack.toml"),
        ({"report": "report.html"}, "report"),
        ({"bots": ["genius"]}, "genius"),
        ({"games": 0}, "games"),
        ({"seed": -1}, "seed"),
        ({"kind": "compare"}, "2"),
        ({"kind": "compare", "against": [{}] * 12}, "13"),
        ({"kind": "compare", "against": [{}], "seat": 1}, "player 2"),
        ({"kind": "compare", "against": [{"name": "bell\a"}]}, "name"),
        ({"kind": "compare", "against": [{"options": {"pack": "pack.toml"}}]}, "pack.toml"),
        ({"kind": "tune"}, "at least one rule"),
        ({"kind": "tune", "vary": ["pack=pack.toml"]}, "pack"),
        ({"kind": "tune", "vary": ["lives=9..3"]}, "empty"),
        ({"kind": "tune", "vary": ["lives"], "target": 1.5}, "target"),
        ({"kind": "tune", "vary": ["lives", "size", "bag"]}, "11,781"),
    ],
)
def test_bad_input_is_refused_in_a_line_and_starts_nothing(client, question, named):
    answer = ask(client, **question)
    assert refused(answer) == 422
    assert named in answer.json()["detail"]
    assert not client.app.state.app.lab_runs.runs


def test_a_search_tells_its_size_before_it_starts(client):
    question = {"kind": "tune", "vary": ["lives=10..40:5", "survivors"], "target": 0.25}
    tuning = experiment_for(Question(game=GAME, **question), "en")
    assert ask(client, "size", **question).json() == {"count": 14, "most": 5000, "games": tuning.most}


def test_sides_are_named_by_what_sets_them_apart():
    rules = {"character": "swat", "lives": 20}
    against = [{"options": {"character": "swat"}}, {"options": rules, "bots": ["random"]}]
    comparison = experiment_for(Question(game=GAME, kind="compare", options=rules, against=against), "en")
    assert isinstance(comparison, Comparison)
    names = ["As written · Bot: Seasoned", "Lives = 20 · Bot: Random", "Lives = 20 · Bot: Seasoned"]
    assert [side.name for side in comparison.sides] == names


def test_unmeasured_rules_are_estimated_once(client, monkeypatch):
    def estimate(**options):
        return client.post("/page/lab/estimate", json={"game": GAME, "options": options})

    generous = {"size": 4, "lives": 99, "kill_on": 2}
    odds = estimate(**generous).json()
    assert 0.6 < odds["low"] <= odds["rate"] <= odds["high"]
    assert odds["text"].startswith("An estimate")
    assert "±" in odds["text"]
    monkeypatch.setitem(JOBS.pools, "estimates", None)
    assert estimate(**generous).json() == odds
    assert refused(estimate(pack="pack.toml")) == 422


@pytest.mark.parametrize("name", [HOSTILE.replace("=", ""), "../../presets", "__proto__", "Ночь №2 %41?a&c#d"])
def test_a_preset_is_kept_and_deleted_under_any_name(client, name):
    preset = {"name": name, "options": {"lives": 33}}
    assert client.post(PRESETS, json=preset).json()["presets"] == [preset]
    assert client.get("/page/presets/dungeon").json()["presets"] == []
    assert refused(client.post(PRESETS, json=preset | {"options": {"lives": 34}})) == 422
    assert client.delete(PRESETS, params={"name": name}).json()["presets"] == []


@pytest.mark.parametrize(
    "fault",
    [
        *({"name": name} for name in ("", "  ", "x" * 41, "fair", "bell\a", "\u202etxet")),
        {"options": {"lives": 0}},
        {"options": {"pack": "pack.toml"}},
    ],
)
def test_a_bad_preset_is_refused(client, fault):
    assert refused(client.post(PRESETS, json={"name": "Mine", "options": {}} | fault)) == 422
    assert client.get(PRESETS).json()["presets"] == []


@pytest.mark.parametrize("name", ["this:s", "lonetable:load"])
def test_no_route_takes_a_bot_to_import(client, name):
    for answer in (ask(client, bots=[name]), client.post("/api/games", json={"game": GAME, "seats": [name]})):
        assert (refused(answer), answer.json()["error"]) == (422, "unknown-bot")
    assert "this" not in sys.modules
