"""How much of the slow sampled tests a run plays. See docs/building.md."""

import os

import pytest

VARIABLE = "LONETABLE_TEST_DEPTH"
DEPTHS = ("brief", "usual", "full")
DEPTH = os.environ.get(VARIABLE) or "usual"
if DEPTH not in DEPTHS:
    raise ValueError(f"{VARIABLE} is {DEPTH!r}. Give one of: {', '.join(DEPTHS)}.")


def by_depth(*, brief, usual, full):
    return {"brief": brief, "usual": usual, "full": full}[DEPTH]


only_in_full = pytest.mark.skipif(DEPTH != "full", reason=f"a slow test of a detail; {VARIABLE}=full runs it")
