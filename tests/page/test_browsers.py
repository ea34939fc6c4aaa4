"""The oldest supported browsers: the check against them, and what an older one or a darkening one shows."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Route, expect

from page.player import Player
from page.positions import GAME, ONE_ZOMBIE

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
    player.page.context.new_cdp_session(player.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert die.screenshot() == plain
