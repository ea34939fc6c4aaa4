"""The pieces of a page of text, each with the height that print.css gives it."""

from collections.abc import Sequence
from typing import NamedTuple

from lonetable.common.markup import Node, node
from lonetable.kit.printing.measure import BOLD, LEADING, TITLE, text_height
from lonetable.kit.rulebook import Section

TEXT, SMALL, HEADING = 3.0, 2.75, 4.0
SPACE = 1.2  # under each block
CELL = 1.0  # at each side of a cell; half of it above and below
RULE = 0.3
INDENTS = {"ruling": 2.5, "tick": 5}
TOKEN = 18

Cell = Node | str


class Block(NamedTuple):
    node: Node
    height: float
    keep_with_next: bool = False  # it stays with the next block, as a heading does


def mm(length: float) -> str:
    return f"{length:.2f}mm"


def heading(text: str, width: float) -> Block:
    return Block(node("h3", "", text), text_height(text, width, HEADING, TITLE) + 3 * SPACE, keep_with_next=True)


def paragraph(text: str, width: float, kind: str = "", label: str = "") -> Block:
    words = node("p", kind, label and node("b", "", f"{label} "), text)
    size = SMALL if kind == "ruling" else TEXT
    padded = f"{label[: len(label) // 5 + 1]}{label} {text}"  # with room for the label's bold type
    return Block(words, text_height(padded, width - INDENTS.get(kind, 0), size) + SPACE)


def rules(section: Section, width: float) -> list[Block]:
    return [
        heading(section["title"], width),
        *(paragraph(text, width) for text in section["paragraphs"]),
        *(paragraph(text, width, "ruling") for text in section["rulings"]),
    ]


def text_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else " ".join(map(text_of, cell.children))


def row(cells: Sequence[Cell], widths: Sequence[float], kind: str = "", least: float = 0) -> Block:
    """Make one row of a table. Each is a block of its own, so that a long table can continue in the next column."""
    size = SMALL if "head" in kind else TEXT
    heights = [
        text_height(text_of(cell), width - 2 * CELL, size, BOLD if "head" in kind or isinstance(cell, Node) else 1)
        for cell, width in zip(cells, widths, strict=True)
    ]
    height = max(least, max(*heights, size * LEADING) + CELL + RULE)
    style = f"grid-template-columns:{' '.join(map(mm, widths))};min-height:{mm(least)}"
    drawn = node("div", f"row {kind}".strip(), *(node("div", "", cell) for cell in cells), style=style)
    return Block(drawn, height, keep_with_next="head" in kind)


def column_widths(width: float, *fixed: float) -> list[float]:
    """Return the columns' widths. Those given as 0 share what is left."""
    return [each or (width - sum(fixed)) / fixed.count(0) for each in fixed]


def term_row(picture: Node, name: str, text: str, width: float, size: float = 8) -> Block:
    """Make a picture with its name and meaning beside it."""
    words = paragraph(text, width - size - 2, label=f"{name}.")
    drawn = node("div", "term", picture, words.node, style=f"--size:{mm(size)}")
    return Block(drawn, max(words.height, size + SPACE))


def stack(blocks: Sequence[Block], kind: str = "") -> Block:
    """Join blocks into one, so that they stay together."""
    drawn = node("div", f"stack {kind}".strip(), *(block.node for block in blocks))
    return Block(drawn, sum(block.height for block in blocks) + 2 * SPACE)


def side_by_side(blocks: Sequence[Block], width: float) -> Block:
    drawn = node("div", "abreast", *(block.node for block in blocks), style=f"--width:{mm(width)}")
    return Block(drawn, max(block.height for block in blocks))


def tokens(faces: Sequence[Node], width: float) -> list[Block]:
    """Make rows of squares to cut out."""
    across = int(width // TOKEN)
    lines = [faces[first : first + across] for first in range(0, len(faces), across)]
    return [Block(node("div", "tokens", *(node("div", "", face) for face in line)), TOKEN) for line in lines]


def track(last: int, first: int = 1, start: int | None = None) -> Node:
    """Make numbered boxes, to mark with a pencil or a coin."""
    boxes = (node("span", "start" if number == start else "", str(number)) for number in range(first, last + 1))
    return node("div", "track", *boxes)


def blank(label: str) -> Node:
    """Make a line to write on."""
    return node("div", "blank", label)
