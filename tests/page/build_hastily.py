"""`python -m lonetable`, whose `site` has the hasty bots and the one seed of `serve_hastily`."""

import runpy
from pathlib import Path

from lonetable.site import building
from page.serve_hastily import SEED
from support import haste

HASTE = f"""
{Path(haste.__file__).read_text(encoding="utf-8")}
import secrets
Box.bot = hasty
secrets.randbits = lambda bits: {SEED}
"""


def main() -> None:
    own_code = building.own_code
    # Every worker imports this package.
    building.own_code = lambda added, *rest: own_code(added | {"browser/__init__.py": HASTE.encode()}, *rest)
    runpy.run_module("lonetable", run_name="__main__")


if __name__ == "__main__":
    main()
