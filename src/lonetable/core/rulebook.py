"""A game's rules for players: its sections and tables, then its house rules."""

from collections.abc import Sequence
from typing import Any, TypedDict

from lonetable.core.narrator import Narrator, RuleTable
from lonetable.core.options import Choice, Number, Option


class Section(TypedDict):
    id: str
    title: str
    paragraphs: list[str]
    rulings: list[str]
    tables: list[RuleTable]


class Rulebook(TypedDict):
    title: str
    credit: str
    sections: list[Section]


def rulebook(narrator: Narrator, options: Sequence[Option]) -> Rulebook:
    sections = [section(narrator, name, narrator.rule_tables(name)) for name in narrator.sections]
    if options:
        sections.append(section(narrator, "house-rules", [option_table(narrator, options)]))
    words = narrator.words
    return {"title": words.say("game"), "credit": words.maybe("game.credit") or "", "sections": sections}


def section(narrator: Narrator, name: str, tables: list[RuleTable]) -> Section:
    words, key = narrator.words, f"rules-{name}"
    return {
        "id": name,
        "title": words.say(f"{key}.title"),
        "paragraphs": words.say(key).splitlines(),
        "rulings": (words.maybe(f"{key}.rulings") or "").splitlines(),
        "tables": tables,
    }


def option_table(narrator: Narrator, options: Sequence[Option]) -> RuleTable:
    say = narrator.words.say
    rows = [
        [
            say(f"option-{option.name}"),
            option.name,
            say("rules-by-the-rules") if option.default is None else typed(option.default),
            values(option),
            say(f"option-{option.name}.help"),
        ]
        for option in options
    ]
    head = [say(f"rules-house-rules-{column}") for column in ("rule", "option", "default", "values", "meaning")]
    return {"title": say("rules-house-rules.title"), "head": head, "rows": rows}


def typed(value: Any) -> str:
    """As it is given to `--set`."""
    return ",".join(value) if isinstance(value, list) else str(value).lower()


def values(option: Option) -> str:
    if isinstance(option, Number):
        return f"{option.low}–{option.high}"
    return ", ".join(option.choices) if isinstance(option, Choice) else "true, false"
