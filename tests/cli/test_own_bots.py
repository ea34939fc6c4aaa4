"""`--bot MODULE:FUNCTION`: a player's own bot, and what is said when it goes wrong."""

import json
import re
import sys
from pathlib import Path

import pytest

import lonetable
from lonetable.table import own_bots
from support.own_bots import own_bot_example

SMALL = "dead-and-alive --set size=4 --seed 3"
MODULE = """\
import lonetable

steady = lonetable.bot("steady")
calls = []
number = 7


def choose(state, rng):
    print("thinking")
    calls.append(state)
    return steady(state, rng)


def vandal(state, rng):
    action = steady(state, rng)
    state.apply("adjust lives 99")
    return action


def raises(state, rng):
    return steady(state, rng) if "move up" in state.actions() else 1 / 0


def exits(state, rng):
    raise SystemExit(0)


def flies(state, rng):
    return "fly\\naway"


def forgets(state, rng):
    pass


def cheats(state, rng):
    return "adjust lives 99"
"""


@pytest.fixture(autouse=True)
def mybot(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(MODULE)
    (tmp_path / "broken.py").write_text("import json\n\njson.nothing\n")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    sys.modules.pop("mybot", None)


def wins(result):
    return {name: result.json[name] for name in ("wins", "steps", "reasons")}


def test_it_plays_in_the_lab_as_the_bot_that_it_wraps_and_what_it_prints_spoils_no_json(cli):
    ours = wins(cli(f"simulate {SMALL} --games 40 --jobs 1 --json"))
    assert wins(cli(f"simulate {SMALL} --games 40 --jobs 1 --json --bot mybot:choose")) == ours
    assert wins(cli(f"simulate {SMALL} --games 40 --jobs 2 --json --bot mybot.py:choose")) == ours
    assert wins(cli(f"simulate {SMALL} --games 40 --jobs 1 --json --bot mybot:vandal")) == ours


def test_it_can_be_compared_and_tuned_with(cli):
    compared = cli(f"compare {SMALL} bot=random bot=mybot:choose --games 20 --jobs 1 --json").json
    assert [side["bots"] for side in compared["sides"]] == [["random"], ["mybot:choose"]]
    tuned = cli(f"tune {SMALL} --target 50% --vary lives=2,9 --games 20 --jobs 1 --bot mybot:choose")
    assert (tuned.code, "mybot:choose" in tuned.out) == (0, True)


def test_it_takes_the_only_seat_or_those_after_the_players(cli):
    assert cli(f"play {SMALL} --bot mybot:choose --json").json["reason"]
    cli("play dead-mans-hand --preset first-gunfight --bot mybot:choose --save game.json")
    assert json.loads(Path("game.json").read_text(encoding="utf-8"))["seats"] == ["human", "mybot:choose"]


def test_it_is_handed_a_copy_in_which_the_rivals_cards_are_dealt_afresh(cli):
    cli("play dead-mans-hand --set scene=jailbreak-1 --bot random --bot mybot:choose --seed 1 --save game.json")
    steps = json.loads(Path("game.json").read_text(encoding="utf-8"))["steps"]
    state, real = lonetable.load("dead-mans-hand", scene="jailbreak-1").start(), []
    for step in steps:
        real += [state.copy()] * (state.turn == 1)
        state.apply(step["action"])
    pairs = list(zip(real, sys.modules["mybot"].calls, strict=True))
    assert all(one.view(1) == handed.view(1) for one, handed in pairs)
    assert any(one.view(0) != handed.view(0) for one, handed in pairs)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("nobody:choose", "No module named 'nobody'"),
        ("mybot:nothing", "has no attribute 'nothing'"),
        ("broken:choose", "(broken.py:3)"),
        ("mybot:number", "is not a function"),
        ("bots/mybot:choose", "MODULE:FUNCTION"),
        ("mybot:", "MODULE:FUNCTION"),
    ],
)
@pytest.mark.parametrize("command", ["play", "simulate"])
def test_one_that_cannot_be_imported_is_named_in_one_line(cli, command, bot, cause):
    result = cli(f"{command} {SMALL} --bot {bot}")
    [line] = result.err.splitlines()
    assert (result.code, bot in line, cause in line) == (2, True, True)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("raises", "ZeroDivisionError: division by zero (mybot.py:21)"),
        ("exits", "SystemExit"),
        ("flies", '"fly away"'),
        ("forgets", "None"),
        ("cheats", "only a person"),
    ],
)
@pytest.mark.parametrize("command", ["play", "simulate --jobs 1"])
def test_a_failure_stops_the_run_in_one_line_and_saves_the_position(cli, command, bot, cause):
    Path("bot-failure-1.json").write_text("mine")
    result = cli(f"{command} {SMALL} --bot mybot:{bot}")
    [line] = result.err.splitlines()
    assert (result.code, f"mybot:{bot}" in line, cause in line) == (2, True, True)
    assert line.endswith("replay bot-failure-2.json")
    assert Path("bot-failure-1.json").read_text() == "mine"
    saved = cli("replay bot-failure-2.json --json").json
    assert (saved["reason"], saved["steps"] > 0) == (None, bot == "raises")


def test_a_failure_in_a_worker_is_saved_too_and_fails_again_when_resumed(cli):
    first = cli(f"simulate {SMALL} --jobs 2 --bot mybot:raises")
    again = cli("play --resume bot-failure-1.json --bot mybot:raises")
    assert re.sub(r"-\d\.json", "", first.err) == re.sub(r"-\d\.json", "", again.err)


def test_one_that_never_ends_its_game_is_stopped(cli, monkeypatch):
    monkeypatch.setattr(own_bots, "MOST_DECISIONS", 2)
    assert "going round in circles" in cli(f"simulate {SMALL} --jobs 1 --bot mybot:choose").err


def test_a_record_that_names_one_never_imports_it(cli):
    cli(f"play {SMALL} --bot mybot:raises")
    del sys.modules["mybot"]
    assert cli("replay bot-failure-1.json").code == 0
    assert "add --bot mybot:raises" in cli("play --resume bot-failure-1.json").err
    assert "mybot" not in sys.modules


def test_the_manuals_bot_is_short_and_beats_random_play(cli):
    code = own_bot_example()
    assert len(code.splitlines()) <= 20
    Path("mybot.py").write_text(code)
    line = f"compare {SMALL} bot=random bot=mybot:choose --set lives=20 --set kill_on=3 --games 16 --jobs 1"
    assert cli(f"{line} --json").json["differences"][0]["low"] > 0
