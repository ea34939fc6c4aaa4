"""The page's code and its Fluent files agree."""

import re
from pathlib import Path

import pytest

import lonetable
from lonetable.catalog import own_packages

SOURCE = Path(lonetable.__file__).parent


def read(folder: Path, pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern)))


CODE = read(SOURCE, "**/*.js")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_message_that_is_used_exists_and_the_other_way_round(language: str):
    texts = read(SOURCE, f"page/text/{language}/*.ftl") + read(SOURCE, f"games/*/text/{language}/board/*.ftl")
    defined = re.findall(r"^([a-z][\w-]*) *=", texts, re.MULTILINE)
    for_games = [f"{name}-{game}" for name in re.findall(r'\bsayForGame\("([^"]+)"', CODE) for game in own_packages()]
    assert sorted(defined) == sorted({*re.findall(r'\bsay\("([^"]+)"', CODE), *for_games})


def test_messages_are_named_by_literals_so_that_the_check_above_sees_them_all():
    assert re.findall(r'(?<!function )\bsay\([^"].*', CODE) == []


def test_no_text_is_ever_parsed_as_markup():
    assert re.findall(r"innerHTML|outerHTML|insertAdjacentHTML", CODE) == []
