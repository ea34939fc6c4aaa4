"""Fuzzes one of our readers with Atheris (`pip install atheris`), on the plain build.

    python scripts/fuzz.py records|actions|packs|links -max_total_time=600

Flags go to libFuzzer. Anything but a worded refusal is a finding. The first of each kind is written to
failed-games/fuzz/, and the run goes on.
"""

import importlib
import os
import sys
import traceback
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import atheris

SOURCE = Path(__file__).parents[1] / "src"
FINDINGS = Path("failed-games", "fuzz")
# For each target, the modules that are not traced. Tracing them would slow every step tenfold.
UNTRACED = {
    "records": "games/**/*.py",
    "actions": "games/*/rules/town/*.py",
    "packs": "games/*/rules/**/*.py",
    "links": "games/**/*.py",
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in UNTRACED:
        sys.exit(__doc__)
    name, found = sys.argv.pop(1), set()
    os.environ["LONETABLE_HOME"] = mkdtemp(prefix="lonetable-fuzz-")  # libFuzzer exits without any clean-up
    untraced = [path.relative_to(SOURCE).with_suffix("") for path in SOURCE.glob(f"lonetable/{UNTRACED[name]}")]
    with atheris.instrument_imports(include=["lonetable"], exclude=[".".join(path.parts) for path in untraced]):
        target = getattr(importlib.import_module(f"fuzzing.{name}"), name.title())()
    FINDINGS.mkdir(parents=True, exist_ok=True)

    def try_one(data: bytes) -> None:
        try:
            # Numbers are read from the end. With this padding they never run out and turn to zeros.
            target.try_one(atheris.FuzzedDataProvider(Random(data).randbytes(64) + data))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{name}-{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            if kind not in found:
                found.add(kind)
                (FINDINGS / f"{kind}.json").write_bytes(target.given)
                (FINDINGS / f"{kind}.txt").write_text(traceback.format_exc(), errors="replace")
                print(f"FINDING {kind}", file=sys.stderr)

    defaults = ["-max_len=64", "-len_control=0", "-timeout=30", f"-artifact_prefix={FINDINGS}/{name}-"]
    atheris.Setup([sys.argv[0], *defaults, *sys.argv[1:]], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
