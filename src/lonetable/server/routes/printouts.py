"""The route behind the print button."""

import json

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from lonetable.common.errors import BadOption
from lonetable.kit.options import Choice
from lonetable.packs.loading import load_game
from lonetable.printing.document import POLICY, printout
from lonetable.server.requests import Lang

INK = Choice("ink", "full", ("full", "low"))
# A printout's styles are inline, which the page's own policy forbids. This one allows nothing else.
HEADERS = {"Content-Security-Policy": f"{POLICY}; base-uri 'none'; frame-ancestors 'none'"}

router = APIRouter(prefix="/page", include_in_schema=False)


@router.get("/print/{game}")
def print_game(game: str, lang: Lang, paper: str = "a4", ink: str = "full", options: str = "{}") -> HTMLResponse:
    set_out = load_game(game, read_options(options), files_allowed=False)
    return HTMLResponse(printout(set_out, lang, paper, INK.read(ink) == "low").html, headers=HEADERS)


def read_options(text: str) -> dict[str, object]:
    try:
        options = json.loads(text or "{}")
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise BadOption("bad-request", field="options")
    return options
