"""Lays blocks out in columns and pages."""

from collections.abc import Sequence
from typing import NamedTuple

from lonetable.common.markup import Node, node
from lonetable.kit.options import Option
from lonetable.kit.printing.blocks import SMALL, SPACE, Block, paragraph
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.measure import TITLE, text_height
from lonetable.kit.rulebook import option_label, worded_value

GUTTER = 6
PAGE_TITLE = 12
GAME_TITLE = 9
COVER_WIDTH, COVER_HEIGHT = 56, 35


class Page(NamedTuple):
    kind: str
    caption: str
    content: list[Node]


def column_width(job: PrintJob) -> float:
    return (job.width - GUTTER) / 2


def page_title(title: str, picture: Node | None = None) -> Block:
    return Block(node("h2", "", picture, title), PAGE_TITLE)


def masthead(job: PrintJob, *notes: str, has_cover: bool = True) -> Block:
    """Make the header: the game's title and credit, and how this printout differs from the rules as written."""
    cover = job.art.illustration("cover") if has_cover else None
    width = job.width - (COVER_WIDTH + GUTTER if cover else 0)
    title, credit = job.words.say("game"), job.words.say("game.credit")
    lines = [paragraph(note, width) for note in notes]
    if not job.has_standard_pack:
        names = job.game.pack_data.get("name", {})
        name = names.get(job.words.lang) or next(iter(names.values()), "")
        lines.insert(0, paragraph(job.say("other-pack"), width, label=name and f"{name}."))
    if changed := house_rules(job):
        lines.append(paragraph(changed, width, "house-rules", job.say("house-rules")))
    words = node("div", "", node("h1", "", title), node("p", "credit", credit), *(line.node for line in lines))
    height = text_height(title, width, GAME_TITLE, TITLE) + text_height(credit, width, SMALL) + SPACE
    height += sum(line.height for line in lines)
    return Block(node("header", "", words, cover), max(height, COVER_HEIGHT if cover else 0) + 3 * SPACE)


def house_rules(job: PrintJob) -> str:
    def worded(option: Option) -> str:
        label = option_label(job.narrator, option)
        return f"{label}: {worded_value(job.narrator, option, job.game.options[option.name])}"

    data = job.game.pack_data
    changed = [figure for name, figure in job.box.figures(data).items() if name in job.game.options]
    options = [*job.box.options(job.game_pack), *changed]
    shown = [option for option in options if option.house_rule and option.kind != "text"]
    return " · ".join(worded(option) for option in shown if job.game.options[option.name] != option.default)


def fill_columns(blocks: Sequence[Block], heights: Sequence[float]) -> list[list[Block]]:
    """Split blocks into as many columns as it takes. The last height applies to all further columns."""
    columns: list[list[Block]] = [[]]
    free, held = heights[0], []
    for block in blocks:
        held.append(block)
        if block.keep_with_next and block is not blocks[-1]:
            continue
        needed = sum(each.height for each in held)
        if needed > free and columns[-1]:
            free = heights[min(len(columns), len(heights) - 1)]
            columns.append([])
        columns[-1] += held
        free, held = free - needed, []
    return columns


def balance_columns(columns: list[list[Block]]) -> list[list[Block]]:
    """Share the blocks between two columns of about equal height."""
    blocks = [block for column in columns for block in column]
    cuts = [cut for cut in range(1, len(blocks) + 1) if not blocks[cut - 1].keep_with_next]

    def taller(cut: int) -> tuple[float, int]:
        return max(sum(block.height for block in part) for part in (blocks[:cut], blocks[cut:])), -cut

    cut = min(cuts, key=taller)
    return [blocks[:cut], blocks[cut:]]


def flow(job: PrintJob, caption: str, top: Block, blocks: Sequence[Block], across: int = 2) -> list[Page]:
    """Lay blocks out on pages of `across` columns. `top` spans the first page."""
    columns = fill_columns(blocks, [job.height - top.height] * across + [job.height])
    spreads = [columns[first : first + across] for first in range(0, len(columns), across)]
    if across == 2:
        spreads[-1] = balance_columns(spreads[-1])
    pages: list[Page] = []
    for spread in spreads:
        body = node("div", "columns", *(node("div", "", *(block.node for block in column)) for column in spread))
        pages.append(Page("text", caption, [body] if pages else [top.node, body]))
    return pages
