"""Saved games: listing, finding, replaying, exporting, importing and deleting them."""

from lonetable.advice.adviser import has_adviser
from lonetable.app.access import Forbidden, admitted, has_secrets_yet, open_seats, watched_seat
from lonetable.app.application import Call
from lonetable.app.messages.base import Created, Download
from lonetable.app.messages.lists import SavedGameMessage, StoreSummary
from lonetable.app.messages.play import Frame, Replay
from lonetable.app.playing import add_table
from lonetable.app.seat_view import events, frames
from lonetable.app.store import GameDamaged, Listed, ListedSeat, SavedGame
from lonetable.common.errors import LonetableError
from lonetable.common.wording import wording
from lonetable.table.record_files import export_record, import_record

LAST = "last"
MOST_LISTED = 1_000_000


def saved_games(call: Call, most: int = 50) -> list[SavedGameMessage]:
    """List the newest games: up to `most` in progress, and as many finished. No game's code is loaded for it."""
    store, most = call.app.store, min(max(most, 0), MOST_LISTED)
    games = [game for in_progress in (True, False) for game in store.listed(call.lang, in_progress, most)]
    return [
        {
            "id": game.id,
            "game": game.game,
            "summary": game.summary,
            "reason": game.reason,
            "winners": who_won(game, call.lang),
            "steps": game.steps,
            "updated": game.updated,
            "adjusted": game.adjusted,
        }
        for game in sorted(games, key=lambda game: game.updated, reverse=True)
    ]


def who_won(game: Listed, lang: str) -> str:
    say, seats = wording(lang).say, game.seats
    here = [seat for seat in seats if not seat.is_bot and not seat.is_away]

    def name(number: int, seat: ListedSeat) -> str:
        if len(here) == 1 and seat is here[0]:
            return say("winner-you")
        return say("winner-bot", number=number) if seat.is_bot else seat.name or say("winner-seat", number=number)

    if not seats:
        return ""
    winners = [name(number, seat) for number, seat in enumerate(seats, start=1) if seat.has_won]
    if len(seats) == 1 and here:
        return say("winners-you" if winners else "winners-not-you")
    return say("winners", count=len(winners), names=", ".join(winners))


def store_summary(call: Call) -> StoreSummary:
    store = call.app.store
    notice = store.notice.words(call.lang) if store.notice else None
    return {"in_progress": store.count(in_progress=True), "finished": store.count(in_progress=False), "notice": notice}


def find_saved(call: Call, name: str, game: str | None = None, in_progress: bool = False) -> SavedGame:
    """Open a saved game by its id, or the latest one by the name "last"."""
    if name == LAST:
        store = call.app.store
        listed = store.listed(call.lang, True, most=-1) + ([] if in_progress else store.listed(call.lang, False, 1))
        fitting = [saved for saved in listed if game in (None, saved.game)]
        if not fitting:
            raise LonetableError("nothing-to-resume" if in_progress else "nothing-to-replay")
        name = max(fitting, key=lambda saved: saved.updated).id
    with call.app.games.open(name) as saved:
        return saved


def delete_game(call: Call, game_id: str) -> None:
    call.app.games.delete(game_id)


def replay(call: Call, game_id: str, seat: int | None = None) -> Replay:
    with admitted(call, game_id) as (saved, own):
        table, seat = saved.table, watched_seat(saved, own, seat)
        return {
            "game": table.game.id,
            "seats": table.record.seats,
            "seat": seat,
            "open_seats": open_seats(saved, own),
            "options": table.game.options,
            "first": table.record.first,
            "steps": table.steps,
            "events": events(table, seat, call.lang, since=0),
            "outcome": table.narrator(call.lang).outcome(table.state),
            "adjusted": table.record.is_adjusted,
            "advised": has_adviser(table.game),
        }


def replay_frames(call: Call, game_id: str, start: int, stop: int, seat: int | None = None) -> list[Frame]:
    with admitted(call, game_id) as (saved, own):
        return frames(saved.table, watched_seat(saved, own, seat), start, stop)


def download_record(call: Call, game_id: str) -> Download:
    """Export a game. Of a damaged one, the host gets whatever can be read."""
    try:
        with admitted(call, game_id) as (saved, own):
            if has_secrets_yet(saved) and (own is not None or call.app.is_shared or saved.players.has_friends):
                raise Forbidden("secret-record")
            name, text = f"{saved.table.game.id}-{game_id}", export_record(saved.table)
    except GameDamaged:
        if not call.visitor.is_host:
            raise
        name, text = "damaged-game", call.app.store.salvage(game_id)
    return Download(f"{name}.json", "application/json", text.encode())


def upload_record(call: Call, content: bytes) -> Created:
    return {"id": add_table(call, import_record(content)).id}
