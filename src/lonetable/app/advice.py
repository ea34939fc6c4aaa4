"""Hints, reviews, and trying a game again from an earlier step."""

from lonetable.advice.adviser import adviser_for, prepare
from lonetable.advice.hints import Hint, hint_question, weigh, worded_hint
from lonetable.advice.review import review_record
from lonetable.app.access import admitted, seated, watched_seat
from lonetable.app.application import App, Call
from lonetable.app.messages.base import Created, Revision
from lonetable.app.messages.play import Retry, ReviewProgress
from lonetable.app.playing import add_table
from lonetable.common.errors import LonetableError
from lonetable.core.game import Game
from lonetable.table.positions import Rules
from lonetable.table.record_files import export_record
from lonetable.table.table import Table

PARTS = 1000  # of the progress bar


def hint(call: Call, game_id: str, body: Revision) -> Hint:
    """Advise the seat, and note in the record that it asked."""
    with seated(call, game_id, body.revision) as (saved, seat):
        table = saved.table
        weighing = call.app.jobs.call("moves", weigh, *hint_question(table, seat))
        if not weighing.is_prepared:
            prepare_adviser(call.app, table.game)
        table.record.note_hint()
        return worded_hint(table, weighing, call.lang)


def prepare_adviser(app: App, game: Game) -> None:
    """Have the adviser's table built in the background. If that fails, hints merely stay rough."""
    if app.preparation is None or not app.preparation.is_running:  # one at a time, since each takes much memory
        app.preparation = app.jobs.start(app.jobs.stream("tables", prepare, Rules.of(game), adviser_for(game).steps))
    app.preparation.poll()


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
    if app.preparation:  # the review may be waiting for that table
        app.preparation.poll()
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
