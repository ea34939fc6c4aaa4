"""The page's own routes for packs. They take a file's bytes or a pack's id, and never a path."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from lonetable.adapters.worker_pool import POLITE, Crew
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadPack
from lonetable.common.files import read_bytes
from lonetable.kit.box import PackData
from lonetable.packs.exporting import pack_file
from lonetable.packs.loading import find_pack
from lonetable.packs.reading import LARGEST_PACK_MB, read_pack
from lonetable.packs.shelf import pack_files, shelve, unshelve
from lonetable.server.packs_shown import listed, report, standard_report
from lonetable.server.requests import Lang

router = APIRouter(prefix="/page/packs", include_in_schema=False)

READERS = Crew(2, niceness=POLITE)  # a large file takes seconds, and so do the trial games
FileName = Annotated[str, Query(max_length=255)]  # only for its extension, and to be quoted


@router.get("")
def list_packs(lang: Lang) -> JSONResponse:
    return JSONResponse({box.id: listed(box, lang) for box in all_boxes().values()})


@router.post("/check")
async def check_file(request: Request, file: FileName, lang: Lang) -> JSONResponse:
    return JSONResponse(await run_in_threadpool(READERS.call, report, file, await request.body(), lang))


@router.post("", status_code=201)
async def keep_file(request: Request, file: FileName) -> JSONResponse:
    return JSONResponse(await run_in_threadpool(keep, file, await request.body()), 201)


def keep(file: str, content: bytes) -> dict[str, str]:
    game, data = READERS.call(sound_pack, file, content)
    return {"game": game, "id": shelve(find_box(game), data, file)}


def sound_pack(file: str, content: bytes) -> tuple[str, PackData]:
    box, data = read_pack(file, content).sound()
    return box.id, data


@router.get("/{game}/{pack}")
def see_pack(game: str, pack: str, lang: Lang) -> JSONResponse:
    box = find_box(game)
    if path := pack_files(box).get(pack):
        return JSONResponse(READERS.call(report, path.name, read_bytes(path, LARGEST_PACK_MB, BadPack), lang, box.id))
    find_pack(box, pack, files_allowed=False)  # refuses all but the standard one
    return JSONResponse(standard_report(box.id, lang))


@router.get("/{game}/{pack}/{kind}")
def download(game: str, pack: str, kind: Literal["xlsx", "csv", "toml"], lang: Lang) -> Response:
    box = find_box(game)
    data, name = find_pack(box, pack, files_allowed=False), f"{box.id}-{pack}.{kind}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    content = READERS.call(exported, box.id, data, name, lang)
    return Response(content, media_type="application/octet-stream", headers=headers)


def exported(game: str, data: PackData, name: str, lang: str) -> bytes:
    return pack_file(find_box(game), data, name, lang)


@router.delete("/{game}/{pack}")
def delete_pack(game: str, pack: str) -> Response:
    unshelve(find_box(game), pack)
    return Response(status_code=204)
