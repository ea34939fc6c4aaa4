"""The page's own routes for what stands on the shelf: the games, their options, their rules and its words."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.catalog import all_boxes, find_box
from lonetable.packs.loading import find_pack, load_game
from lonetable.packs.shelf import STANDARD
from lonetable.server.boxes_shown import describe_box, describe_odds, pack_rules
from lonetable.server.patterns import page_patterns
from lonetable.server.requests import HOST_ONLY, Lang, Setup

router = APIRouter(prefix="/page", include_in_schema=False)


@router.get("/words")
def words(lang: Lang) -> JSONResponse:
    return JSONResponse({"lang": lang, "words": page_patterns(lang)})


@router.get("/catalog", dependencies=HOST_ONLY)
def catalog(lang: Lang) -> JSONResponse:
    return JSONResponse([describe_box(box, lang) for box in all_boxes().values()])


@router.get("/boards")
def boards() -> JSONResponse:
    """The games that the page can show. The rest play only in the terminal."""
    return JSONResponse([box.id for box in all_boxes().values() if (box.folder / "board" / "board.js").is_file()])


@router.post("/setup", dependencies=HOST_ONLY)
def setup(body: Setup, lang: Lang) -> JSONResponse:
    game = load_game(body.game, body.options, files_allowed=False)
    return JSONResponse(
        {"seats": game.seats, "has_rivals": game.has_rivals, "options": game.options, "odds": describe_odds(game, lang)}
    )


@router.get("/rules/{game}", dependencies=HOST_ONLY)
def rules(game: str, lang: Lang, pack: str = STANDARD) -> JSONResponse:
    box = find_box(game)
    return JSONResponse(pack_rules(box, find_pack(box, pack, files_allowed=False), lang))
