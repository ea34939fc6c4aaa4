"""The oldest supported browsers: the check against them, and what an older one or a darkening one shows."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import Route, expect

from page.dungeon_player import INTO_A_FIGHT, Delver
from page.player import Player
from page.positions import GAME, ONE_ZOMBIE
from page.street_player import Gunfight
from support.chromium import launch_options

ROOT = Path(__file__).parents[2]
OLDEST = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))["oldestBrowsers"]
TOO_NEW = {
    "js": ["node.checkVisibility();", "URL.canParse(text);", "Promise.withResolvers();", "requestIdleCallback(work);"],
    "css": [
        "a { color: light-dark(red, blue); }",
        "a { --ink: light-dark(red, blue); }",
        "a { b { color: red; } }",
        "a { user-select: none; }",
        "a:popover-open { color: red; }",
        "@starting-style { a { color: red; } }",
    ],
}
OLD_ENOUGH = {
    "js": ["list.toSorted();", "CSS.escape(name);"],
    "css": [
        "a:has(b) { -webkit-user-select: none; user-select: none; }",
        "@supports (color: light-dark(red, red)) { a { color: light-dark(red, blue); } }",
    ],
}
# The contrast between the lightest and the darkest point of a picture's middle, as WCAG counts it.
CONTRAST = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(width / 4, height / 4, width / 2, height / 2);
  const light = (at) => [0.2126, 0.7152, 0.0722].reduce((sum, part, i) => sum + part * (data[at + i] / 255) ** 2.2, 0);
  const lights = Array.from({ length: data.length / 4 }, (_, point) => light(4 * point));
  return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
}"""


@pytest.fixture(scope="module")
def browser(browser):
    """These tests look at screenshots."""
    with browser.browser_type.launch(**launch_options(paints=True)) as painting:
        yield painting


def test_the_check_finds_what_is_too_new_and_nothing_else(tmp_path):
    for kind, lines in TOO_NEW.items():
        (tmp_path / f"sample.{kind}").write_text("\n".join(lines + OLD_ENOUGH[kind]), encoding="utf-8")
    eslint, config = ROOT / "node_modules/eslint/bin/eslint.js", ROOT / "eslint.browsers.config.js"
    command = [shutil.which("node"), eslint, "--config", config, "--format", "json", "."]
    report = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stdout)
    found = {file["filePath"].rsplit(".")[-1]: {fault["line"] for fault in file["messages"]} for file in report}
    assert found == {kind: set(range(1, len(lines) + 1)) for kind, lines in TOO_NEW.items()}


def test_an_older_browser_is_told_so_in_both_languages(player: Player):
    def without_the_unit(route: Route) -> None:
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("1lh", "1unheard"))

    notice = player.page.locator(".too-old")
    player.visit("home")
    expect(notice).to_be_hidden()

    player.page.route("**/base.css", without_the_unit)
    player.page.reload()
    expect(notice).to_be_visible()
    expect(player.page.locator("#screen")).to_be_hidden()
    named = [set(re.findall(r"\d+(?:\.\d+)?", text)) for text in notice.locator("p").all_inner_texts()]
    assert named == [set(OLDEST.values())] * 2


def test_an_automatic_dark_theme_leaves_the_dice_alone(player: Player):
    player.create(GAME, "move up", *ONE_ZOMBIE)
    player.sit_down()
    player.page.emulate_media(color_scheme="dark")  # as on a device that darkens pages
    die = player.control("roll 5")
    plain = die.screenshot()
    player.page.context.new_cdp_session(player.tab).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert die.screenshot() == plain


def a_sum_and_a_pad(player: Player) -> None:
    player.create(GAME, "move up", *ONE_ZOMBIE, "attack fists")
    player.sit_down()


def a_bout(player: Player) -> None:
    Delver(player).send(*INTO_A_FIGHT[:3])
    player.sit_down()
    player.click("roll 1", "roll 3")


def cards_of_both_colours(player: Player) -> None:
    fight = Gunfight(player, good="cowboys")
    fight.until("choose-plan")
    fight.sit_down()


@pytest.mark.parametrize(("moment", "least"), [(a_sum_and_a_pad, 7), (a_bout, 2), (cards_of_both_colours, 6)])
def test_dice_and_cards_are_read_under_a_dark_theme_that_no_page_can_refuse(new_player, moment, least):
    """Chromium ignores `color-scheme: only` when darkening is forced on a device that prefers light."""
    player = new_player(phone=True)
    page = player.page
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    moment(player)
    pieces = page.locator(".die:visible, .playing-card:has(text):visible").all()
    contrasts = [page.evaluate(CONTRAST, list(piece.screenshot())) for piece in pieces]
    assert len(contrasts) >= least
    assert min(contrasts) >= 3


@pytest.mark.parametrize(
    ("size", "insets"),
    [((390, 844), {"top": 47, "bottom": 34}), ((844, 390), {"left": 47, "right": 47, "bottom": 21})],
)
def test_the_table_keeps_clear_of_a_notch_and_a_home_bar(new_player, size, insets):
    player, (width, height) = new_player(phone=True), size
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.context.new_cdp_session(player.tab).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.create("dungeon", dice="computer")
    player.sit_down()
    screen = player.page.locator("#screen").bounding_box()
    left, top = insets.get("left", 0), insets.get("top", 0)
    assert screen == {"x": left, "y": top, "width": width - 2 * left, "height": height - top - insets["bottom"]}
