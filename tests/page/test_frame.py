"""The layout that boards fill, its camera, and the checker that the boards' own tests rely on."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.fit import misfits

SAMPLE = Path(__file__).with_name("sample_board.js").read_text(encoding="utf-8").rstrip(";\n")
SMALL = [(360, 640)]
SPOILERS = [
    ("prompt out of view", ".prompt-line", "translate: 0 400px"),
    ("prompt covered", ".tip", "position: fixed; inset: 0"),
    ("choice out of view", "[data-action=rest]", "translate: -50px"),
    ("choice covered", "[data-action=rest]", "position: relative; margin-right: -60px; z-index: -1"),
    ("figure covered", ".tip", "translate: 0 -30px"),
    ("place outside the map's window", "[data-lit]", "translate: -200px"),
    ("place covered", ".tip", "translate: 0 50px"),
    ("board too small", ".camera", "height: 340px"),
    ("target too small", "[data-action=rest]", "min-height: 0; height: 42px"),
    ("text clipped", "[data-figure]", "overflow: hidden; width: 20px; white-space: nowrap"),
    ("text clipped", "[data-action=search]", "width: 44px; padding: 0"),
    ("the page scrolls", "#screen", "margin-top: 10px"),
    ("the page scrolls sideways", "#screen", "width: 400px"),
]


@pytest.fixture
def page(new_player):
    player = new_player(has_touch=True)
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.visit("backup")
    player.page.evaluate(SAMPLE)
    return player.page


def test_the_frame_fits_every_screen_and_each_check_can_fail(page):
    assert misfits(page) == []
    for fault, selector, style in SPOILERS:
        spoilt = page.locator(selector).first
        spoilt.evaluate("(node, style) => { node.style.cssText = style }", style)
        assert any(fault in found for found in misfits(page, SMALL, [100])), (fault, selector)
        spoilt.evaluate("node => { node.style.cssText = '' }")
    assert misfits(page, SMALL) == []


def test_large_text_is_measured_too(page):
    page.locator("[data-figure]").evaluate("node => { node.style.cssText = 'overflow: hidden; height: 18px' }")
    assert misfits(page, SMALL) == ['360x640, text 130%: text clipped: b "3 lives"']


def test_panels_and_rare_choices_wait_behind_tabs_on_a_phone_only(page):
    drop, resign = (page.locator(f"[data-action={name}]") for name in ("drop", "resign"))
    expect(drop).to_be_hidden()
    expect(page.get_by_role("log")).to_have_count(1)
    page.get_by_role("button", name="Bag").tap()
    expect(drop).to_be_in_viewport(ratio=1)
    page.locator("[data-tab=more]").tap()
    expect(drop).to_be_hidden()
    resign.tap()
    expect(resign).to_be_hidden()

    drop.dispatch_event("reveal")
    drop.press("Escape")
    expect(drop).to_be_hidden()
    expect(page.locator("[data-tab=bag]")).to_be_focused()

    page.set_viewport_size({"width": 1280, "height": 800})
    expect(drop).to_be_in_viewport(ratio=1)
    expect(resign).to_be_in_viewport(ratio=1)


def test_the_camera_points_to_the_goal_and_leaves_the_players_view_until_the_choice_changes(page):
    beacon, place = page.locator(".beacon"), page.locator("[data-lit]").first
    expect(beacon).to_be_in_viewport(ratio=1)
    page.mouse.move(300, 250)
    page.mouse.down()
    page.mouse.move(20, 250, steps=3)
    page.mouse.up()
    page.evaluate("sample.light([1400, 1300], [1700, 1700])")
    expect(place).not_to_be_in_viewport()

    page.evaluate("sample.light([0, 0], [100, 200])")
    assert misfits(page, SMALL) == []
    expect(beacon).to_be_hidden()
