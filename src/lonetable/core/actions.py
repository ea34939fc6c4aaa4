"""Actions: objects inside the rules, words outside."""

from typing import Any, Final

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Action:
    """A decision or a chance result. It never changes, so states and games may share it."""

    def words(self) -> list[str]:
        """Its notation: the verb, then the subject and the target, if any."""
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
    """A correction by hand. It answers no step, so only `apply` and `do_aloud` make it."""


class Pass(Action):
    def words(self) -> list[str]:
        return ["pass"]

    def do(self, state: Any) -> None:
        """Nothing: the window for a reply closes."""


PASS: Final = Pass()
ADJUST: Final = "adjust"
