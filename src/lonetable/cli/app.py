"""The commands and their flags. Each imports its work only when it runs, so that `--help` is quick.

A command's help is the message `help-<command>`, and a flag's is `help-<command>-<name>` or `help-flag-<name>`.
Numbers arrive as text, so that their errors are worded like all others.
"""

import errno
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from lonetable import __version__
from lonetable.cli.language import system_language, take_language
from lonetable.cli.streams import prepare_streams, silence_stdout
from lonetable.cli.terminal import Terminal
from lonetable.cli.usage import Command, Group
from lonetable.core.errors import LonetableError, Phrase

PORT = "8734"
BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)

GameId = Annotated[str | None, typer.Argument()]
Settings = Annotated[list[str] | None, typer.Option("--set")]
Preset = Annotated[str | None, typer.Option("--preset")]
Seed = Annotated[str | None, typer.Option("--seed")]
Save = Annotated[str | None, typer.Option("--save")]
AsJson = Annotated[bool, typer.Option("--json")]
Port = Annotated[str, typer.Option("--port")]
NoBrowser = Annotated[bool, typer.Option("--no-browser")]

app = typer.Typer(add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]})


@app.callback(cls=Group, invoke_without_command=True)
def lonetable(
    context: typer.Context,
    port: Port = PORT,
    no_browser: NoBrowser = False,
    version: Annotated[bool, typer.Option("--version")] = False,
) -> None:
    if version:
        from lonetable.core.build import is_compiled

        context.obj.tell("version", version=__version__, compiled=is_compiled())
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(context, port, no_browser)
    elif port != PORT or no_browser:
        raise LonetableError("flag-too-early", command=context.invoked_subcommand)


@app.command(cls=Command)
def serve(context: typer.Context, port: Port = PORT, no_browser: NoBrowser = False) -> None:
    from lonetable.cli.serve import serve_page

    serve_page(context.obj, port, opens_browser=not no_browser)


@app.command(cls=Command)
def games(context: typer.Context, as_json: AsJson = False) -> None:
    from lonetable.cli.games import list_games

    list_games(context.obj, as_json)


@app.command(cls=Command)
def rules(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    seed: Annotated[str | None, typer.Option("--seed", hidden=True)] = None,  # so one set of flags fits every command
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.rules import show_rules
    from lonetable.cli.setup import Setup

    show_rules(context.obj, Setup.read(game, settings, preset, seed).load(), as_json)


@app.command(cls=Command)
def play(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    dice: Annotated[str | None, typer.Option("--dice")] = None,
    seats: Annotated[list[str] | None, typer.Option("--seat")] = None,
    resume: Annotated[str | None, typer.Option("--resume")] = None,
    no_tips: Annotated[bool, typer.Option("--no-tips")] = False,
    save: Save = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.play import Seating, play_game
    from lonetable.cli.setup import Setup

    seating = Seating(seats, dice, tips=not no_tips)
    play_game(context.obj, Setup.read(game, settings, preset, seed), seating, resume, save, as_json)


@app.command(cls=Command)
def replay(
    context: typer.Context,
    record: Annotated[str | None, typer.Argument()] = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.replay import replay_game

    replay_game(context.obj, record, save, as_json)


@app.command(cls=Command)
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


@app.command(cls=Command)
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
    seed: Annotated[str | None, typer.Option("--seed", hidden=True)] = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.odds import Question, show_odds
    from lonetable.cli.setup import Setup

    question = Question(zombies, lives, weapon, companion, modifier, nerve, markers, hits)
    show_odds(context.obj, Setup.read(game, settings, preset, seed), question, as_json)


def run(arguments: Sequence[str]) -> int:
    """Carry out one command line, and give its exit code. Typer's own `main` would word errors its own way."""
    terminal = Terminal(system_language())
    try:
        try:
            terminal.lang, rest = take_language(arguments, terminal.lang)
            command = typer.main.get_command(app)
            with command.make_context("lonetable", rest, obj=terminal) as context:
                command.invoke(context)
        finally:
            sys.stdout.flush()
    except typer.Exit as stop:
        return stop.exit_code
    except LonetableError as error:
        terminal.complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno not in (errno.ENOSPC, *CLOSED_PIPE):
            raise
        silence_stdout()
        if error.errno == errno.ENOSPC:
            terminal.complain(LonetableError("cannot-write", file="stdout", why=Phrase("os-full")))
            return BAD_INPUT
    return 0


def main() -> None:
    prepare_streams()
    sys.exit(run(sys.argv[1:]))
