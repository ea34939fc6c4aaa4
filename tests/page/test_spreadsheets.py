"""A pack in each kind of spreadsheet, brought in and taken out on the page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lonetable.packs.reading import read_pack
from support.sheets import as_csv, as_ods, as_xlsx, changed

WRITERS = {
    "xlsx": lambda rows: as_xlsx(Cards=rows),
    "ods": as_ods,
    "csv": lambda rows: as_csv(rows, ";", "cp1251"),
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_spreadsheet_is_read_kept_and_downloaded_again(player, kind):
    page, content = player.page, WRITERS[kind](changed(rat__name=f"Крыса из {kind}"))
    player.visit("packs")
    player.choose_file(f"mill.{kind}", content)
    expect(page.locator(".pack-gallery")).to_contain_text(f"Крыса из {kind}")
    player.button("Keep").click()
    with page.expect_download() as download:
        player.button(".xlsx").click()
    taken = read_pack("mill.xlsx", Path(download.value.path()).read_bytes()).checked()[1]
    assert f"Крыса из {kind}" in str(taken)
