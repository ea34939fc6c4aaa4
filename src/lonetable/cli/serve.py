"""`serve`: the page, and a browser to show it."""

import os
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from lonetable.catalog import skipped_plugins
from lonetable.common.terminal import Terminal
from lonetable.kit.options import read_number
from lonetable.server.sharing import LOOPBACK, Sharing, host_link, read_host, read_public_url, url_of

TEXT_BROWSERS = {"www-browser", "lynx", "links", "links2", "elinks", "w3m", "browsh", "carbonyl"}


def serve_page(
    terminal: Terminal, port: str, opens_browser: bool, shares: bool, host: str | None, public_url: str | None
) -> None:
    wanted, listened = read_number("--port", port, 0, 65535), read_host(host, shares)
    public = read_public_url(public_url, shares)

    def announce(chosen: int, sharing: Sharing | None) -> None:
        address = url_of(LOOPBACK if ip_address(listened).is_unspecified else listened, chosen)
        page = host_link(address, sharing.key) if sharing else f"{address}/"
        terminal.tell("serving", address=page)
        if wanted not in (0, chosen):
            terminal.tell("serving-elsewhere", wanted=str(wanted), chosen=str(chosen))
        if sharing:
            terminal.tell("serving-shared", addresses=", ".join(sharing.addresses()))
        terminal.tell("serving-stop")
        if opens_browser:
            open_browser(page)

    with suppress(KeyboardInterrupt):
        from lonetable.server.server import serve

        for skipped in skipped_plugins():
            terminal.complain(skipped)
        serve(listened, wanted, shares, public, announce)


def open_browser(address: str) -> None:
    """Open the page from a process with no terminal, so that no browser can take ours over or hold up the server."""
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
