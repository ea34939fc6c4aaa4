"""Writes the page's `protocol.js` from the routes and messages that `lonetable.app` declares.

Run it after changing one of them. A test fails while the file is out of date.
"""

import json
import re
from collections.abc import Iterator, Mapping
from inspect import Parameter, getsource, signature
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from lonetable.app.messages.base import Download
from lonetable.app.messages.boxes import Pattern
from lonetable.app.messages.play import Pulse
from lonetable.app.routes import ROUTES, Route
from lonetable.common.markup import Node
from lonetable.kit.narrator import Term

FILE = Path(__file__).resolve().parents[1] / "src/lonetable/page/shell/protocol.js"
HEAD = """\
// The page's requests and their answers. Don't edit this file: scripts/write_protocol.py makes it from lonetable/app.
// Every `text`, `label`, `name` and `hint` is already in the player's language.

/** @typedef {Record<string, any>} Facts */
/** @typedef {[tag: string, attributes: Record<string, string>, children: (Markup | string)[]]} Markup */
"""
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any", bytes: "Blob"}
SIMPLE |= {Download: "File", Node: "Markup", dict[str, Any]: "Facts", Mapping[str, Any]: "Facts"}
ALIASES = {"Pattern": Pattern, "Legend": dict[str, dict[str, Term]]}


class Field(NamedTuple):
    name: str
    kind: Any
    is_required: bool


class Typedefs:
    """Turns Python types into JSDoc types, and collects the classes that it meets."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}

    def name(self, kind: Any) -> str:
        alias = next((name for name, aliased in ALIASES.items() if kind == aliased), None)
        return alias or SIMPLE.get(kind) or self.spell(kind)

    def spell(self, kind: Any) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        names = [self.name(each) for each in arguments]
        if origin in (Union, UnionType):
            return " | ".join(names)
        if origin is list:
            return f"({names[0]})[]" if " | " in names[0] else f"{names[0]}[]"
        if origin is tuple:
            return f"[{', '.join(names)}]"
        if origin is dict:
            return f"Record<{', '.join(names)}>"
        if not (is_typeddict(kind) or (isinstance(kind, type) and issubclass(kind, BaseModel))):
            raise TypeError(f"{kind} can't be part of a message")
        name: str = kind.__name__.removesuffix("Message")
        if self.classes.setdefault(name, kind) is not kind:
            raise TypeError(f"two messages are called {name}")
        return name

    def request(self, route: Route) -> str:
        hints = get_type_hints(route.use_case)
        _, *parameters = signature(route.use_case).parameters.values()
        fields = [
            f"{each.name}{'' if each.default is Parameter.empty else '?'}: {self.name(hints[each.name])}"
            for each in parameters
        ]
        return f" * @property {{[{{{', '.join(fields)}}}, {self.name(hints['return'])}]}} {route.use_case.__name__}"

    def typedef(self, name: str, kind: type) -> str:
        notes = comments(kind)
        lines = [f" * {line}" for line in (vars(kind).get("__doc__") or "").splitlines()[:1]]
        lines.append(f" * @typedef {{object}} {name}")
        for field in fields_of(kind):
            label = field.name if field.is_required else f"[{field.name}]"
            lines.append(f" * @property {{{self.name(field.kind)}}} {label} {notes.get(field.name, '')}".rstrip())
        return "\n".join(["/**", *lines, " */\n"])


def fields_of(kind: Any) -> Iterator[Field]:
    for name, hint in get_type_hints(kind).items():
        if is_typeddict(kind):
            yield Field(name, hint, name in kind.__required_keys__)
        elif name in kind.model_fields:
            yield Field(name, hint, kind.model_fields[name].is_required())


def comments(kind: type) -> dict[str, str]:
    """Read the comment at the end of each of the class's own fields."""
    return dict(re.findall(r"^    (\w+): .*?  # (.*)$", getsource(kind), re.MULTILINE))


def protocol() -> str:
    typedefs, names = Typedefs(), [route.use_case.__name__ for route in ROUTES]
    if len(set(names)) < len(names):
        raise TypeError("two use cases have one name")
    paths = [f'  {name}: ["{route.method}", "{route.path}"],' for name, route in zip(names, ROUTES, strict=True)]
    requests = [" * Each request's parameters, and its answer.", " * @typedef {object} Requests"]
    parts = [
        HEAD + "".join(f"/** @typedef {{{typedefs.spell(kind)}}} {name} */\n" for name, kind in ALIASES.items()),
        "\n".join(["/** @type {Record<keyof Requests, [method: string, path: string]>} */", "export const ROUTES = {"]),
        "\n".join([*paths, "};\n"]),
        "\n".join(["/**", *requests, *map(typedefs.request, ROUTES), " */\n"]),
    ]
    typedefs.name(Pulse)
    written: dict[str, str] = {}
    while unwritten := typedefs.classes.keys() - written.keys():
        written |= {name: typedefs.typedef(name, typedefs.classes[name]) for name in unwritten}
    return "\n".join([*parts, *(written[name] for name in sorted(written))])


if __name__ == "__main__":
    FILE.write_text(protocol(), encoding="utf-8", newline="\n")
