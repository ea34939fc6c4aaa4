"""The routes and the page as one application."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from lonetable import __version__
from lonetable.adapters.sqlite.store import Store
from lonetable.catalog import all_boxes
from lonetable.common.errors import LonetableError
from lonetable.server.guard import Guard
from lonetable.server.hall import Hall
from lonetable.server.refusals import refuse
from lonetable.server.requests import HOST_ONLY
from lonetable.server.routes import (
    adjusting,
    advice,
    api,
    friends,
    lab,
    packs,
    packs_in_play,
    playing,
    printouts,
    replays,
    saved_games,
    saved_gangs,
    saved_presets,
    shelf,
)
from lonetable.server.routes import companions as companion
from lonetable.server.sharing import Sharing

STATIC = Path(__file__).parents[1] / "page"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(store: Store, sharing: Sharing | None = None) -> FastAPI:
    # Windows' registry may call a module text/plain, and browsers then refuse it.
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    # FastAPI's own docs pages load their scripts from the network.
    app = FastAPI(title="Lonetable", version=__version__, docs_url=None, redoc_url=None)
    app.state.hall = Hall(store, sharing)
    app.add_middleware(Guard, sharing=sharing)
    for kind in (LonetableError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, refuse)
    # Each of these routes says for itself whom it admits; tests/web/test_guests.py lists those open to guests.
    for routes in (api, playing, adjusting, advice, friends, saved_games, replays, shelf, packs_in_play):
        app.include_router(routes.router)
    for routes in (lab, packs, printouts, saved_gangs, saved_presets, companion):
        app.include_router(routes.router, dependencies=HOST_ONLY)
    for box in all_boxes().values():
        if (box.folder / "board").is_dir():
            app.mount(f"/static/boards/{box.id}", StaticFiles(directory=box.folder / "board"))
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
