"""Lists a player's choices, and finds which one a typed line means."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rich.text import Text

from lonetable.common.streams import printable
from lonetable.kit.narrator import Offer
from lonetable.kit.terminal.console import fitted, styled

GAP = 2
LATIN_KEYS = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


@dataclass(frozen=True)
class Item:
    key: str
    label: str
    hint: str = ""
    is_risky: bool = False
    odds: str = ""

    def line(self) -> Text:
        label = styled(self.label) + styled(f" {self.odds}".rstrip(), "green")
        return styled(f"{self.key:>2} ", "bold cyan") + label + styled(" (!)" * self.is_risky, "bold red")


def numbered(offers: Sequence[Offer]) -> list[Item]:
    return [item_for(str(number), offer) for number, offer in enumerate(offers, start=1)]


def item_for(key: str, offer: Offer) -> Item:
    odds = offer["odds"]
    hint = " ".join(filter(None, [offer["hint"], odds and odds["text"]]))
    return Item(key, offer["label"], hint, bool(offer["warning"]), odds["short"] if odds else "")


def menu_lines(items: Sequence[Item], width: int, room: int) -> list[Text]:
    """Lay out the choices: one to a line with its hint if there is room, or else in the fewest columns that fit."""
    lines = [item.line() for item in items]
    if len(lines) <= room:
        labels = max((line.cell_len + GAP for line in lines), default=0)
        hints = [styled(item.hint, "dim") for item in items]
        return [fitted(fitted(line, labels) + hint, width) for line, hint in zip(lines, hints, strict=True)]
    rows = max(room, 1)
    while True:
        columns = [lines[start : start + rows] for start in range(0, len(lines), rows)]
        widths = [max(line.cell_len for line in column) + GAP for column in columns]
        if len(columns) <= 1 or sum(widths) - GAP <= width:
            break
        rows += 1
    return [
        Text().join(
            fitted(column[row], wide) for column, wide in zip(columns, widths, strict=True) if row < len(column)
        )
        for row in range(rows)
    ]


def full_menu(offers: Sequence[Offer]) -> list[Text]:
    """List each choice with its notation, and its whole hint and warning below."""
    lines = []
    for item, offer in zip(numbered(offers), offers, strict=True):
        lines.append(item.line() + styled(f"  {offer['action']}", "cyan"))
        lines += [
            styled(f"   {text}", style) for text, style in ((item.hint, "dim"), (offer["warning"], "red")) if text
        ]
    return lines


def plain(text: str) -> str:
    return " ".join(text.casefold().replace("ё", "е").split()).rstrip(".")


def latin_key(typed: str) -> str:
    """Turn a single letter typed in the Russian layout into the Latin one on the same key."""
    return typed.translate(LATIN_KEYS) if len(typed) == 1 else typed


def is_number(typed: str) -> bool:
    return re.fullmatch(r"[0-9]{1,9}", typed) is not None


def search_actions(typed: str, names: Mapping[str, Sequence[str]]) -> list[str]:
    """List the actions whose names match best: the whole name, or else its words' starts, or else any part of it."""
    wanted = searchable(typed)
    tests: list[Callable[[str], bool]] = [
        lambda name: name == wanted,
        lambda name: all(f" {word}" in f" {name}" for word in wanted.split()),
        lambda name: wanted in name,
    ]
    fitting = ([action for action in names if any(test(searchable(name)) for name in names[action])] for test in tests)
    return next(filter(None, fitting), []) if wanted else []


def searchable(name: str) -> str:
    return plain(re.sub("['’]", "", name).replace("-", " "))


def action_meant(typed: str, offers: Sequence[Offer], is_roll: bool) -> str:
    """Turn a typed number or label into an action's notation. Anything else is left for the rules to parse."""
    if is_number(typed):
        if is_roll:
            return f"roll {int(typed)}"
        if 1 <= int(typed) <= len(offers):
            return offers[int(typed) - 1]["action"]
    named = [offer for offer in offers if typed in (plain(offer["label"]), plain(printable(offer["label"])))]
    return named[0]["action"] if len(named) == 1 else typed
