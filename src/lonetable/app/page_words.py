"""The page's Fluent messages as JSON, since the page has no Fluent parser of its own."""

from functools import cache
from importlib.resources import files

from fluent.syntax import ast

from lonetable.app.application import Call
from lonetable.app.messages.boxes import Pattern, Selector, Variable, Words
from lonetable.catalog import all_boxes
from lonetable.common.wording import read_resources, resources


def words(call: Call) -> Words:
    return {"lang": call.lang, "words": page_patterns(call.lang)}


@cache
def page_patterns(lang: str) -> dict[str, Pattern]:
    patterns = {}
    shell = read_resources(files("lonetable") / "page" / "text" / lang)
    boards = [resource for box in all_boxes().values() for resource in resources(f"{box.package}:board", lang)]
    for resource in (*boards, *shell):
        for message in resource.body:
            if isinstance(message, ast.Message):
                if message.value:
                    patterns[message.id.name] = pattern_data(message.value)
                for attribute in message.attributes:
                    patterns[f"{message.id.name}.{attribute.id.name}"] = pattern_data(attribute.value)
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
