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
from lonetable.kit.terminal.console import WIDEST_PROSE, PlainConsole, grid, styled

MOST_COLUMNS = 3


def show_rules(terminal: Terminal, game: Game, as_json: bool) -> None:
    box = find_box(game.id)
    book = rulebook(box.narrate(game, terminal.lang), box.options(box.parse_pack(game.pack_data)), as_typed=True)
    if as_json:
        terminal.write_json(book)
        return
    console = PlainConsole(widest=WIDEST_PROSE)
    console.print(styled(book["title"].upper(), "bold"))
    console.print(styled(book["credit"], "dim"))
    for section in book["sections"]:
        for block in section_blocks(terminal, section):
            console.print()
            console.print(block)


def section_blocks(terminal: Terminal, section: Section) -> list[RenderableType]:
    blocks: list[RenderableType] = [styled(section["title"].upper(), "bold cyan"), *map(styled, section["paragraphs"])]
    if section["rulings"]:
        rulings = Table.grid(padding=(0, 1))
        rulings.add_row("", styled(terminal.say("rules-ours"), "yellow"))
        for ruling in section["rulings"]:
            rulings.add_row(styled("  •", "yellow"), styled(ruling))
        blocks.append(rulings)
    tables = section["tables"]
    if len(tables) > 1:
        return [*blocks, Columns([titled(table) for table in tables], padding=(1, 3))]
    return blocks + [as_list(table) if len(table["head"]) > MOST_COLUMNS else titled(table) for table in tables]


def titled(table: RuleTable) -> Table:
    drawn = grid(table["head"], table["rows"])
    drawn.title, drawn.title_justify = styled(table["title"], "bold"), "left"
    return drawn


def as_list(table: RuleTable) -> Table:
    """Lay out a table that is too wide for a terminal: each row's name and last cell, with the other cells below."""
    drawn = Table.grid()
    for name, *cells, last in table["rows"]:
        facts = "; ".join(f"{head.lower()}: {cell}" for head, cell in zip(table["head"][1:-1], cells, strict=True))
        drawn.add_row(styled(name, "bold") + styled(f". {last}"))
        drawn.add_row(Padding(styled(facts, "cyan"), (0, 0, 0, 4)))
    return drawn
