import csv

import pytest

from lonetable.common.intervals import wilson
from lonetable.core.build import is_compiled
from lonetable.lab.dispatcher import Dispatcher

SMALL = "dead-and-alive --set size=4 --jobs 1 --games 200"


def test_simulate_reports_rates_and_a_seed_that_repeats_them(cli):
    first = cli(f"simulate {SMALL} --preset starter --json")
    result = first.json
    assert first.err.count("plain Python") == (not is_compiled())
    assert (result["games"], result["draws"], result["bots"]) == (200, 0, ["steady"])
    assert (result["options"]["size"], result["options"]["lives"]) == (4, 20)
    low, high = wilson(result["reasons"]["escaped"], 200)
    assert result["rates"]["wins"] == [{"rate": result["wins"][0] / 200, "low": low, "high": high}]
    again = f"simulate {SMALL} --preset starter --seed {result['seed']}"
    assert all(
        part in cli(again).out for part in (f"{100 * low:.1f}% – {100 * high:.1f}%", "Where heroes die", "Bot: ")
    )
    wins = next(csv.DictReader(cli(f"{again} --csv").out.splitlines()))
    assert (wins["section"], int(wins["hits"]), float(wins["low"])) == ("wins", result["wins"][0], low)


def test_simulate_has_a_row_for_each_rival_and_for_draws(cli, toy):
    shown = cli("simulate ambush --bot steady --bot random --games 20").out
    assert all(
        row in shown for row in ("(steady, random)", "Player 1 wins (seasoned)", "Player 2 wins (random)", "Draws")
    )


def test_compare_gives_each_side_a_verdict_against_the_first(cli):
    line, sides = f"compare {SMALL} --seed 1", ["as-written", "starter lives=30,kill_on=3", "bot=random", "bag=5"]
    found = cli(f"{line} --json", *sides).json
    assert [each["verdict"] for each in found["differences"]] == ["higher", "lower", "too-close"]
    assert [found["sides"][1]["options"][name] for name in ("character", "size", "kill_on")] == ["police", 4, 3]
    assert found["sides"][0]["wins"] == cli(f"simulate {SMALL} --seed 1 --json").json["wins"][0]
    assert '"bag=5" and "as-written" are too close to call' in cli(line, *sides).out


def test_sides_come_from_vary_and_a_lone_one_gets_a_base(cli):
    for more, names in (("--vary kill_on=5,6", ["kill_on=5", "kill_on=6"]), ("lives=3", ["size=4", "lives=3"])):
        assert [side["name"] for side in cli(f"compare {SMALL} {more} --json").json["sides"]] == names


def test_a_tuned_preset_is_saved_played_and_stays_text(cli, tmp_path):
    name = "+<b>x"
    tuned = cli(f"tune {SMALL} --target 50% --within 0.1 --vary lives=10..40:10 --seed 1 --json --save {name}")
    assert "Searching 4 rule sets" in tuned.err
    assert tuned.json["options"].items() <= cli(f"play dead-and-alive --preset {name} --json").json["options"].items()
    assert name in cli("games").out
    assert f"\n'{name}," in cli(f"compare {SMALL} as-written --csv --report out.html", "--", f"{name}").out
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert ("+&lt;b&gt;x" in page, "<b>x" in page) == (True, False)
    assert "already a preset" in cli(f"tune {SMALL} --target 0.5 --vary bag --save {name}").err


def test_an_unreachable_target_says_so(cli):
    shown = " ".join(cli(f"tune {SMALL} --target 0.99 --vary lives=2,12 --seed 1").out.split())
    assert "out of reach with these options. The nearest: lives=12" in shown


@pytest.mark.parametrize("command", ["simulate", "compare", "tune"])
def test_ctrl_c_prints_what_is_known(cli, monkeypatch, command):
    def interrupted(dispatcher, *arguments, play=Dispatcher.play, **more):
        yield next(play(dispatcher, *arguments, **more))
        raise KeyboardInterrupt

    monkeypatch.setattr(Dispatcher, "play", interrupted)
    more = {"simulate": "", "compare": "lives=3", "tune": "--target 0.5 --vary bag"}[command]
    for form in ("", "--csv", "--json"):
        stopped = cli(f"{command} {SMALL} {more} {form}")
        assert (stopped.code, "Games played: 1." in stopped.err, bool(stopped.out)) == (130, True, True)
    assert '"complete": false' in stopped.out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --precision 0", "--precision can't be"),
        ("simulate --precision nan", "--precision can't be"),
        ("simulate --json --csv", "don't go together"),
        ("simulate --jobs 2 --scheduler x", "don't go together"),
        ("simulate --report nowhere/page.html", "nowhere/page.html"),
        ("compare", "from 2 to 12 sides"),
        ("compare --vary lives", "this has 99"),
        ("compare lives=5 gentle", 'no preset "gentle"'),
        ("compare lives=5 --player 2", "no player 2"),
        ("tune --vary lives", "No target"),
        ("tune --target 0.5", "No option is given"),
        ("tune --target 1.5 --vary lives", "--target can't be"),
        ("tune --target -0.1 --vary lives", "--target can't be"),
        ("tune --target 0.5 --vary luck=1..2", '"luck"'),
        ("tune --target 0.5 --vary lives=40..10", "range is empty"),
        ("tune --target 0.5 --vary lives=", "range is empty"),
        ("tune --target 0.5 --vary lives=1..9:0", "range is empty"),
        ("tune --target 0.5 --vary lives=1..999999999999", "lives can't be"),
        ("tune --target 0.5 --vary lives=1 --vary lives=2", "varied twice"),
        ("tune --target 0.5 --vary lives --vary size --vary bag", "11,781 rule sets"),
        ("tune --target 0.5 --vary lives --bot wise", '"wise"'),
        ("tune --target 0.5 --vary lives --save starter", "already a preset"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    command, _, rest = line.partition(" ")
    result = cli(f"{command} dead-and-alive {rest}")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_a_cards_figure_is_a_side_and_can_be_searched(cli):
    sides = cli(f"compare {SMALL} --seed 1 --json --vary golf-club.bonus=1,9", "starter axe.bonus=9,bat.bonus=9").json
    assert [(side["options"].get("axe.bonus"), side["options"].get("golf-club.bonus")) for side in sides["sides"]] == [
        (9, None),
        (None, None),
        (None, 9),
    ]
