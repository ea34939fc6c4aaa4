"""The page's own routes for hints, reviews and trying again."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.adapters.worker_pool import POLITE, Crew
from lonetable.advice.adviser import adviser_for
from lonetable.advice.hints import give_hint
from lonetable.advice.review import review_record
from lonetable.common.errors import LonetableError
from lonetable.server.hall import check_revision
from lonetable.server.requests import HOST_ONLY, Anyone, Bearer, Body, Lang, Revision, TheHall
from lonetable.server.seats import watched_seat
from lonetable.server.thinking import CREW
from lonetable.table.record_files import export_record
from lonetable.table.table import Table

router = APIRouter(prefix="/page/games", include_in_schema=False)

PARTS = 1000  # of the progress bar
REVIEWERS = Crew(2, niceness=POLITE)  # apart from the bots' workers, so that no move waits for a review


class Retry(Body):
    steps: int


@router.post("/{game_id}/hint")
def hint(game_id: str, body: Revision, hall: TheHall, who: Bearer, lang: Lang) -> JSONResponse:
    with hall.seated(game_id, who) as (saved, seat):
        check_revision(saved, body.revision)
        answer = give_hint(saved.table, seat, lang, CREW)
        hall.save(saved)
        return JSONResponse(answer)


@router.post("/{game_id}/review")
def review(game_id: str, hall: TheHall, who: Anyone, lang: Lang, seat: int | None = None) -> JSONResponse:
    with hall.admitted(game_id, who) as (saved, own):
        table = finished(saved.table)
        seat = watched_seat(saved, own, seat)
        key = (game_id, table.revision, seat, lang)
        if key not in hall.reviews:
            arguments = export_record(table), seat, lang, adviser_for(table.game).steps
            hall.reviews.start(key, partial(REVIEWERS.stream, review_record, *arguments))
    progress = hall.reviews.latest(key)
    done, found = (progress.share, progress.review) if progress else (0, None)
    return JSONResponse({"done": round(PARTS * done), "total": PARTS, "review": found})


@router.post("/{game_id}/retry", status_code=201, dependencies=HOST_ONLY)
def retry(game_id: str, body: Retry, hall: TheHall) -> JSONResponse:
    with hall.at(game_id) as saved:
        table = finished(saved.table).branch(body.steps)
    table.advance(pauses=True)
    return JSONResponse({"id": hall.add(table).id}, 201)


def finished(table: Table) -> Table:
    """Sooner, a review would be a hint that the record doesn't mark, and a copy played out would show hidden cards."""
    if table.state.outcome is None:
        raise LonetableError("not-over")
    return table
