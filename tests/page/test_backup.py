"""The backup screen, and the home page's offer of a backup."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.player import Player
from page.positions import ESCAPE, GAME

DAY = 86_400_000
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = files[0].name;
};
"""


def as_a_site(player: Player) -> Player:
    """Have these two screens act as in a site, while the server answers them."""

    def changed(route):
        code = route.fetch().text()
        assert "import { IS_SITE, " in code
        route.fulfill(
            body=code.replace("import { IS_SITE, ", "const IS_SITE = true; import { "), content_type="text/javascript"
        )

    for name in ("backup", "saved-games"):
        player.page.route(f"**/screens/{name}.js", changed)
    return player


def remembered(player: Player):
    return json.loads(player.page.evaluate("localStorage.lonetable"))


def test_a_backup_is_saved_and_brought_in_by_touch(new_player, backend: str, tmp_path: Path):
    player = new_player(phone=True)
    player.create(GAME, "move up")
    player.visit("home")
    player.link("Backup").tap()
    where = {"server": "on the computer that runs Lonetable", "site": "only in this browser"}[backend]
    expect(player.page.get_by_role("main")).to_contain_text(where)
    with player.page.expect_download() as download:
        player.button("Save a backup").tap()
    download.value.save_as(backup := tmp_path / "backup.zip")
    player.page.request.delete(f"/page/games/{player.id}")

    (cut_off := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:200])
    picker = player.page.locator("input[type=file]")
    picker.set_input_files(cut_off)
    expect(player.page.get_by_role("alert")).to_contain_text("cut.zip is cut off or damaged")
    player.expect_refusal(422)

    picker.set_input_files(backup)
    expect(player.page.locator("dt:text-is('Added') + dd")).to_have_text("1 game")
    assert (player.sight()["steps"], player.serious_faults()) == (1, [])
    picker.set_input_files(backup)
    expect(player.page.locator(".backup-done").last).to_have_text("Nothing was changed.")


def test_a_phone_may_share_the_file_and_only_that_counts_as_a_backup(new_player):
    player = as_a_site(new_player(phone=True))
    player.page.add_init_script(SHARE_SHEET)
    player.visit("backup")
    expect(player.page.get_by_role("main")).to_contain_text("has not agreed to keep them")
    player.button("Save a backup").tap()
    player.page.evaluate("window.refusal = 'NotAllowedError'")
    player.button("Share").tap()
    expect(player.page.get_by_role("alert")).to_contain_text("Download it instead")
    assert not remembered(player).get("backupMark")
    player.page.evaluate("window.refusal = null")
    player.button("Share").tap()
    expect(player.page.locator(".backup-done")).to_be_visible()
    assert (player.page.evaluate("shared").endswith(".zip"), remembered(player)["backupMark"]["at"] > 0) == (True, True)


def test_a_backup_is_due_after_five_games_or_five_days_of_play(player: Player):
    cases = [
        (0, 10, False),
        (1, 14, False),
        (1, 15, True),
        (5 * DAY - 1, 10, False),
        (5 * DAY, 10, True),
        (-1, 99, False),
    ]
    player.visit("backup")
    due = player.page.evaluate(
        """async (cases) => {
            const { isBackupDue } = await import("/static/shell/backup-offer.js");
            return cases.map(([at, finished]) => isBackupDue({ at: 0, finished: 10 }, { at, finished }));
        }""",
        cases,
    )
    assert due == [is_due for *_, is_due in cases]


@pytest.mark.parametrize("is_site", [True, False])
def test_only_a_site_offers_a_backup_and_not_again_after_not_now(player: Player, is_site: bool):
    if is_site:
        as_a_site(player)
    player.create(GAME, *ESCAPE, options={"size": 4})
    player.visit("backup")
    player.page.evaluate("localStorage.lonetable = JSON.stringify({ backupMark: { at: 1, finished: 0 } })")
    offer, lists = player.page.locator(".backup-offer"), player.page.locator(".saved-games:not([aria-busy])")
    player.page.reload()
    player.visit("home")
    expect(lists).to_be_visible()
    assert offer.count() == is_site
    if is_site:
        player.button("Not now").click()
        expect(offer).to_have_count(0)
        player.page.reload()
        expect(lists).to_be_visible()
        assert offer.count() == 0


def test_the_home_page_claims_nothing_and_keeps_still_while_the_games_are_read(new_player):
    player = as_a_site(new_player(phone=True))
    player.create(GAME, "move up")
    player.visit("home")
    expect(player.page.locator("a.latest")).to_be_visible()
    held = []
    player.page.route("**/page/store*", lambda route: held.append(route))
    player.page.reload()
    boxes = player.page.locator(".boxes")
    expect(boxes).to_be_visible()
    top = boxes.bounding_box()["y"]
    assert (player.page.locator(".saved-games").inner_text(), player.page.locator("a.latest").count()) == ("", 0)
    held[0].continue_()
    expect(player.page.locator("a.latest")).to_be_visible()
    assert boxes.bounding_box()["y"] == top
