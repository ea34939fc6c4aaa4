"""Times the import of large Dungeon packs in each format, and the refusal of files that pass a limit."""

import argparse
import io
import os
import subprocess
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from arguments import positive
from lonetable.catalog import find_box
from lonetable.kit.box import PackData
from lonetable.packs.exporting import FORMATS, pack_file
from lonetable.packs.grids import MOST_CARDS, MOST_SHEETS, MOST_UNPACKED_MB
from lonetable.packs.loading import standard_pack
from lonetable.packs.reading import DEEPEST, LARGEST_PACK_MB
from report import report
from server import LONETABLE

BOX = find_box("dungeon")
REPEATED = ("monsters", "traps", "curses", "treasures", "boons")
REFUSED = 2  # the exit code


def pack_of(count: int) -> PackData:
    """Grow the standard pack to this many cards, by repeating its decks' cards under new ids."""
    data = {name: dict(part) if isinstance(part, dict) else part for name, part in standard_pack(BOX)[0].items()}
    models = [(section, card) for section in REPEATED for card in data[section].values() if not card.get("boss")]
    for number in range(count - sum(len(data.get(kind.section, ())) for kind in BOX.sheet)):
        section, card = models[number % len(models)]
        data[section][f"card-{number}"] = card | {"name": {"en": f"Card {number}", "ru": f"Карта {number}"}}
    return data


def zipped(parts: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def too_large() -> Iterator[tuple[str, str, bytes]]:
    """Yield each limit, an extension, and a file just past that limit."""
    yield f"{LARGEST_PACK_MB} MB", ".csv", b" " * (LARGEST_PACK_MB * 10**6 + 1)
    for extension in FORMATS:
        yield f"{MOST_CARDS:,} cards", extension, pack_file(BOX, pack_of(MOST_CARDS + 1), f"pack{extension}")
    sheets = {f"xl/worksheets/sheet{number}.xml": b"" for number in range(MOST_SHEETS + 1)}
    yield f"{MOST_SHEETS} sheets", ".xlsx", zipped(sheets)
    yield f"{MOST_UNPACKED_MB} MB", ".xlsx", zipped({"xl/sharedStrings.xml": b" " * (MOST_UNPACKED_MB * 10**6 + 1)})
    yield f"{DEEPEST} levels", ".toml", b"a = " + b"[" * 10**6
    for game, section, most in (
        ("dungeon", "locations", 200),
        ("dead-and-alive", "items", 200),
        ("dead-mans-hand", "towns", 20),
    ):
        data = standard_pack(find_box(game))[0]
        model = list(data[section].values())[-1]
        more = {f"more-{number}": model for number in range(most + 1 - len(data[section]))}
        yield f"{most} {section}", ".csv", pack_file(find_box(game), data | {section: data[section] | more}, "pack.csv")


def processor_time() -> float:
    """Return the processor time of the child processes that have ended. Windows does not count it."""
    return os.times().children_user + os.times().children_system


def time_import(clock: Callable[[], float], file: Path, refusal: str = "") -> float:
    command = [*LONETABLE, "pack", "import", file, "--out", file.with_name("out.toml"), "--lang", "en"]
    started = clock()
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = clock() - started
    if done.returncode != (REFUSED if refusal else 0) or refusal not in done.stderr:
        raise SystemExit(f"{file.name} was not {f'refused for {refusal}' if refusal else 'imported'}: {done.stderr}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=positive, default=5, help="how many imports of each file (%(default)s)")
    parser.add_argument("--cards", type=positive, nargs="+", default=[1000, 2500, MOST_CARDS], help="%(default)s")
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    given = parser.parse_args()
    clock = processor_time if given.cpu else time.perf_counter
    with TemporaryDirectory() as folder:
        for extension in FORMATS:
            file = Path(folder, f"pack{extension}")
            for count in given.cards:
                file.write_bytes(pack_file(BOX, pack_of(count), file.name))
                report(f"{count:,} cards, `{extension}`", [time_import(clock, file) for _ in range(given.runs)], "s")
        for limit, extension, content in too_large():
            file = Path(folder, f"pack{extension}")
            file.write_bytes(content)
            seconds = [time_import(clock, file, refusal=limit.split()[0]) for _ in range(given.runs)]
            report(f"Refusal past {limit}, `{extension}`", seconds, "s")


if __name__ == "__main__":
    main()
