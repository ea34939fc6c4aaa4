"""Typer's help and usage errors, in the user's language and without boxes."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

from lonetable.cli.help import help_page
from lonetable.common.errors import LonetableError, listing, nearest

Context = Any  # Click's class or Typer's own, by version. The same goes for errors, so we check their fields


class Command(TyperCommand):
    allow_extra_args = True  # to refuse them in our own words

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except Exception as error:
            raise reworded(error, ctx) from None
        if extra:
            raise LonetableError("extra-argument", argument=extra[0], command=ctx.command_path)
        return extra

    def get_help(self, ctx: Context) -> str:
        return help_page(ctx, [])


class Group(TyperGroup):
    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:
            raise reworded(error, ctx) from None

    def resolve_command(self, ctx: Context, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise LonetableError("unknown-command", command=args[0], commands=listing(self.commands))
        return super().resolve_command(ctx, args)

    def get_help(self, ctx: Context) -> str:
        return help_page(ctx, list(self.commands))


def reworded(error: Exception, context: Context) -> Exception:
    """Turn Typer's error about a flag into one of ours. Any other is returned as it is."""
    flag = getattr(error, "option_name", None)
    if flag is None:
        return error
    flags = {name: param for param in context.command.get_params(context) for name in param.opts if name[0] == "-"}
    if flag in flags:
        cause = "flag-takes-nothing" if flags[flag].is_flag else "flag-needs-value"
        return LonetableError(cause, flag=flag, command=context.command_path)
    meant = nearest(flag, [*flags, "--lang"], likeness=0.75)
    return LonetableError("unknown-flag", flag=flag, command=context.command_path, nearest=meant)
