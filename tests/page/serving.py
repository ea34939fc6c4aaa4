import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(module: str, home: Path, *flags: str, port: int | None = None) -> Iterator[str]:
    """Run `python -m MODULE serve` on a port of loopback, and give its address."""
    port = port or free_port()
    command = [sys.executable, "-m", module, "serve", "--port", str(port), "--no-browser", *flags]
    with subprocess.Popen(command, cwd=TESTS, env=os.environ | {"LONETABLE_HOME": str(home)}) as process:
        try:
            wait_until_listening(port, process)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def wait_until_listening(port: int, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    pytest.fail("The server did not start.", pytrace=False)
