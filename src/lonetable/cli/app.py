"""The entry point: it serves the page or runs a command, and reports errors."""

import errno
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from lonetable import __version__
from lonetable.cli.commands import advice, backups, lab, odds, packs, playing, printing, site
from lonetable.cli.language import system_language, take_language
from lonetable.cli.usage import Command, Group
from lonetable.common.errors import LonetableError, Phrase
from lonetable.common.streams import prepare_streams, silence_stdout
from lonetable.common.terminal import Terminal

PORT = "8734"
BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)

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
def serve(
    context: typer.Context,
    port: Port = PORT,
    no_browser: NoBrowser = False,
    share: Annotated[bool, typer.Option("--share")] = False,
    host: Annotated[str | None, typer.Option("--host")] = None,
    public_url: Annotated[str | None, typer.Option("--public-url")] = None,
) -> None:
    from lonetable.cli.serve import serve_page

    serve_page(context.obj, port, not no_browser, share, host, public_url)


PLAYING = (playing.games, playing.rules, playing.play, playing.replay)
STUDYING = (advice.review, odds.odds, advice.solve, lab.simulate, lab.compare, lab.tune)
for each in (*PLAYING, *STUDYING, packs.pack, printing.print_game, site.site, backups.backup, backups.restore):
    app.command(each.__name__.removesuffix("_game"), cls=odds.OddsCommand if each is odds.odds else Command)(each)


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit code. Typer's own `main` would print errors in its own words."""
    terminal = Terminal(system_language(), "lonetable.cli")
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
