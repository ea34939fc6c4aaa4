"""Makes a plug-in look installed, to this process and to those that it starts, without running pip."""

import os
import shutil
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from lonetable import catalog
from lonetable.app.page_words import page_patterns
from lonetable.common import wording

EXAMPLE = Path(__file__).parents[2] / "examples/twenty"


def write_dist_info(site, name, entry_points):
    folder = site / f"{name.replace('-', '_')}-1.0.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    lines = [f"{game} = {target}\n" for game, target in entry_points.items()]
    (folder / "entry_points.txt").write_text("".join(["[lonetable.games]\n", *lines]))


def write_copy(site, name="pig-game", game="pig", box_id=None, then=""):
    """Write a copy of the example under other names, with more code at the end of its __init__.py."""
    package = Path(shutil.copytree(EXAMPLE / "lonetable_twenty", site / name.replace("-", "_")))
    source = (package / "__init__.py").read_text(encoding="utf-8").replace('id="twenty"', f'id="{box_id or game}"')
    (package / "__init__.py").write_text(f"{source}\nfrom dataclasses import replace\n{then}\n", encoding="utf-8")
    write_dist_info(site, name, {game: f"{package.name}:BOX"})
    return package


@contextmanager
def on_the_path(site, *others):
    """On leaving, forget the games that were found, and the modules and messages that came from `site`."""
    loaded = set(catalog.LOADED)
    with pytest.MonkeyPatch.context() as patch:
        for folder in (site, *others):
            patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
        catalog.installed_plugins.cache_clear()
        page_patterns.cache_clear()
        try:
            yield
        finally:
            catalog.installed_plugins.cache_clear()
            page_patterns.cache_clear()
            for game in catalog.LOADED.keys() - loaded - catalog.own_packages().keys():
                del catalog.LOADED[game]
            copies = {path.parent.name for path in site.glob("*/__init__.py")}
            for module in [module for module in sys.modules if module.partition(".")[0] in copies]:
                del sys.modules[module]
            for cached in (wording.resources, wording.wording, wording.shared_wording) if copies else ():
                cached.cache_clear()


@contextmanager
def the_example_installed(site):
    """Under the name and the entry point that its own pyproject.toml gives."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    if not any(site.glob("lonetable_twenty-*")):
        write_dist_info(site, project["name"], project["entry-points"]["lonetable.games"])
    with on_the_path(site, EXAMPLE):
        yield
