"""Builds happen in copies of the project, so that the tests leave nothing in it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "install", "--quiet"]
NOT_SOURCE = [".git", ".*_cache", ".hypothesis", "*venv", "__pycache__", "*.egg-info", "node_modules", "build", "dist"]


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
    plugins: tuple[Path, ...] = ()

    @property
    def command(self) -> str | None:
        return shutil.which("lonetable", path=self.site / "bin")

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (self.site, *self.plugins))), "PYTHONUTF8": "1"}

    def run(self, *command: object, **how: object) -> str:
        how = {"cwd": self.site.parent, "env": self.environment} | how
        done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", errors="replace", **how)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def copy_project(root: Path) -> Tree:
    shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(*NOT_SOURCE, "failed-games"), dirs_exist_ok=True)
    return Tree(root)


@pytest.fixture
def tree(tmp_path: Path) -> Tree:
    return copy_project(tmp_path / "мои игры")


@pytest.fixture(scope="session")
def compiled(tmp_path_factory: pytest.TempPathFactory) -> Installed:
    """The compiled wheel. Keep the tests that use it in one file, so that only one process compiles."""
    tree = copy_project(tmp_path_factory.mktemp("project"))
    built = tree.build(LONETABLE_COMPILE="always")
    if built.returncode != 0:
        pytest.fail(f"The wheel did not build:\n{built.stdout[-4000:]}", pytrace=False)
    site = tmp_path_factory.mktemp("elsewhere") / "site"
    subprocess.run([*PIP, "--no-index", "--no-deps", "--target", site, tree.wheel], check=True)
    return Installed(tree, site)


@pytest.fixture(scope="session")
def with_twenty(compiled: Installed, tmp_path_factory: pytest.TempPathFactory) -> Installed:
    """The compiled wheel after `pip install ./examples/twenty`."""
    site = tmp_path_factory.mktemp("plugins")
    subprocess.run([*PIP, "--target", site, "./examples/twenty"], cwd=compiled.tree.root, check=True)
    return replace(compiled, plugins=(site,))
