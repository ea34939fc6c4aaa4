"""Actions. The rules pass them as objects, and everything else as their notation."""

from typing import Any, Final

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Action:
    """A decision or a chance result. It never changes, so states and games may share it."""

    def words(self) -> list[str]:
        """Return its notation as words: the verb, then the subject and the target, if any."""
        raise NotImplementedError

    def do(self, state: Any) -> None:
        """Carry out a decision that is known to be legal."""
        raise NotImplementedError

    def text(self) -> str:
        return " ".join(self.words())

    def __repr__(self) -> str:
        return f"<{self.text()}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Adjustment(Action):
    """A correction by hand. It is no step's action, so it goes through `State.make` and never `State.do`."""


class Pass(Action):
    def words(self) -> list[str]:
        return ["pass"]

    def do(self, state: Any) -> None:
        """Do nothing, which closes the window for a reply."""


PASS: Final = Pass()
ADJUST: Final = "adjust"
