"""Starts a real `lonetable serve` on loopback, with an empty data folder unless one is given."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from http.client import HTTPConnection
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

LONETABLE = [sys.executable, "-m", "lonetable"]
LOOPBACK = "127.0.0.1"
TIMEOUT = 60


class Server:
    def __init__(self, process: subprocess.Popen[bytes], connection: HTTPConnection) -> None:
        self.process = process
        self.connection = connection

    def fetch(self, path: str, body: object = None, token: str = "") -> bytes:
        """Send a GET, or a POST if there is a body."""
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.connection.request(method, path, data, headers)
        response = self.connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path} got {response.status}: {answer!r}")
        return answer

    def ask(self, path: str, body: object = None, token: str = "") -> Any:
        return json.loads(self.fetch(path, body, token))

    def timed(self, name: str, parameters: dict[str, Any], token: str = "") -> tuple[Any, float]:
        """Make one of the page's requests. Return its answer, and the milliseconds that it took."""
        from lonetable.app.routes import ROUTES

        route = next(route for route in ROUTES if route.use_case.__name__ == name)
        query = {key: value for key, value in parameters.items() if key not in ("game_id", "body", "content")}
        body = parameters.get("body", parameters.get("content", {})) if route.method == "POST" else None
        path, sent = f"/page/{route.path.format(**parameters)}?{urlencode(query)}", time.perf_counter()
        return self.ask(path, body, token), 1000 * (time.perf_counter() - sent)

    def wait_for_the_page(self) -> None:
        deadline = time.monotonic() + TIMEOUT
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.fetch("/")
                return
            except ConnectionError:
                self.connection.close()
                time.sleep(0.005)
        raise RuntimeError("The server did not start.")

    def resident_megabytes(self) -> float:
        kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(kibibytes) * 1024 / 1e6


@contextmanager
def serving(folder: str | None = None, *flags: str) -> Iterator[Server]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    command = [*LONETABLE, "serve", "--port", str(port), "--no-browser", *flags]
    with (
        nullcontext(folder) if folder else TemporaryDirectory() as home,
        subprocess.Popen(command, env=os.environ | {"LONETABLE_HOME": home}, stdout=subprocess.DEVNULL) as process,
        closing(HTTPConnection(LOOPBACK, port, timeout=TIMEOUT)) as connection,
    ):
        try:
            server = Server(process, connection)
            server.wait_for_the_page()
            yield server
        finally:
            process.terminate()
