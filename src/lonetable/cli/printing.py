"""`print`: a game as one HTML file."""

import sys

from lonetable.common.errors import LonetableError
from lonetable.common.files import expanded, write_text
from lonetable.common.terminal import Terminal
from lonetable.core.game import Game
from lonetable.printing.document import printout

STDOUT = "-"


def write_printout(terminal: Terminal, game: Game, out: str | None, paper: str, low_ink: bool, as_json: bool) -> None:
    if out == STDOUT and as_json:
        raise LonetableError("print-two-outputs")
    path = expanded(f"{game.id}.html" if out is None else out)
    if path.suffix.lower() == ".pdf":
        raise LonetableError("print-not-pdf", file=str(path.with_suffix(".html")))
    made = printout(game, terminal.lang, paper, low_ink)
    if out == STDOUT:
        sys.stdout.buffer.write(made.html.encode())  # UTF-8, as the file says, whatever the console's code page
        return
    write_text(path, made.html)
    file = str(path.absolute())
    if as_json:
        terminal.write_json({"game": game.id, "file": file, "pages": made.pages, "paper": made.paper})
    else:
        terminal.tell("printed", file=file, pages=made.pages, paper=made.paper.capitalize())
