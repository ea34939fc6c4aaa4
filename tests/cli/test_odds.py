import pytest


def test_a_fights_odds(cli):
    assert cli("odds dead-and-alive --zombies 2 --lives 10 --weapon axe --json").json == {
        "survive": pytest.approx(0.740767681),
        "exact": True,
    }
    assert "60.53%" in cli("odds dead-and-alive --zombies 2 --companion 5").out


def test_house_rules_count(cli):
    odds = cli("odds dead-and-alive --zombies 1 --lives 1 --set kill_on=4 --json").json
    assert odds["survive"] == pytest.approx(0.5)


def test_an_estimate_carries_its_margin(cli):
    odds = cli("odds dead-and-alive --zombies 9 --lives 240 --json").json
    assert not odds["exact"]
    assert odds["low"] < odds["survive"] < odds["high"]


def test_a_shots_odds(cli):
    # 19 and 20 put it out. So do 15 to 18 with a failed test, and 4 + 3 markers needs a 7.
    odds = cli("odds dead-mans-hand --modifier 0 --nerve 4 --markers 2 --hits 4 --json").json
    assert odds["out"] == pytest.approx(0.1 + 0.2 * 0.6)
    assert "Мимо: 60,00%" in cli("odds dead-mans-hand --modifier -2 --nerve 4 --hits 4 --lang ru").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dungeon", "dead-and-alive or dead-mans-hand"),
        ("dead-and-alive --lives 3", "--zombies is missing"),
        ("dead-and-alive --zombies 31", "from 1 to 30"),
        ("dead-and-alive --zombies 1 --weapon medkit", "Choose from: bat"),
        ("dead-and-alive --zombies 1 --companion axe", "whole number"),
        ("dead-and-alive --zombies 1 --nerve 4", "--nerve means nothing"),
        ("dead-and-alive --zombies 1" + " --companion 1" * 9, "8 companions at most"),
        ("dead-mans-hand --nerve 4 --hits 4 --markers 4", "from 0 to 3"),
    ],
)
def test_bad_questions_get_one_line(cli, line, cause):
    result = cli(f"odds {line}")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert cause in result.err
