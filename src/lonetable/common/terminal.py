"""Prints a command's output: plain lines in the chosen language."""

import json
import sys
from typing import Any

from lonetable.common.errors import LonetableError
from lonetable.common.launcher import as_launched
from lonetable.common.streams import printable


class Terminal:
    def __init__(self, lang: str, *sources: str) -> None:
        self.lang = lang
        self.sources = sources  # of its messages, as `wording` takes them

    def for_game(self, package: str) -> "Terminal":
        """Return a terminal that also knows this game's messages in `text/<lang>/terminal/`."""
        return Terminal(self.lang, *self.sources, f"{package}:terminal")

    def say(self, key: str, /, **facts: Any) -> str:
        """Return a message's text, without printing it."""
        from lonetable.common.wording import wording  # imported late, to keep `--help` quick

        return as_launched(wording(self.lang, *self.sources).say(key, facts))

    def explain(self, error: LonetableError) -> str:
        """Return an error's text, without printing it."""
        for source in self.sources:
            error.worded_by(source)
        return as_launched(error.words(self.lang))

    def write(self, text: str = "") -> None:
        print(printable(text), flush=True)

    def tell(self, key: str, /, **facts: Any) -> None:
        """Print a message on stdout."""
        self.write(self.say(key, **facts))

    def note(self, key: str, /, **facts: Any) -> None:
        """Print a message on stderr, where it stays out of the result."""
        print(printable(self.say(key, **facts)), file=sys.stderr)

    def complain(self, error: LonetableError) -> None:
        """Print an error on stderr."""
        print(printable(self.explain(error)), file=sys.stderr)

    def write_json(self, data: object) -> None:
        # Escapes keep the data exact in any code page, where stand-ins would change it.
        print(json.dumps(data), flush=True)
