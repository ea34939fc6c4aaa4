"""Listens on loopback and serves until it is stopped."""

import os
import socket
import threading
from collections.abc import Callable

import uvicorn

from lonetable.core.errors import LonetableError
from lonetable.core.files import why
from lonetable.table.store import Store
from lonetable.web.app import make_app
from lonetable.web.thinking import wake_worker

LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """On this port, or on any free one if it is taken."""
    try:
        return listen_on(port)
    except OSError:
        try:
            return listen_on(0)
        except OSError as error:
            raise LonetableError("no-port", why=why(error)) from None


def listen_on(port: int) -> socket.socket:
    # asyncio switches Nagle's delay off only on sockets that name TCP; with it on, every answer waits 40 ms.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((LOOPBACK, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def serve(port: int, on_ready: Callable[[str, int], None]) -> None:
    """`on_ready` gets the address and the port once requests are accepted."""
    store = Store()
    try:
        config = uvicorn.Config(make_app(store), log_level="warning", access_log=False, ws="none", lifespan="off")
        with listen(port) as listener:
            chosen = listener.getsockname()[1]
            on_ready(f"http://{LOOPBACK}:{chosen}/", chosen)
            threading.Thread(target=wake_worker, daemon=True).start()
            uvicorn.Server(config).run([listener])
    finally:
        store.close()
