"""Listens, and serves until it is stopped."""

import asyncio
import gc
import logging
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

import uvicorn
from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool

from lonetable.adapters.process_jobs import ProcessJobs
from lonetable.adapters.sqlite.data_folder import folder_lock
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.adapters.worker_pool import IDLE, POLITE
from lonetable.app.application import App, Call
from lonetable.app.boxes import catalog
from lonetable.app.jobs import WorkerLost
from lonetable.app.page_words import words
from lonetable.app.store import StoreError
from lonetable.catalog import all_boxes
from lonetable.common.errors import LonetableError
from lonetable.common.files import why
from lonetable.common.folders import data_folder
from lonetable.common.languages import LANGUAGES
from lonetable.server.app import make_app
from lonetable.server.connections import Connections, raise_file_limit
from lonetable.server.live_updates import LiveUpdates
from lonetable.server.sharing import LOOPBACK, Sharing, host_key

RARE_COLLECTIONS = (20_000, 10, 100)
GRACE_SECONDS = 2  # for the answers that are under way at Ctrl-C
TICKS_BETWEEN_CHECKS = 10  # uvicorn ticks ten times a second


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, store: SqliteStore, jobs: ProcessJobs) -> None:
        self.connections = Connections(raise_file_limit())
        config = uvicorn.Config(
            app,
            http=self.connections.protocol(),
            backlog=self.connections.most // 2,  # asyncio accepts so many at once, before any can be closed
            log_level="warning",
            access_log=False,
            ws="none",
            lifespan="off",
        )
        super().__init__(config)
        self.live_updates: LiveUpdates = app.state.live_updates
        self.store, self.jobs = store, jobs

    async def on_tick(self, counter: int) -> bool:
        """Rescue a deleted store at once: until then, its games last only as long as this process."""
        if counter % TICKS_BETWEEN_CHECKS == 0 and not self.store.is_in_place():
            with suppress(StoreError):  # each request is told
                await run_in_threadpool(self.store.check_in_place)
        return await super().on_tick(counter)

    @contextmanager
    def handling_interrupts(self) -> Iterator[None]:
        """Handle Ctrl-C until uvicorn does. A KeyboardInterrupt might end in a traceback, or be swallowed."""
        before = signal.signal(signal.SIGINT, lambda *_: setattr(self, "should_exit", True))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.live_updates.close()  # or it would wait for the listeners to leave
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self.cut_short)
        await super().shutdown(sockets)

    def cut_short(self) -> None:
        """End what the shutdown still waits for, such as a download that nobody reads."""
        logging.getLogger("uvicorn.error").disabled = True  # it would report each answer that this cuts
        self.connections.abort_all()
        self.jobs.close()


def listen(port: int, host: str = LOOPBACK, insists: bool = False) -> socket.socket:
    """Listen on this port, or on any free one if it is taken."""
    try:
        return listen_on(host, port)
    except OSError as error:
        if insists or port == 0:
            raise LonetableError("no-port", host=host, port=str(port), why=why(error)) from None
        return listen(0, host)


def listen_on(host: str, port: int) -> socket.socket:
    # asyncio switches Nagle's delay off only on sockets that name TCP; with it on, every answer waits 40 ms.
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def warm_up(app: App) -> None:
    """Read the texts and packs, and start a worker, while the browser opens. The first page would wait for them."""
    for lang in LANGUAGES:
        words(Call(app, lang))
        catalog(Call(app, lang))
    with suppress(WorkerLost):
        app.jobs.call("moves", load_games)


def load_games() -> None:
    all_boxes()


def serve(
    host: str, port: int, shares: bool, public_url: str | None, on_ready: Callable[[int, Sharing | None], None]
) -> None:
    """Serve, and call `on_ready` with the port. A shared table insists on its port, so that its links stay good."""
    folder = data_folder()
    with folder_lock(folder), closing(SqliteStore()) as store, listen(port, host, insists=shares) as listener:
        chosen = listener.getsockname()[1]
        sharing = Sharing(host_key(folder), host, chosen, public_url) if shares else None
        jobs = ProcessJobs(lab_niceness=IDLE if shares else POLITE)
        app = make_app(store, jobs, sharing)
        # A full collection walks every open game, and holds them all up for a tenth of a second.
        gc.freeze()
        gc.set_threshold(*RARE_COLLECTIONS)
        server = Server(app, store, jobs)
        warming = threading.Thread(target=warm_up, args=(app.state.app,), daemon=True)
        with server.handling_interrupts():
            on_ready(chosen, sharing)
            warming.start()
            server.run([listener])
        warming.join()  # a worker that is left half started would print a traceback
        store.check_in_place()
