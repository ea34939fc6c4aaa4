"""Builds happen in copies of the project, so that the tests leave nothing in it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
TOP_FILES = ["setup.py", "pyproject.toml", "MANIFEST.in", "README.md", "LICENSE", "run.py"]
NO_COMPILER = "no C compiler or no Python headers"


@dataclass
class Tree:
    """A copy of the project."""

    root: Path

    def build(self, *flags: str, **settings: str) -> subprocess.CompletedProcess[str]:
        """With no flags, an sdist and then a wheel from that."""
        shutil.rmtree(self.root / "dist", ignore_errors=True)
        settings = {"LONETABLE_COMPILE": "auto", "LONETABLE_OPT_LEVEL": "0"} | settings
        command = [sys.executable, "-m", "build", *flags]
        return subprocess.run(
            command,
            cwd=self.root,
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    @property
    def wheel(self) -> Path:
        (wheel,) = self.root.glob("dist/*.whl")
        return wheel

    def packed(self) -> set[str]:
        with ZipFile(self.wheel) as wheel:
            return set(wheel.namelist())

    def compiled(self) -> set[str]:
        """The wheel's compiled modules, as paths under lonetable/ with no suffix."""
        found = {name.partition(".")[0] for name in self.packed() if name.endswith((".so", ".pyd"))}
        return {name.removeprefix("lonetable/") for name in found if not name.endswith("__mypyc")}


@dataclass
class Installed:
    """The project's wheel, installed where it comes before the source on the path."""

    tree: Tree
    site: Path
    build_log: str

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | {"PYTHONPATH": str(self.site)}

    def run(self, *command: object, **how: object) -> str:
        how = {"cwd": self.site.parent, "env": self.environment} | how
        done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", errors="replace", **how)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def copy_project(root: Path) -> Tree:
    shutil.copytree(ROOT / "src", root / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in TOP_FILES:
        shutil.copy(ROOT / name, root)
    return Tree(root)


@pytest.fixture
def tree(tmp_path: Path) -> Tree:
    return copy_project(tmp_path / "мои игры")


@pytest.fixture(scope="session")
def installed(tmp_path_factory: pytest.TempPathFactory) -> Installed:
    """Tests that use it are marked `xdist_group("wheel")`, so that only one worker compiles."""
    tree = copy_project(tmp_path_factory.mktemp("project"))
    built = tree.build(LONETABLE_COMPILE="always" if os.environ.get("CI") else "auto")
    if built.returncode != 0:
        pytest.fail(f"The wheel did not build:\n{built.stdout[-4000:]}", pytrace=False)
    site = tmp_path_factory.mktemp("elsewhere") / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--target", site, tree.wheel], check=True)
    return Installed(tree, site, built.stdout)


@pytest.fixture(scope="session")
def compiled(installed: Installed) -> Installed:
    if NO_COMPILER in installed.build_log:
        pytest.skip(f"THE COMPILED BUILD IS NOT CHECKED: this machine has {NO_COMPILER}")
    assert installed.tree.compiled(), installed.build_log[-4000:]
    return installed
