"""Companions' lasting names. Actions and events know only a place in line, which changes when one ahead is lost."""

from collections.abc import Iterable

from lonetable.common.wording import Facts, Wording
from lonetable.core.events import Event
from lonetable.games.dead_and_alive.rules.things import SURVIVOR


def companion_name(words: Wording, number: int) -> str:
    """Name a companion by their order of joining: with a letter, so that it isn't taken for their place."""
    letters = words.say("companion-letters")
    return letters[number - 1] if 0 < number <= len(letters) else str(number)


def number_in(history: Iterable[Event], facts: Facts) -> int:
    """Find who stood at the place `who` in the event with these facts, or at the end if it isn't among them."""
    party: list[int] = []
    joined = 0
    for event in history:
        if event.facts is facts:
            break
        if event.kind in (SURVIVOR.id, "recruited"):
            joined += 1
            party.append(joined)
        elif is_loss(event):
            del party[event.facts["who"] - 1 : event.facts["who"]]
    who: int = facts["who"]
    return party[who - 1] if who <= len(party) else who


def is_loss(event: Event) -> bool:
    is_removal = event.kind == "adjusted" and event.facts["what"] == "companion" and event.facts["value"] == 0
    return is_removal or event.kind == "turned"
