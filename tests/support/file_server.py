"""A plain web host: static files under a sub-path of loopback, with no special headers."""

import socket
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self

SUB_PATH = "/my/table/"


class FileServer:
    """Serves `folder`, which may be changed at any time. Once stopped, it can be started again on the same port."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.requested: list[str] = []  # the paths
        self.broken: str | None = None  # a file with this in its path breaks off halfway
        self.is_mended_by_reload = False  # whether `broken` ends when the page is next asked for
        self.scripts: dict[str, str] = {}  # served beside the folder's files, by their names
        self.port = 0
        self.connections: set[socket.socket] = set()
        self.running: ThreadingHTTPServer | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    @property
    def strays(self) -> list[str]:
        return [path for path in self.requested if not path.startswith(SUB_PATH)]

    def start(self) -> None:
        self.running = Listener(self)
        self.port = self.running.server_port
        Thread(target=self.running.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        if self.running:
            self.running.shutdown()
            self.running.server_close()
            self.running = None
        for connection in list(self.connections):  # a browser opens some ahead of need
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, host: FileServer) -> None:
        self.host = host
        super().__init__(("127.0.0.1", host.port), Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self.host.connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self.host.connections.discard(request)
        super().close_request(request)


class Handler(SimpleHTTPRequestHandler):
    server: Listener

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed
            super().handle()

    def do_GET(self) -> None:
        self.server.host.requested.append(self.path)
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        if self.server.host.is_mended_by_reload and self.path.rstrip("?") == SUB_PATH:
            self.server.host.broken = None
        self.directory = str(self.server.host.folder)
        self.path = "/" + self.path.removeprefix(SUB_PATH)
        if script := self.server.host.scripts.get(self.path[1:]):
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(script.encode())
        else:
            super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        content, broken = source.read(), self.server.host.broken
        outputfile.write(content[: len(content) // 2] if broken and broken in self.path else content)

    def log_message(self, *_: Any) -> None:
        pass
