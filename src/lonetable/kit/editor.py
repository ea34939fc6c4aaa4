"""What a game's editor is: the rules' side of a screen on which players make content.

The game's module `editor` has an `EDITOR`, and its message `editor` names the screen.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class KeptPack(NamedTuple):
    id: str
    data: dict[str, Any]  # unchecked
    is_own: bool  # the user's, and so can be replaced or deleted


class Editor(Protocol):
    def __init__(self, narrator: Any, library: Callable[[], list[KeptPack]]) -> None: ...

    def answer(self, ask: str, draft: dict[str, Any], about: str) -> dict[str, Any]:
        """Answer a question of the board's `editor/`, such as what is wrong with a draft. It changes nothing."""
