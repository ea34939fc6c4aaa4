"""The `site` command."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson


def site(
    context: typer.Context,
    folder: Annotated[str | None, typer.Argument()] = None,
    packs: Annotated[list[str] | None, typer.Option("--pack")] = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.site import write_site

    write_site(context.obj, folder, packs or [], as_json)
