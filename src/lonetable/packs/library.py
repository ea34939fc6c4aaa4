"""Packs by id: those that come with a game, and those that the user has imported."""

import json
import re
import tomllib
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from lonetable.common.errors import LonetableError
from lonetable.common.files import why, write_bytes
from lonetable.common.folders import data_folder
from lonetable.common.letters import is_printable, slug
from lonetable.kit.box import Box, PackData
from lonetable.packs.layers import JOINER, is_add_on

STANDARD = "standard"
EXAMPLE = "example"
BOXES = "pack/boxes"  # in a game's folder: its further whole packs
FEATURED = "pack/featured"  # likewise
LONGEST_TITLE = 60


def folder_of(box: Box) -> Path:
    return data_folder() / "packs" / box.id


@cache
def standard_parts(box: Box) -> list[PackData]:
    """Read `pack.toml`, and then any TOML files beside it. Those hold sections that the game gives to every pack."""
    paths = sorted((box.folder / "pack").glob("*.toml"), key=lambda path: (path.name != "pack.toml", path.name))
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]


@cache
def standard_data(box: Box) -> PackData:
    return {name: section for part in standard_parts(box) for name, section in part.items()}


def standard_forms(box: Box) -> list[PackData]:
    """List the data that counts as the standard pack. An older game's lacks the sections that every pack is given."""
    return [standard_data(box), standard_parts(box)[0]] if box.read_pack else [{}]


def example_file(box: Box) -> Path:
    return Path(str(files(box.package) / "pack/example.csv"))


@cache
def our_packs(box: Box) -> list[PackData]:
    """Read the packs that come with a game, unchecked."""
    from lonetable.packs.grids import read_csv
    from lonetable.packs.headers import is_header
    from lonetable.packs.importing import Import

    packs = [standard_data(box)] if box.read_pack else []
    packs += [tomllib.loads(path.read_text(encoding="utf-8")) for path in packs_in(box.folder / BOXES).values()]
    if example_file(box).is_file():
        packs.append(Import([read_csv(example_file(box).read_text(encoding="utf-8-sig"), is_header)], box.id).data)
    return packs


def own_name(box: Box, data: PackData) -> dict[str, str]:
    """Return a pack's name in each language, unless that is only one of ours, left over from an export."""
    name, ours = data.get("name"), [text for pack in our_packs(box) for text in pack.get("name", {}).values()]
    return {lang: text for lang, text in name.items() if text not in ours} if isinstance(name, dict) else {}


def own_packs(box: Box) -> dict[str, Path]:
    return packs_in(folder_of(box))


def packs_in(folder: Path) -> dict[str, Path]:
    found = sorted(folder.glob("*.toml"))
    return {path.stem: path for path in found if re.fullmatch("[a-z0-9-]+", path.stem) and path.stem != STANDARD}


def pack_files(box: Box) -> dict[str, Path]:
    """Map each pack's id to its file. The standard pack is left out: it is read once and cached."""
    return supplied_packs(box) | own_packs(box)


def supplied_packs(box: Box) -> dict[str, Path]:
    """List the packs that can't be deleted: further boxes, the example, and those that a static site was built with."""
    example = box.folder / "pack/example.csv"
    examples = {EXAMPLE: example} if example.is_file() else {}
    return packs_in(box.folder / BOXES) | examples | packs_in(box.folder / FEATURED)


def identified(box: Box, data: PackData, file: str) -> tuple[str, PackData]:
    """Give an imported pack a name and an id. That holds a hash, so a changed pack never overwrites an earlier one."""
    title = "".join(filter(is_printable, Path(file).stem))[:LONGEST_TITLE].strip()
    name = own_name(box, data) or ({"en": title} if title else {})  # else the page could list it only by its id
    data = data | {"name": name} if name else data
    digest = sha256(json.dumps(data).encode()).hexdigest()[:6]
    return f"{slug(name.get('en') or name.get('ru') or '') or 'pack'}-{digest}", data


def playable(box: Box, pack: str, data: PackData) -> str:
    """Return the value of `pack` that plays the one with this id: an add-on is laid over the standard pack."""
    return f"{STANDARD}{JOINER}{pack}" if is_add_on(box, data) else pack


def install_pack(box: Box, data: PackData, file: str) -> str:
    """Save an imported pack and return its id."""
    from lonetable.packs.exporting import pack_file

    pack, data = identified(box, data, file)
    path = folder_of(box) / f"{pack}.toml"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LonetableError("cannot-write", file=str(path), why=why(error)) from None
    write_bytes(path, pack_file(box, data, path.name))
    return pack


def remove_pack(box: Box, pack: str) -> None:
    """Delete an imported pack, if it is still there. Saved games keep their own copy."""
    if path := own_packs(box).get(pack):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise LonetableError("cannot-write", file=str(path), why=why(error)) from None
