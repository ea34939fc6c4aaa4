import io
import sys

import pytest

from lonetable.cli.app import run
from plugins.installing import the_example_installed


@pytest.fixture
def site(tmp_path):
    """A folder to install plug-ins in."""
    (tmp_path / "site").mkdir()
    return tmp_path / "site"


@pytest.fixture
def twenty(site):
    with the_example_installed(site):
        yield


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs a command line in an empty folder, and gives its exit code, its output and its lines on stderr."""
    monkeypatch.chdir(tmp_path)

    def run_command(line, typed="", lang="en"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode()))))
        code = run([*line.split(), "--lang", lang])
        out, err = capsys.readouterr()
        return code, out, err.splitlines()

    return run_command
