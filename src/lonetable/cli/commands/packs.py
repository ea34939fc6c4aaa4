"""The `pack` command."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, Settings


def pack(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument()] = None,
    out: Annotated[str | None, typer.Option("--out")] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.packs import pack_command
    from lonetable.cli.setup import Setup

    pack_command(context.obj, words or [], Setup.read(None, settings, None, None), out, as_json)
