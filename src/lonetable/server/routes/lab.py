"""The page's own routes for the lab."""

from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import JSONResponse, Response

from lonetable.adapters.worker_pool import POLITE, Crew
from lonetable.common.intervals import Rate
from lonetable.core.build import is_compiled
from lonetable.lab.batches import Plan
from lonetable.lab.display import style_sheet
from lonetable.lab.estimate import estimate, estimate_words
from lonetable.lab.experiment import Experiment, words
from lonetable.lab.report import report_page
from lonetable.lab.spreadsheet import as_csv
from lonetable.lab.tune import MOST_CANDIDATES, enough_games, usual_margin
from lonetable.lab.varying import Variations
from lonetable.packs.loading import load_game
from lonetable.server.lab_questions import Question
from lonetable.server.lab_runs import LabRun
from lonetable.server.requests import Lang, Setup, TheHall

router = APIRouter(prefix="/page/lab", include_in_schema=False)

ESTIMATORS = Crew(1, niceness=POLITE)
KEPT_ESTIMATES = 256


async def the_run(run_id: str, hall: TheHall) -> LabRun:
    return hall.lab.find(run_id)


TheRun = Annotated[LabRun, Depends(the_run)]


@router.get("/findings.css")
def styles() -> Response:
    return Response(style_sheet(), media_type="text/css")


@router.get("/build")
def build(lang: Lang) -> JSONResponse:
    return JSONResponse({"advice": None if is_compiled() else words(lang).say("lab-plain")})


@router.post("/estimate")
def quick_odds(body: Setup, lang: Lang) -> JSONResponse:
    game = load_game(body.game, body.options, files_allowed=False)
    plan = Plan.of(game, None, 0)
    rate = estimated(plan) if "steady" in plan.bots else Rate(0, 0)  # random play says nothing of a player's odds
    return JSONResponse({"games": rate.tries, **rate.data(), "text": estimate_words(game, rate, lang)})


@lru_cache(maxsize=KEPT_ESTIMATES)
def estimated(plan: Plan) -> Rate:
    return ESTIMATORS.call(estimate, plan)


@router.post("/size")
def search_size(body: Question) -> JSONResponse:
    game = body.load(body.options)
    games = body.games or enough_games(game, body.target, usual_margin(body.target))
    return JSONResponse({"count": Variations(game, body.vary).count, "most": MOST_CANDIDATES, "games": games})


@router.post("/runs", status_code=201)
def start(body: Question, hall: TheHall, lang: Lang) -> JSONResponse:
    return JSONResponse({"id": hall.lab.start(body.experiment(lang), lang)}, 201)


@router.get("/runs/{run_id}")
def look(run: TheRun, lang: Lang) -> JSONResponse:
    return JSONResponse(run.look(lang))


@router.post("/runs/{run_id}/stop")
def stop(run: TheRun, lang: Lang) -> JSONResponse:
    run.stop()
    return look(run, lang)


@router.get("/runs/{run_id}/report")
def report(run: TheRun, lang: Lang) -> Response:
    return download(run.result(), report_page(run.result(), lang), "html")


@router.get("/runs/{run_id}/csv")
def spreadsheet(run: TheRun, lang: Lang) -> Response:
    rows = run.result().rows(lang)
    # Without the mark, Excel reads Russian names in the system's code page.
    return download(run.result(), "\ufeff" + (as_csv(rows) if rows else ""), "csv")


def download(experiment: Experiment, text: str, kind: str) -> Response:
    name = f"{experiment.game.id}-{type(experiment).__name__.lower()}-{experiment.seed}.{kind}"
    return Response(text, media_type=f"text/{kind}", headers={"Content-Disposition": f'attachment; filename="{name}"'})
