"""A game at one moment."""

from __future__ import annotations

from operator import index
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from lonetable.common.errors import IllegalAction, LonetableError
from lonetable.core.actions import Action, Adjustment
from lonetable.core.adjusting import Dial, is_correction, read_correction
from lonetable.core.events import NOBODY, Event, Outcome
from lonetable.core.rng import Rng
from lonetable.core.steps import AUTOMATIC, NOTHING, Step

if TYPE_CHECKING:
    from random import Random

    from lonetable.core.game import Game


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game in progress: its own fields, and a stack of pending steps.

    Public: `turn`, `actions`, `chances`, `apply`, `copy`, `view`, `imagine` and `outcome`.
    """

    def __init__(self, game: Game) -> None:
        self.rules = game  # a subclass keeps it as `game` too, with its own type
        self.seats = game.seats
        self.step = NOTHING  # the top of the stack, kept apart because most games seldom go deeper
        self.later: list[Step] = []
        self.outcome: Outcome | None = None
        self.heard = False  # whether events are collected; rules test it first, so that playouts build none
        self.events: list[Event] | None = None

    # The public interface.

    @property
    def turn(self) -> int | None:
        """The seat to act, from 0, or CHANCE, or None once the game is over."""
        return None if self.outcome is not None else int(self.step.turn)

    def actions(self) -> list[str]:
        """List what the seat whose turn it is may do."""
        return [action.text() for action in self.choices()]

    def chances(self) -> list[tuple[str, int]]:
        """List the results of a chance step, with whole-number weights."""
        return [(action.text(), weight) for action, weight in self.step.results(self)]

    def apply(self, action: object) -> None:
        """Make one step in place. IllegalAction leaves the state as it was."""
        self.make(self.read(action))

    def copy(self) -> State:
        twin = self.twin()
        twin.step = self.step
        twin.later = self.later.copy()
        twin.outcome = self.outcome
        return twin

    def view(self, seat: object) -> dict[str, Any]:
        """Return what this seat may see, as plain JSON data."""
        return self.rules.show(self, self.check_seat(seat))

    def imagine(self, seat: object, rng: Random) -> State:
        """Return a copy in which everything that this seat can't know is dealt again."""
        knower = self.check_seat(seat)
        twin = self.copy()
        twin.redeal(knower, Rng(rng.getrandbits(62)))
        return twin

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        reduced: tuple[Any, ...] = resolve_name("lonetable.table.pickling:reduce_state")(self)
        return reduced

    # What each game supplies.

    def twin(self) -> State:
        """Make a new state with the game's own fields copied."""
        raise NotImplementedError

    def redeal(self, seat: int, rng: Rng) -> None:
        """Deal again what this seat can't know. Only a game with secrets has anything to do."""

    # For bots and the table.

    def save(self) -> dict[str, Any]:
        return self.rules.save(self)

    def dials(self) -> list[Dial]:
        return self.rules.dials(self)

    def legal(self) -> list[Action]:
        """List the actions that a bot may choose from."""
        return self.step.legal(self)

    def choices(self) -> list[Action]:
        """List the actions that a person may choose from: the legal ones, and those done by hand."""
        return self.legal() + self.step.by_hand(self)

    def read(self, action: object) -> Action:
        """Parse an action's notation, or raise IllegalAction."""
        if not isinstance(action, str):
            raise IllegalAction("action-not-text", action=repr(action))
        text = " ".join(action.lower().split())
        if self.outcome is None and is_correction(text):
            return read_correction(self, text)
        return self.step.read(self, text)

    def do(self, action: Action) -> None:
        """Make a step that is known to be legal."""
        self.pop().do(self, action)
        self.settle()

    def make(self, action: Action) -> None:
        """Make a step or a correction. Playouts never correct, so they call `do` and skip the test."""
        if isinstance(action, Adjustment):
            action.do(self)
            self.settle()
        else:
            self.do(action)

    def do_aloud(self, action: Action) -> list[Event]:
        """Make a step or a correction, and return its events."""
        chance = "" if isinstance(action, Adjustment) else self.step.chance()
        events = self.listen()
        self.make(action)
        self.stop_listening()
        if events:
            events[0].chance = chance
        return events

    def listen(self) -> list[Event]:
        """Start collecting events, in the list that this returns."""
        events: list[Event] = []
        self.events = events
        self.heard = True
        return events

    def stop_listening(self) -> None:
        self.events = None
        self.heard = False

    def check_seat(self, seat: object) -> int:
        """Validate a seat's number. It takes any object, or the compiled build would raise its own TypeError."""
        if not hasattr(seat, "__index__") or not 0 <= index(seat) < self.seats:
            raise LonetableError("no-such-seat", seat=repr(seat), last=self.seats - 1)
        return int(index(seat))

    # For the rules.

    def push(self, step: Step) -> None:
        """Make this the next step. What was next follows it."""
        if self.step is not NOTHING:
            self.later.append(self.step)
        self.step = step

    def pop(self) -> Step:
        step = self.step
        self.step = self.later.pop() if self.later else NOTHING
        return step

    def settle(self) -> None:
        """Run automatic steps until a decision, a chance step or the end."""
        while self.step.turn == AUTOMATIC:
            self.pop().run(self)

    def finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.step = NOTHING
        if self.later:
            self.later = []
        if self.heard:
            self.tell("over", NOBODY, reason=outcome.reason)

    def tell(self, kind: str, seat: int, /, **facts: Any) -> None:
        """Report something that everyone sees."""
        if self.events is not None:
            self.events.append(Event(kind, facts, seat))

    def whisper(self, kind: str, seat: int, /, **facts: Any) -> None:
        """Report something that only this seat sees."""
        if self.events is not None:
            event = Event(kind, facts, seat, seat)
            event.reveals = True
            self.events.append(event)

    def reveal(self, kind: str, seat: int, /, **facts: Any) -> None:
        """Report to everyone something that was hidden."""
        if self.events is not None:
            event = Event(kind, facts, seat)
            event.reveals = True
            self.events.append(event)
