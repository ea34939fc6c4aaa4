import pytest

SMALL = "dead-and-alive --set size=4 --set bag=2 --set lives=2"
BLUNDER = "drop m16\nmove up\nroll 5\nroll 3\nattack fists\nroll 2\n"


@pytest.fixture
def record(cli):
    cli(f"play {SMALL} --set character=swat --dice real --save game.json", pipe=BLUNDER)


def test_solve_is_exact_without_survivors_and_molotovs(cli, monkeypatch):
    monkeypatch.setattr("lonetable.kit.box.Box.bot", lambda box, name, game: box.bots[name](game))
    line = f"solve {SMALL} --set survivors=false --set molotovs=false"
    assert cli(f"{line} --json").json == {"win": pytest.approx(0.028013, abs=1e-6), "exact": True}
    assert cli(line).out.endswith("This is exact.\n")


def test_an_inexact_answer_comes_with_a_measured_margin(cli, monkeypatch):
    monkeypatch.setattr("lonetable.cli.lab.cores", lambda: 1)  # a worker's bot would build the whole table
    found = cli(f"solve {SMALL} --set character=swat --games 300 --json").json
    assert (found["exact"], found["measured"]["games"]) == (False, 300)
    assert found["measured"]["low"] < found["measured"]["rate"] < found["measured"]["high"]
    assert "95% interval" in cli(f"solve {SMALL} --games 5").out


def test_a_review_names_the_blunder_and_how_to_try_again(cli, record):
    shown = cli("review game.json").out
    assert "Chosen: Drop the M16" in shown
    again = shown.splitlines()[-1].partition("lonetable ")[2]
    assert "--resume again.json" in cli(again).out
    assert cli("play --resume again.json --json").json["view"]["items"] == ["m16", "ammo"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve dungeon", "Only dead-and-alive"),
        ("review", "Name the game"),
        ("review gone.json", "gone.json"),
        ("review game.json --player 2", "--player"),
        ("review game.json --from 1", "go together"),
        ("review game.json --from 99 --save again.json", "--from"),
    ],
)
def test_bad_input_names_its_cause(cli, record, line, cause):
    result = cli(line)
    assert (result.code, cause in result.err, result.out) == (2, True, "")


def test_a_hint_is_asked_about_once_and_marked(at_keyboard, cli):
    screens = at_keyboard(f"play {SMALL} --dice real", "h", "n", "h", "y", "h", "1", "h")
    assert "Hints are marked in the record." in screens[1]
    assert ["Best: [" in screen for screen in screens[:7]] == [False, False, False, False, True, True, False]
    assert "no decision of yours" in screens[7]
    assert cli("replay last --json").json["hints"] == 1


def test_the_menu_shows_the_odds_beside_each_attack(at_keyboard):
    screen = at_keyboard("play dead-and-alive --dice real --set character=mechanic", "1", "7", "6")[3]
    assert "Attack with the crowbar 74%" in screen
