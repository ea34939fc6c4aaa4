"""Installs this tree plain and compiled, runs the timing benchmarks on both, and rewrites docs/figures.md's table.

It needs only Python 3.11 and a C compiler, and builds from a copy.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from page import ROOT, rewrite

HEAD = "| Figure | Build | Value | 95% interval | Samples |\n|---|---|---|---|---|\n"


def install(folder: Path, compiling: str) -> Path:
    """Install this tree in a new environment, and return that environment's Python."""
    shutil.copytree(ROOT / "src", folder / "tree" / "src")
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder / "tree")
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    python = folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    settings = os.environ | {"LONETABLE_COMPILE": compiling, "LONETABLE_OPT_LEVEL": "3"}
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, folder / "tree"], env=settings, check=True)
    return python


def measure(python: Path, script: str) -> list[str]:
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    rows = subprocess.check_output([python, ROOT / "benchmarks" / script], env=settings, text=True)
    print(rows, end="", flush=True)
    return rows.splitlines(keepends=True)


def machine() -> str:
    described = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    load = f" Load average before the run: {os.getloadavg()[0]:.1f}." if hasattr(os, "getloadavg") else ""
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}.{load}"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    hardware, rows = machine(), []
    with TemporaryDirectory() as folder:
        pythons = [install(Path(folder, compiling), compiling) for compiling in ("never", "always")]
        for script in ("startup.py", "action.py", "playout.py"):
            builds = [measure(python, script) for python in pythons]
            rows += [row for pair in zip(*builds, strict=True) for row in pair]
    rewrite("timings", f"Measured on {hardware}\n\n{HEAD}{''.join(rows)}")


if __name__ == "__main__":
    main()
