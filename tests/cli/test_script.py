import pytest

REAL = "play dead-and-alive --dice real"
FIND_BAT = "move left\nroll 7\nroll 3\n"
DEATH = "move left\nroll 7\nroll 7\nattack fists\nroll 2\n"


def test_a_script_is_told_as_a_story_and_saved(cli):
    result = cli(f"{REAL} --save game.json", pipe=FIND_BAT)
    assert (result.code, result.err) == (0, "")
    assert result.out.splitlines()[1:4] == ["You go west.", "7: it is a house.", "3: you find a baseball bat."]
    assert cli("replay game.json --json").json == cli("replay last --json").json
    assert cli("replay game.json --json").json["view"]["items"] == ["bat"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_scripts_as_windows_saves_them(cli, encoding):
    script = "# на запад\r\n\r\n  Move  LEFT \r\nroll 7  # дом\r\nroll 3"
    assert cli(f"{REAL} --json", pipe=script.encode(encoding)).json["view"]["items"] == ["bat"]


def test_an_illegal_line_is_named_and_the_game_stays_as_it_was(cli):
    result = cli(f"{REAL} --save game.json", pipe="# start\nmove left\n\nroll 13\nroll 7\n")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert result.err.startswith('Line 4: "roll 13" is not a result that 2d6 can show. Give roll 2 to roll 12.')
    assert [cli(f"replay {name} --json").json["steps"] for name in ("game.json", "last")] == [1, 1]


def test_lines_after_the_end_are_noted_but_no_fault(cli):
    result = cli(f"{REAL} --set lives=1 --json", pipe=DEATH + "\nattack fists\nnonsense\n")
    assert (result.json["reason"], result.json["steps"]) == ("killed", 5)
    assert "line 7" in result.err
    assert cli(f"{REAL} --set lives=1", pipe=DEATH + "\n# the end\n").err == ""


@pytest.mark.parametrize("source", ["last", "id", "game.json"])
def test_a_game_is_resumed(cli, source):
    saved = cli(f"{REAL} --save game.json --json", pipe="move left\nroll 7\n").json["id"]
    result = cli(f"play --resume {saved if source == 'id' else source} --json", pipe="roll 3\n").json
    assert (result["steps"], result["view"]["items"]) == (3, ["bat"])
    assert (result["id"] == saved) == (source != "game.json")


def test_resuming_may_repeat_the_flags_but_not_change_them(cli):
    cli(f"{REAL} --set lives=5", pipe=FIND_BAT)
    assert cli(f"{REAL} --set lives=5 --resume last --json").json["steps"] == 3
    assert "--set/--preset can't change" in cli(f"{REAL} --set lives=6 --resume last").err
    assert "--dice can't change" in cli("play --dice computer --resume last").err


def test_a_seed_gives_the_same_game(cli):
    views = [cli(f"play dead-and-alive --seat steady --seed {seed} --json").json["view"] for seed in (1, 1, 2)]
    assert views[0] == views[1] != views[2]


def test_a_script_names_forced_passes_and_is_shown_no_hand(cli, toy):
    script = "draw ruby\ndraw opal\ndraw pearl\ndraw onyx\ndraw sun\nwalk\nmove 1,1\n"
    result = cli("play ambush --dice real-cards", pipe=script)
    assert "The weather: sun." in result.out
    assert "ruby" not in result.out
    assert cli("play --resume last --json").json["actions"] == ["pass"]
