"""The `backup` and `restore` commands."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson

File = Annotated[str | None, typer.Argument()]


def backup(
    context: typer.Context,
    file: File = None,
    force: Annotated[bool, typer.Option("--force")] = False,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.backups import back_up

    back_up(context.obj, file, force, as_json)


def restore(
    context: typer.Context,
    file: File = None,
    merge: Annotated[bool, typer.Option("--merge")] = False,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.backups import merge_from, restore_from

    (merge_from if merge else restore_from)(context.obj, file, as_json)
