"""A game's rules for players: its sections and tables, then its house rules."""

from collections.abc import Sequence
from typing import Any, TypedDict

from lonetable.common.wording import sentence
from lonetable.kit.figures import Figure
from lonetable.kit.narrator import Narrator, RuleTable
from lonetable.kit.options import AT_HAND, Choice, Number, Option, RuleSwitch, Text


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


def rulebook(narrator: Narrator, options: Sequence[Option], as_typed: bool = False) -> Rulebook:
    """Build the rulebook. With `as_typed`, the house rules are shown as `--set` takes them, and not in words."""
    sections = [section(narrator, name, narrator.rule_tables(name)) for name in narrator.sections]
    if in_force := pack_rules(narrator, options):
        sections.insert(0, in_force)
    if options:
        table = (
            typed_options(narrator, options)
            if as_typed
            else worded_options(narrator, [each for each in options if each is not AT_HAND])
        )
        sections.append(section(narrator, "house-rules", [table]))
    words = narrator.words
    return {"title": words.say("game"), "credit": words.maybe("game.credit") or "", "sections": sections}


def pack_rules(narrator: Narrator, options: Sequence[Option]) -> Section | None:
    """Make a section of the pack's own house rules that are switched on, if there are any."""
    rules = [option for option in options if isinstance(option, RuleSwitch) and narrator.game.options[option.name]]
    paragraphs = [f"{option_label(narrator, rule)}. {option_help(narrator, rule)}" for rule in rules]
    title = narrator.words.say("rules-of-pack")
    return (
        {"id": "pack-rules", "title": title, "paragraphs": paragraphs, "rulings": [], "tables": []} if rules else None
    )


def section(narrator: Narrator, name: str, tables: list[RuleTable]) -> Section:
    title, paragraphs, rulings = narrator.section_text(name)
    return {"id": name, "title": title, "paragraphs": paragraphs, "rulings": rulings, "tables": tables}


def option_table(narrator: Narrator, columns: Sequence[str], rows: list[list[str]]) -> RuleTable:
    say = narrator.words.say
    head = [say(f"rules-house-rules-{column}") for column in columns]
    return {"title": say("rules-house-rules.title"), "head": head, "rows": rows}


def option_label(narrator: Narrator, option: Option) -> str:
    words = narrator.words
    if isinstance(option, RuleSwitch):
        return sentence(words.name(option.rule))
    if not isinstance(option, Figure):
        return words.say(f"option-{option.name}")
    figure = option.column.russian.split(", ")[0] if words.lang == "ru" else option.column.name
    return words.say("rules-figure", card=sentence(words.name(option.card)), figure=figure)


def option_help(narrator: Narrator, option: Option) -> str:
    if isinstance(option, RuleSwitch):
        return narrator.rule_text(option.rule)
    if isinstance(option, Figure):
        return narrator.words.say("rules-figure.help", usual=option.default)
    return narrator.words.say(f"option-{option.name}.help")


def worded_options(narrator: Narrator, options: Sequence[Option]) -> RuleTable:
    say = narrator.words.say
    rows = []
    for option in options:
        meaning = option_help(narrator, option)
        if isinstance(option, Number):
            meaning = say("rules-house-rules-range", help=meaning, low=option.low, high=option.high)
        rows.append([option_label(narrator, option), worded_value(narrator, option, option.default), meaning])
    return option_table(narrator, ("rule", "default", "meaning"), rows)


def worded_value(narrator: Narrator, option: Option, value: Any) -> str:
    """Write an option's value as a player reads it."""
    if value is None or value == []:
        return narrator.words.say("rules-by-the-rules")
    if option is AT_HAND:
        return sentence(narrator.words.name(value))
    if isinstance(option, Choice):
        return ", ".join(narrator.choice(option, each)[0] for each in typed(value).split(","))
    return narrator.words.say("rules-switch", on=value) if isinstance(value, bool) else str(value)


def typed_options(narrator: Narrator, options: Sequence[Option]) -> RuleTable:
    say = narrator.words.say
    rows = [
        [
            option_label(narrator, option),
            option.name,
            say("rules-by-the-rules") if option.default is None else typed(option.default),
            values(narrator, option),
            option_help(narrator, option),
        ]
        for option in options
    ]
    return option_table(narrator, ("rule", "option", "default", "values", "meaning"), rows)


def typed(value: Any) -> str:
    """Write a value as it is given to `--set`."""
    return ",".join(value) if isinstance(value, list) else str(value).lower()


def values(narrator: Narrator, option: Option) -> str:
    """Say what `--set` takes. For free text it is the message `option-<name>.values`, if the game has one."""
    if isinstance(option, Text):
        return narrator.words.maybe(f"option-{option.name}.values") or narrator.words.say("rules-any-text")
    if isinstance(option, Number):
        return f"{option.low}–{option.high}"
    return ", ".join(option.choices) if isinstance(option, Choice) else "true, false"
