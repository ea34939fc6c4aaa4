"""Makes any text safe to print: it escapes control codes, and replaces what the console's code page lacks."""

import codecs
import io
import os
import sys
import unicodedata
from pathlib import Path

from lonetable.common.letters import LETTERS, is_printable

STAND_INS = "lonetable-stand-ins"
SIGNS = {
    "«»“”„": '"',
    "‘’": "'",
    "—–−‑─━╸╺": "-",
    "│┃": "|",
    "┌┐└┘╭╮╰╯├┤┬┴┼": "+",
    "·": ".",
    "•♥": "*",
    "×": "x",
    "█": "#",
    "←": "<",
    "→›": ">",
    "↑": "^",
    "↓": "v",
    "…": "...",
    "±": "+/-",
    "№": "No.",
    "\u00a0\u202f\u2009": " ",
}
SUBSTITUTES = (
    {sign: stand_in for signs, stand_in in SIGNS.items() for sign in signs}
    | LETTERS
    | {letter.upper(): latin.capitalize() for letter, latin in LETTERS.items()}
)


def escaped(char: str) -> str:
    return ascii(char)[1:-1]


def stand_in(char: str) -> str:
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return SUBSTITUTES.get(char) or unaccented or escaped(char)


def substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(stand_in, error.object[error.start : error.end])), error.end


codecs.register_error(STAND_INS, substitute)


def printable(text: str) -> str:
    """Return one line exactly as it will be shown, so that its width can be measured."""
    if not text.isprintable():
        text = "".join(
            char if is_printable(char) or unicodedata.category(char) == "Zs" else escaped(char) for char in text
        )
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, STAND_INS).decode(encoding)


def prepare_streams() -> None:
    """Make the standard streams tolerate any character, and being closed."""
    for name, errors in (("stdin", "replace"), ("stdout", STAND_INS), ("stderr", STAND_INS)):
        if getattr(sys, name) is None:  # started with it closed
            setattr(sys, name, Path(os.devnull).open("r" if name == "stdin" else "w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def silence_stdout() -> None:
    """Send stdout to the null device. After its reader has gone, Python's last flush would print an error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
