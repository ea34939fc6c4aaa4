"""Builds a whole printout: its pages, their styles and the art that they use, in one file."""

from importlib.resources import files
from typing import NamedTuple

from lonetable.catalog import find_box
from lonetable.common.errors import BadOption
from lonetable.common.markup import Node, as_html, node
from lonetable.core.game import Game
from lonetable.kit.options import Choice
from lonetable.kit.printing.art import Artwork
from lonetable.kit.printing.job import PAPERS, PrintJob
from lonetable.kit.printing.pages import Page
from lonetable.packs.loading import has_standard_pack

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
HEAD = f"""<meta charset="utf-8">
<meta name="viewport" content="width=850">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<link rel="icon" href="data:,">"""


class Printout(NamedTuple):
    html: str
    pages: int
    paper: str


def printout(game: Game, lang: str, paper: str = "a4", low_ink: bool = False, part: str = "") -> Printout:
    """Make the whole printout, or one of the `PARTS` that the game can print alone."""
    paper = Choice("paper", "a4", tuple(PAPERS)).read(paper)
    size = PAPERS[paper]
    box = find_box(game.id)
    printer = box.part("printing")
    if printer is None:
        raise BadOption("no-printout", game=game.id)
    art = Artwork(box.folder / "board" / "art", low_ink, getattr(printer, "INKS", ()))
    job = PrintJob(box, game, lang, size, art, has_standard_pack(game))
    parts = {"": printer.pages, **getattr(printer, "PARTS", {})}
    pages, title = parts[Choice("part", "", tuple(parts)).read(part)](job, game), job.words.say("game")
    sections = [
        node("section", f"page {page.kind}", *page.content, node("footer", "", f"{title} · {page.caption} · {number}"))
        for number, page in enumerate(pages, start=1)
    ]
    styles = f"@page {{ size: {size.width}mm {size.height}mm; margin: 0; }}\n"
    styles += f":root {{ --page-width: {size.width}mm; --page-height: {size.height}mm; }}\n"
    styles += "".join((files(__package__) / name).read_text(encoding="utf-8") for name in ("print.css", "cards.css"))
    own_styles = box.folder / "print.css"
    styles += own_styles.read_text(encoding="utf-8") if own_styles.is_file() else ""
    body = "\n".join(map(as_html, [notice(job, pages, paper), *sections]))
    name = as_html(node("title", "", title))
    html = (
        f'<!doctype html>\n<html lang="{lang}">\n{HEAD}\n{name}\n<style>\n{styles}</style>\n'
        f'<body class="{game.id}{" low-ink" * low_ink}">\n{job.art.markup()}\n{body}\n</body>\n</html>\n'
    )
    return Printout(html, len(pages), paper)


def notice(job: PrintJob, pages: list[Page], paper: str) -> Node:
    """Make the printing instructions, which show only on the screen."""
    cards = [number for number, page in enumerate(pages, start=1) if page.kind == "cards"]
    sides = job.say("notice-cards", first=str(cards[0]), last=str(cards[-1])) if cards else None
    how = job.say("notice", pages=len(pages), paper=paper.capitalize())
    return node("aside", "notice", node("p", "", how), sides and node("p", "", sides))
