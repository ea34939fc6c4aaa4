"""The numbers on a pack's cards as house rules: `rat.life=2` changes one figure of one card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, get_args

from lonetable.common.errors import BadOption, listing, nearest
from lonetable.kit.options import Number
from lonetable.kit.sheets import Column, Kind

if TYPE_CHECKING:  # a game with no packs need not load it
    from pydantic import BaseModel
    from pydantic.fields import FieldInfo

SEPARATOR = "."


@dataclass(frozen=True)
class Figure(Number):
    """One number on one card. Its default is what the pack says."""

    kind_of_card: Kind
    card: str
    column: Column


def is_figure(name: str) -> bool:
    return SEPARATOR in name


def figures_in(data: Mapping[str, Any], sheet: Sequence[Kind], schema: "type[BaseModel]") -> Iterator[Figure]:
    """List a valid pack's figures. The sheet says which numbers there are, and the schema gives their limits."""
    has_parts = {kind.section for kind in sheet if kind.part}  # a town or a faction is no card
    for kind in sheet:
        numbers = [column for column in kind.columns if column.cell == "number" and column.path is None]
        if not numbers or not kind.has_id or kind.section in has_parts:
            continue
        fields = get_args(schema.model_fields[kind.section].annotation)[1].model_fields
        spans = {column.name: limits(fields[column.name]) for column in numbers}
        for card, written in data.get(kind.section, {}).items():
            for column in numbers:
                value = written.get(column.name, None if column.is_occasional else fields[column.name].default)
                if value is not None:
                    yield Figure(f"{card}{SEPARATOR}{column.name}", value, *spans[column.name], kind, card, column)


def limits(field: "FieldInfo") -> tuple[int, int]:
    """Return the lowest and highest value of a whole number's field, which may be optional."""
    inner = [each for option in get_args(field.annotation) for each in getattr(option, "__metadata__", ())]
    rules = [rule for each in (field, *inner) for rule in each.metadata]
    low, high = (next(getattr(rule, bound) for rule in rules if hasattr(rule, bound)) for bound in ("ge", "le"))
    return low, high


def find_figure(figures: Mapping[str, Figure], name: str) -> Figure:
    if (wanted := name.lower()) in figures:
        return figures[wanted]
    card = wanted.partition(SEPARATOR)[0]
    if its_own := [each.name for each in figures.values() if each.card == card]:
        raise BadOption("unknown-figure", option=name, figures=listing(its_own))
    cards = dict.fromkeys(each.card for each in figures.values())
    raise BadOption("unknown-card", card=card, nearest=nearest(card, cards))


def read_figures(figures: Mapping[str, Figure], given: Mapping[str, object]) -> dict[str, int]:
    """Validate the given values, and return those that differ from the pack, in its order."""
    values = {(figure := find_figure(figures, name)).name: figure.read(value) for name, value in given.items()}
    return {
        name: values[name] for name, figure in figures.items() if values.get(name, figure.default) != figure.default
    }


def with_figures(data: Mapping[str, Any], figures: Mapping[str, Figure], values: Mapping[str, int]) -> dict[str, Any]:
    """Return a copy of a pack's data with these figures changed."""
    changed = dict(data)
    for name, value in values.items():
        figure = figures[name]
        cards = changed[figure.kind_of_card.section]
        changed[figure.kind_of_card.section] = cards | {figure.card: cards[figure.card] | {figure.column.name: value}}
    return changed
