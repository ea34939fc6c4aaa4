"""HTML and SVG as a plain tree. A string in it is always text, in a report and on the page alike."""

from html import escape
from typing import NamedTuple


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "list[Node | str]"


def node(tag: str, kind: str = "", *children: "Node | str | None", **attributes: str) -> Node:
    """Make an element whose class is `kind`. Empty children are left out."""
    return Node(tag, attributes | ({"class": kind} if kind else {}), [child for child in children if child])


def as_html(tree: Node | str) -> str:
    if isinstance(tree, str):
        return escape(tree)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in tree.attributes.items())
    return f"<{tree.tag}{attributes}>{''.join(map(as_html, tree.children))}</{tree.tag}>"
