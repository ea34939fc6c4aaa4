"""run.py, installing for real."""

import json
import os
import signal
import subprocess
import sys


def run(tree, *arguments, **how):
    command = [sys.executable, tree.root / "run.py", *arguments]
    return subprocess.run(command, cwd=tree.root.parent, capture_output=True, encoding="utf-8", errors="replace", **how)


def test_a_new_user_needs_one_command(tree):
    first = run(tree, "play", "dead-and-alive", "--dice", "real", "--save", "game.json", input="move up\nroll 7\n")
    assert first.returncode == 0, first.stderr
    assert "run.py play --resume" in first.stdout
    assert not list(tree.root.glob("src/**/*.so")), "it waited for a compiler"

    second = run(tree, "replay", "game.json", "--json")
    assert (json.loads(second.stdout)["steps"], second.stderr) == (2, "")
    assert run(tree, "rules", "chess").returncode == 2

    if os.name == "posix":
        serve = [sys.executable, tree.root / "run.py", "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
            try:
                server.stdout.readline()
                server.send_signal(signal.SIGINT)
                assert (server.communicate(timeout=60)[1], server.returncode) == (b"", 0)
            finally:
                server.kill()
