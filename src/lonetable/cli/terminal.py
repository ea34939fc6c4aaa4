"""The commands' voice: plain lines in the chosen language."""

import json
import sys
from typing import Any

from lonetable.cli.launcher import as_launched
from lonetable.cli.streams import printable
from lonetable.core.errors import LonetableError

PACKAGE = "lonetable.cli"


class Terminal:
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def say(self, key: str, /, **facts: Any) -> str:
        from lonetable.core.wording import wording  # `--help` does without it

        return as_launched(wording(self.lang, PACKAGE).say(key, facts))

    def explain(self, error: LonetableError) -> str:
        return as_launched(error.worded_by(PACKAGE).words(self.lang))

    def write(self, text: str = "") -> None:
        print(printable(text), flush=True)

    def tell(self, key: str, /, **facts: Any) -> None:
        self.write(self.say(key, **facts))

    def note(self, key: str, /, **facts: Any) -> None:
        """An aside, kept out of the result."""
        print(printable(self.say(key, **facts)), file=sys.stderr)

    def complain(self, error: LonetableError) -> None:
        print(printable(self.explain(error)), file=sys.stderr)

    def write_json(self, data: object) -> None:
        # Escapes keep the data exact in any code page, where stand-ins would change it.
        print(json.dumps(data), flush=True)
