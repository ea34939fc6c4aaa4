"""Tells whether the rules are compiled."""

from lonetable.core import state


def is_compiled() -> bool:
    return not (state.__file__ or "").endswith((".py", ".pyc"))
