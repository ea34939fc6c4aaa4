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


def test_a_flag_given_twice_takes_its_last_value(cli):
    assert cli("odds dead-and-alive --zombies 5 --zombies 1").out == cli("odds dead-and-alive --zombies 1").out


def test_an_estimate_carries_its_margin(cli):
    odds = cli("odds dead-and-alive --zombies 9 --lives 240 --json").json
    assert not odds["exact"]
    assert odds["low"] < odds["survive"] < odds["high"]


def test_a_shots_odds(cli):
    # 19 and 20 put it out. So do 15 to 18 with a failed test, and 4 + 3 markers needs a 7.
    odds = cli("odds dead-mans-hand --modifier 0 --nerve 4 --markers 2 --hits 4 --json").json
    assert odds["out"] == pytest.approx(0.1 + 0.2 * 0.6)
    assert "Мимо: 60,00%" in cli("odds dead-mans-hand --modifier -2 --nerve 4 --hits 4 --lang ru").out


def test_a_duels_odds(cli):
    # Of the 11 cards left, the ace and 2 to 5 don't bust 16.
    odds = cli("odds dead-mans-hand --hand 10,6 --shown 9 --json").json
    assert (odds["total"], odds["take"]["bust"]) == (16, pytest.approx(6 / 11))
    assert odds["stand"]["ahead"] == pytest.approx(5 / 12)
    assert "Nobody may stand under 12" in cli("odds dead-mans-hand --hand 2,3 --shown k --stood").out


def test_a_dungeon_fight(cli):
    # The gravedigger's Melee equals the gargoyle's, and each has one life.
    question = "odds dungeon --hero gravedigger --monster gargoyle --points 0 --set life=1"
    assert cli(f"{question} --json").json == pytest.approx({"win": 0.5, "die": 0.5, "break_off": 0, "exact": True})
    assert cli(f"{question} --set ties=both --json").json["win"] == pytest.approx(15 / 36)
    assert cli(f"{question} --item boat-hook --json").json["win"] == pytest.approx(21 / 31)
    assert "The hero dies: 50.00%" in cli(question).out
    assert "must break off" in cli("odds dungeon --hero diver --monster lamprey-swarm").out


def test_a_dungeon_threat_and_an_encounter(cli):
    threat = "odds dungeon --hero diver --threat portcullis --json"
    assert cli(threat).json["pass"] == pytest.approx(4 / 6)
    assert cli(f"{threat} --at treasury --item rust").json["pass"] == pytest.approx(1 / 6)
    assert cli("odds dungeon --set hero=diver --encounter belfry --peril 3 --json").json["encounter"] == 4 / 6
    assert "Столкновение: 0,00%" in cli("odds dungeon --hero diver --encounter water-gate --lang ru").out


def test_a_fight_too_large_is_refused_with_the_limit(cli, monkeypatch):
    monkeypatch.setattr("lonetable.games.dungeon.odds.MOST_POSITIONS", 50)
    result = cli("odds dungeon --hero diver --monster drowned-abbot")
    assert (result.code, "the limit is 50 positions" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dungeon", "one of: --monster, --threat, --encounter"),
        ("dungeon --monster gargoyle", "--hero is missing. Choose from: gravedigger"),
        ("dungeon --hero diver --monster gargoil", "Choose from:"),
        ("dungeon --hero diver --threat nave", "falling-bell"),
        ("dungeon --hero diver --monster gargoyle --threat portcullis", "--threat does not go with --monster"),
        ("dungeon --hero diver --encounter nave --points 1", "--points does not go with --encounter"),
        ("dungeon --hero diver --monster gargoyle --wounds 6", "from 0 to 5"),
        ("dungeon --hero diver --monster gargoyle --item psalter --item psalter", "that many of psalter"),
        (
            "dungeon --hero diver --monster gargoyle --item zeal --item riposte --item sure-foot",
            "no room for sure-foot",
        ),
        ("dungeon --hero diver --monster gargoyle --zombies 1", "--zombies means nothing"),
        ("dead-mans-hand --hand 10,6", "--shown is missing"),
        ("dead-mans-hand --hand 10,1 --shown 5", "Choose from: 2"),
        ("dead-mans-hand --hand 6,6 --shown 5", "names a card twice"),
        ("dead-mans-hand --hand K,Q,2 --shown 5", "adds up to 22"),
        ("dead-mans-hand --hand K,Q --shown 10,J,A", "No face-down card fits"),
        ("dead-mans-hand --hand K,Q --shown 5 --nerve 3", "--nerve does not go with --hand"),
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
