"""`python -m lonetable`, with the two-seat toy game on the shelf too."""

import runpy

from lonetable.catalog import BOXES
from support.toy.box import BOX

if __name__ == "__main__":
    BOXES[BOX.id] = BOX
    runpy.run_module("lonetable", run_name="__main__")
