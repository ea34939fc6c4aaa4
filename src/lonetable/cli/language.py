"""Chooses the terminal's language."""

import locale
import os
import sys
from collections.abc import Sequence

from lonetable.common.errors import LonetableError, listing
from lonetable.common.languages import LANGUAGES, best_language


def system_language() -> str:
    """Choose as gettext does: from LANGUAGE's list, then the first of the locale's variables that is set."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    return best_language([*os.environ.get("LANGUAGE", "").split(":"), chosen or windows_language()])


def windows_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def take_language(arguments: Sequence[str], lang: str) -> tuple[str, list[str]]:
    """Take `--lang` out from wherever it stands, so that help and errors in the other arguments follow it."""
    rest: list[str] = []
    words = iter(arguments)
    for word in words:
        flag, is_joined, value = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif flag == "--lang":
            lang = (value if is_joined else next(words, "")).strip().lower()
            if lang not in LANGUAGES:
                raise LonetableError("unknown-language", lang=lang, languages=listing(LANGUAGES))
        else:
            rest.append(word)
    return lang, rest
