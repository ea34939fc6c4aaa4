"""Nothing that one visitor does holds up the rest. Every server here is the test's own, on loopback."""

import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import pytest

from lonetable.app import playing
from lonetable.server import live_updates, quick_answers
from lonetable.table.players import Players
from support.event_loops import run_coroutine
from support.serving import sit_down

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and signals")
SERVE = """
import resource, runpy, sys
resource.setrlimit(resource.RLIMIT_NOFILE, (256, int(sys.argv[1]) or resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
sys.argv[1:] = "serve --share --host 127.0.0.1 --port 0 --no-browser --lang en".split()
runpy.run_module("lonetable", {}, "__main__")
"""
PATIENCE = 40  # seconds, only so that a failure ends


@contextmanager
def own_server(most_files=0):
    """Give the process, its port and the host's key."""
    command = [sys.executable, "-u", "-c", SERVE, str(most_files)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            port, key = re.search(r":(\d+)/#/host/([\w-]+)", process.stdout.readline()).groups()
            yield process, int(port), key
        finally:
            process.kill()


def ask(port, token, path, body=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        answer = connection.getresponse()
        return answer.status, json.load(answer)


@posix_only
def test_a_guest_who_stops_reading_does_not_block_ctrl_c():
    with own_server() as (process, port, key), socket.socket() as guest:
        assert ask(port, key, "/page/door")[0] == 200
        guest.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        guest.connect(("127.0.0.1", port))
        guest.sendall(b"GET /page/words HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 200)
        assert guest.recv(12) == b"HTTP/1.1 200"
        for _ in range(200):  # meanwhile the guest's answers fill every buffer
            ask(port, key, "/page/door")
        process.send_signal(signal.SIGINT)
        said, _ = process.communicate(timeout=PATIENCE)
        assert (process.returncode, "Traceback" in said) == (0, False), said


@posix_only
def test_with_256_files_guests_cannot_shut_the_host_out():
    with own_server(most_files=256) as (_, port, key), ExitStack() as guests:
        host = guests.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)))
        for number in range(300):
            guests.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
            if number % 10 == 0:
                host.request("GET", "/page/door", headers={"Authorization": f"Bearer {key}"})
                assert json.load(host.getresponse())["host"], "an open connection of the host's stays open"
        assert ask(port, key, "/page/games", {"game": "dead-and-alive"})[0] == 201


@posix_only
def test_a_server_rescues_its_deleted_games_unasked_and_then_says_so(home):
    with own_server() as (process, port, key):
        _, game = ask(port, key, "/api/games", {"game": "dead-and-alive"})
        assert [ask(port, game["tokens"][0], f"/api/games/{game['id']}")[0] for _ in range(2)] == [200, 200]
        shutil.rmtree(home)
        deadline = time.monotonic() + PATIENCE
        while not list(home.glob("kept/*/backup.zip")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        status, answer = ask(port, game["tokens"][0], f"/api/games/{game['id']}")
        assert (status, answer["error"]) == (503, "host-store-failed")
        assert ask(port, key, "/page/games")[1]["error"] == "store-gone"
        process.send_signal(signal.SIGINT)
        assert "lonetable restore" in process.communicate(timeout=PATIENCE)[0]


@pytest.fixture
def in_the_loop(monkeypatch):
    """For each view that is built, whether that was in the event loop."""
    places, build = [], playing.public_seat_view

    def noting(*arguments):
        places.append("worker" not in threading.current_thread().name)
        return build(*arguments)

    monkeypatch.setattr(playing, "public_seat_view", noting)
    monkeypatch.setattr(quick_answers, "SLOW_SECONDS", 1000)
    return places


def test_only_a_game_that_is_known_to_be_quick_is_answered_in_the_loop(client, hero, in_the_loop, monkeypatch):
    hero.see()
    hero.act("move up")
    assert in_the_loop == [False, True, True]
    monkeypatch.setattr(quick_answers, "SLOW_SECONDS", -1)
    monkeypatch.setattr(quick_answers, "PENALTY", 10**9)
    monkeypatch.setattr(quick_answers, "thread_time", time.perf_counter)
    hero.see()
    hero.see()
    assert in_the_loop[3:] == [True, False]


def test_a_corrected_game_is_answered_in_a_thread(hero, in_the_loop):
    hero.act("adjust lives 5")
    hero.see()
    assert in_the_loop[-1] is False


def test_a_threads_short_use_of_the_store_sends_no_other_request_to_a_thread(client, hero, in_the_loop, monkeypatch):
    hero.see()
    store, is_refused = client.app.state.app.store, threading.Event()
    without_waiting = store.without_waiting

    @contextmanager
    def noting():
        with without_waiting() as is_free:
            yield is_free
        is_refused.set()

    monkeypatch.setattr(store, "without_waiting", noting)
    monkeypatch.setattr(quick_answers, "PATIENCE_SECONDS", PATIENCE)
    with ThreadPoolExecutor(1) as pool:
        with store.guarded():
            view = pool.submit(hero.see)
            assert is_refused.wait(PATIENCE)
        view.result()
    assert in_the_loop == [False, True]


def test_a_move_waits_for_a_locked_store_while_others_are_answered(client, hero, in_the_loop, home):
    (other,) = sit_down(client)
    revision, store = hero.see()["revision"], client.app.state.app.store
    waiting, threads = threading.Event(), []

    def trace(statement):
        if statement == "BEGIN IMMEDIATE":
            threads.append("worker" in threading.current_thread().name)
            if threads[-1]:
                waiting.set()

    store.db.set_trace_callback(trace)
    with closing(sqlite3.connect(store.path)) as program, ThreadPoolExecutor(1) as pool:
        program.execute("BEGIN IMMEDIATE")
        move = pool.submit(hero.post, "actions", revision=revision, action="move up")
        assert waiting.wait(PATIENCE)
        other.see()
        program.rollback()
        assert move.result().json()["revision"] == revision + 1
    assert threads == [False, True]


def test_a_browsers_further_tabs_poll_and_still_count_as_present():
    async def open_tabs():
        players, updates = Players.of(["human", "human"], away=[1]), live_updates.LiveUpdates()

        async def tab(game, browser):
            listener = live_updates.Listener(players.places[1].token, 1, False, browser)
            stream = updates.listen(game, listener, live_updates.Channel(1, players))
            assert json.loads((await anext(stream)).removeprefix("data: "))["present"] == [1]
            return listener.is_polling, stream

        tabs = [await tab(f"game {number}", "ours") for number in range(7)] + [await tab("game 0", "theirs")]
        assert [polls for polls, _ in tabs] == [False] * 3 + [True] * 4 + [False]
        stream = tabs[6][1]
        for _ in range(20):
            assert [message async for message in stream] == ["retry: 1000\n\n"]
            updates.check_limit("game 6", 1)
            _, stream = await tab("game 6", "ours")
        assert len(updates.channels["game 6"].listeners) == 1

    run_coroutine(open_tabs())
