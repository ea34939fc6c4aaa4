"""What only a real process shows: code pages, pipes, signals and imports."""

import os
import re
import signal
import socket
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from lonetable.cli import serve

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp866", "Вы - горожанин"), ("cp1251", "-1 жизнь"), ("ascii", "Vy - gorozhanin")],
)
def test_an_old_code_page_gets_stand_ins(start, encoding, words):
    process = start("play dead-and-alive --dice real --lang ru", PYTHONIOENCODING=encoding)
    out, err = process.communicate(b"move left\nroll 7\nroll 7\nattack fists\nroll 2\nfly\n")
    assert words in out.decode(encoding)
    assert re.search('["«]fly["»]', err.decode(encoding))
    assert not re.search(r"[?\\]", (out + err).decode(encoding))
    assert process.returncode == 2


@pytest.mark.parametrize("line", ["rules dead-and-alive", "games --json"])
def test_a_closed_pipe_ends_quietly(start, line):
    process = start(line)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_help_loads_nothing_heavy(start):
    out, err = start("--help", PYTHONPROFILEIMPORTTIME="1").communicate()
    loaded = {line.rpartition("|")[2].strip() for line in err.decode().splitlines()}
    assert b"dead-and-alive" in out
    assert "typer" in loaded
    assert not loaded & {"rich", "pydantic", "fastapi", "fluent.runtime", "lonetable.catalog", "lonetable.games"}


def test_odds_loads_only_its_own_game(start):
    out, err = start("odds --zombies 1 dead-and-alive", PYTHONPROFILEIMPORTTIME="1").communicate()
    assert b"you survive" in out
    assert set(re.findall(rb"lonetable\.games\.(\w+)", err)) == {b"dead_and_alive"}


@posix_only
def test_serve_takes_another_port_says_so_and_ends_quietly(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = start(f"serve --port {port} --no-browser")
        address = process.stdout.readline().decode().split()[-1]
        assert f"Port {port} is not free" in process.stdout.readline().decode()
    with build_opener(ProxyHandler({})).open(address) as page:
        assert page.status == 200
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 0)


def test_the_browser_is_never_a_text_mode_one(monkeypatch):
    calls = []
    monkeypatch.setattr(serve.subprocess, "Popen", lambda command, **how: calls.append((command, how)))
    monkeypatch.setenv("BROWSER", os.pathsep.join(["/usr/bin/w3m %s", "firefox"]))
    serve.open_browser("http://127.0.0.1:1/")
    [(command, how)] = calls
    assert (command[-1], how["env"]["BROWSER"], how["start_new_session"]) == ("http://127.0.0.1:1/", "firefox", True)
    assert "TERM" not in how["env"]


@posix_only
def test_ctrl_c_stops_workers_that_are_still_starting(start):
    process = start("simulate dead-and-alive --games 1000000000 --jobs 2", PYTHONPROFILEIMPORTTIME="1")
    seen = 0
    while seen < 2:  # the second to import it is a worker
        line = process.stderr.readline()
        assert line
        seen += line.endswith(b" lonetable.common.errors\n")
    os.killpg(process.pid, signal.SIGINT)
    _, err = process.communicate()  # returns only once the workers have let go of the pipes too
    assert process.returncode == 130
    assert b"Stopped early" in err
    assert b"Traceback" not in err
