"""`serve`: the page, and a browser to show it."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from lonetable.cli.setup import read_number
from lonetable.cli.terminal import Terminal

TEXT_BROWSERS = {"www-browser", "lynx", "links", "links2", "elinks", "w3m", "browsh", "carbonyl"}


def serve_page(terminal: Terminal, port: str, opens_browser: bool) -> None:
    wanted = read_number("--port", port, 0, 65535)

    def announce(address: str, chosen: int) -> None:
        terminal.tell("serving", address=address)
        if wanted not in (0, chosen):
            terminal.tell("serving-elsewhere", wanted=str(wanted), chosen=str(chosen))
        terminal.tell("serving-stop")
        if opens_browser:
            open_browser(address)

    with suppress(KeyboardInterrupt):
        from lonetable.web.server import serve

        serve(wanted, announce)


def open_browser(address: str) -> None:
    """From a process with no terminal, so that no browser can take ours over, or hold up the server."""
    # Without TERM, `webbrowser` looks for no text-mode browser by itself.
    environment = {name: value for name, value in os.environ.items() if name not in ("TERM", "BROWSER")}
    commands = [command for command in os.environ.get("BROWSER", "").split(os.pathsep) if command.strip()]
    if graphical := [command for command in commands if Path(command.split()[0]).name not in TEXT_BROWSERS]:
        environment["BROWSER"] = os.pathsep.join(graphical)
    with suppress(OSError):  # the address is on the screen
        subprocess.Popen(
            [sys.executable, "-I", "-m", "webbrowser", "-t", address],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=environment,
            start_new_session=True,
        )
