"""The page's types are made from the application's messages, and its requests all take one way."""

import re
import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPT = runpy.run_path(str(ROOT / "scripts/write_protocol.py"))
PAGE_FILES = [path for kind in ("js", "css", "html") for path in (ROOT / "src/lonetable").glob(f"**/*.{kind}")]


def files_with(pattern):
    return {path.name for path in PAGE_FILES if re.search(pattern, path.read_text(encoding="utf-8"))}


def test_the_pages_types_are_up_to_date():
    assert SCRIPT["FILE"].read_text(encoding="utf-8") == SCRIPT["protocol"](), "run scripts/write_protocol.py"


def test_only_the_transport_sends_requests():
    """sprites.js reads a board's own pictures, and the static site its own files."""
    sites_own = {"site.js", "python.js", "service-worker.js"}
    assert (
        files_with(r"\b(fetch|XMLHttpRequest|EventSource|WebSocket|sendBeacon)\(")
        == {"http.js", "sprites.js"} | sites_own
    )


def test_no_address_starts_at_the_servers_root():
    assert files_with(r"""["'`(]/(page|api|static)\b""") == set()
