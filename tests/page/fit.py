"""Whether the page, as it stands, fits phones and wide screens. board-interface.js lists the attributes it reads."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

Size = tuple[int, int]

PHONES: list[Size] = [(390, 664), (360, 640), (844, 340)]
SIZES: list[Size] = [*PHONES, (1280, 800), (1440, 900)]
MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")
SHOW_AGAIN = """async () => {
  document.documentElement.style.fontSize = "";
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  document.documentElement.style.opacity = "";
}"""
# Restyling the drawings at each change of size would take half of the time. No check looks at these.
HIDE_ART = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("use:not([data-lit] *, [data-risk] *) { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""


def hide_art(page: Any) -> None:
    """Make a long walk cheaper, until the page is loaded again."""
    page.evaluate(HIDE_ART)


def misfits(page: Any, sizes: Iterable[Size] = SIZES, text_sizes: Iterable[int] = (100, 130)) -> list[str]:
    """What is out of view, covered, too small or clipped, at each size of screen and of text.

    With a dialog or a hint open, only that is measured. The page is left at the size that it had.
    """
    before, faults, route = page.viewport_size, [], list(sizes)
    # Painting the frames in between would take most of the time.
    page.evaluate("document.documentElement.style.opacity = 0")
    for text_size in text_sizes:
        for width, height in route:
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(MEASURE, {"isPhone": min(width, height) < 500, "textSize": text_size})
            faults += [f"{width}x{height}, text {text_size}%: {fault}" for fault in found]
        route.reverse()  # every change of size restyles the page, and this way there are fewest
    page.set_viewport_size(before)
    page.evaluate(SHOW_AGAIN)
    return faults
