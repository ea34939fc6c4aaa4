"""Printouts as Chromium lays them on paper, and the button that opens them."""

import re
import zlib

import pytest
from playwright.sync_api import expect

import lonetable
from lonetable.catalog import all_boxes
from lonetable.kit.printing.job import PAPERS
from lonetable.packs.loading import load_with_pack
from lonetable.printing.document import printout
from support.printing import cluttered
from support.towns import SPRAWL

PIXEL, POINT = 25.4 / 96, 25.4 / 72  # in millimetres
PRINTERS_MARGIN = 6.35
CARDS = """() => [...document.querySelectorAll(".page")].map((page) =>
  [...page.querySelectorAll(".card")].map((card) => {
    const [box, paper] = [card, page].map((each) => each.getBoundingClientRect());
    return [box.left - paper.left, box.top - paper.top, box.width, box.height];
  }),
)"""
SPILLS = """() => {
  const bottom = (each) => each.getBoundingClientRect().bottom;
  const parts = [...document.querySelectorAll(".frame, .name, .kind, .figures, .words, .row, .columns > div")];
  const tight = parts.filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1);
  const low = [...document.querySelectorAll(".page:not(.cards) > :not(footer)")].filter(
    (each) => bottom(each) > each.parentNode.lastChild.getBoundingClientRect().top + 1,
  );
  return [...tight, ...low].map((each) => each.textContent.slice(0, 60));
}"""


@pytest.fixture(scope="module")
def lay_out(browser):
    page = browser.new_page()
    page.emulate_media(media="print")

    def open_printout(made):
        page.set_content(made.html)
        return page

    return open_printout


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_are_63_by_88_within_the_margins_and_each_back_lies_behind_its_front(lay_out, paper):
    size, pages = PAPERS[paper], lay_out(printout(lonetable.load("dungeon"), "en", paper)).evaluate(CARDS)
    sheets = [[[figure * PIXEL for figure in card] for card in page] for page in pages if page]
    assert len(sheets[0]) == 9
    assert next(at for at, page in enumerate(pages) if page) % 2 == 0
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        for (left, top, width, height), back in zip(fronts, backs, strict=True):
            assert (width, height) == pytest.approx((63, 88), abs=0.02)
            assert min(left, top, size.width - left - width, size.height - top - height) > PRINTERS_MARGIN
            assert back == pytest.approx([size.width - left - width, top, width, height], abs=0.05)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_pdf_has_the_pages_promised_and_is_not_shrunk_to_fit(lay_out, paper):
    made = printout(lonetable.load("dungeon", pack="example"), "ru", paper, low_ink=True)
    page = lay_out(made)
    # A colour of its own lets one card be found among the PDF's drawing commands.
    page.add_style_tag(content="svg, p { display: none !important } [data-kind=entrance] { background: #f00 }")
    pdf = page.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(boxes) == made.pages
    assert [float(side) * POINT for side in boxes[0]] == pytest.approx([*vars(PAPERS[paper]).values()], abs=0.2)
    assert red_box(pdf) == pytest.approx([63, 88], abs=0.27)  # a background is snapped to whole pixels


def red_box(pdf):
    streams = (
        zlib.decompress(each) for each in re.findall(rb"/FlateDecode.*?stream\n(.*?)\nendstream", pdf, re.DOTALL)
    )
    before, after = next(each for each in streams if b"1 0 0 rg" in each).decode("latin-1").split("1 0 0 rg")
    scales = [1.0]
    for line in before.splitlines():
        if line == "q":
            scales.append(scales[-1])
        elif line == "Q":
            scales.pop()
        elif line.endswith(" cm"):
            scales[-1] *= float(line.split()[0])
    return [float(side) * scales[-1] * POINT for side in re.search(r"(\S+) (\S+) re", after).groups()]


@pytest.mark.parametrize(("lang", "paper", "low_ink"), [("ru", "letter", False), ("en", "a4", True)])
@pytest.mark.parametrize("game", all_boxes())
def test_nothing_spills_off_a_card_or_a_page(lay_out, game, lang, paper, low_ink):
    made = printout(lonetable.load(game), lang, paper, low_ink)
    assert lay_out(made).evaluate(SPILLS) == []
    assert made.html.count('class="art"') == made.html.count('class="card front')


@pytest.mark.parametrize("game", all_boxes())
def test_nor_do_the_longest_names_and_rules(lay_out, game):
    assert lay_out(printout(cluttered(game), "ru", "letter")).evaluate(SPILLS) == []


def test_the_largest_city_fits_and_a_spill_would_be_seen(lay_out):
    page = lay_out(printout(lonetable.load("dead-and-alive", size=20, lives=99, bag=8), "ru", "letter"))
    assert page.evaluate(SPILLS) == []
    page.add_style_tag(content="p { font-size: 4mm }")
    assert page.evaluate(SPILLS)


def test_the_button_opens_a_printout_of_what_is_being_set_up(player):
    page = player.page
    for screen in (("home",), ("rules", "dungeon"), ("new", "dead-and-alive", "starter")):
        player.visit(*screen)
        expect(page.get_by_role("button", name="Print")).to_have_count(len(all_boxes()) if screen == ("home",) else 1)
    page.get_by_role("button", name="Print").click()
    expect(player.dialog.get_by_role("radio", name="Letter")).to_be_checked()
    for choice in ("A4", "Русский", "Low ink"):
        player.dialog.get_by_label(choice).check()
    with page.context.expect_page() as opened:
        player.dialog.get_by_role("link", name="Open the printout").click()
    tab = opened.value
    expect(tab.locator(".low-ink .house-rules")).to_contain_text(": 8")
    expect(tab.locator("h1")).to_have_text("Живые и мёртвые")
    assert tab.locator(".page").first.bounding_box()["width"] * PIXEL == pytest.approx(210, abs=0.1)


@pytest.mark.parametrize("size", [{}, {"width": 2500}, {"length": 2500}], ids=str)
def test_a_towns_plan_and_measurements_fit_their_pages(lay_out, size):
    data = lonetable.load("dead-mans-hand").pack_data
    game = load_with_pack("dead-mans-hand", {"town": "mine"}, data | {"towns": data["towns"] | {"mine": SPRAWL | size}})
    assert lay_out(printout(game, "ru", "letter", part="town")).evaluate(SPILLS) == []
