"""The `--help` pages."""

import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lonetable.cli.game_commands import GameCommands, game_commands
from lonetable.common.launcher import as_launched
from lonetable.common.streams import printable

WIDEST = 100
SEPARATORS = {"examples": "\n", "more": " ", "usage": "|"}  # between the games' texts, by attribute; else a comma
Row = tuple[str, str]


def read_messages(files: Iterable[Path]) -> dict[str, str]:
    """Read Fluent messages, leaving each variable as `{name}`. Fluent's runtime would double the start-up time."""
    from fluent.syntax import FluentParser, ast

    def text(pattern: Any) -> str:
        return "".join(
            part.value if isinstance(part, ast.TextElement) else f"{{{part.expression.id.name}}}"
            for part in pattern.elements
        )

    source = "".join(file.read_text(encoding="utf-8") for file in files)
    texts: dict[str, str] = {}
    for message in FluentParser(with_spans=False).parse(source).body:
        if isinstance(message, ast.Message):
            texts |= {message.id.name: text(message.value)} if message.value else {}
            texts |= {f"{message.id.name}.{part.id.name}": text(part.value) for part in message.attributes}
    return texts


def game_texts(game: GameCommands, lang: str) -> dict[str, str]:
    examples = {f"help-{command}.examples": lines for command, lines in game.examples.items()}
    return examples | read_messages(game.folder.glob(f"text/{lang}/terminal/help.ftl"))


def help_texts(lang: str, with_plugins: bool = True) -> dict[str, str]:
    """Return every help text by its key. The games' texts with the same key take the place of `$games`."""
    games = [game_texts(game, lang) for game in game_commands(with_plugins).values()]
    texts = {key: text for game in reversed(games) for key, text in game.items()}
    for key, text in read_messages((Path(__file__).parent / "text" / lang).glob("help*.ftl")).items():
        separator = SEPARATORS.get(key.partition(".")[2], ", ")
        texts[key] = text.replace("{games}", separator.join(game[key] for game in games if key in game))
    return texts


def help_page(context: Any, commands: list[str]) -> str:
    """Write a command's page or, given the commands, the first page. That one is spared the search for plug-ins."""
    texts = {key: as_launched(text) for key, text in help_texts(context.obj.lang, not commands).items()}
    key = f"help-{context.info_name}"

    def flag_row(name: str, flag: str, default: object = None) -> Row:
        own = next(filter(texts.__contains__, (f"{key}-{name}", f"{key}{flag[1:]}")), f"help-flag-{name}")
        meaning = texts.get(own, "").replace("{default}", str(default))
        return f"{flag} {texts.get(f'{own}.value', '')}".strip(), meaning

    shown = [param for param in context.command.params if param.opts[0].startswith("-") and not param.hidden]
    flags = [flag_row(param.name, param.opts[0], param.default) for param in shown]
    flags += [flag_row("lang", "--lang"), flag_row("help", "-h, --help")]
    width = max(40, min(shutil.get_terminal_size().columns, WIDEST) - 1)
    lines = [texts["help-usage"].format(usage=texts[f"{key}.usage"]), ""]
    lines += textwrap.wrap(printable(f"{texts[key]} {texts.get(f'{key}.more', '')}"), width)
    if commands:
        lines += ["", texts["help-commands"], *two_columns([(name, texts[f"help-{name}"]) for name in commands], width)]
    lines += ["", texts["help-flags"], *two_columns(flags, width)]
    lines += ["", texts["help-examples"], *(f"  {line}" for line in texts[f"{key}.examples"].splitlines())]
    return "\n".join(map(printable, lines))


def two_columns(rows: list[Row], width: int) -> list[str]:
    indent = max(len(printable(name)) for name, _ in rows) + 4
    return [
        line
        for name, text in rows
        for line in textwrap.wrap(
            printable(text) or "-",
            width,
            initial_indent=f"  {printable(name)}".ljust(indent),
            subsequent_indent=" " * indent,
            break_on_hyphens=False,
        )
    ]
