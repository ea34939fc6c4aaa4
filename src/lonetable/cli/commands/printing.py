"""The `print` command."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, GameId, Preset, Settings, UnusedSeed


def print_game(
    context: typer.Context,
    game: GameId = None,
    out: Annotated[str | None, typer.Option("--out")] = None,
    paper: Annotated[str, typer.Option("--paper")] = "a4",
    low_ink: Annotated[bool, typer.Option("--low-ink")] = False,
    settings: Settings = None,
    preset: Preset = None,
    seed: UnusedSeed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.printing import write_printout
    from lonetable.cli.setup import Setup

    write_printout(context.obj, Setup.read(game, settings, preset, seed).load(), out, paper, low_ink, as_json)
