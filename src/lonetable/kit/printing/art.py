"""Takes a printout's pictures from the board's SVG files. It embeds only those that it shows."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

from lonetable.common.markup import Node, node
from lonetable.kit.printing.line_art import outline


@cache
def read_sheet(folder: Path, sheet: str) -> dict[str, Element]:
    """Parse an SVG file into its elements by id. A file that is one picture has the id ""."""
    root = fromstring((folder / f"{sheet}.svg").read_bytes())
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
    if "viewBox" in root.attrib:
        root.tag = "symbol"
        return {"": root}
    return {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}


def referenced_ids(picture: Element) -> Iterator[str]:
    """Yield the ids of the elements outside this picture that it uses."""
    own = {each.get("id") for each in picture.iter()}
    return (name for each in picture.iter("use") if (name := each.attrib["href"][1:]) not in own)


class Artwork:
    """Hands out references to pictures, and remembers which ones the printout must embed."""

    def __init__(self, folder: Path, low_ink: bool, inks: Sequence[str]) -> None:
        self.folder = folder
        self.low_ink = low_ink
        self.inks = inks  # the colours of the outlines in this game's art
        self.shown: dict[str, tuple[str, str]] = {}  # by the id that it gets in the printout

    def has(self, sheet: str, name: str) -> bool:
        part = read_sheet(self.folder, sheet).get(name)
        return part is not None and part.tag == "symbol"

    def use(self, sheet: str, *names: str, **place: str) -> Node:
        """Return a `<use>` of the first of these pictures that exists, for use inside an SVG."""
        name = next((name for name in names if self.has(sheet, name)), "unknown")
        self.shown[f"{sheet}-{name}"] = sheet, name
        return node("use", href=f"#{sheet}-{name}", **place)

    def picture(self, sheet: str, *names: str, kind: str = "picture") -> Node:
        use = self.use(sheet, *names)
        box = read_sheet(self.folder, sheet)[self.shown[use.attributes["href"][1:]][1]].attrib["viewBox"]
        return node("svg", kind, use, viewBox=box, **{"aria-hidden": "true"})

    def own_picture(self, address: str) -> Node:
        """Return a picture that came with a pack, cropped to a square."""
        image = node("image", href=address, width="100", height="100", preserveAspectRatio="xMidYMid slice")
        return node("svg", "picture", image, viewBox="0 0 100 100", **{"aria-hidden": "true"})

    def mark(self, name: str) -> Node:
        return self.picture("marks", name, kind="mark")

    def illustration(self, file: str) -> Node | None:
        return None if self.low_ink else self.picture(file, "", kind="illustration")

    def markup(self) -> str:
        """Return the hidden SVG that defines every picture used so far."""
        parts: dict[str, Element] = {}
        for key, (sheet, name) in self.shown.items():
            drawn = read_sheet(self.folder, sheet)
            parts |= {shape: drawn[shape] for shape in referenced_ids(drawn[name])}
            parts[key] = picture = deepcopy(drawn[name])
            picture.set("id", key)
            for gradient in picture.iter("linearGradient"):
                rename_gradient(picture, gradient, f"{key}-{gradient.get('id')}")
            if self.low_ink:
                outline(picture, self.inks)
        shapes = "".join(tostring(part, encoding="unicode") for part in parts.values())
        return f'<svg class="gallery" aria-hidden="true"><defs>{shapes}</defs></svg>'


def rename_gradient(picture: Element, gradient: Element, name: str) -> None:
    """Give a gradient a new id. Several files use the same ids, and here they share one document."""
    for each in picture.iter():
        if each.get("fill") == f"url(#{gradient.get('id')})":
            each.set("fill", f"url(#{name})")
    gradient.set("id", name)
