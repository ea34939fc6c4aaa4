"""Fetches the pinned packages with npm and pip, which know the user's mirrors, and keeps them for the next build."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

from lonetable.common.errors import LonetableError

PINS: dict[str, Any] = tomllib.loads((files("lonetable.site") / "packages.toml").read_text(encoding="utf-8"))


def site_error(cause: str, **facts: object) -> LonetableError:
    return LonetableError(cause, **facts).worded_by("lonetable.site")


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise site_error("site-needs-node")


def run(cause: str, program: str, *command: str) -> None:
    """Run a program. If it fails, raise an error that quotes what it said."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", stdin=subprocess.DEVNULL)
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [str(done.returncode)]
        why = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise site_error(cause, program=program, why=why)


def fetched(cache: Path, recipe: list[str], fetch: Callable[[Path], None]) -> Path:
    """Return the folder for this recipe. It gets its name only when it is whole."""
    folder = cache / hashlib.sha256(" ".join(recipe).encode()).hexdigest()[:16]
    if not folder.exists():
        draft = folder.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        fetch(draft)
        draft.rename(folder)
    return folder


def fetch_pyodide(cache: Path) -> Path:
    npm, package = node_program("npm"), f"pyodide@{PINS['pyodide']}"

    def fetch(folder: Path) -> None:
        run("site-fetch", "npm", npm, "install", "--ignore-scripts", "--no-audit", "--prefix", str(folder), package)

    return fetched(cache, [package], fetch) / "node_modules" / "pyodide"


def fetch_wheels(cache: Path, packages: list[str]) -> Path:
    recipe = ["--platform", PINS["platform"], "--python-version", PINS["python"], *packages]
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:", "--no-user"]
    pip.append("--ignore-requires-python")  # an older pip checks that against the Python that runs it
    return fetched(cache, recipe, lambda folder: run("site-fetch", "pip", *pip, "--target", str(folder), *recipe))
