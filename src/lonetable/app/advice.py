"""Hints, reviews, and trying a game again from an earlier step."""

from lonetable.advice.adviser import adviser_for
from lonetable.advice.hints import Hint, hint_question, weigh, worded_hint
from lonetable.advice.review import review_record
from lonetable.app.access import admitted, seated, watched_seat
from lonetable.app.application import Call
from lonetable.app.messages.base import Created, Revision
from lonetable.app.messages.play import Retry, ReviewProgress
from lonetable.app.playing import add_table
from lonetable.common.errors import LonetableError
from lonetable.table.record_files import export_record
from lonetable.table.table import Table

PARTS = 1000  # of the progress bar


def hint(call: Call, game_id: str, body: Revision) -> Hint:
    """Advise the seat, and note in the record what it was told."""
    with seated(call, game_id, body.revision) as (saved, seat):
        table = saved.table
        weighing = call.app.jobs.call("moves", weigh, *hint_question(table, seat))
        stays_rough = weighing.is_rough and not call.app.preparations.request(table.game)
        table.record.note_hint(weighing.choices[0][0], weighing.is_rough)
        return worded_hint(table, weighing, call.lang, stays_rough)


def review(call: Call, game_id: str, seat: int | None = None) -> ReviewProgress:
    """Start a review, or report how far it has come. Ask again until it is there."""
    app = call.app
    with admitted(call, game_id) as (saved, own):
        table = finished(saved.table)
        seat = watched_seat(saved, own, seat)
        key = (game_id, table.revision, seat, call.lang)
        if key not in app.reviews:
            arguments = export_record(table), seat, call.lang, adviser_for(table.game).steps
            app.reviews.add(key, app.jobs.start(app.jobs.stream("reviews", review_record, *arguments)))
    app.preparations.poll()  # the review may be waiting for that table
    progress = app.reviews.poll(key)
    done, found = (progress.share, progress.review) if progress else (0, None)
    return {"done": round(PARTS * done), "total": PARTS, "review": found}


def retry(call: Call, game_id: str, body: Retry) -> Created:
    with call.app.games.open(game_id) as saved:
        table = finished(saved.table).branch(body.steps)
    return {"id": add_table(call, table).id}


def finished(table: Table) -> Table:
    """Refuse an unfinished game: its review would be an unmarked hint, and a copy played out would show its cards."""
    if table.state.outcome is None:
        raise LonetableError("not-over")
    return table
