"""The flags that several commands take."""

from typing import Annotated

import typer

GameId = Annotated[str | None, typer.Argument()]
Settings = Annotated[list[str] | None, typer.Option("--set")]
Preset = Annotated[str | None, typer.Option("--preset")]
Bots = Annotated[list[str] | None, typer.Option("--bot")]
Seed = Annotated[str | None, typer.Option("--seed")]
Save = Annotated[str | None, typer.Option("--save")]
AsJson = Annotated[bool, typer.Option("--json")]
UnusedSeed = Annotated[str | None, typer.Option("--seed", hidden=True)]  # so one set of flags fits every command
