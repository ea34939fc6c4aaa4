"""Compiles Python files to bytecode. That differs between versions, so Pyodide does it, under Node."""

import hashlib
import json
import shutil
from importlib.resources import files
from pathlib import Path

from lonetable.site.fetching import PINS, node_program, run

Files = dict[str, bytes]  # by their paths


class Compiler:
    """Keeps what it has compiled, so that a second build compiles only what has changed."""

    def __init__(self, pyodide: Path, cache: Path) -> None:
        self.pyodide = pyodide
        self.folder = cache / f"bytecode-{PINS['pyodide']}"
        self.sources = self.folder / "sources"

    def compiled(self, contents: Files, strips: bool = False) -> Files:
        """Replace each source by its bytecode. With `strips`, that has no docstrings and no asserts."""
        optimize = 2 if strips else 0
        keys = {
            name: hashlib.sha256(f"{name} {optimize} ".encode() + content).hexdigest()[:24]
            for name, content in contents.items()
            if name.endswith(".py")
        }
        if missing := {name: key for name, key in keys.items() if not (self.folder / f"{key}.pyc").exists()}:
            self.sources.mkdir(parents=True, exist_ok=True)
            for name, key in missing.items():
                (self.sources / f"{key}.py").write_bytes(contents[name])
            (self.sources / "list.json").write_text(
                json.dumps([[key, name, optimize] for name, key in missing.items()])
            )
            script = files("lonetable.site") / "compile.mjs"
            run("site-compile", "node", node_program("node"), str(script), str(self.pyodide), str(self.folder))
            shutil.rmtree(self.sources)
        rest = {name: content for name, content in contents.items() if name not in keys}
        return rest | {f"{name}c": (self.folder / f"{key}.pyc").read_bytes() for name, key in keys.items()}
