"""Times `lonetable --help` and the server's start up to its first page, and reads its memory then."""

import argparse
import os
import subprocess
import time

from arguments import positive
from report import report
from server import LONETABLE, serving


def time_help() -> float:
    started = time.perf_counter()
    subprocess.run([*LONETABLE, "--help"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=positive, default=15, help="how many starts of each (%(default)s)")
    runs = parser.parse_args().runs
    report("`lonetable --help`", [time_help() for _ in range(runs)], "s")
    seconds, megabytes = [], []
    for _ in range(runs):
        started = time.perf_counter()
        with serving() as server:
            seconds.append(time.perf_counter() - started)
            if os.name == "posix":
                megabytes.append(server.resident_megabytes())
    report("Server ready", seconds, "s")
    if megabytes:
        report("Server's memory when ready", megabytes, "MB")


if __name__ == "__main__":
    main()
