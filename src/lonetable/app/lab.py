"""The lab: quick estimates, and experiments that run in the background."""

import sys

from lonetable.app.application import Call
from lonetable.app.lab_questions import experiment_for
from lonetable.app.messages.base import Created, Download, GameWithOptions
from lonetable.app.messages.lab import Estimate, LabBuild, LabProgress, Question, SearchSize
from lonetable.common.intervals import Rate
from lonetable.core.build import is_compiled
from lonetable.lab.batches import Plan
from lonetable.lab.estimate import estimate_words
from lonetable.lab.experiment import Experiment, words
from lonetable.lab.report import report_page
from lonetable.lab.spreadsheet import as_csv
from lonetable.lab.tune import MOST_CANDIDATES, enough_games, usual_margin
from lonetable.lab.varying import Variations
from lonetable.packs.loading import load_game


def lab_build(call: Call) -> LabBuild:
    return {"advice": None if is_compiled() or sys.platform == "emscripten" else words(call.lang).say("lab-plain.page")}


def estimate(call: Call, body: GameWithOptions) -> Estimate:
    game = load_game(body.game, body.options, files_allowed=False)
    plan = Plan.of(game, None, 0)
    rate = call.app.estimate(plan) if "steady" in plan.bots else Rate(0, 0)  # random play says nothing of the odds
    low, high = rate.interval
    return {
        "games": rate.tries,
        "rate": rate.value,
        "low": low,
        "high": high,
        "text": estimate_words(game, rate, call.lang),
    }


def search_size(call: Call, body: Question) -> SearchSize:
    game = load_game(body.game, body.options, files_allowed=False)
    games = body.games or enough_games(game, body.target, usual_margin(body.target))
    return {"count": Variations(game, body.vary).count, "most": MOST_CANDIDATES, "games": games}


def start_lab_run(call: Call, body: Question) -> Created:
    experiment = experiment_for(body, call.lang)
    with call.app.store.lock("lab"):
        return {"id": call.app.lab_runs.start(experiment, call.lang)}


def lab_run(call: Call, run_id: str) -> LabProgress:
    """Report a run's progress. A run that nobody asks after is stopped."""
    return call.app.lab_runs.find(run_id).poll(call.lang)


def stop_lab_run(call: Call, run_id: str) -> LabProgress:
    call.app.lab_runs.find(run_id).job.stop()
    return lab_run(call, run_id)


def lab_report(call: Call, run_id: str) -> Download:
    experiment = call.app.lab_runs.find(run_id).result()
    return download(experiment, report_page(experiment, call.lang), "html")


def lab_csv(call: Call, run_id: str) -> Download:
    experiment = call.app.lab_runs.find(run_id).result()
    rows = experiment.rows(call.lang)
    # Without the byte order mark, Excel reads Russian names in the system's code page.
    return download(experiment, "\ufeff" + (as_csv(rows) if rows else ""), "csv")


def download(experiment: Experiment, text: str, kind: str) -> Download:
    name = f"{experiment.game.id}-{type(experiment).__name__.lower()}-{experiment.seed}.{kind}"
    return Download(name, f"text/{kind}", text.encode())
