"""The conformance suite, for a game's own tests."""

from lonetable.conformance.suite import check_game

__all__ = ["check_game"]
