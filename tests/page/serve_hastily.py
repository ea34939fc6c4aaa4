"""`python -m lonetable`, with bots that hardly think, and with the same seed for every new game."""

import runpy
import secrets

from lonetable.kit.box import Box
from support.haste import hasty

SEED = 1


def main() -> None:
    Box.bot = hasty
    secrets.randbits = lambda bits: SEED
    runpy.run_module("lonetable", run_name="__main__")


if __name__ == "__main__":
    main()
