"""What is pending in a game, as small objects that never change.

A game subclasses `Decision`, `DiceRoll`, `CardDraw`, `Lot` and `Procedure`, narrowing `state` to its own class.
"""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64, mypyc_attr

from lonetable.common.errors import IllegalAction, listing
from lonetable.core.actions import Action
from lonetable.core.decks import Deck, Draw
from lonetable.core.dice import Dice, Roll
from lonetable.core.events import EVERYONE, NOBODY
from lonetable.core.rng import Rng

CHANCE: Final = -1
AUTOMATIC: Final = -2
OVER: Final = -3
SAVED_NAMES: Final[dict[type[Step], str]] = {}


def register_steps(steps: dict[str, type[Step]]) -> None:
    """Give each kind of step the name that it has in snapshots and prompts."""
    for name, kind in steps.items():
        if SAVED_NAMES.setdefault(kind, name) != name:
            raise ValueError(f"{kind.__name__} can't be saved as both {SAVED_NAMES[kind]!r} and {name!r}")


@mypyc_attr(allow_interpreted_subclasses=True)
class Step:
    def __init__(self, turn: i64, seat: i64) -> None:
        self.turn = turn  # a seat, CHANCE, AUTOMATIC or OVER
        self.seat = seat  # whose decision, die or card it is

    def name(self) -> str:
        """Return the saved name of this kind of step."""
        name = SAVED_NAMES.get(type(self))
        if name is None:
            raise LookupError(f"{type(self).__name__} has no saved name. Add it to the `steps` of the game's Box.")
        return name

    def saved(self) -> list[Any]:
        """Return the arguments that build this step again, as JSON data."""
        return []

    def legal(self, state: Any) -> list[Action]:
        """List the seat's choices in a fixed order. The caller must not change the list."""
        return []

    def by_hand(self, state: Any) -> list[Action]:
        """List further choices that only a person can carry out. Bots are not offered them."""
        return []

    def results(self, state: Any) -> list[tuple[Action, int]]:
        """List the results of a chance step, with their weights."""
        return []

    def sample(self, state: Any, rng: Rng) -> Action:
        raise NotImplementedError

    def chance(self) -> str:
        """Return the dice's name, "card", or an empty string if this is not a chance step."""
        return ""

    def seen_by(self) -> int:
        """Return the seat that learns the result, or EVERYONE."""
        return EVERYONE

    def read(self, state: Any, text: str) -> Action:
        """Return the action with this notation. Override it where the choices are too many to list."""
        raise IllegalAction("game-over", action=text)

    def do(self, state: Any, action: Action) -> None:
        raise NotImplementedError

    def run(self, state: Any) -> None:
        raise NotImplementedError


def pick(actions: list[Action], text: str) -> Action:
    for action in actions:
        if action.text() == text:
            return action
    raise IllegalAction("illegal-action", action=text, legal=listing([action.text() for action in actions]))


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Step):
    """A step at which a seat chooses. A subclass supplies `legal`."""

    def __init__(self, seat: i64) -> None:
        self.turn = seat
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def read(self, state: Any, text: str) -> Action:
        return pick(self.legal(state) + self.by_hand(state), text)

    def do(self, state: Any, action: Action) -> None:
        action.do(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class DiceRoll(Step):
    """A chance step that throws dice. A subclass supplies `rolled`."""

    def __init__(self, seat: i64, dice: Dice) -> None:
        self.turn = CHANCE
        self.seat = seat
        self.dice = dice

    def results(self, state: Any) -> list[tuple[Action, int]]:
        return self.dice.results

    def sample(self, state: Any, rng: Rng) -> Action:
        return self.dice.throw(rng)

    def chance(self) -> str:
        return self.dice.name

    def read(self, state: Any, text: str) -> Action:
        dice = self.dice
        for roll, _ in dice.results:
            if roll.text() == text:
                return roll
        cause = "impossible-roll" if text.startswith("roll ") else "roll-needed"
        raise IllegalAction(cause, action=text, dice=dice.name, low=dice.lowest, high=dice.highest)

    def do(self, state: Any, action: Action) -> None:
        self.rolled(state, cast(Roll, action).number)

    def rolled(self, state: Any, roll: i64) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class CardDraw(Step):
    """A chance step that draws from a deck. A subclass supplies `deck` and `drawn`."""

    def __init__(self, seat: i64) -> None:
        self.turn = CHANCE
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def deck(self, state: Any) -> Deck:
        raise NotImplementedError

    def results(self, state: Any) -> list[tuple[Action, int]]:
        return self.deck(state).results()

    def sample(self, state: Any, rng: Rng) -> Action:
        return self.deck(state).top(rng)

    def chance(self) -> str:
        return "card"

    def read(self, state: Any, text: str) -> Action:
        return pick([draw for draw, _ in self.results(state)], text)

    def do(self, state: Any, action: Action) -> None:
        card = cast(Draw, action).card
        self.deck(state).remove(card)
        self.drawn(state, card)

    def drawn(self, state: Any, card: i64) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Lot(Step):
    """A chance step that picks one of the equally likely actions in `lots`. It counts as drawing a card."""

    def __init__(self, seat: i64) -> None:
        self.turn = CHANCE
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def lots(self, state: Any) -> list[Action]:
        raise NotImplementedError

    def results(self, state: Any) -> list[tuple[Action, int]]:
        return [(lot, 1) for lot in self.lots(state)]

    def sample(self, state: Any, rng: Rng) -> Action:
        lots = self.lots(state)
        return lots[rng.below(len(lots))]

    def chance(self) -> str:
        return "card"

    def read(self, state: Any, text: str) -> Action:
        return pick(self.lots(state), text)

    def do(self, state: Any, action: Action) -> None:
        action.do(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class Procedure(Step):
    """An automatic step, which needs neither a player nor chance. A subclass supplies `run`."""

    def __init__(self) -> None:
        self.turn = AUTOMATIC
        self.seat = NOBODY


NOTHING: Final = Step(OVER, NOBODY)
register_steps({"step": Step})  # only NOTHING is of this very class, and it is never saved
