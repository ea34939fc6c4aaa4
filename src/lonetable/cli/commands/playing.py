"""The commands that list, explain, play and replay games."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, Bots, GameId, Preset, Save, Seed, Settings, UnusedSeed


def games(context: typer.Context, as_json: AsJson = False) -> None:
    from lonetable.cli.games import list_games

    list_games(context.obj, as_json)


def rules(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    seed: UnusedSeed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.rules import show_rules
    from lonetable.cli.setup import Setup

    show_rules(context.obj, Setup.read(game, settings, preset, seed).load(), as_json)


def play(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    dice: Annotated[str | None, typer.Option("--dice")] = None,
    seats: Annotated[list[str] | None, typer.Option("--seat")] = None,
    bots: Bots = None,
    resume: Annotated[str | None, typer.Option("--resume")] = None,
    daily: Annotated[str | None, typer.Option("--daily")] = None,
    no_tips: Annotated[bool, typer.Option("--no-tips")] = False,
    save: Save = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.play import Seating, play_game
    from lonetable.cli.setup import Setup
    from lonetable.table.own_bots import read_bots

    seating = Seating(read_bots(seats), dice, read_bots(bots), tips=not no_tips, daily=daily)
    play_game(context.obj, Setup.read(game, settings, preset, seed), seating, resume, save, as_json)


def replay(
    context: typer.Context,
    record: Annotated[str | None, typer.Argument()] = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.replay import replay_game

    replay_game(context.obj, record, save, as_json)
