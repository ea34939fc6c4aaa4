"""The commands that play many games."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, GameId, Preset, Seed, Settings


def simulate(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    bots: Annotated[list[str] | None, typer.Option("--bot")] = None,
    count: Annotated[str, typer.Option("--games")] = "10000",
    jobs: Annotated[str, typer.Option("--jobs")] = "1",
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.setup import Setup
    from lonetable.cli.simulate import simulate_games

    simulate_games(context.obj, Setup.read(game, settings, preset, seed), bots, count, jobs, as_json)
