"""The page's own routes for saved presets. Each answers with all of the game's."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.adapters.sqlite.presets import LONGEST_NAME, delete_preset, list_presets, save_preset
from lonetable.catalog import find_box
from lonetable.server.requests import Body, TheHall

router = APIRouter(prefix="/page/presets", include_in_schema=False)


class Preset(Body):
    name: str
    options: dict[str, Any]


@router.get("/{game}")
def saved_presets(game: str, hall: TheHall) -> JSONResponse:
    saved = list_presets(hall.store, find_box(game))
    presets = [{"name": name, "options": options} for name, options in saved.items()]
    return JSONResponse({"presets": presets, "longest_name": LONGEST_NAME})


@router.post("/{game}")
def keep_preset(game: str, body: Preset, hall: TheHall) -> JSONResponse:
    save_preset(hall.store, find_box(game), body.name, body.options)
    return saved_presets(game, hall)


@router.delete("/{game}")
def forget_preset(game: str, name: str, hall: TheHall) -> JSONResponse:
    delete_preset(hall.store, find_box(game), name)
    return saved_presets(game, hall)
