"""The `odds` command, whose flags differ by game."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, GameId, Preset, Settings, UnusedSeed


def odds(
    context: typer.Context,
    game: GameId = None,
    zombies: Annotated[str | None, typer.Option("--zombies")] = None,
    lives: Annotated[str | None, typer.Option("--lives")] = None,
    weapon: Annotated[list[str] | None, typer.Option("--weapon")] = None,
    companion: Annotated[list[str] | None, typer.Option("--companion")] = None,
    modifier: Annotated[str | None, typer.Option("--modifier")] = None,
    nerve: Annotated[str | None, typer.Option("--nerve")] = None,
    markers: Annotated[str | None, typer.Option("--markers")] = None,
    hits: Annotated[str | None, typer.Option("--hits")] = None,
    settings: Settings = None,
    preset: Preset = None,
    seed: UnusedSeed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.odds import Question, show_odds
    from lonetable.cli.setup import Setup

    question = Question(zombies, lives, weapon, companion, modifier, nerve, markers, hits)
    show_odds(context.obj, Setup.read(game, settings, preset, seed), question, as_json)
