"""Packs Python code for the site: the standard library, the third-party parts and Lonetable's own."""

import io
import json
import pickle
import zlib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

import lonetable
from lonetable.common.wording import PARSED, read_resources
from lonetable.site.bytecode import Compiler, Files
from lonetable.site.fetching import PINS

SOURCE = Path(lonetable.__file__).parent
PROTOCOL = 5
BUILT = ["*__pycache__/*", "*.so", "*.pyd", ".*", "*/.*"]
# The page fetches a board's code itself, though the printouts need its art.
NOT_IN_A_BROWSER = [
    *(f"{folder}/*" for folder in ("cli", "conformance", "page", "server", "site", "kit/terminal")),
    *("__main__.py", "kit/testing.py", "adapters/*worker*.py", "adapters/process_jobs.py"),
    *(f"games/*/{name}" for name in ("terminal/*", "terminal.py", "board/*.js", "board/*.css")),
    *(f"games/{game.name}/odds.py" for game in (SOURCE / "games").iterdir()),  # a `*` would also match in subfolders
    *("games/*/text/*/board/*", "games/*/text/*/terminal/*"),
]
EVEN_SO = ["games/*/board/board.js", "games/*/board/theme.css"]  # the first tells that a game has a board
PRINTER = "lonetable.printing.document"  # importing it fetches the art, which the boards have their own copy of
FOR_PRINTING = [f"{PRINTER.replace('.', '/')}.pyc", "lonetable/games/*.svg"]


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def read_folder(folder: Path, unused: Iterable[str] = (), used: Iterable[str] = ()) -> Files:
    """Read the files below a folder, but for those that match `unused` and not `used`."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: paths[name].read_bytes() for name in sorted(paths) if matches(name, used) or not matches(name, unused)
    }


def packed(contents: Files) -> bytes:
    """Make a part as `page/site/python.js` reads it: a line of JSON with each file's size, and then the files."""
    names = sorted(contents)
    sizes = json.dumps([[name, len(contents[name])] for name in names])
    return zlib.compress(b"".join([f"{sizes}\n".encode(), *(contents[name] for name in names)]))


def standard_library(pyodide: Path, compiler: Compiler) -> bytes:
    """Make Pyodide's zip file of bytecode. It is compressed whole, which is smaller than file by file."""
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        used = [name for name in names if not matches(name, PINS["unused_modules"])]
        sources = {name: archive.read(name) for name in used}
    written = io.BytesIO()
    with ZipFile(written, "w") as archive:
        for name, content in sorted(compiler.compiled(sources, strips=True).items()):
            archive.writestr(ZipInfo(name), content)  # with no date, so that each build is the same
    return zlib.compress(written.getvalue())


def parsed_messages(contents: Files) -> Files:
    """Replace each folder's Fluent files by their syntax trees."""
    folders = {name.rpartition("/")[0] for name in contents if name.endswith(".ftl")}
    parsed = {f"{folder}/{PARSED}": pickle.dumps(read_resources(SOURCE / folder), PROTOCOL) for folder in folders}
    return {name: content for name, content in contents.items() if not name.endswith(".ftl")} | parsed


def third_party(folder: Path, part: dict[str, Any], compiler: Compiler) -> bytes:
    unused = [*PINS["unused"], "*.dist-info/*", *part.get("unused", [])]
    return packed(compiler.compiled(read_folder(folder, unused, part.get("used", [])), part.get("strips", False)))


def own_code(added: Files, compiler: Compiler) -> tuple[bytes, bytes]:
    """Make the part that is loaded at the start, and the one with the printouts' art."""
    contents = parsed_messages(read_folder(SOURCE, BUILT + NOT_IN_A_BROWSER, EVEN_SO)) | added
    compiled = compiler.compiled({f"lonetable/{name}": content for name, content in contents.items()})
    late = {name: compiled.pop(name) for name in list(compiled) if matches(name, FOR_PRINTING)}
    return packed(compiled), packed(late)
