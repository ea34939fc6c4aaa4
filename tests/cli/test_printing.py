import subprocess
import sys

import pytest


def test_it_writes_the_games_file_here_and_says_where(cli, tmp_path):
    result, file = cli("print dead-and-alive"), tmp_path / "dead-and-alive.html"
    assert f"{file}: 3 pages of A4" in result.out
    assert cli("print dead-and-alive --out -").out == file.read_text("utf-8")


def test_json_gives_the_file_and_its_pages(cli, tmp_path):
    told = cli("print dungeon --preset boss --paper Letter --low-ink --lang ru --out x.html --json").json
    html = (tmp_path / "x.html").read_text("utf-8")
    assert (told["file"], told["pages"]) == (str(tmp_path / "x.html"), html.count('<section class="page'))
    for sign in ("size: 215.9mm 279.4mm", 'class="dungeon low-ink"', "Эти карты — для варианта с боссом"):
        assert sign in html


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--paper a3", "a4, letter"),
        ("--out - --json", "both write to standard output"),
        ("--out city.pdf", "city.html"),
        ("--out nowhere/city.html", "nowhere"),
        ("--set size=99", "size"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(cli, tmp_path, flags, words):
    result = cli(f"print dead-and-alive {flags}")
    assert (result.code, result.out) == (2, "")
    assert words in result.err
    assert not [*tmp_path.glob("*.html"), *tmp_path.glob("*.pdf")]


def test_printing_loads_no_server():
    code = "import sys, lonetable.cli.printing; print('fastapi' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
