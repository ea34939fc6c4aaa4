"""`python SCRIPT ARGUMENTS`, with bots that hardly think."""

import runpy
import sys
from pathlib import Path

from lonetable.kit.box import Box
from support.haste import hasty

if __name__ == "__main__":
    Box.bot = hasty
    del sys.argv[0]
    sys.path[0] = str(Path(sys.argv[0]).parent)
    runpy.run_path(sys.argv[0], run_name="__main__")
