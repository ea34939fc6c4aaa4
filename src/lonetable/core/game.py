"""A game set out with its options and its pack."""

from __future__ import annotations

from typing import Any

from mypy_extensions import mypyc_attr

from lonetable.core.events import Event
from lonetable.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """Public: `id`, `seats`, `options` and `start`. It never changes, and all its states share it."""

    def __init__(self, seats: int, has_rivals: bool = False, has_secrets: bool = False) -> None:
        self.seats = seats
        self.has_rivals = has_rivals  # seats play against each other, so no winner is a draw and not a loss
        self.has_secrets = has_secrets  # one seat knows what another doesn't
        # The game's box fills these in.
        self.id = ""
        self.options: dict[str, Any] = {}
        self.pack_data: dict[str, Any] = {}

    def blank(self) -> State:
        """A state with nothing pending, ready to be set up or loaded."""
        raise NotImplementedError

    def start(self) -> State:
        state = self.blank()
        state.set_up()
        state.settle()
        return state

    def start_aloud(self) -> tuple[State, list[Event]]:
        state = self.blank()
        events = state.listen()
        state.set_up()
        state.settle()
        state.stop_listening()
        return state, events

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("A game can't be pickled. Send its id and options, and load it again.")

    def __repr__(self) -> str:
        return f"<{self.id} {self.options}>"
