"""The errors for bad input. Each has a cause and facts, which Fluent turns into one line that says how to fix it."""

from collections.abc import Iterable
from typing import Any, Self

from lonetable.common.letters import is_printable

LONGEST_FACT = 400
LONGEST_LISTING = 16


class Phrase:
    """A fact that is a message's key, so that it is translated along with the error."""

    def __init__(self, key: str) -> None:
        self.key = key


class LonetableError(Exception):
    """Bad input of any kind. `cause` names the message `error-<cause>`."""

    def __init__(self, cause: str, /, **facts: Any) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts = facts
        self.packages: tuple[str, ...] = ()
        self.also: list[LonetableError] = []  # further faults of the same input

    def worded_by(self, package: str) -> Self:
        """Look for the message in this package's text too, as a game's own errors need."""
        self.packages += () if package in self.packages else (package,)
        for fact in [*self.facts.values(), *self.also]:
            if isinstance(fact, LonetableError):
                fact.worded_by(package)
        return self

    def words(self, lang: str, on_page: bool = False) -> str:
        """Return the message in this language. One that names a flag or a command may have a `.page` form without."""
        from lonetable.common.wording import wording

        words = wording(lang, *self.packages)
        facts = {
            name: words.say(fact.key) if isinstance(fact, Phrase) else fact_in_language(fact, lang, on_page)
            for name, fact in self.facts.items()
        }
        key = f"error-{self.cause}"
        return (on_page and words.maybe(f"{key}.page", facts)) or words.say(key, facts)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle with the facts, so that a worker process can send the error back."""
        return type(self), (self.cause,), vars(self)

    def __str__(self) -> str:
        return self.words("en")


class UnknownGame(LonetableError, LookupError):
    """No game has that id."""


class BadOption(LonetableError, ValueError):
    """An option, preset or bot that the game does not have, or a value out of range."""


class IllegalAction(LonetableError, ValueError):
    """The action can't be taken now. The state is as it was."""


class BadPack(LonetableError, ValueError):
    """A pack can't be read, or breaks a rule of its game."""

    path: tuple[str | int, ...] = ()  # to the faulty field, in the pack's data


class BadRecord(LonetableError, ValueError):
    """A record is cut off, foreign, newer than this program, or has an illegal step."""


def fact_in_language(fact: object, lang: str, on_page: bool = False) -> object:
    if isinstance(fact, LonetableError):
        return fact.words(lang, on_page)
    return one_line(fact) if isinstance(fact, str) else fact


def one_line(text: str) -> str:
    """Shorten a user's text and escape its control characters, so that it can't break a line or steer a terminal."""
    escaped = "".join(char if is_printable(char) else ascii(char)[1:-1] for char in text[: LONGEST_FACT + 1])
    return escaped if len(escaped) <= LONGEST_FACT else escaped[:LONGEST_FACT] + "..."


def nearest(word: object, choices: Iterable[object], likeness: float = 0.7) -> str | None:
    """Return the choice that is most like the word, for "did you mean", or None if none is close."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(str(word).lower()[:60], [str(each) for each in choices], 1, likeness)), None)


def listing(names: Iterable[object]) -> str:
    """Join names with commas. A long list is cut short, with a count of the rest."""
    items = [str(name) for name in names]
    more = len(items) - LONGEST_LISTING
    return ", ".join(items[:LONGEST_LISTING]) + (f" (+{more})" if more > 0 else "")
