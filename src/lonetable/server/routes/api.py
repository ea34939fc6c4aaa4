"""The public routes, under /api. They are kept for good, so what only the page needs goes under /page."""

from collections.abc import Collection
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from lonetable.adapters.sqlite.presets import find_preset
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import IllegalAction
from lonetable.packs.loading import load_game
from lonetable.server.hall import Hall, check_revision
from lonetable.server.on_the_spot import on_the_spot
from lonetable.server.requests import HOST_ONLY, Bearer, Body, Lang, Revision, TheHall
from lonetable.server.seat_view import QuickJSON, sight
from lonetable.server.thinking import think_aside
from lonetable.table.players import Players
from lonetable.table.record import DICE
from lonetable.table.table import Table

router = APIRouter(prefix="/api/games")


class NewGame(Body):
    game: str = Field(json_schema_extra={"enum": list(all_boxes())})
    options: dict[str, Any] = Field(default_factory=dict)
    preset: str | None = None
    seats: list[str] | None = None
    dice: str = Field("computer", json_schema_extra={"enum": list(DICE)})


class Preview(Body):
    action: str
    revision: int | None = None  # so that the body of an action can be previewed as it is


class Act(Revision):
    action: str


@router.post("", status_code=201, dependencies=HOST_ONLY)
def start_game(body: NewGame, hall: TheHall) -> JSONResponse:
    return open_table(body, hall)


def open_table(body: NewGame, hall: Hall, pauses: bool = False, away: Collection[int] = ()) -> JSONResponse:
    preset = {} if body.preset is None else find_preset(hall.store, find_box(body.game), body.preset, body.options)
    game = load_game(body.game, preset | body.options, files_allowed=False)
    table = Table.open(game, body.seats, body.dice, mind=think_aside, pauses=pauses)
    saved = hall.add(table, Players.of(table.record.seats, away))
    return JSONResponse({"id": saved.id, "tokens": saved.tokens}, 201)


@router.get("/{game_id}")
@on_the_spot
def see_game(game_id: str, hall: TheHall, who: Bearer, lang: Lang, since: int = 0) -> JSONResponse:
    with hall.seated(game_id, who, may_watch=True) as (saved, seat):
        if saved.table.think():  # the page left it in a bot's turn
            hall.save(saved)
        return QuickJSON(sight(saved, seat, lang, since))


@router.post("/{game_id}/actions")
@on_the_spot
def act(game_id: str, body: Act, hall: TheHall, who: Bearer, lang: Lang) -> JSONResponse:
    with hall.seated(game_id, who) as (saved, seat):
        check_revision(saved, body.revision)
        saved.table.act(seat, body.action)
        hall.save(saved)
        return QuickJSON(sight(saved, seat, lang, body.revision))


@router.post("/{game_id}/preview")
def preview(game_id: str, body: Preview, hall: TheHall, who: Bearer, lang: Lang) -> JSONResponse:
    with hall.seated(game_id, who) as (saved, seat):
        table = saved.table
        try:
            action = table.read(seat, body.action)
        except IllegalAction as refusal:
            also = {"also": [fault.words(lang) for fault in refusal.also]} if refusal.also else {}
            return JSONResponse({"legal": False, "error": refusal.cause, "detail": refusal.words(lang), **also})
        return JSONResponse({"legal": True, **table.narrator(lang).preview(table.state, action)})
