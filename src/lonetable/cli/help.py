"""The `--help` pages."""

import shutil
import textwrap
from pathlib import Path
from typing import Any

from lonetable.common.launcher import as_launched
from lonetable.common.streams import printable

WIDEST = 100
Row = tuple[str, str]


def help_texts(lang: str) -> dict[str, str]:
    """The messages of `help*.ftl`, with variables left for `format`. Fluent's runtime would take half the start-up."""
    from fluent.syntax import FluentParser, ast

    def text(pattern: Any) -> str:
        return "".join(
            part.value if isinstance(part, ast.TextElement) else f"{{{part.expression.id.name}}}"
            for part in pattern.elements
        )

    files = (Path(__file__).parent / "text" / lang).glob("help*.ftl")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    texts = {}
    for message in FluentParser(with_spans=False).parse(source).body:
        if isinstance(message, ast.Message):
            texts[message.id.name] = text(message.value)
            texts |= {f"{message.id.name}.{part.id.name}": text(part.value) for part in message.attributes}
    return texts


def help_page(context: Any, commands: list[str]) -> str:
    texts = {key: as_launched(text) for key, text in help_texts(context.obj.lang).items()}
    key = f"help-{context.info_name}"

    def flag_row(name: str, flag: str, default: object = None) -> Row:
        own = f"{key}-{name}" if f"{key}-{name}" in texts else f"help-flag-{name}"
        return f"{flag} {texts.get(f'{own}.value', '')}".strip(), texts[own].format(default=default)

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
            printable(text),
            width,
            initial_indent=f"  {printable(name)}".ljust(indent),
            subsequent_indent=" " * indent,
            break_on_hyphens=False,
        )
    ]
