import pytest

import lonetable
from lonetable.games.dead_and_alive import BOX
from lonetable.kit.rulebook import rulebook
from lonetable.packs.loading import standard_options


def house_rules(lang, **how):
    book = rulebook(BOX.narrate(lonetable.load(BOX.id), lang), standard_options(BOX), **how)
    return book["sections"][-1]["tables"][0]["rows"]


@pytest.mark.parametrize(("lang", "defaults"), [("en", {"Citizen", "on", "off"}), ("ru", {"Горожанин", "да", "нет"})])
def test_house_rules_are_told_in_words(lang, defaults):
    assert {default for _, default, _ in house_rules(lang) if not default.isdigit()} == defaults


def test_a_number_comes_with_its_range():
    assert ["Lives", "10", "How many lives you start with. From 1 to 99."] in house_rules("en")


def test_the_terminal_gets_what_set_takes():
    assert ["loud_guns", "false", "true, false"] in [row[1:4] for row in house_rules("ru", as_typed=True)]
