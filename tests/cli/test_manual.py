"""The commands that the manual and `--help` show, run as a reader would type them."""

import re
import shlex
import sys
from pathlib import Path

import pytest
import tomli_w
import typer

from lonetable.cli.app import app
from lonetable.cli.help import help_texts
from lonetable.cli.language import take_language
from lonetable.common.languages import LANGUAGES
from support.own_bots import own_bot_example
from support.towns import HAMLET

ROOT = Path(__file__).parents[2]
COMMAND = re.compile(r"^(?:printf '(.*?)' \| )?(?:lonetable|python3 run\.py) (?!test)([a-z].*)", re.MULTILINE)
GUIDE = "adding-a-game.md"  # its game is not in the catalog; tests/games/test_the_guides_game.py runs it
PAGES = [
    page
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
    if page.name != GUIDE and COMMAND.search(page.read_text(encoding="utf-8"))
]
BRIEFLY = dict.fromkeys(("simulate", "compare", "tune"), ("--games", "4", "--jobs", "1", "--seed", "1"))


def check_flags(words):
    """Raises unless the command has them all."""
    name, *arguments = take_language(words, "en")[1]
    typer.main.get_command(app).commands[name].make_context(name, arguments)


def example(page, kind):
    return re.search(rf"^```{kind}\n(.*?)^```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.M | re.S)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_commands_run_in_order(page, cli, monkeypatch):
    Path("mybot.py").write_text(own_bot_example(), encoding="utf-8")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    sys.modules.pop("mybot", None)
    Path("mine.toml").write_text(example("dungeon-cards.md", "toml"), encoding="utf-8")
    Path("ferry.toml").write_text(example("scenes.md", "toml"), encoding="utf-8")
    Path("my-town.toml").write_text(
        tomli_w.dumps({"game": "dead-mans-hand", "format": 1, "towns": {"my-town": HAMLET}}), encoding="utf-8"
    )
    assert [cli(line).code for line in ("play dungeon", "backup earlier.zip")] == [0, 0]
    for piped, line in COMMAND.findall(page.read_text(encoding="utf-8")):
        words = shlex.split(line, comments=True)
        if words[0] in ("serve", "site") or "--scheduler" in words:  # these listen or dial; tests/site builds sites
            check_flags(words)
        else:
            result = cli("", *words, *BRIEFLY.get(words[0], ()), pipe=piped.replace("\\n", "\n"))
            assert result.code == 0, f"{line}: {result.err}"


def test_the_pages_are_found():
    assert {"README.md", "README.ru.md", "lab.md", "packs.md", "terminal.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_examples_in_the_help_use_real_flags(lang):
    examples = "\n".join(text for key, text in help_texts(lang).items() if key.endswith(".examples"))
    lines = [line for _, line in COMMAND.findall(examples) if "--help" not in line]
    assert len(lines) > 20
    for line in lines:
        check_flags(shlex.split(line, comments=True))
