"""Puts the site together, and writes it to a folder.

index.html, version.json    name the version in use
manifest.json, service-worker.js
app/HASH/                   the page, and `site.json`, which lists all of this version's files
python/                     Pyodide and the parts, each with a hash in its name, so an update fetches only the new
"""

import base64
import hashlib
import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from filelock import FileLock

from lonetable.common.errors import LonetableError
from lonetable.common.files import why, write_bytes
from lonetable.common.folders import cache_folder
from lonetable.packs.exporting import pack_file
from lonetable.packs.library import FEATURED
from lonetable.site.bytecode import Compiler, Files
from lonetable.site.fetching import PINS, fetch_pyodide, fetch_wheels, site_error
from lonetable.site.pages import Featured, manifest, page_files
from lonetable.site.parts import PRINTER, own_code, standard_library, third_party

VERSION = "version.json"
FORMAT = "lonetable-site"
OWN_FOLDERS = ("app", "python")
LATE_ART = "*/art/late-*.svg"  # a board asks for these only when it shows one of their pictures


@dataclass(frozen=True)
class Built:
    version: str
    files: int
    size: int  # in bytes


def build_site(folder: Path, featured: Sequence[Featured], on_stage: Callable[[str], None]) -> Built:
    """Write the site. An earlier one in the folder is replaced, and any other file there is left alone."""
    try:
        check_folder(folder)
        cache = cache_folder() / "site"
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "lock"):
            version, contents = site_files(cache, list(featured), on_stage)
        write_folder(folder, contents)
    except OSError as error:
        raise LonetableError("cannot-write", file=str(error.filename or folder), why=why(error)) from None
    return Built(version, len(contents), sum(map(len, contents.values())))


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise site_error("site-not-a-folder", folder=str(folder))
    is_ours = (folder / VERSION).is_file() and FORMAT.encode() in (folder / VERSION).read_bytes()
    names = ("index.html", VERSION, "manifest.json", "service-worker.js", *OWN_FOLDERS)
    if not is_ours and (taken := [name for name in names if (folder / name).exists()]):
        raise site_error("site-folder-taken", folder=str(folder), name=taken[0])


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in contents)).hexdigest()[:12]


def site_files(cache: Path, featured: list[Featured], on_stage: Callable[[str], None]) -> tuple[str, Files]:
    """Return the version, and every file in the order of writing."""
    on_stage("fetching")
    pyodide = fetch_pyodide(cache)
    packages = {name: fetch_wheels(cache, part["packages"]) for name, part in PINS["parts"].items()}
    on_stage("compiling")
    compiler, python = Compiler(pyodide, cache), {}

    def add(name: str, content: bytes) -> str:
        stem, suffix = name.split(".")
        python[path := f"python/{stem}-{digest(content)}.{suffix}"] = content
        return path

    # Not every host knows that .mjs is JavaScript.
    runtime = {
        "loader": add("pyodide.js", (pyodide / "pyodide.mjs").read_bytes()),
        "module": add("emscripten.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm": add("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "stdlib": add("stdlib.bin", standard_library(pyodide, compiler)),
        "lock": {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
    }
    code, art = own_code(pack_files(featured), compiler)
    parts, late = [add("lonetable.bin", code)], {PRINTER: add("printing.bin", art)}
    for name, part in PINS["parts"].items():
        path = add(f"{name}.bin", third_party(packages[name], part, compiler))
        late |= dict.fromkeys(part.get("modules", []), path)
        parts += [] if "modules" in part else [path]

    page = page_files(featured, packages.values())
    version = digest(*(name.encode() for name in [*python, *page]), *page.values())
    app = f"app/{version}/"
    page["start.html"] = page["start.html"].replace(b'"static/', f'"{app}'.encode())
    contents = python | {app + name: content for name, content in page.items()}
    late_files = {*late.values(), *(path for path in contents if fnmatchcase(path, LATE_ART))}
    listed = [described(path, content, path in late_files) for path, content in contents.items()]
    site = {"app": app, "runtime": runtime, "parts": parts, "late": late, "files": listed}
    return version, contents | {
        f"{app}site.json": json.dumps(site).encode(),
        ".nojekyll": b"",  # or GitHub Pages might leave files out
        "manifest.json": manifest(app),
        "service-worker.js": page["site/service-worker.js"],
        "index.html": page["start.html"],
        VERSION: json.dumps({"format": FORMAT, "app": app}).encode(),
    }


def pack_files(featured: list[Featured]) -> Files:
    """Place each pack in its game's folder."""
    return {
        f"games/{pack.box.folder.name}/{FEATURED}/{pack.id}.toml": pack_file(pack.box, pack.data, f"{pack.id}.toml")
        for pack in featured
    }


def described(path: str, content: bytes, is_late: bool) -> dict[str, object]:
    checksum = base64.b64encode(hashlib.sha256(content).digest()).decode()
    integrity = "" if path.endswith(".html") else f"sha256-{checksum}"  # some hosts add a script to every page
    return {"path": path, "size": len(content), "integrity": integrity} | ({"late": True} if is_late else {})


def write_folder(folder: Path, contents: Files) -> None:
    """Write the new version beside the old, switch to it, and then delete the old."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / VERSION).exists():  # so that a first build that is broken off can be run again
        write_bytes(folder / VERSION, json.dumps({"format": FORMAT}).encode())
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_bytes(folder / name, content)
    current = {"/".join(name.split("/")[:2]) for name in contents}
    for path in [path for own in OWN_FOLDERS for path in (folder / own).iterdir()]:
        if path.relative_to(folder).as_posix() not in current:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
