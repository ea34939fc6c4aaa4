"""The `solve` and `review` commands."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, GameId, Preset, Save, Seed, Settings


def solve(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    count: Annotated[str, typer.Option("--games")] = "2000",
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.setup import Setup
    from lonetable.cli.solve import solve_game
    from lonetable.kit.options import read_number

    solve_game(context.obj, Setup.read(game, settings, preset, seed), read_number("--games", count, 1, 10**9), as_json)


def review(
    context: typer.Context,
    record: Annotated[str | None, typer.Argument()] = None,
    player: Annotated[str | None, typer.Option("--player")] = None,
    step: Annotated[str | None, typer.Option("--from")] = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli import review

    if step is None and save is None:
        review.review(context.obj, record, player, as_json)
    else:
        review.retry(context.obj, record, step, save)
