"""Listens, and serves until it is stopped."""

import gc
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import uvicorn

from lonetable.adapters.sqlite.data_folder import sole_server
from lonetable.adapters.sqlite.store import Store
from lonetable.common.errors import LonetableError
from lonetable.common.files import why
from lonetable.common.folders import data_folder
from lonetable.common.languages import LANGUAGES
from lonetable.server.app import make_app
from lonetable.server.live_updates import Wire
from lonetable.server.routes.shelf import catalog, words
from lonetable.server.sharing import LOOPBACK, Sharing, host_key
from lonetable.server.thinking import wake_worker

RARE_COLLECTIONS = (20_000, 10, 100)


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, wire: Wire) -> None:
        super().__init__(config)
        self.wire = wire

    @contextmanager
    def heeding_interrupts(self) -> Iterator[None]:
        """Until uvicorn listens for Ctrl-C itself, a KeyboardInterrupt may end in a traceback, or be swallowed."""
        before = signal.signal(signal.SIGINT, lambda *_: setattr(self, "should_exit", True))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.wire.close()  # or it would wait for the live lines to end
        await super().shutdown(sockets)


def listen(port: int, host: str = LOOPBACK, insists: bool = False) -> socket.socket:
    """On this port, or on any free one if it is taken."""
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


def warm_up() -> None:
    """While the browser opens: the first page would otherwise wait for the texts and the packs to be read."""
    for lang in LANGUAGES:
        words(lang)
        catalog(lang)
    wake_worker()


def serve(
    host: str, port: int, shares: bool, public_url: str | None, on_ready: Callable[[int, Sharing | None], None]
) -> None:
    """`on_ready` gets the port once requests are accepted. A shared table keeps its own, for its links' sake."""
    folder = data_folder()
    with sole_server(folder), closing(Store()) as store, listen(port, host, insists=shares) as listener:
        chosen = listener.getsockname()[1]
        sharing = Sharing(host_key(folder), host, chosen, public_url) if shares else None
        app = make_app(store, sharing)
        config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", lifespan="off")
        # A full collection walks every open game, and holds them all up for a tenth of a second.
        gc.freeze()
        gc.set_threshold(*RARE_COLLECTIONS)
        server = Server(config, app.state.hall.wire)
        warming = threading.Thread(target=warm_up, daemon=True)
        with server.heeding_interrupts():
            on_ready(chosen, sharing)
            warming.start()
            server.run([listener])
        warming.join()  # a worker that is left half started would print a traceback
