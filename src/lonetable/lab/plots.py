"""Pygal's charts, without its scripts and styles. `findings.css` gives them their look."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lonetable.common.markup import Node

WIDTH, HEIGHT = 440, 250
FONT_SIZE = 13  # as in findings.css; pygal measures its margins by it
DRAWN = {"g", "path", "circle", "rect", "text"}
UNUSED = {"background", "tooltip-overlay", "text-overlay"}


@dataclass(frozen=True)
class Series:
    """Points to draw. One without a height breaks the line."""

    kind: str  # its classes
    points: Sequence[tuple[float, ...] | tuple[float, None]]
    dot: float = 0  # a radius, for points that stand alone


@dataclass(frozen=True)
class Axes:
    name: str  # of the chart, for a screen reader
    across: str
    ticks: Mapping[float, str]
    heights: tuple[float, float]
    figure: Callable[[float], str]


def plot(axes: Axes, series: Sequence[Series], has_bars: bool = False) -> Node:
    """Draw a chart as SVG. With `has_bars`, each point is a bar's height, left edge and right edge."""
    import pygal  # imported late, so that the server starts sooner

    chart = (pygal.Histogram if has_bars else pygal.XY)(
        width=WIDTH,
        height=HEIGHT,
        margin=4,
        margin_top=10,
        margin_right=24,
        css=[],
        js=[],
        style=pygal.style.Style(label_font_size=FONT_SIZE, major_label_font_size=FONT_SIZE, title_font_size=FONT_SIZE),
        show_legend=False,
        truncate_label=-1,
        x_title=axes.across,
        x_labels=[{"value": value, "label": label} for value, label in axes.ticks.items()],
        range=axes.heights,
        min_scale=3,
        max_scale=6,
        value_formatter=axes.figure,
    )
    for each in series:
        dots = {"show_dots": each.dot > 0, "dots_size": each.dot, "stroke": not each.dot}
        chart.add("", list(each.points), allow_interruptions=True, **dots)
    frame = {"class": "lab-chart", "viewBox": f"0 0 {WIDTH} {HEIGHT}", "role": "img", "aria-label": axes.name}
    return Node("svg", frame, to_nodes(chart.render_tree(), series))


def to_nodes(parent: Any, series: Sequence[Series]) -> list[Node | str]:
    """Convert Pygal's elements to our nodes. Its classes are dropped, since the page has its own `bar` and `dots`."""
    nodes: list[Node | str] = []
    for element in parent:
        tag, kinds = str(element.tag).rpartition("}")[2], element.get("class", "")
        if tag not in DRAWN or UNUSED.intersection(kinds.split()):
            continue
        attributes = {name: re.sub(r"(\.\d)\d+\b", r"\1", value) for name, value in element.items() if name != "class"}
        if number := re.search(r"serie-(\d+)", kinds):
            attributes["class"] = series[int(number[1])].kind
        elif kinds.startswith("axis y") and tag == "g":
            attributes["class"] = "heights"
        children = [element.text or ""] if tag == "text" else to_nodes(element, series)
        if children or tag != "g":
            nodes.append(Node(tag, attributes, children))
    return nodes
