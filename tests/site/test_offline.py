"""Flight mode, and updates."""

import json

from playwright.sync_api import expect

from page.dungeon_player import Delver
from page.positions import BAT, FRUIT, GAME, ONE_ZOMBIE
from support.sheets import SMALL, as_xlsx

KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"


def take_off(tab, host):
    """Make a first move, wait for the sign, and lose the connection."""
    tab.create(GAME, options={"size": 4})
    tab.sit_down()
    tab.click("move up")
    tab.wait_for_readiness("ready")
    expect(tab.page.locator(".offline-sign")).to_contain_text("Ready for flight mode")
    host.stop()
    tab.forget_downloads()


def read_a_spreadsheet(tab):
    tab.visit("packs")
    tab.choose_file("mill.xlsx", as_xlsx(Cards=SMALL))
    expect(tab.page.locator(".pack-gallery")).to_contain_text("Мельник")


def test_the_first_visit_goes_on_with_no_server_and_no_reload(tab, host):
    take_off(tab, host)
    tab.sit_down()
    tab.click(*BAT)
    read_a_spreadsheet(tab)
    Delver(tab)
    tab.sit_down()
    tab.click("move north")
    assert [error for error in tab.errors if "version.json" not in error] == []


def test_a_later_visit_needs_no_server(tab, new_tab, host):
    take_off(tab, host)
    tab.page.close()
    later = new_tab(beside=tab)
    later.sit_down()
    later.click(*BAT, "move up", *ONE_ZOMBIE)
    later.page.reload()
    later.button("Hint").tap()
    later.button("Switch on").tap()
    expect(later.page.locator(".hint-choice").first).to_contain_text("%")
    read_a_spreadsheet(later)
    later.wait_for_readiness("ready")
    assert [error for error in later.errors if "version.json" not in error] == []


def files_of(site):
    app = json.loads((site / "version.json").read_bytes())["app"]
    return app, {file["path"] for file in json.loads((site / app / "site.json").read_bytes())["files"]}


def version_in(tab):
    return tab.page.locator("script[src$='shell/main.js']").get_attribute("src").removesuffix("shell/main.js")


def has_the_pack(tab):
    """Tell whether the Python that is running is that of the later version."""
    return "Matinee" in json.dumps(tab.ask("packs"))


def look_for_an_update(tab, host, wanted):
    """Wait until the page has asked for this file once more."""
    count = sum(path.endswith(wanted) for path in host.requested)
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    while sum(path.endswith(wanted) for path in host.requested) == count:
        tab.page.wait_for_timeout(50)


def test_an_update_in_mid_game_arrives_whole_waits_for_the_player_and_keeps_the_game(
    tab, new_tab, host, built_site, site_with_pack
):
    (old, old_files), (new, new_files) = files_of(built_site), files_of(site_with_pack)
    [new_code] = [path for path in new_files - old_files if path.startswith("python/")]
    take_off(tab, host)
    tab.sit_down()
    host.folder, host.broken = site_with_pack, new_code
    host.start()
    for _ in range(2):  # the second attempt begins only when the first has ended
        look_for_an_update(tab, host, new_code)
    expect(tab.notice).to_be_hidden()

    host.broken = None
    look_for_an_update(tab, host, "version.json")
    expect(tab.notice).to_contain_text("A new version is ready")
    assert tab.serious_faults() == []
    tab.button("Later").tap()
    tab.click(*BAT)
    tab.page.reload()
    assert (version_in(tab), has_the_pack(tab)) == (old, False)
    tab.page.close()

    first, second = new_tab(beside=tab), new_tab(beside=tab)
    for each in (first, second):
        each.sit_down()
        assert (version_in(each), has_the_pack(each)) == (old, False)
        expect(each.notice).to_contain_text("A new version is ready")
    host.stop()  # it has all arrived
    first.forget_downloads()
    with second.page.expect_navigation(), first.page.expect_navigation():
        first.button("Update").tap()
    for each in (first, second):
        each.page.wait_for_python()
        assert (version_in(each), has_the_pack(each)) == (new, True)
    second.page.close()
    first.click("move up", *FRUIT)
    assert first.sight()["view"]["items"] == ["bat", "fruit"]
    # With the server stopped, what is not kept can't have been used.
    assert {url.removeprefix(host.url) for url in first.page.evaluate(KEPT)} == new_files | {"", f"{new}site.json"}
    assert [error for error in first.errors if "version.json" not in error] == []
