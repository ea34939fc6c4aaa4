"""Shows a hint in the terminal."""

from rich.text import Text

from lonetable.advice.hints import Hint
from lonetable.common.terminal import Terminal
from lonetable.kit.narrator import Offer
from lonetable.kit.terminal.console import styled


def hint_lines(terminal: Terminal, hint: Hint, offers: list[Offer]) -> Text:
    """Word a hint. It names a choice by its number in the menu, and a free-form move by what to type."""
    numbers = {offer["action"]: str(number) for number, offer in enumerate(offers, start=1)}
    keys = [numbers.get(each["offer"]["action"], each["offer"]["action"]) for each in hint["choices"]]
    chances = "; ".join(f"[{key}] {each['figure']}" for key, each in zip(keys, hint["choices"], strict=True))
    choice = f"[{keys[0]}] {hint['choices'][0]['offer']['label']}"
    best = terminal.say("hint-best", choice=choice, reason=hint["reason"] or "")
    lines = styled(f"{best} ", "green") + styled(terminal.say("hint-chances", chances=chances), "bold green")
    if any(each["chance"] > hint["choices"][0]["chance"] for each in hint["choices"]):
        lines += styled(f" {terminal.say('hint-outranked')}", "green")
    return styled(f"{hint['warning']} ", "bold yellow") + lines if hint["warning"] else lines
