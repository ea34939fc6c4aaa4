"""The adviser at the keyboard."""

from typing import Any

from rich.text import Text

from lonetable.bots.thinker import Thinker
from lonetable.common.terminal import Terminal
from lonetable.core.actions import Action
from lonetable.kit.narrator import Offer
from lonetable.kit.terminal.console import ink
from lonetable.table.table import Table, think_here

SECONDS = 0.7


def think_briefly(table: Table, bot: Thinker, seed: int) -> Action:
    """Under a clock, for a person who waits. A game with a seed must repeat, and so does without."""
    bot.seconds = SECONDS
    return think_here(table, bot, seed)


def hint_lines(terminal: Terminal, hint: dict[str, Any], offers: list[Offer]) -> Text:
    """Choices go by their numbers in the menu. A free-form move has none, and goes by what to type."""
    numbers = {offer["action"]: str(number) for number, offer in enumerate(offers, start=1)}
    keys = [numbers.get(each["offer"]["action"], each["offer"]["action"]) for each in hint["choices"]]
    chances = "; ".join(f"[{key}] {each['figure']}" for key, each in zip(keys, hint["choices"], strict=True))
    choice = f"[{keys[0]}] {hint['choices'][0]['offer']['label']}"
    best = terminal.say("hint-best", choice=choice, reason=hint["reason"] or "")
    return ink(f"{best} ", "green") + ink(terminal.say("hint-chances", chances=chances), "bold green")
