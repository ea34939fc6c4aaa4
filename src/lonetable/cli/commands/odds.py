"""The `odds` command. Each game declares its own flags, in its `commands.toml`."""

from collections.abc import Sequence
from inspect import Parameter, Signature
from typing import Any

import typer

from lonetable.cli.commands.flags import AsJson, GameId, Preset, Settings, UnusedSeed
from lonetable.cli.game_commands import game_commands
from lonetable.cli.usage import Command, Context

GAME_FLAGS = "lonetable.odds-flags"  # the key of their values in the context's `meta`


class OddsCommand(Command):
    """Adds every game's flags to its own. They are read on first use, so other commands don't wait for them."""

    arguments: Sequence[str] = ()
    game_params: list[Any] | None = None

    @property
    def params(self) -> list[Any]:
        if self.game_params is None:
            taken = {flag for param in self.all_params for flag in param.opts}
            self.game_params = [option for option in game_options(self.arguments) if option.opts[0] not in taken]
            self.all_params[:0] = self.game_params
        return self.all_params

    @params.setter
    def params(self, params: list[Any]) -> None:
        self.all_params = params

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        self.arguments = tuple(args)
        extra = super().parse_args(ctx, args)
        flags = {param.name: param.opts[0].removeprefix("--") for param in self.game_params or ()}
        ctx.meta[GAME_FLAGS] = {flags[name]: ctx.params.pop(name) for name in list(ctx.params) if name in flags}
        return extra


def game_options(arguments: Sequence[str]) -> list[Any]:
    """Make an option of each game's flags. If two games use one name, the game named in the arguments decides."""
    games = game_commands()
    flags: dict[str, bool] = {}
    for game in [*games, *filter(games.__contains__, arguments)]:
        flags |= games[game].odds_flags
    parameters = [
        Parameter(
            f"game_{number}",  # a flag's own name may be a keyword, such as `from`
            Parameter.KEYWORD_ONLY,
            default=typer.Option(False if is_switch else None, f"--{name}"),
            annotation=bool if is_switch else list[str],
        )
        for number, (name, is_switch) in enumerate(flags.items())
    ]

    def template() -> None:
        """Typer makes options only from a function's signature."""

    template.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    app = typer.Typer(add_completion=False)
    app.command()(template)
    return typer.main.get_command(app).params


def odds(
    context: typer.Context,
    game: GameId = None,
    settings: Settings = None,
    preset: Preset = None,
    seed: UnusedSeed = None,
    as_json: AsJson = False,
) -> None:
    from lonetable.cli.odds import show_odds
    from lonetable.cli.setup import Setup
    from lonetable.kit.terminal.odds_flags import Flags

    show_odds(context.obj, Setup.read(game, settings, preset, seed), Flags(context.meta[GAME_FLAGS]), as_json)
