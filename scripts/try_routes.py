"""Runs Schemathesis against the routes' own OpenAPI description, on a server of its own on loopback.

It needs `pip install schemathesis`. Each game is tried with a real id and token, so that requests pass the token check.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "benchmarks"))

from lonetable.catalog import all_boxes
from server import LOOPBACK, serving

SCHEMATHESIS = Path(sysconfig.get_path("scripts"), "schemathesis")


def main() -> int:
    failures = 0
    for game in all_boxes():
        with serving() as server, TemporaryDirectory() as folder:
            made = server.ask("/api/games", {"game": game})
            Path(folder, "schemathesis.toml").write_text(f'[parameters]\n"path.game_id" = "{made["id"]}"\n')
            address = f"http://{LOOPBACK}:{server.connection.port}/openapi.json"
            flags = ["--checks=not_a_server_error", "--seed=1", f"--header=Authorization: Bearer {made['tokens'][0]}"]
            failures += subprocess.call([SCHEMATHESIS, "run", address, *flags, *sys.argv[1:]], cwd=folder) != 0
    return failures


if __name__ == "__main__":
    sys.exit(main())
