"""The page's Fluent messages as JSON, since the page has no Fluent parser of its own."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files

from fluent.syntax import ast

from lonetable.app.application import Call
from lonetable.app.messages.boxes import Pattern, Selector, Variable, Words
from lonetable.catalog import all_boxes, plugin_name
from lonetable.common.wording import read_resources, resources


def words(call: Call) -> Words:
    return {"lang": call.lang, "words": page_patterns(call.lang)}


@cache
def page_patterns(lang: str) -> dict[str, Pattern]:
    """A plug-in may add only messages whose names start with its id, and never replaces one."""
    boards = {game: resources(f"{box.package}:board", lang) for game, box in all_boxes().items()}
    ours = [resource for game, board in boards.items() if not plugin_name(game) for resource in board]
    shell = read_resources(files("lonetable") / "page" / "text" / lang)
    patterns = {key: pattern_data(pattern) for key, pattern in patterns_in([*ours, *shell]).items()}
    for game in sorted(filter(plugin_name, boards), key=len, reverse=True):  # "pig-race-…" is pig-race's, and not pig's
        for key, pattern in patterns_in(boards[game]).items():
            if key.startswith(f"{game}-"):
                with suppress(ValueError):  # the page then shows this message's name, and keeps all the others
                    patterns.setdefault(key, pattern_data(pattern))
    return patterns


def patterns_in(parsed: Iterable[ast.Resource]) -> dict[str, ast.Pattern]:
    patterns = {}
    for resource in parsed:
        for message in resource.body:
            if isinstance(message, ast.Message):
                if message.value:
                    patterns[message.id.name] = message.value
                patterns |= {f"{message.id.name}.{each.id.name}": each.value for each in message.attributes}
    return patterns


def pattern_data(pattern: ast.Pattern) -> Pattern:
    return [
        element.value if isinstance(element, ast.TextElement) else expression_data(element.expression)
        for element in pattern.elements
    ]


def expression_data(expression: ast.SyntaxNode) -> str | Variable | Selector:
    match expression:
        case ast.StringLiteral():
            return str(expression.parse()["value"])
        case ast.VariableReference():
            return {"variable": expression.id.name}
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            return {
                "select": selector.id.name,
                "variants": {key_of(variant): pattern_data(variant.value) for variant in expression.variants},
                "otherwise": next(key_of(variant) for variant in expression.variants if variant.default),
            }
    raise ValueError(f"the page can't format a {type(expression).__name__}")


def key_of(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
