"""The `odds` command, whose flags differ by game."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, GameId, Preset, Settings, UnusedSeed

SHARED = ("game", "settings", "preset", "seed", "as_json")


def odds(
    context: typer.Context,
    game: GameId = None,
    zombies: Annotated[str | None, typer.Option("--zombies")] = None,
    lives: Annotated[str | None, typer.Option("--lives")] = None,
    weapon: Annotated[list[str] | None, typer.Option("--weapon")] = None,
    companion: Annotated[list[str] | None, typer.Option("--companion")] = None,
    monster: Annotated[str | None, typer.Option("--monster")] = None,
    threat: Annotated[str | None, typer.Option("--threat")] = None,
    encounter: Annotated[str | None, typer.Option("--encounter")] = None,
    hero: Annotated[str | None, typer.Option("--hero")] = None,
    level: Annotated[str | None, typer.Option("--level")] = None,
    wounds: Annotated[str | None, typer.Option("--wounds")] = None,
    item: Annotated[list[str] | None, typer.Option("--item")] = None,
    glory: Annotated[str | None, typer.Option("--glory")] = None,
    peril: Annotated[str | None, typer.Option("--peril")] = None,
    points: Annotated[str | None, typer.Option("--points")] = None,
    monster_wounds: Annotated[str | None, typer.Option("--monster-wounds")] = None,
    at: Annotated[str | None, typer.Option("--at")] = None,
    modifier: Annotated[str | None, typer.Option("--modifier")] = None,
    nerve: Annotated[str | None, typer.Option("--nerve")] = None,
    markers: Annotated[str | None, typer.Option("--markers")] = None,
    hits: Annotated[str | None, typer.Option("--hits")] = None,
    hand: Annotated[str | None, typer.Option("--hand")] = None,
    shown: Annotated[str | None, typer.Option("--shown")] = None,
    stood: Annotated[bool, typer.Option("--stood")] = False,
    settings: Settings = None,
    preset: Preset = None,
    seed: UnusedSeed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.odds import show_odds
    from lonetable.cli.setup import Setup
    from lonetable.kit.terminal.odds_flags import Question

    typed = {name.replace("_", "-"): value for name, value in context.params.items() if name not in SHARED}
    show_odds(context.obj, Setup.read(game, settings, preset, seed), Question(typed), as_json)
