"""Whatever goes wrong, the player gets one message and a way forward."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from page.positions import BAT, FRUIT, GAME
from support.sheets import SMALL, as_xlsx

NO_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(self, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}
"""


def expect_one_message(tab, words):
    expect(tab.page.get_by_text(words).filter(visible=True)).to_have_count(1)
    expect(tab.page.locator("progress:visible")).to_have_count(0)
    assert tab.serious_faults() == []


def play_from_the_home_page(tab):
    tab.page.wait_for_python()
    tab.page.locator(f"[data-game={GAME}] .preset").first.tap()
    tab.follow_into_game()
    tab.click("move up")


def reload_by(tab, control):
    assert control.is_visible(), "the way forward comes with the message, and stays"
    with tab.page.expect_navigation():
        control.tap()


def test_no_webassembly(tab, host):
    tab.page.add_init_script("if (!sessionStorage.isAllowed) delete window.WebAssembly")
    tab.tab.goto(host.url)
    expect(tab.page.locator(".box").first).to_be_visible()
    expect_one_message(tab, "needs WebAssembly")
    tab.page.evaluate("sessionStorage.isAllowed = true")
    reload_by(tab, tab.notice.get_by_role("button", name="Try again"))
    play_from_the_home_page(tab)


def deny_storage(route):
    route.fulfill(body=NO_STORAGE + route.fetch().text(), content_type="text/javascript")


def test_no_storage(new_tab):
    tab = new_tab(service_workers="block")
    tab.page.add_init_script(NO_STORAGE)
    tab.page.context.route("**/*-worker.js", deny_storage)
    tab.visit("home")
    expect_one_message(tab, "This window can’t keep games")
    tab.button("Play without saving").tap()
    play_from_the_home_page(tab)
    tab.visit("home")
    expect_one_message(tab, "Save a backup before you close it")

    ordinary = new_tab()
    ordinary.visit("backup")
    ordinary.choose_file("backup.zip", tab.save_backup())
    expect(ordinary.page.locator("dt:text-is('Added') + dd")).to_have_text("1 game")


def set_quota(tab, host, size=None):
    tab.devtools = getattr(tab, "devtools", None) or tab.page.context.new_cdp_session(tab.tab)
    origin = f"http://127.0.0.1:{host.port}"
    tab.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin} | ({"quotaSize": size} if size else {}))


def test_no_room_for_a_move(tab, host):
    tab.create(GAME, "move up", *BAT)
    set_quota(tab, host, 1)
    tab.sit_down()
    tab.page.wait_for_timeout(31_000)  # Chromium remembers for 30 s how much room there was
    tab.control("move up").tap()
    expect_one_message(tab, "no room left, so that wasn’t saved")
    assert tab.sight()["steps"] == 3

    set_quota(tab, host)
    tab.click("move up", *FRUIT)
    tab.page.reload()
    assert tab.sight()["view"]["items"] == ["bat", "fruit"]


def test_no_room_for_the_sites_own_files(tab, host):
    tab.tab.goto(f"{host.url}manifest.json")
    set_quota(tab, host, 3_000_000)
    tab.wait_for_readiness("full")
    expect_one_message(tab, "this device has no room left")
    set_quota(tab, host)
    tab.button("Try again").tap()
    tab.wait_for_readiness("ready")


@pytest.mark.parametrize(
    ("file", "words", "way"),
    [
        (".wasm", "didn’t download", "Try again"),
        ("python/lonetable-", "didn’t download", "Try again"),
        ("python/emscripten-", "didn’t download", "Try again"),
        ("site/mirror.js", "didn’t download", "Try again"),
        ("screens/home.js", "didn’t download", "Try again"),
        ("answers/en.json", "check the connection", "load the page again"),
        ("site/backend.js", "check the connection", "load the page again"),
        ("shell/main.js", "check the connection", "load the page again"),
    ],
)
def test_a_download_breaks_off(tab, host, file, words, way):
    host.broken = file
    tab.tab.goto(host.url)
    expect_one_message(tab, words)
    host.is_mended_by_reload = True  # mended now, it might serve a request that a slow page has yet to make
    reload_by(tab, tab.page.get_by_text(way, exact=True))
    play_from_the_home_page(tab)


def test_a_failed_start_is_tried_again_only_when_the_player_does_something(new_tab, host):
    tab, held = new_tab(service_workers="block"), []
    tab.page.route("**/screens/home.js", lambda route: held.append(route))
    host.broken = "python/lonetable-"
    tab.tab.goto(host.url, wait_until="commit")
    expect_one_message(tab, "didn’t download")
    host.broken = None
    held[0].continue_()  # the home page now asks for the saved games
    expect(tab.page.locator(".box").first).to_be_visible()
    assert tab.notice.get_by_role("button", name="Try again").is_visible()
    tab.page.locator(f"[data-game={GAME}] .preset").first.tap()
    tab.follow_into_game()


def test_a_heavy_part_breaks_off(tab, host):
    host.broken = "python/spreadsheets-"
    tab.visit("home")
    play_from_the_home_page(tab)
    tab.wait_for_readiness("broken")
    expect_one_message(tab, "the download broke off")
    tab.visit("packs")
    tab.choose_file("mill.xlsx", as_xlsx(Cards=SMALL))
    expect_one_message(tab, "isn’t on this device yet")
    tab.errors[:] = [error for error in tab.errors if "status of" not in error]

    host.broken = None
    tab.choose_file("mill.xlsx", as_xlsx(Cards=SMALL))
    expect(tab.page.locator(".pack-gallery")).to_contain_text("Мельник")
    tab.visit("home")
    tab.button("Try again").tap()
    tab.wait_for_readiness("ready")


def test_a_plain_http_address(new_tab, host):
    tab = new_tab(root=host.url.replace("127.0.0.1", "table.test"))
    tab.wait_for_readiness("insecure")
    expect_one_message(tab, "starts with https://")
    play_from_the_home_page(tab)
    steps = tab.sight()["steps"]
    tab.page.reload()
    tab.wait_to_be_asked()
    assert tab.sight()["steps"] == steps > 0


def from_a_newer_lonetable(backup):
    with ZipFile(BytesIO(backup)) as archive, ZipFile(changed := BytesIO(), "w") as copy:
        for name in archive.namelist():
            content = archive.read(name)
            is_manifest = name == "lonetable-backup.json"
            copy.writestr(name, json.dumps(json.loads(content) | {"version": 99}) if is_manifest else content)
    return changed.getvalue()


def test_a_damaged_or_newer_backup(tab):
    tab.create(GAME, "move up", *BAT)
    backup = tab.save_backup()
    tab.ask("delete_game", game_id=tab.id)
    bad = {
        "cut off or damaged": backup[: len(backup) // 2],
        "comes from a newer Lonetable": from_a_newer_lonetable(backup),
        "not a Lonetable backup": b"A shopping list",
    }
    for words, content in bad.items():
        tab.choose_file("backup.zip", content)
        expect_one_message(tab, words)
        tab.expect_refusal(422)
        assert tab.ask("saved_games") == []
    tab.choose_file("backup.zip", backup)
    expect(tab.page.locator("dt:text-is('Added') + dd")).to_have_text("1 game")
    assert tab.sight()["view"]["items"] == ["bat"]
