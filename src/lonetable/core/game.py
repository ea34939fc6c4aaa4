"""A game with its options and its pack."""

from __future__ import annotations

from pkgutil import resolve_name
from typing import Any

from mypy_extensions import mypyc_attr

from lonetable.core.adjusting import Dial
from lonetable.core.events import Event
from lonetable.core.state import State
from lonetable.core.steps import Step
from lonetable.core.study import Study


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game's rules with fixed options. It never changes, and all its states share it.

    Public: `id`, `seats`, `options` and `start`.
    """

    def __init__(self, seats: int, has_rivals: bool = False, has_secrets: bool = False) -> None:
        self.seats = seats
        self.has_rivals = has_rivals  # seats play against each other, so no winner is a draw and not a loss
        self.has_secrets = has_secrets  # one seat knows what another doesn't
        # The game's box fills these in.
        self.id = ""
        self.package = ""  # the package that has its messages
        self.steps: dict[str, type[Step]] = {}  # by saved name
        self.options: dict[str, Any] = {}
        self.pack_data: dict[str, Any] = {}
        self.has_corrections = True

    # What each game supplies. It narrows `state` to its own class.

    def blank(self) -> State:
        """Make a state with nothing pending, ready to be set up or loaded."""
        raise NotImplementedError

    def set_up(self, state: Any) -> None:
        """Push the first steps on a blank state."""
        raise NotImplementedError

    def show(self, state: Any, seat: int) -> dict[str, Any]:
        """Build what this seat may see, as JSON data."""
        raise NotImplementedError

    def show_public(self, state: Any) -> dict[str, Any]:
        """Build what a spectator sees. Only a game with secrets is asked."""
        raise NotImplementedError

    def save(self, state: Any) -> dict[str, Any]:
        """Return the state's own fields as JSON data."""
        raise NotImplementedError

    def load(self, state: Any, saved: dict[str, Any]) -> None:
        """Fill a blank state from what `save` returned."""
        raise NotImplementedError

    def place_of(self, state: Any) -> str:
        """Name where the pending roll or draw belongs. In a deal, each place has its own run of results."""
        return f"{state.step.name()} {state.step.seat}"

    def dials(self, state: Any) -> list[Dial]:
        """List what a player may correct by hand. Nothing about them may depend on a secret."""
        return []

    def note_figures(self, state: Any, study: Study) -> None:
        """Count a finished game's length, and whatever else the lab should show."""

    # For everyone else.

    def start(self) -> State:
        state = self.blank()
        self.set_up(state)
        state.settle()
        return state

    def start_aloud(self) -> tuple[State, list[Event]]:
        """Start a game, and return its opening events too."""
        state = self.blank()
        events = state.listen()
        self.set_up(state)
        state.settle()
        state.stop_listening()
        return state, events

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle as plain data, which either build can load. The layer that loads games is above this one."""
        reduced: tuple[Any, ...] = resolve_name("lonetable.table.pickling:reduce_game")(self)
        return reduced

    def __repr__(self) -> str:
        return f"<{self.id} {self.options}>"
