"""The commands that play many games."""

from typing import Annotated

import typer

from lonetable.cli.commands.flags import AsJson, Bots, GameId, Preset, Save, Seed, Settings

Games = Annotated[str | None, typer.Option("--games")]
Precision = Annotated[str | None, typer.Option("--precision")]
Vary = Annotated[list[str] | None, typer.Option("--vary")]
Player = Annotated[str, typer.Option("--player")]
Jobs = Annotated[str | None, typer.Option("--jobs")]
Scheduler = Annotated[str | None, typer.Option("--scheduler")]
Report = Annotated[str | None, typer.Option("--report")]
AsCsv = Annotated[bool, typer.Option("--csv")]


def simulate(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    bots: Bots = None,
    count: Games = None,
    precision: Precision = None,
    cards: Annotated[bool, typer.Option("--cards")] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    seed: Seed = None,
    report: Report = None,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.experiments import ExperimentFlags
    from lonetable.cli.lab import Output, WorkerFlags, run_and_print
    from lonetable.cli.setup import Setup
    from lonetable.table.own_bots import read_bots

    asked = ExperimentFlags(Setup.read(game, settings, preset, seed), read_bots(bots), count, precision)
    experiment = asked.survey() if cards else asked.simulation()
    run_and_print(context.obj, experiment, WorkerFlags(jobs, scheduler), Output(as_json, as_csv, report))


def compare(
    context: typer.Context,
    game: GameId = None,
    sides: Annotated[list[str] | None, typer.Argument()] = None,
    vary: Vary = None,
    settings: Settings = None,
    preset: Preset = None,
    bots: Bots = None,
    count: Games = None,
    precision: Precision = None,
    player: Player = "1",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    seed: Seed = None,
    report: Report = None,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.experiments import ExperimentFlags
    from lonetable.cli.lab import Output, WorkerFlags, run_and_print
    from lonetable.cli.setup import Setup
    from lonetable.table.own_bots import read_bots

    asked = ExperimentFlags(Setup.read(game, settings, preset, seed), read_bots(bots), count, precision, player)
    comparison = asked.comparison(sides or [], vary or [])
    run_and_print(context.obj, comparison, WorkerFlags(jobs, scheduler), Output(as_json, as_csv, report))


def tune(
    context: typer.Context,
    game: GameId = None,
    target: Annotated[str | None, typer.Option("--target")] = None,
    vary: Vary = None,
    within: Annotated[str | None, typer.Option("--within")] = None,
    settings: Settings = None,
    preset: Preset = None,
    bots: Bots = None,
    count: Games = None,
    player: Player = "1",
    save: Save = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    seed: Seed = None,
    report: Report = None,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.experiments import ExperimentFlags
    from lonetable.cli.lab import Output, WorkerFlags, run_and_print, tune_and_save
    from lonetable.cli.setup import Setup
    from lonetable.table.own_bots import read_bots

    asked = ExperimentFlags(Setup.read(game, settings, preset, seed), read_bots(bots), count, player=player)
    tuning = asked.tuning(target, vary or [], within)
    flags, output = WorkerFlags(jobs, scheduler), Output(as_json, as_csv, report)
    if save is None:
        run_and_print(context.obj, tuning, flags, output)
    else:
        tune_and_save(context.obj, tuning, flags, output, save, asked.pack())
