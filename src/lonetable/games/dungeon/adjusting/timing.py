"""When a correction may be made, and how play goes on after it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from lonetable.core.adjusting import Dial
from lonetable.games.dungeon.rules.fights import FIGHT_ON, ChooseInFight
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import CARRY_ON, ChooseAction


def is_choosing_action(state: Delve) -> bool:
    """Whether no step is half done, so that a card or a piece may come or go. Otherwise only figures may change."""
    return isinstance(state.step, ChooseAction | ChooseInFight)


def at_ease(state: Delve, dials: Sequence[Dial]) -> list[Dial]:
    """Bar these dials unless a hero is choosing an action."""
    return [dial.only_if(is_choosing_action(state), "adjust-at-ease") for dial in dials]


def make_setter(state: Delve, change: Callable[..., object], *subjects: Any) -> Callable[[Any], None]:
    """Make a dial's setter. It asks the hero again, since the change may end a fight or leave the shop short."""

    def set_value(value: Any) -> None:
        if is_choosing_action(state):
            state.push(FIGHT_ON if isinstance(state.pop(), ChooseInFight) else CARRY_ON)
        change(*subjects, value)

    return set_value
