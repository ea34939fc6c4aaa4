"""What may befall a worker process. It is here because a worker can't import a test's own module."""

import os
import time

from lonetable.app.thinking import decide

PATIENCE = 30


def die(*_):
    os._exit(1)


def hold_the_first(folder, *arguments):
    """The first decision waits until it is let go."""
    if not (folder / "held").exists():
        (folder / "held").touch()
        wait_for(folder / "let-go")
    return decide(*arguments)


def wait_for(path):
    deadline = time.monotonic() + PATIENCE
    while not path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)
