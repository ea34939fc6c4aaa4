"""`python -m lonetable`, with the two-seat toy game on the shelf too."""

import runpy

from lonetable.catalog import LOADED
from support.toy.box import BOX

LOADED[BOX.id] = BOX  # in the workers too, which import this module

if __name__ == "__main__":
    runpy.run_module("lonetable", run_name="__main__")
