"""Makes a plug-in look installed, to this process and to those that it starts, without running pip."""

import os
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from lonetable import catalog

EXAMPLE = Path(__file__).parents[2] / "examples/twenty"


def write_dist_info(site, name, entry_points):
    folder = site / f"{name.replace('-', '_')}-1.0.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    lines = [f"{game} = {target}\n" for game, target in entry_points.items()]
    (folder / "entry_points.txt").write_text("".join(["[lonetable.games]\n", *lines]))


@contextmanager
def on_the_path(*folders):
    loaded = dict(catalog.LOADED)
    with pytest.MonkeyPatch.context() as patch:
        for folder in folders:
            patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
        catalog.plug_ins.cache_clear()
        try:
            yield
        finally:
            catalog.plug_ins.cache_clear()
            for game in catalog.LOADED.keys() - loaded.keys():
                del catalog.LOADED[game]


@contextmanager
def the_example_installed(site):
    """Under the name and the entry point that its own pyproject.toml gives."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    write_dist_info(site, project["name"], project["entry-points"]["lonetable.games"])
    with on_the_path(site, EXAMPLE):
        yield
