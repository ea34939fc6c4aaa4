"""Builds the static site for the tests."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

TESTS = Path(__file__).parents[1]
CACHE = TESTS.parent / ".site_cache"  # the fetched packages and the bytecode, from one run to the next


def built_once(factory: pytest.TempPathFactory, name: str, *flags: str, module: str = "lonetable") -> Path:
    """Run `python -m MODULE site`, unless one of this run's processes has. No test may change the folder."""
    base = factory.getbasetemp()
    shared = base.parent if base.name.startswith("popen-") else base
    folder, draft = shared / name, shared / f"{name}.draft"
    with FileLock(shared / f"{name}.lock"):
        if not folder.exists():
            command = [sys.executable, "-m", module, "site", str(draft), *flags]
            folders = {"LONETABLE_CACHE": str(CACHE), "LONETABLE_HOME": str(shared / f"{name}.home")}
            done = subprocess.run(command, cwd=TESTS, env=os.environ | folders, capture_output=True, encoding="utf-8")
            if done.returncode:
                pytest.fail(f"The site could not be built.\n{done.stderr}", pytrace=False)
            draft.rename(folder)
    return folder
