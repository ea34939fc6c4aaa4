"""A game's policy on what a player need not be asked, and on what people at one screen must not see.

A game overrides these defaults with the `PACING` of its module `pacing`. `lonetable.app.pacing` applies the policy,
and the page and the terminal follow the result.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Literal, TypedDict

from lonetable.core.events import Event
from lonetable.kit.box import Box
from lonetable.kit.narrator import Offer

Cover = Literal["curtain", "veil"]


class Run(TypedDict):
    """Several choices that one click makes, such as fighting on. It keeps its id from each choice to the next."""

    id: str
    action: str  # its choice now
    route: list[str]  # the ids of the places that it would pass, if it is a walk
    can_start: bool
    goes_on: bool  # whether it makes this choice if it is already under way


@dataclass(frozen=True)
class Question:
    """A decision as its seat sees it. A policy is given nothing else, so it can't betray a secret."""

    view: dict[str, Any]
    offers: Sequence[Offer]
    news: Callable[[], Iterator[Event]]  # the events since the seat's last decision, newest first
    past: Callable[[], Iterator[Event]]  # all events, newest first


@dataclass(frozen=True)
class Position:
    """A decision, for a policy that needs the rules to judge it."""

    state: Any  # a copy in which all that the seat can't know is dealt again, so that it betrays no secret
    past: Callable[[], Iterator[Event]]  # the seat's events, newest first
    has_real_cards: bool


class Pacing:
    cover: ClassVar[Cover] = "curtain"
    """How a game with secrets changes hands at one screen. A curtain hides the whole board until the next person is
    there. A veil leaves the board on show with the secrets face down, and needs a board that can draw it so."""
    usual_orders: ClassVar[Sequence[str]] = ()
    """The standing orders that hold until a player gives others. A game with none is never asked for `standing`."""

    def idle(self, offers: Sequence[Offer]) -> Offer | None:
        """Return the offer to make without asking, because no other is worth making."""
        return None

    def is_always_asked(self, offer: Offer) -> bool:
        """Tell whether to ask for this offer even when it is the only one."""
        return False

    def depends_on_secrets(self, step: str) -> bool:
        """Tell whether having no choice at this kind of step would betray a secret to another person."""
        return True

    def needs_secrets(self, step: str) -> bool:
        """Tell whether this kind of step can't be asked without showing the seat's secrets."""
        return True

    def runs(self, question: Question) -> list[Run]:
        """List the runs that have a choice to make now."""
        return []

    def standing(self, position: Position) -> dict[str, str]:
        """Return the action of each standing order that answers this question, by the order's id."""
        return {}


@cache
def pacing_for(box: Box) -> Pacing:
    part = box.part("pacing")
    kind: type[Pacing] = part.PACING if part else Pacing
    return kind()
