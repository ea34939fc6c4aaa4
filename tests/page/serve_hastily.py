"""`python -m lonetable`, with bots that hardly think."""

import runpy

from lonetable.kit.box import Box
from support.haste import hasty

if __name__ == "__main__":
    Box.bot = hasty
    runpy.run_module("lonetable", run_name="__main__")
