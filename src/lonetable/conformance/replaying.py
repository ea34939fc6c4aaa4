"""Replays records in another process, where sets and hashes fall in another order."""

import hashlib
import json
import os
import subprocess
import sys

from lonetable.conformance.playing import Script, portrait
from lonetable.table.record_files import export_record, import_record

STATES_PER_RECORD = 20


def digest(record: str) -> str:
    table = import_record(record.encode())
    stride = table.steps // STATES_PER_RECORD + 1
    portraits = [portrait(state) for steps, state in table.states(0, table.steps) if steps % stride == 0]
    return hashlib.sha256("".join([*portraits, export_record(table)]).encode()).hexdigest()


def records_replay_alike(scripts: list[Script], module: str = __name__) -> None:
    """The other process runs `module`, which must call `main`."""
    records = [script.record(len(script.actions)) for script in scripts]
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-m", module], input=json.dumps(records), env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    for script, record, elsewhere in zip(scripts, records, done.stdout.split()[-len(records) :], strict=True):
        script.reached = len(script.actions)
        with script.saved_on_failure():
            assert digest(record) == elsewhere, "the game differs in another process; does it depend on a set's order?"


def main() -> None:
    print(*map(digest, json.load(sys.stdin)))


if __name__ == "__main__":
    main()
