"""Cards of 63 by 88 mm, nine to a sheet, each sheet followed by its backs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lonetable.common.errors import LonetableError
from lonetable.common.markup import Node, node
from lonetable.kit.printing.blocks import heading, mm, paragraph
from lonetable.kit.printing.job import PACKAGE, PrintJob
from lonetable.kit.printing.measure import TITLE, length, text_height
from lonetable.kit.printing.pages import Page, column_width, flow, page_title

WIDTH, HEIGHT = 63, 88
ACROSS = DOWN = 3
MOST_CARDS = 10_000
TICK = 5

NAME_SIZES = (4.2, 3.9, 3.6, 3.3, 3.0, 2.6, 2.2, 1.9)
FLAVOUR = 0.88  # of the rules' size
GAP = 0.8  # between paragraphs
FRAMING = 9.5  # the kind's strip, and the padding of the name and the text


class Fit(NamedTuple):
    size: float
    art: float  # the least height that is left for it
    has_flavour: bool


# From the best to the last resort. 1.8 mm is 5 pt.
FITS = [Fit(size, art, True) for size, art in ((3.1, 40), (2.9, 36), (2.7, 30), (2.5, 22))]
FITS += [Fit(size, art, False) for size, art in ((2.7, 22), (2.4, 14))]
FITS += [Fit(size, 0, False) for size in (3.1, 2.9, 2.7, 2.4, 2.2, 2.0, 1.8)]


@dataclass(frozen=True)
class Face:
    """What one card shows."""

    id: str
    kind: str
    name: str
    kind_name: str
    art: Node
    lines: Sequence[str]
    flavour: str
    back: Node
    copies: int = 1
    figures: Node | None = None
    figures_height: float = 0
    corner: Node | None = None  # beside the name
    edges: Sequence[Node] = ()  # round the frame, which is then smaller

    @property
    def room(self) -> tuple[float, float]:
        """The width of its text, and the height inside its frame."""
        return (44, 69.5) if self.edges else (53, 81)


def name_fit(face: Face) -> tuple[float, float]:
    """Return the name's type size and height: on one line if possible, and with its words whole."""
    width = face.room[0] - (11 if face.corner else 0)
    longest = max(map(length, face.name.split()), default=0) * TITLE
    for lines, sizes in ((1, NAME_SIZES[:3]), (2, NAME_SIZES[2:5]), (4, NAME_SIZES[4:])):
        for size in sizes:
            height = text_height(face.name, width, size, TITLE)
            if height < (lines + 0.5) * size * 1.25 and longest * size <= width:
                return size, height
    return size, height


def text_fit(face: Face, name_height: float) -> Fit | None:
    """Return the best of FITS in which the card's text fits, or None."""
    width, height = face.room
    free = height - FRAMING - max(name_height, 9 if face.corner else 5.5) - face.figures_height
    for fit in FITS:
        needed = sum(text_height(line, width, fit.size) + GAP for line in face.lines)
        if fit.has_flavour:
            needed += text_height(face.flavour, width, fit.size * FLAVOUR)
        if needed + fit.art <= free:
            return fit
    return None


def front(job: PrintJob, face: Face) -> Node:
    name_size, name_height = name_fit(face)
    fit, lines = text_fit(face, name_height), face.lines
    if fit is None:
        fit, lines = Fit(2.7, 1, False), [job.say("long-text")]
    flavour = node("p", "flavour", face.flavour) if fit.has_flavour and face.flavour else None
    frame = node(
        "div",
        "frame",
        node("div", "name", face.corner, node("h4", "", face.name, style=f"font-size:{mm(name_size)}")),
        node("div", "art", face.art) if fit.art else None,
        node("div", "kind", face.kind_name),
        face.figures,
        node("div", "words", *(node("p", "", line) for line in lines), flavour, style=f"font-size:{mm(fit.size)}"),
    )
    data = {"data-card": face.id, "data-kind": face.kind}
    return node("article", "card front edged" if face.edges else "card front", frame, *face.edges, **data)


def back(deck: str, name: str, art: Node | None) -> Node:
    """Make the back that all the cards of a deck share."""
    return node("article", "card back", node("div", "frame", art, node("h4", "", name)), **{"data-deck": deck})


def cut_marks() -> Node:
    """Draw marks round the nine cards, and a cross at each corner for when those have been cut off."""
    xs, ys = range(0, ACROSS * WIDTH + 1, WIDTH), range(0, DOWN * HEIGHT + 1, HEIGHT)
    strokes = [f"M{x} 0v-{TICK}M{x} {ys[-1]}v{TICK}" for x in xs] + [f"M0 {y}h-{TICK}M{xs[-1]} {y}h{TICK}" for y in ys]
    strokes += [f"M{x - 2} {y}h4m-2 -2v4" for x in xs for y in ys]
    return node("svg", "cut-marks", node("path", d="".join(strokes)), viewBox=f"0 0 {xs[-1]} {ys[-1]}")


def sheets(job: PrintJob, faces: Sequence[Face]) -> Iterator[Page]:
    if (count := sum(face.copies for face in faces)) > MOST_CARDS:
        raise LonetableError("too-many-to-print", count=count, limit=MOST_CARDS).worded_by(PACKAGE)
    cards = [card for face in faces for card in [(front(job, face), face.back)] * face.copies]
    for first in range(0, len(cards), ACROSS * DOWN):
        fronts, backs = zip(*cards[first : first + ACROSS * DOWN], strict=True)
        yield Page("cards", job.say("fronts"), [node("div", "sheet", *fronts, cut_marks())])
        # Turning the sheet swaps left and right. Backs have no marks, which a misaligned printer would put on cards.
        yield Page("cards", job.say("backs"), [node("div", "sheet mirrored", *backs)])


def long_texts(job: PrintJob, faces: Sequence[Face]) -> list[Page]:
    """Make pages for the rules that are too long for their cards."""
    width, title = column_width(job), job.say("long-texts")
    long = {face.id: face for face in faces if text_fit(face, name_fit(face)[1]) is None}
    blocks = [
        block
        for face in long.values()
        for block in [heading(face.name, width), *(paragraph(line, width) for line in face.lines)]
    ]
    return flow(job, title, page_title(title), blocks) if blocks else []


def assemble(job: PrintJob, opening: list[Page], faces: Sequence[Face], extras: list[Page]) -> list[Page]:
    """Put the pages in order. The cards start on an odd page, so that the file can be printed on both sides."""
    filler = len(opening) % 2
    return [*opening, *extras[:filler], *sheets(job, faces), *long_texts(job, faces), *extras[filler:]]
