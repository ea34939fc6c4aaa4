"""The site as it is published, with its own dice and bots."""

import runpy
from pathlib import Path

from playwright.sync_api import expect

from page.dungeon_player import Delver
from page.player import Player, new_profile
from page.positions import BAT, FRUIT, GAME
from page.serving import serving

SEEDED_GAMES = Path(__file__).parent / "seeded_games.py"
WAY_OUT = ("attack crowbar", "attack fists", "move up", "move left")  # the crowbar may break
RUN_PYTHON = """async (source) => {
  const { startPython } = await import(new URL("python.js", location.href));
  return (await startPython()).runPython(source);
}"""
IMPORT_ALL = """
import importlib, pkgutil, sys, lonetable
own = [module.name for module in pkgutil.walk_packages(lonetable.__path__, "lonetable.")]
late = ["lonetable.printing.document", "imagesize", "segno"]
for name in [*own, *late, "charset_normalizer", "numpy", "openpyxl", "pygal", "python_calamine"]:
    importlib.import_module(name)
" ".join(sys.modules)
"""


def tap(tab, action):
    with tab.moving():
        tab.control(action).tap()


def test_a_game_of_each_kind_is_finished_and_nothing_comes_from_elsewhere(tab, host):
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))

    tab.create(GAME, dice="computer", options={"character": "mechanic", "size": 4, "lives": 3, "bag": 8})
    tab.sit_down()
    while not (sight := tab.sight())["outcome"]:
        tap(tab, next(each for each in WAY_OUT if each in sight["actions"]))
    expect(tab.dialog).to_contain_text(sight["outcome"]["title"])

    delver = Delver(tab, life=1)
    tab.sit_down()
    tab.click("move north", "roll 1", "draw portcullis", "roll 1")
    expect(tab.dialog).to_contain_text(delver.sight()["outcome"]["title"])

    duel = {"scene": "feud-1", "setup": "quick"}
    tab.create("dead-mans-hand", dice="computer", seats=["human", "best"], options=duel)
    tab.sit_down()
    tab.page.locator("[data-stage=begin]").tap()
    tab.wait_to_be_asked()
    while not (sight := tab.sight())["outcome"]:
        tap(tab, "stand" if "stand" in sight["actions"] else sight["actions"][0])
    expect(tab.dialog.locator(".tally")).to_be_visible()

    tab.wait_for_readiness("ready")
    assert tab.ask("store_summary")["finished"] == 3
    assert any(url.endswith(".wasm") for url in asked), "the workers' requests must be seen too"
    assert [url for url in asked if not url.startswith((host.url, "data:", "blob:"))] == []


def test_a_seed_gives_the_same_games_as_on_cpython(tab):
    tab.visit("home")
    there = tab.page.workers[0].evaluate(RUN_PYTHON, SEEDED_GAMES.read_text(encoding="utf-8") + "\nplayed()")
    here = runpy.run_path(str(SEEDED_GAMES))["played"]()
    assert there.splitlines() == here.splitlines()
    assert len(here.splitlines()) > 1000


def test_every_module_that_the_site_carries_can_be_imported(tab):
    """The build leaves out much of Python's library, and lists the packages that the others need by hand."""
    tab.visit("home")
    imported = tab.page.workers[0].evaluate(RUN_PYTHON, IMPORT_ALL).split()
    assert {"lonetable.lab.plots", "lonetable.printing.document"} <= set(imported)


def test_the_makers_pack_is_on_the_home_page_and_plays(tab, host, site_with_pack):
    host.folder = site_with_pack
    tab.visit("home")
    tab.page.locator(".featured").get_by_role("link", name="Matinee").tap()
    tab.page.get_by_role("radio", name="Usher").check()
    tab.button("Start").tap()
    tab.follow_into_game()
    expect(tab.log).to_contain_text("Usher")
    tab.click(tab.sight()["actions"][0])
    expect(tab.table).to_contain_text("Stage Door")


def test_a_backup_carries_a_game_to_a_computer_and_back(tab, browser, tmp_path):
    def carry(giver, taker, outcome):
        backup = giver.save_backup()
        taker.visit("backup")
        taker.choose_file("backup.zip", backup)
        expect(taker.page.locator(f"dt:has-text('{outcome}') + dd")).to_have_text("1 game")
        taker.id, taker.token = giver.id, giver.token
        taker.sit_down()

    tab.create(GAME, "move up", *BAT)
    with serving("lonetable", tmp_path / "computer") as address, new_profile(browser, address) as profile:
        computer = Player(profile.new_page())
        carry(tab, computer, "Added")
        computer.click("move up", *FRUIT)
        carry(computer, tab, "Moved on")
        assert computer.errors == []
    tab.page.reload()
    tab.click("move left")
    assert tab.sight()["view"]["items"] == ["bat", "fruit"]
    assert len(tab.ask("saved_games")) == 1
