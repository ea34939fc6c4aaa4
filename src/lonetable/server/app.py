"""The routes and the page as one application."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from lonetable import __version__
from lonetable.app.application import App
from lonetable.app.jobs import Jobs
from lonetable.app.store import Store
from lonetable.catalog import all_boxes
from lonetable.common.errors import LonetableError
from lonetable.lab.display import style_sheet
from lonetable.server import api, page
from lonetable.server.guard import Guard
from lonetable.server.live_updates import LiveUpdates
from lonetable.server.quick_answers import QuickAnswers
from lonetable.server.refusals import refuse
from lonetable.server.sharing import Sharing

STATIC = Path(__file__).parents[1] / "page"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(store: Store, jobs: Jobs, sharing: Sharing | None = None) -> FastAPI:
    # Windows' registry may call a module text/plain, and browsers then refuse it.
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    # FastAPI's own docs pages load their scripts from the network.
    app = FastAPI(title="Lonetable", version=__version__, docs_url=None, redoc_url=None)
    app.state.sharing, app.state.live_updates = sharing, LiveUpdates()
    app.state.app = App(store, jobs, app.state.live_updates, is_shared=sharing is not None)
    app.state.quick_answers = QuickAnswers(app.state.app)
    app.add_middleware(Guard, sharing=sharing)
    for kind in (LonetableError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, refuse)
    app.include_router(api.router)
    app.include_router(page.router)

    @app.get("/static/lab/findings.css", include_in_schema=False)
    def lab_styles() -> Response:
        return Response(style_sheet(), media_type="text/css")

    for box in all_boxes().values():
        if (box.folder / "board").is_dir():
            app.mount(f"/static/boards/{box.id}", StaticFiles(directory=box.folder / "board"))
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def index() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
