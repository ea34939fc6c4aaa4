"""The base class of terminal boards. By itself it draws any game plainly from its view."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rich.text import Text

from lonetable.common.terminal import Terminal
from lonetable.kit.box import Box
from lonetable.kit.narrator import Narrator, Offer
from lonetable.kit.pacing import Run
from lonetable.kit.terminal.console import styled

View = dict[str, Any]


class Board:
    """Draws a game from views and offers alone, so it can't betray a secret. All its text goes through `ink`."""

    tones: ClassVar[Mapping[str, str]] = {}  # Rich styles for news in the log, by the event's kind
    shortcuts: ClassVar[Mapping[str, str]] = {}  # a letter for an action; f, h, j, l, o, q, t and u are the table's

    def __init__(self, terminal: Terminal, narrator: Narrator) -> None:
        self.say = terminal.say
        self.narrator = narrator

    def picture(self, view: View, offers: Sequence[Offer], width: int, height: int) -> list[Text]:
        """Draw the map within this size. Offers are numbered from 1 in the order given."""
        return []

    def sheet(self, view: View) -> list[Text]:
        """Return a few lines to go above the log. They are wrapped to fit."""
        return [
            Text("   ").join(styled(f"{name}: ", "dim") + styled(self.plainly(value)) for name, value in view.items())
        ]

    def arrange(self, offers: list[Offer]) -> list[Offer]:
        """Put the choices in the order in which they are numbered."""
        return offers

    def help(self, view: View) -> list[Text]:
        """Explain the picture's signs and the shortcuts."""
        return []

    def tally(self, view: View) -> str:
        """Return a line of figures to go under the ending."""
        return ""

    def look_up(self, words: str) -> list[Text]:
        """Return the text of the cards that match the words typed after a question mark."""
        return []

    def describe_run(self, run: Run, offers: Sequence[Offer]) -> tuple[str, str] | None:
        """Return a run's label and hint, or None to leave it out. The menu lists the first run that has them."""
        return None

    def plainly(self, value: object, is_inner: bool = False) -> str:
        if isinstance(value, dict):
            parts = [f"{name} {self.plainly(part, True)}" for name, part in value.items()]
        elif isinstance(value, list):
            parts = [self.plainly(part, True) for part in value]
        elif isinstance(value, bool):
            return self.say("board-switch", value=value)
        else:
            return "—" if value is None else self.narrator.words.name(str(value))
        return "—" if not parts else f"({', '.join(parts)})" if is_inner else ", ".join(parts)


def board_for(box: Box, terminal: Terminal, narrator: Narrator) -> Board:
    """Make the `BOARD` of the game's module `terminal`, or else the plain one."""
    drawing = box.part("terminal")
    kind: type[Board] = drawing.BOARD if drawing else Board
    return kind(terminal.for_game(box.package), narrator)
