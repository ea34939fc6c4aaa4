"""Fluent messages. A package keeps its own in `text/<lang>/*.ftl`, and a part's in `text/<lang>/<part>/`."""

import json
import pickle
import sys
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast

from lonetable.common.errors import one_line

LARGEST_NUMBER = 10**18  # Fluent raises on numbers much longer, so those are passed as text
PARSED = "parsed.pickle"  # the static site has it in place of a folder's Fluent files, which are slow to parse
KEPT_TEXTS = 4096
KEPT_WORDINGS = 32
ALL_BUT_SURE = 0.99
ROUNDING = 1e-12  # the error that sums of floats may have

# Fluent's limit guards against hostile messages. Ours are trusted, and a pack's texts may add up to more than it.
resolver.MAX_PART_LENGTH = sys.maxsize

Facts = Mapping[str, Any]
Names = Mapping[str, Mapping[str, str]]
"""A pack's names: for each id, its forms. "" is the plain one; others are cases, or "gender"."""


def read_resources(folder: Traversable) -> tuple[ast.Resource, ...]:
    """Parse a folder's Fluent files. A folder that does not exist has none."""
    if (folder / PARSED).is_file():
        parsed: tuple[ast.Resource, ...] = pickle.loads((folder / PARSED).read_bytes())
        return parsed
    paths = [path for path in folder.iterdir() if path.name.endswith(".ftl")] if folder.is_dir() else []
    return tuple(FluentParser(with_spans=False).parse(path.read_text("utf-8")) for path in sorted(paths, key=str))


@cache
def resources(source: str, lang: str) -> tuple[ast.Resource, ...]:
    """Parse the messages of a package, or of one part of it if `source` is "PACKAGE:PART"."""
    package, _, part = source.partition(":")
    own = read_resources(files(package) / "text" / lang / part)
    if lang == "en" or package.startswith("lonetable."):
        return own
    return resources(source, "en") + own  # a plug-in may lack a translation, and a later message replaces an earlier


class Wording:
    """The messages of the core and some packages in one language.

    Messages may call `NAME($id)`, `NAME($id, form: "acc")` and `GENDER($id)`. These read the pack's names,
    or else the message `name-<id>` and its attributes. `CAPITAL(text)` starts a text with a capital letter.
    """

    def __init__(self, lang: str, *packages: str, names: Names | None = None) -> None:
        self.lang = lang
        self.names = names or {}
        functions: dict[str, Any] = {"NAME": self.name, "GENDER": self.gender, "CAPITAL": sentence}
        self.bundle = FluentBundle([lang], functions, use_isolating=False)
        self.messages: dict[str, ast.Message] = {}
        for package in ("lonetable.common", *packages):
            for resource in resources(package, lang):
                self.bundle.add_resource(resource, allow_overrides=True)
                self.messages |= {each.id.name: each for each in resource.body if isinstance(each, ast.Message)}
        # Fluent is slow, and a game formats the same few messages many times.
        self.variables = lru_cache(KEPT_TEXTS)(self.find_variables)
        self.formatted = lru_cache(KEPT_TEXTS)(self.format)

    def say(self, key: str, facts: Facts | None = None, /, **more: Any) -> str:
        """Format the message `id` or `id.attribute`. A missing one is a bug, and raises KeyError."""
        text = self.maybe(key, facts, **more)
        if text is None:
            raise KeyError(f"no message {key} in {self.lang}")
        return text

    def maybe(self, key: str, facts: Facts | None = None, /, **more: Any) -> str | None:
        """Format a message, or return None if there is no such message."""
        variables = self.variables(key)
        if variables is None:
            return None
        given = {**facts, **more} if facts and more else facts or more
        return self.formatted(key, *[(name, argument(given[name])) for name in variables if name in given])

    def find_variables(self, key: str) -> tuple[str, ...] | None:
        """List the variables that a message reads, directly or through others. None if there is no such message."""
        message_id, _, attribute = key.partition(".")
        message = self.messages.get(message_id)
        patterns = {"": message.value} | {each.id.name: each.value for each in message.attributes} if message else {}
        if patterns.get(attribute) is None:
            return None
        found: set[str] = set()
        for node in nodes(patterns[attribute]):
            if isinstance(node, ast.VariableReference):
                found.add(node.id.name)
            elif isinstance(node, ast.MessageReference):
                found.update(self.variables(node.id.name + (f".{node.attribute.name}" if node.attribute else "")) or ())
        return tuple(sorted(found))

    def format(self, key: str, *facts: tuple[str, object]) -> str:
        message_id, _, attribute = key.partition(".")
        message = self.bundle.get_message(message_id)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self.bundle.format_pattern(pattern, dict(facts))
        if errors:
            raise KeyError(f"message {key} in {self.lang}: {errors[0]}")
        return str(text)

    def percent(self, chance: float, margin: float = 0.0) -> str:
        """Format a chance, with its margin if it has one. Only a certainty reads 0% or 100%."""
        figure = self.say("percent-figure", value=percentage(chance))
        return self.say("percent-margin", figure=figure, margin=percentage(margin)) if margin else figure

    def at_a_glance(self, chance: float) -> str:
        """Format a chance coarsely. Side by side, 99.999% and 99.967% would favour a choice that is no better."""
        if ALL_BUT_SURE < chance < 1 - ROUNDING:
            return f">{self.percent(ALL_BUT_SURE)}"
        return self.percent(round(chance, 2) if chance > 0.5 else chance)

    def estimate(self, chance: float, margin: float, is_exact: bool) -> str:
        """Format a chance to win. One that is not exact gets "≈", even if it has no margin."""
        return ("" if is_exact else "≈") + self.percent(chance, margin)

    def name(self, thing: str, form: str = "") -> str:
        """Return a thing's name in a grammatical form: from the pack, or the messages, or else its id."""
        if thing in self.names:
            forms = self.names[thing]
            return forms.get(form) or forms[""]
        return (form and self.maybe(f"name-{thing}.{form}")) or self.maybe(f"name-{thing}") or str(thing)

    def gender(self, thing: str) -> str:
        if thing in self.names:
            return self.names[thing].get("gender", "m")
        return self.maybe(f"name-{thing}.gender") or "m"


def nodes(node: object) -> Iterator[ast.BaseNode]:
    """Walk a Fluent syntax tree."""
    if isinstance(node, ast.BaseNode):
        yield node
    for part in vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ():
        yield from nodes(part)


def percentage(chance: float) -> float:
    """Turn a chance into percent, keeping two significant digits of its distance from 0 or 1."""
    rarer = max(0.0, min(chance, 1 - chance))
    points = max(0.001, float(f"{100 * rarer:.2g}")) if rarer > ROUNDING else 0.0
    return round(points if chance < 0.5 else 100 - points, 3)


def argument(fact: object) -> object:
    """Turn a fact into a value that Fluent can format and select on."""
    if fact is None:
        return "none"
    if isinstance(fact, int | float) and not abs(fact) < LARGEST_NUMBER:
        return one_line(str(fact))
    return int(fact) if isinstance(fact, bool) else fact


@cache
def wording(lang: str, *packages: str) -> Wording:
    return Wording(lang, *packages)


def wording_with_names(lang: str, package: str, names: Names) -> Wording:
    """Return a game's messages with its pack's names. Games with the same pack share the result."""
    return shared_wording(lang, package, json.dumps(names))


@lru_cache(KEPT_WORDINGS)
def shared_wording(lang: str, package: str, names: str) -> Wording:
    return Wording(lang, package, names=json.loads(names))


def names_in(lang: str, pack_names: Mapping[str, Mapping[str, str]]) -> Names:
    """Pick one language's forms from a pack's names, which are keyed "name.en", "acc.ru" and so on."""
    return {
        thing: {"": names[f"name.{lang}"], "acc": names.get(f"acc.{lang}", "")} for thing, names in pack_names.items()
    }


def manual_line(words: Wording, texts: Mapping[str, str]) -> str:
    """Pick the manual text from a card's texts, and mark it as done by hand. A card with none gets an empty string."""
    text = " ".join(texts.get(f"manual.{words.lang}", "").split())
    return text and words.say("manual-line", text=text if text[-1] in ".!?…" else f"{text}.")


def sentence(text: str) -> str:
    """Capitalise the first letter. Names are stored as they stand in mid-sentence."""
    return text[:1].upper() + text[1:]


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"−{-amount}"
