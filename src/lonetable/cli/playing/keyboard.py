"""Typed lines: the table's own commands, questions of yes or no, and long texts shown page by page."""

from collections.abc import Sequence

from rich.text import Text

from lonetable.cli.playing.screen import Screen
from lonetable.common.languages import LANGUAGES
from lonetable.common.terminal import Terminal
from lonetable.common.wording import wording
from lonetable.kit.terminal.console import styled
from lonetable.kit.terminal.menu import latin_key, plain

COMMANDS = {
    "f": "run", "h": "hint", "u": "undo", "t": "take-back", "j": "adjust", "l": "log", "o": "orders", "!": "tips",
    "?": "help", "q": "quit",
}  # fmt: skip


class Keyboard:
    def __init__(self, terminal: Terminal, screen: Screen) -> None:
        self.terminal = terminal
        self.screen = screen

    def read(self, question: str = "") -> str:
        """Read a line. Raise EOFError when the input has ended."""
        self.screen.console.print(styled(f"{question} › ".lstrip(), "bold cyan"), end="")
        return plain(input())

    def confirm(self, question: str) -> bool:
        return self.read(f"{question} {self.terminal.say('yes-or-no')}") in words_for("yes")

    def show_pages(self, lines: Sequence[Text], from_end: bool = False) -> None:
        screen = self.screen
        rest, rows = screen.wrap(*lines), max(screen.height, 1)
        while rest:
            page, rest = (rest[-rows:], rest[:-rows]) if from_end else (rest[:rows], rest[rows:])
            screen.show(page)
            more = "page-earlier" if from_end else "page-more"
            if command_of(self.read(self.terminal.say(more if rest else "page-last"))) == "quit":
                return


def command_of(typed: str) -> str | None:
    named = (command for command in COMMANDS.values() if typed in words_for(command))
    return COMMANDS.get(latin_key(typed)) or next(named, None)


def words_for(command: str) -> list[str]:
    """List a command's words in every language, since the keyboard's layout need not match the language shown."""
    return [
        plain(word) for lang in LANGUAGES for word in wording(lang, "lonetable.cli").say(f"typed-{command}").split(",")
    ]
