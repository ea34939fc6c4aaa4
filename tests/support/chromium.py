"""How the tests start Chromium."""

import os
import shutil
from typing import Any

import pytest

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name for loopback that the browser does not trust, so that a page there has no secure-context features.
RENAMED = "--host-resolver-rules=MAP table.test 127.0.0.1"
# Optimising WebAssembly takes half of the processor's time in each start of the site, and pays only in a long game.
UNOPTIMISED = "--js-flags=--liftoff-only --wasm-lazy-validation"
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]
# Painting is a quarter of the browser's work. With no memory for pixels it stops, while layout and touches still work.
UNPAINTED = "--force-gpu-mem-available-mb=0"


def launch_options(*, paints: bool = False) -> dict[str, Any]:
    """Return Playwright's options. A test that looks at a screenshot needs `paints`."""
    path = os.environ.get("LONETABLE_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.fail(
            "The page's tests need Chromium. Install it with `sudo apt-get install chromium`, "
            "or set LONETABLE_CHROMIUM to the path of Chrome or Chromium.",
            pytrace=False,
        )
    flags = [*QUIET, RENAMED, UNOPTIMISED, *FEWER_PROCESSES]
    return {"executable_path": path, "args": flags if paints else [*flags, UNPAINTED]}
