"""What is public is kept for good. surface.txt lists it: a line may be added, but never changed or removed."""

import inspect
import os
import re
from contextlib import closing
from pathlib import Path

import typer

import lonetable
from lonetable.catalog import BOXES
from lonetable.cli.app import app
from lonetable.packs.loading import standard_options
from lonetable.table.store import Store
from lonetable.web.app import make_app

LISTED = Path(__file__).with_name("surface.txt")
NOTATION = Path(__file__).parents[1] / "docs/notation.md"
MEMBERS = {
    lonetable.Game: ["start"],
    lonetable.State: ["actions", "chances", "apply", "copy", "view", "imagine"],
    lonetable: ["load"],
}


def names():
    yield from (f"name {name}" for name in lonetable.__all__)
    for owner, members in MEMBERS.items():
        for member in members:
            yield f"call {owner.__name__}.{member}({', '.join(inspect.signature(getattr(owner, member)).parameters)})"


def commands():
    root = typer.main.get_command(app)
    for name, command in {"lonetable": root, **root.commands}.items():
        yield from (f"command {name} {flag}" for param in command.params for flag in param.opts)
        yield f"command {name}"


def routes():
    with closing(Store()) as store:
        described = make_app(store).openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            body = re.findall(r"schemas/(\w+)", str(route.get("requestBody")))
            fields = [field for name in body for field in described["components"]["schemas"][name]["properties"]]
            for field in ["", *fields, *(each["name"] for each in route.get("parameters", ()))]:
                yield f"route {method.upper()} {path} {field}".strip()


def games():
    for box in BOXES.values():
        yield from (f"game {box.id} option {option.name}" for option in standard_options(box))
        yield from (f"game {box.id} preset {preset}" for preset in box.presets)
        yield from (f"game {box.id} bot {bot}" for bot in box.bot_names)


def notation():
    """tests/test_notation.py holds this page against play."""
    for section in NOTATION.read_text(encoding="utf-8").split("\n## ")[1:]:
        for row in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE):
            yield from (f"notation {section.splitlines()[0]}: {form}" for form in re.findall("`(.*?)`", row))


def test_the_public_surface_is_as_listed():
    found = {line for lines in (names(), commands(), routes(), games(), notation()) for line in lines}
    listed = set(LISTED.read_text(encoding="utf-8").splitlines())
    assert sorted(listed - found) == [], "programs rely on these"
    if os.environ.get("LONETABLE_EXTEND_SURFACE"):
        LISTED.write_text("".join(f"{line}\n" for line in sorted(found)), encoding="utf-8", newline="\n")
    else:
        assert sorted(found - listed) == [], "to keep these for good, run this with LONETABLE_EXTEND_SURFACE=1"
