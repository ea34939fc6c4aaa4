"""A game is one folder: no file outside it names that game."""

import html
import re
from pathlib import Path

import pytest

import lonetable
from lonetable.catalog import all_boxes
from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import wording

SOURCE = Path(lonetable.__file__).parent
BOXES = [box for box in all_boxes().values() if box.folder.is_relative_to(SOURCE)]
SUFFIXES = {".py", ".js", ".css", ".ftl", ".html", ".toml", ".json", ".svg"}
every_game = pytest.mark.parametrize("box", BOXES, ids=lambda box: box.id)


def titles(box):
    return [wording(lang, box.package).say("game") for lang in LANGUAGES]


def pattern_for(name):
    """Match the name with any separators, so also as a class's name, and its Russian words with any ending."""
    words = re.split(r"[\s_-]+", name.lower().replace("ё", "е"))
    stems = [re.sub("(?<=[а-я]{3})[аеиоуыьэюя]+$", "[а-я]{0,3}", re.escape(word)) for word in words]
    return r"[\s_-]*".join(stems).replace("'", "['’]?")


def mentions(box, source):
    """List the places under `source` that name the game, other than in its own folder."""
    own = source / box.folder.relative_to(SOURCE)
    names = re.compile("|".join(map(pattern_for, [box.id, box.folder.name, *titles(box)])))
    found = []
    for path in sorted(source.rglob("*")):
        if path.suffix in SUFFIXES and not path.is_relative_to(own):
            name = path.relative_to(source).as_posix()
            text = html.unescape(f"{name}\n{path.read_text(encoding='utf-8')}").lower().replace("ё", "е")
            found += [f"{name}:{text.count(chr(10), 0, match.start())}" for match in names.finditer(text)]
    return found


@every_game
def test_no_file_outside_a_games_folder_names_it(box):
    assert mentions(box, SOURCE) == []


@every_game
@pytest.mark.parametrize("file", ["cli/a.py", "page/a.js", "a.css", "text/ru/a.ftl", "a.html", "games/other/a.py"])
def test_the_check_finds_each_form_of_the_name_in_each_kind_of_file(box, file, tmp_path):
    forms = [box.id, box.package, box.id.title().replace("-", ""), *titles(box), html.escape(titles(box)[0])]
    for path in (tmp_path / file, tmp_path / box.folder.relative_to(SOURCE) / "own.py"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([*forms, "another game"]), encoding="utf-8")
    assert mentions(box, tmp_path) == [f"{file}:{line}" for line in range(1, len(forms) + 1)]


def test_the_check_finds_a_russian_title_in_another_case():
    assert re.search(pattern_for("Живые и мёртвые"), "победа в «живых и мертвых»")
