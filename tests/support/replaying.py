"""Replays records in another process, where sets and hashes fall in another order."""

import hashlib
import json
import os
import subprocess
import sys

from lonetable.catalog import LOADED
from lonetable.table.record_files import export_record, import_record
from support.playing import portrait
from support.toy.box import BOX
from support.toy.flawed import FLAWED

STATES_PER_RECORD = 20


def digest(record: str) -> str:
    table = import_record(record.encode())
    stride = table.steps // STATES_PER_RECORD + 1
    portraits = [portrait(state) for steps, state in table.states(0, table.steps) if steps % stride == 0]
    return hashlib.sha256("".join([*portraits, export_record(table)]).encode()).hexdigest()


def digests_elsewhere(records: list[str]) -> list[str]:
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-m", __name__], input=json.dumps(records), env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


if __name__ == "__main__":
    LOADED.update({box.id: box for box in [BOX, *FLAWED.values()]})
    print(*map(digest, json.load(sys.stdin)))
