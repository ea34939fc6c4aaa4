"""What a game's companion is: the bookkeeper for play with real pieces. Its module `companion` has a `COMPANION`."""

from typing import Any, Protocol, Self

from lonetable.core.state import State
from lonetable.kit.narrator import Offer


class Companion(Protocol):
    """One such game at one moment."""

    @classmethod
    def open(cls, game: Any, real_cards: bool) -> Self: ...

    @classmethod
    def restore(cls, state: Any, notes: dict[str, Any]) -> Self: ...

    @property
    def state(self) -> State: ...

    def notes(self) -> dict[str, Any]:
        """Return what the state does not hold, as JSON data."""

    def tap(self, text: str) -> bool:
        """Make a change, and tell whether undo should stop at it. A refusal changes nothing."""

    def preview(self, text: str, lang: str) -> Offer:
        """Describe an action without making it, or raise IllegalAction."""

    def show(self, lang: str, with_terms: bool) -> dict[str, Any]:
        """Build what the game's own screen draws."""

    def summary(self, lang: str) -> str: ...
