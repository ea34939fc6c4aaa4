"""A game of each kind in Firefox and in WebKit, on the site and on the server's page."""

from base64 import b64encode

import pytest

from page.dungeon_player import WANTED, preferred
from page.positions import GAME
from page.serving import serving
from page.street_player import GANG
from support.file_server import FileServer
from support.other_browsers import firefox, webkit
from support.sheets import SMALL, as_xlsx
from support.visitor import EXPOSE, Visitor

CHOOSE_FILE = """(name, encoded) => {
  const [input, chosen] = [document.querySelector("input[type=file]"), new DataTransfer()];
  chosen.items.add(new File([Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))], name));
  input.files = chosen.files;
  return input.dispatchEvent(new Event("change", { bubbles: true }));
}"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as driver:
        yield driver


def finish(visitor: Visitor, *wanted: str) -> list[str]:
    """Make the first action that starts with one of these words, until the end. Return the actions."""
    made = []
    while not (sight := visitor.sight())["outcome"]:
        if sight["prompt"]["kind"] == "choose-plan":
            visitor.press("[data-by-hand], [data-tab=more]")
        offered = visitor.offered()
        made.append(next(each for start in wanted for each in offered if each.startswith(start)))
        visitor.play(made[-1])
    assert sight["outcome"]["title"] in visitor.see("dialog[open]")
    visitor.check_faults()
    return made


def play_each_game(visitor: Visitor) -> None:
    visitor.create(GAME, dice="computer", options={"character": "mechanic", "size": 4, "lives": 3, "bag": 8})
    visitor.sit_down()
    visitor.see_art()
    assert "move up" in finish(visitor, "attack crowbar", "attack fists", "move up", "move left")

    visitor.create("dungeon", options={"hero": ["gravedigger"], "life": 1})
    visitor.deal(lambda sight: preferred(sight["actions"], WANTED), until="end")
    visitor.sit_down()
    visitor.see_art()
    assert "draw portcullis" in finish(visitor, "move north", "roll 1", "draw portcullis")

    options = {"setup": "quick", "town": "dry-gulch", "good_gang": GANG, "bad_gang": GANG, "turn_limit": 1}
    visitor.create("dead-mans-hand", dice="computer", seats=["human", "best"], options=options)
    visitor.sit_down()
    visitor.press("[data-stage=begin]")
    visitor.see(".table[aria-busy=false]")  # the standing orders have settled the initiative
    visitor.see_art()
    made = finish(visitor, "shoot", "declare", "pass", "skip", "")
    assert any(action.startswith("declare") for action in made)


def test_the_servers_page(driver, tmp_path):
    with serving("page.serve_hastily", tmp_path / "computer") as address:
        play_each_game(Visitor(driver, address))


@pytest.mark.timeout(900)
def test_the_site_and_then_flight_mode(driver, hasty_site):
    with FileServer(hasty_site) as host:
        host.scripts = EXPOSE
        visitor = Visitor(driver, host.url)
        play_each_game(visitor)
        visitor.create(GAME, dice="real")
        visitor.see(".offline-sign[data-readiness=ready]")
        visitor.sit_down()
        visitor.play("move up", "roll 7")
        assert host.strays == []

    visitor.reload()
    visitor.play("roll 3")
    assert "You find a baseball bat" in visitor.see(".table")
    visitor.see_art()
    visitor.visit("packs")
    visitor.until(CHOOSE_FILE, "mill.xlsx", b64encode(as_xlsx(Cards=SMALL)).decode())
    assert "Мельник" in visitor.see(".pack-gallery")
    visitor.check_faults()
