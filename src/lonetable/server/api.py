"""The public routes, under /api. They are kept for good, so what only the page needs goes under /page."""

from fastapi import APIRouter
from pydantic import Field

from lonetable.app import playing
from lonetable.app.application import Call
from lonetable.app.messages import play
from lonetable.app.routes import GAME, Route
from lonetable.catalog import all_boxes
from lonetable.server.endpoints import add_route
from lonetable.server.requests import TOKEN_NEEDED


class NewGame(play.NewGame):
    game: str = Field(json_schema_extra=lambda schema: schema.update(enum=list(all_boxes())))


class Preview(play.Candidate):
    pass


def start_game(call: Call, body: NewGame) -> play.Started:
    return playing.start(call, body)


def preview(call: Call, game_id: str, body: Preview) -> play.LegalPreview | play.RefusedPreview:
    return playing.preview(call, game_id, body)


# Clients are generated from /openapi.json, so the names of its operations and bodies stay as they are.
router = APIRouter(prefix="/api")
add_route(router, Route("POST", "games", start_game, creates=True))
for name, route in {
    "see_game": Route("GET", GAME, playing.look_publicly, guests=True, is_frequent=True),
    "act": Route("POST", f"{GAME}/actions", playing.act_publicly, guests=True, is_frequent=True),
    "preview": Route("POST", f"{GAME}/preview", preview, guests=True),
}.items():
    add_route(router, route, TOKEN_NEEDED, name=name)
