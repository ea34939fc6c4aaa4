"""The suite's checks of words, with one more for our own games: no Latin letters in the Russian."""

import re

from lonetable.conformance import words
from support.variants import LATIN_IN_RUSSIAN


def check_text(lang, text, about):
    words.check_text(lang, text, about)
    if lang == "ru":
        for name in LATIN_IN_RUSSIAN:
            text = text.replace(name, "")
        assert not re.search("[A-Za-z]{2}", text), f"Latin letters in the Russian for {about}: {text}"


def check_worded(narrator, worded):
    words.check_worded(narrator, worded, check_text)


def everything_has_words(script):
    words.everything_has_words(script, check_text)
