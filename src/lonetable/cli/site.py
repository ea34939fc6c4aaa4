"""`site`: the whole table as a folder of static files."""

import sys
from dataclasses import asdict

from lonetable.cli.packs import sound
from lonetable.common.errors import LonetableError, one_line
from lonetable.common.files import MEGABYTE, expanded
from lonetable.common.terminal import Terminal
from lonetable.packs.library import identified
from lonetable.packs.reading import read_file
from lonetable.packs.repeats import told_once
from lonetable.site.building import build_site
from lonetable.site.pages import Featured


def write_site(terminal: Terminal, name: str | None, packs: list[str], as_json: bool) -> None:
    if not name:
        raise LonetableError("site-unnamed")
    featured = {pack.id: pack for pack in (read_featured(terminal, file) for file in packs)}
    folder = expanded(name)

    def tell_stage(stage: str) -> None:
        print(terminal.say("site-stage", stage=stage), file=sys.stderr)

    built = build_site(folder, list(featured.values()), tell_stage)
    if as_json:
        terminal.write_json({"folder": str(folder.absolute()), **asdict(built), "packs": list(featured)})
    else:
        megabytes = round(built.size / MEGABYTE)
        terminal.tell("site-written", folder=one_line(str(folder)), files=built.files, megabytes=megabytes)


def read_featured(terminal: Terminal, file: str) -> Featured:
    reading = read_file(expanded(file))
    box, data = sound(terminal, reading)
    for note in told_once(reading.notes):
        terminal.complain(reading.in_file(note))
    return Featured(box, *identified(box, data, file))
