"""`rules`: a game's rulebook."""

from rich.columns import Columns
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table

from lonetable.catalog import find_box
from lonetable.common.terminal import Terminal
from lonetable.core.game import Game
from lonetable.kit.narrator import RuleTable
from lonetable.kit.rulebook import Section, rulebook
from lonetable.kit.terminal.console import WIDEST_PROSE, Paper, grid, ink

MOST_COLUMNS = 3


def show_rules(terminal: Terminal, game: Game, as_json: bool) -> None:
    box = find_box(game.id)
    book = rulebook(box.narrate(game, terminal.lang), box.options(box.parse_pack(game.pack_data)), as_typed=True)
    if as_json:
        terminal.write_json(book)
        return
    paper = Paper(widest=WIDEST_PROSE)
    paper.print(ink(book["title"].upper(), "bold"))
    paper.print(ink(book["credit"], "dim"))
    for section in book["sections"]:
        for block in section_blocks(terminal, section):
            paper.print()
            paper.print(block)


def section_blocks(terminal: Terminal, section: Section) -> list[RenderableType]:
    blocks: list[RenderableType] = [ink(section["title"].upper(), "bold cyan"), *map(ink, section["paragraphs"])]
    if section["rulings"]:
        rulings = Table.grid(padding=(0, 1))
        rulings.add_row("", ink(terminal.say("rules-ours"), "yellow"))
        for ruling in section["rulings"]:
            rulings.add_row(ink("  •", "yellow"), ink(ruling))
        blocks.append(rulings)
    tables = section["tables"]
    if len(tables) > 1:
        return [*blocks, Columns([titled(table) for table in tables], padding=(1, 3))]
    return blocks + [as_list(table) if len(table["head"]) > MOST_COLUMNS else titled(table) for table in tables]


def titled(table: RuleTable) -> Table:
    drawn = grid(table["head"], table["rows"])
    drawn.title, drawn.title_justify = ink(table["title"], "bold"), "left"
    return drawn


def as_list(table: RuleTable) -> Table:
    """Lay out a table that is too wide for a terminal: each row's name and last cell, with the other cells below."""
    drawn = Table.grid()
    for name, *cells, last in table["rows"]:
        facts = "; ".join(f"{head.lower()}: {cell}" for head, cell in zip(table["head"][1:-1], cells, strict=True))
        drawn.add_row(ink(name, "bold") + ink(f". {last}"))
        drawn.add_row(Padding(ink(facts, "cyan"), (0, 0, 0, 4)))
    return drawn
