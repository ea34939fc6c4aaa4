"""Turns a painted picture into a line drawing, for low ink."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

BLACK = "#000"
LINE, SHADE, PAPER = "#333", "#999", "#fff"
GROUPS = ("symbol", "g", "svg")
PAINT = {"fill": BLACK, "stroke": "none", "stroke-width": "1"}


def outline(picture: Element, inks: Sequence[str]) -> None:
    """Repaint a picture in place: what is drawn in these inks turns grey, and all else white."""
    repaint(picture, PAINT, (BLACK, *inks))
    shapes = [part for part in picture.iter() if part.tag not in GROUPS]
    if not any(shape.get("stroke") == LINE or shape.get("fill") == SHADE for shape in shapes):
        shapes[0].set("fill", SHADE)  # it was a bare patch of colour, such as a red suit


def repaint(part: Element, inherited: dict[str, str], inks: Sequence[str]) -> None:
    paint = {name: part.get(name, value) for name, value in inherited.items()}
    if part.tag in GROUPS:
        for child in part:
            repaint(child, paint, inks)
        return
    is_lined = paint["stroke"] != "none" and float(paint["stroke-width"]) > 0
    if paint["fill"] == "none" or (not is_lined and "opacity" in part.attrib):
        part.set("fill", "none")
    else:
        part.set("fill", SHADE if paint["fill"] in inks else PAPER)
    if is_lined:
        # A coloured stroke is the inside of a rope or a limb, laid over a wider one in ink.
        part.set("stroke", LINE if paint["stroke"] in inks else PAPER)
