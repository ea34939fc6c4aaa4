"""What is imported, in a fresh process, when the kit or one game is."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from lonetable import Game, State, kit
from lonetable.catalog import own_packages
from plugins.installing import EXAMPLE

pytestmark = pytest.mark.usefixtures("twenty")
PACKAGES = own_packages() | {"twenty": "lonetable_twenty"}
BASES = [Game, State, kit.Action, kit.Bot, kit.CardDraw, kit.Decision, kit.DiceRoll, kit.Procedure]


def imported_by(code):
    done = subprocess.run([sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return set(done.stdout.decode().split())


def test_the_kit_loads_no_game_and_no_heavy_library():
    modules = imported_by("import lonetable.kit")
    assert "lonetable.kit.box" in modules
    assert modules & {*PACKAGES.values(), "rich", "pydantic", "numpy"} == set()


@pytest.mark.parametrize("game", PACKAGES)
def test_loading_one_game_imports_no_other(game):
    modules = imported_by(f"import lonetable; lonetable.load({game!r}).start().view(0)")
    assert modules & set(PACKAGES.values()) == {PACKAGES[game]}


def test_the_example_imports_only_the_public_modules():
    nodes = [node for path in EXAMPLE.glob("lonetable_twenty/*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert modules - sys.stdlib_module_names == {"lonetable", "lonetable.kit"}


@pytest.mark.parametrize("base", BASES, ids=lambda base: base.__name__)
def test_plain_python_may_subclass_it_on_the_compiled_build(base):
    """The plain build would let a class without the mark pass."""
    source = Path(sys.modules[base.__module__].__file__).with_name(f"{base.__module__.rpartition('.')[2]}.py")
    marked = f"@mypyc_attr(allow_interpreted_subclasses=True)\nclass {base.__name__}"
    assert re.search(rf"{re.escape(marked)}\b", source.read_text(encoding="utf-8"))
