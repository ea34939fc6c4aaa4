"""A shared server that can be restarted, and people who play at it from their own browsers."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Browser, expect

from page.player import Player, new_profile
from page.serving import free_port, serving

# Notes all that the page is sent, the live line too.
EAVESDROPPER = """
const send = window.fetch;
window.fetch = async (...request) => {
  const response = await send(...request);
  const sink = new WritableStream({ write: (text) => void window.overheard(String(request[0]), text) });
  response.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(sink).catch(() => {});
  return response;
};
"""


class SharedTable:
    def __init__(self, browser: Browser, home: Path) -> None:
        self.browser, self.home, self.port = browser, home, free_port()
        self.address = f"http://table.test:{self.port}"
        self.running = ExitStack()
        self.players: list[Player] = []
        self.start()

    def start(self) -> None:
        flags = ["--share", "--host", "127.0.0.1", "--public-url", self.address]
        self.running.enter_context(serving("page.serve_hastily", self.home, *flags, port=self.port))
        self.key = (self.home / "host.key").read_text()

    def stop(self) -> None:
        self.running.close()

    def ask(self, path: str, token: str, **body: Any) -> Any:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        request = Request(f"http://127.0.0.1:{self.port}{path}", json.dumps(body).encode() if body else None, headers)
        with build_opener(ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def come(self, link: str, **how: Any) -> Player:
        player = Player(new_profile(self.browser, self.address, **how).new_page(), phone=how.get("phone", False))
        self.players.append(player)
        player.received = []
        player.page.expose_function("overheard", lambda path, text: player.received.append((path, text)))
        player.page.add_init_script(EAVESDROPPER)
        player.page.goto(link)
        assert player.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
        return player

    def host(self, **how: Any) -> Player:
        player = self.come(f"{self.address}/#/host/{self.key}", **how)
        expect(player.page.locator(".boxes")).to_be_visible()
        return player

    def invite(self, host: Player, game: str, **options: Any) -> str:
        """Starts a game of the host and one friend, and gives the link that the page shows."""
        made = self.ask("/page/games", self.key, game=game, options=options, seats=["human"] * 2, away=[1])
        host.id, host.token = made["id"], made["tokens"][0]
        host.sit_down()
        host.page.locator(".players-open").click()
        return shown_link(host)

    def join(self, link: str, name: str, **how: Any) -> Player:
        guest = self.come(link, **how)
        guest.id, guest.token = link.split("/")[-2:]
        expect(guest.dialog.get_by_role("textbox")).to_be_focused()
        guest.dialog.get_by_role("textbox").fill(name)
        guest.page.keyboard.press("Enter")
        expect(guest.dialog).to_have_count(0)
        guest.wait_to_be_asked()
        return guest

    def sight(self, player: Player) -> dict[str, Any]:
        return self.ask(f"/page/games/{player.id}", player.token)

    def settled(self, *players: Player) -> dict[str, Any]:
        """Once every page shows the latest revision: the awaited one's sight."""
        while True:
            revision = self.sight(players[0])["revision"]
            shown = f"""() => {{
                const table = document.querySelector('.table[aria-busy=false]');
                return table && table.dataset.revision >= {revision};
            }}"""
            for player in players:
                player.page.wait_for_function(shown)
            sights = [self.sight(player) for player in players]
            if sights[-1]["revision"] == revision:
                return next((sight for sight in sights if sight["actions"]), sights[0])

    def close(self) -> list[str]:
        """Gives the pages' errors, but for those of a line that was cut on purpose."""
        for player in self.players:
            player.page.context.close()
        self.stop()
        return [error for player in self.players for error in player.errors if "net::ERR_" not in error]


def shown_link(host: Player) -> str:
    return host.dialog.locator(".invitation input").last.input_value()
