"""The four ways in which a crossing ends."""

from typing import Final

from lonetable.core.events import Outcome

ESCAPED: Final = Outcome((0,), "escaped")
KILLED: Final = Outcome((), "killed")
BURNT: Final = Outcome((), "burnt")
TRAPPED: Final = Outcome((), "trapped")
