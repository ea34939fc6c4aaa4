import io
import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass

import pytest

from lonetable.cli.app import run
from lonetable.cli.playing import interactive


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "TTY_COMPATIBLE", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"LANG": "C.UTF-8", "TERM": "xterm", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(interactive, "PAUSE", 0)


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Runs a command line in this process and in a scratch folder, with `pipe` as its input."""
    monkeypatch.chdir(tmp_path)

    def command(line, *more, pipe=b""):
        data = pipe.encode() if isinstance(pipe, str) else pipe
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return Result(run([*line.split(), *more]), *capsys.readouterr())

    return command


@pytest.fixture
def at_keyboard(monkeypatch, capsys, tmp_path):
    """Types these entries, then Ctrl-D. Gives the screen that each was typed at, and last what is left behind."""
    monkeypatch.chdir(tmp_path)

    def command(line, *entries):
        screens, waiting = [], list(entries)

        def look():
            shown = re.split(r"\x1b\[2J|\x1b\[\?1049l", capsys.readouterr().out)[-1]
            screens.append(re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", shown))

        def enter():
            look()
            if not waiting:
                raise EOFError
            return waiting.pop(0)

        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO())
            for stream in (sys.stdin, sys.stdout):
                patch.setattr(stream, "isatty", lambda: True)
            patch.setattr("builtins.input", enter)
            patch.setattr("typer.getchar", enter)
            assert run(line.split()) == 0
        look()
        assert not waiting
        return screens

    return command


@pytest.fixture
def start():
    """Starts the real program in a process group of its own, as a shell would."""
    started = []

    def command(line, **environment):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        arguments = [sys.executable, "-m", "lonetable", *line.split()]
        started.append(subprocess.Popen(arguments, env=os.environ | environment, start_new_session=True, **pipes))
        return started[-1]

    yield command
    for process in started:
        with process:
            process.kill()
