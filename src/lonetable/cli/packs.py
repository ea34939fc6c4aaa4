"""`pack`: export, import and check."""

from collections import Counter
from pathlib import Path

from lonetable.catalog import find_box, has_game
from lonetable.cli.setup import Setup
from lonetable.common.errors import BadOption, BadPack, LonetableError, listing
from lonetable.common.files import expanded, read_bytes, write_bytes
from lonetable.common.terminal import Terminal
from lonetable.kit.box import Box, PackData
from lonetable.packs.exporting import cards_of, pack_file
from lonetable.packs.findings import Reading
from lonetable.packs.layers import JOINER
from lonetable.packs.library import STANDARD, install_pack, playable
from lonetable.packs.loading import find_pack, find_pack_or_add_on
from lonetable.packs.reading import LARGEST_PACK_MB, open_pack, read_pack
from lonetable.packs.repeats import told_once
from lonetable.packs.sources import layer_names
from lonetable.packs.trial import trial_notes

USAGES = {"export": "GAME FILE", "import": "FILE [--out PACK.toml]", "check": "FILE"}


def pack_command(terminal: Terminal, words: list[str], setup: Setup, out: str | None, as_json: bool) -> None:
    action, *names = words or [""]
    if action not in USAGES:
        raise BadOption("bad-choice", option="pack", value=action, choices=listing(USAGES))
    if action != "export" and len(names) == 2 and has_game(names[0]):
        game, file = names
    elif len(names) == (2 if action == "export" else 1) and (out is None or action == "import"):
        game, file = names[0] if action == "export" else "", names[-1]
    else:
        raise LonetableError("pack-usage", usage=f"lonetable pack {action} {USAGES[action]}")
    if action == "export":
        box = find_box(game)
        write(terminal, box, find_pack_or_add_on(box, setup.settings.get("pack", STANDARD)), file, as_json)
        return
    *under, file = layer_names(file)
    reading = read_over(under, expanded(file), game or None)
    if action == "check":
        check(terminal, reading, as_json)
        return
    box, data = sound(terminal, reading)
    for note in told_once(reading.notes):
        terminal.complain(reading.in_file(note))
    if out is None:
        pack = install_pack(box, data, file)
        layers = JOINER.join([*under, pack]) if under else playable(box, pack, data)
        tell(terminal, "pack-shelved", box, data, as_json, pack=pack if as_json else layers)
    elif expanded(out).exists() and expanded(out).samefile(expanded(file)):
        raise LonetableError("pack-over-itself", file=out)
    else:
        write(terminal, box, data, out, as_json)


def read_over(under: list[str], path: Path, game: str | None) -> Reading:
    """Read a file as laid over these layers. It is opened first, to learn which game's they are."""
    content = read_bytes(path, LARGEST_PACK_MB, BadPack)
    box = open_pack(str(path), content, game).box if under else None
    return read_pack(str(path), content, game, find_pack(box, JOINER.join(under)) if box else None)


def sound(terminal: Terminal, reading: Reading) -> tuple[Box, PackData]:
    """Return a pack that has no faults. Otherwise print the notes, which may explain them, and then the faults."""
    if reading.faults:
        *errors, last = told_once(reading.notes) + told_once(reading.faults)
        for error in errors:
            terminal.complain(reading.in_file(error))
        raise reading.in_file(last)
    return reading.checked()


def write(terminal: Terminal, box: Box, data: PackData, file: str, as_json: bool) -> None:
    write_bytes(expanded(file), pack_file(box, data, file, terminal.lang))
    tell(terminal, "pack-written", box, data, as_json, file=file)


def counts(box: Box, data: PackData) -> Counter[str]:
    return Counter(kind.name for kind in box.sheet for _ in cards_of(kind, data))


def tell(terminal: Terminal, key: str, box: Box, data: PackData, as_json: bool, **facts: str) -> None:
    if as_json:
        terminal.write_json({"game": box.id, "cards": counts(box, data), **facts})
    else:
        terminal.tell(key, game=box.id, count=counts(box, data).total(), **facts)


def check(terminal: Terminal, reading: Reading, as_json: bool) -> None:
    if reading.box and not reading.faults:
        reading.notes += trial_notes(reading.box, reading.whole)
    if as_json:
        found: dict[str, list[BadPack]] = {"faults": reading.faults, "notes": reading.notes}
        told = {name: reading.described([[each] for each in errors], terminal.lang) for name, errors in found.items()}
        terminal.write_json({"game": reading.box and reading.box.id, "ok": not reading.faults, **told})
    box, data = sound(terminal, reading)
    if not as_json:
        for note in told_once(reading.notes):
            terminal.write(terminal.explain(reading.in_file(note)))
        tell(terminal, "pack-sound", box, data, as_json, file=reading.file)
