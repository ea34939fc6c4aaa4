import pytest

from lonetable import BadOption
from lonetable.common.languages import best_language
from lonetable.kit.options import Choice, ChoicePerSeat, Number, Switch, read_options

DECLARED = [
    Number("lives", 10, 1, 99),
    Number("turns", None, 1, 9),
    Switch("loud", False),
    Choice("hero", "monk", ("monk", "thief")),
    ChoicePerSeat("gangs", ["law"], ("law", "outlaws")),
]


def test_what_is_not_given_keeps_its_default():
    assert read_options(DECLARED, {}) == {"lives": 10, "turns": None, "loud": False, "hero": "monk", "gangs": ["law"]}


@pytest.mark.parametrize(
    ("option", "given", "value"),
    [
        ("lives", 99, 99),
        ("lives", " +7 ", 7),
        ("turns", "3", 3),
        ("turns", None, None),
        ("loud", True, True),
        ("loud", "Yes", True),
        ("loud", "нет", False),
        ("hero", " Thief", "thief"),
        ("gangs", "law, outlaws", ["law", "outlaws"]),
        ("gangs", ("outlaws",), ["outlaws"]),
    ],
)
def test_a_value_is_given_as_itself_or_as_typed_text(option, given, value):
    read = read_options(DECLARED, {option: given})[option]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("option", "values", "mend"),
    [
        ("lives", [0, 100, True, 5.0, "5.0", "", "ten", "٣", "9" * 5000, None, [5]], "from 1 to 99"),
        ("loud", ["maybe", 2, None, "", []], "true or false"),
        ("hero", ["king", 0, None, ["monk"], {}], "monk, thief"),
        ("gangs", ["law,", ["law", 1], 3, None], "law, outlaws"),
        ("livez", [5], "lives, turns"),
    ],
    ids=["number", "switch", "choice", "choices", "unknown"],
)
def test_a_bad_value_names_the_option_and_the_mend(option, values, mend):
    for value in values:
        with pytest.raises(BadOption, match=f"{option}.*{mend}"):
            read_options(DECLARED, {option: value})


@pytest.mark.parametrize(
    ("tags", "lang"),
    [(["ru-RU"], "ru"), (["ru_RU.UTF-8"], "ru"), (["Russian_Russia"], "ru"), (["de", "ru", "en"], "ru"), (["C"], "en")],
)
def test_the_first_language_that_we_speak_is_chosen(tags, lang):
    assert best_language(tags) == lang
