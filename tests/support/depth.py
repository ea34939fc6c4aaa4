"""How many games the sampled tests play. It never decides which tests run. See docs/building.md."""

import os

VARIABLE = "LONETABLE_TEST_DEPTH"
DEPTHS = ("brief", "usual", "full")
DEPTH = os.environ.get(VARIABLE) or "usual"
if DEPTH not in DEPTHS:
    raise ValueError(f"{VARIABLE} is {DEPTH!r}. Give one of: {', '.join(DEPTHS)}.")


def by_depth(*, brief, usual, full):
    return {"brief": brief, "usual": usual, "full": full}[DEPTH]
