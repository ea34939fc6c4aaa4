"""The page's code and its Fluent files agree."""

import re
from pathlib import Path

import pytest

import lonetable

WEB = Path(lonetable.__file__).parent / "web"


def read(folder: Path, pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.rglob(pattern)))


CODE = read(WEB / "static", "*.js")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_message_that_is_used_exists_and_the_other_way_round(language: str):
    defined = re.findall(r"^([a-z][\w-]*) *=", read(WEB / "text" / language, "*.ftl"), re.MULTILINE)
    assert sorted(defined) == sorted(set(re.findall(r'\bsay\("([^"]+)"', CODE)))


def test_messages_are_named_by_literals_so_that_the_check_above_sees_them_all():
    assert re.findall(r'(?<!function )\bsay\([^"].*', CODE) == []


def test_no_text_is_ever_parsed_as_markup():
    assert re.findall(r"innerHTML|outerHTML|insertAdjacentHTML", CODE) == []
