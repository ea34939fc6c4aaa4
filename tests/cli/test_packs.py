import tomllib
from pathlib import Path

import pytest

from lonetable.catalog import find_box
from lonetable.packs.loading import standard_pack
from support.add_ons import BIG_RAT, MONSTERS
from support.example_pack import AWKWARD, awkward, example, with_one_quest


def mend(old, new):
    file = Path("cards.csv")
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def test_export_check_import_and_play(cli):
    assert cli("pack export dungeon cards.xlsx --json").json["cards"]["hero"] == 6
    assert "no faults" in cli("pack check cards.xlsx").out
    assert cli("pack import cards.xlsx --out mine.toml").code == 0
    assert tomllib.loads(Path("mine.toml").read_text(encoding="utf-8")) == standard_pack(find_box("dungeon"))[0]


def test_an_imported_pack_has_an_id_and_its_game_outlives_it(cli, home):
    cli("pack export dead-and-alive cards.csv")
    mend("golf-club", "katana")
    pack = cli("pack import cards.csv --json").json["pack"]
    cli(f"play dead-and-alive --set pack={pack} --set character=athlete")
    (home / "packs" / "dead-and-alive" / f"{pack}.toml").unlink()
    assert cli("play --resume last --json").json["view"]["items"] == ["katana"]


def test_check_lists_every_fault_and_a_failed_import_changes_nothing(cli, home):
    cli("pack export dungeon cards.csv")
    mend(",undead,", ",undaed,")
    Path("mine.toml").write_text("mine")
    checked, imported = cli("pack check cards.csv"), cli("pack import cards.csv --out mine.toml")
    assert (checked.code, imported.code, Path("mine.toml").read_text()) == (2, 2, "mine")
    note, fault = checked.err.splitlines()
    assert "a pack that comes with Lonetable" in note
    assert 'Did you mean "undead"? Likewise rows' in fault
    assert (cli("pack import cards.csv").code, (home / "packs").exists()) == (2, False)
    assert cli("pack check cards.csv --json").out.count('"heading": "breed"') > 2
    assert cli("play dungeon --set pack=cards.csv").err.count("\n") == 1


def test_the_lab_says_what_it_left_out(cli):
    cli("pack export dungeon mine.toml")
    file = Path("mine.toml")
    marked = file.read_text("utf-8").replace("[heroes.diver]", '[heroes.diver]\nmanual = "Swim."')
    file.write_text(marked.replace('"Diver"', '"[red]"'), "utf-8")
    assert "by hand: 1" in cli("pack check mine.toml").out
    assert "left out, for: [red]." in cli("simulate dungeon --set pack=mine.toml --games 2").out
    assert cli("simulate dungeon --set pack=mine.toml --games 2 --json").json["left_out"] == ["diver"]


def test_the_example_spreadsheet_imports_and_is_played_to_a_win(cli):
    Path("cards.csv").write_bytes(example())
    assert "unwinnable" not in cli("pack check cards.csv").out
    assert cli("pack import cards.csv --out mine.toml").code == 0
    ended = cli("play dungeon --set pack=mine.toml --seat steady --seed 1 --json").json
    assert (ended["winners"], ended["reason"], ended["view"]["map"][0]["id"]) == ([0], "escaped", "stage-door")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_awkward_names_stay_text_in_the_terminal(cli, at_keyboard, lang):
    Path("cards.csv").write_bytes(awkward().replace(b",name_ru,", b",notes,").replace(b",name_acc,", b",more,"))
    rules = cli(f"rules dungeon --set pack=cards.csv --lang {lang}").out
    for hero, name in AWKWARD.items():
        screen, _ = at_keyboard(f"play dungeon --set pack=cards.csv --set hero={hero.lower()} --lang {lang}")
        assert name in rules
        assert name in screen


def test_check_tries_a_pack_that_is_too_small_for_the_default_rules(cli, monkeypatch):
    monkeypatch.setattr("lonetable.packs.trial.MOST_GAMES", 3)
    Path("cards.csv").write_bytes(with_one_quest().replace(b",die 3,", b",die 12,"))
    told = cli("pack check cards.csv").out
    assert "--set quests=1" in told
    assert "may be unwinnable" in told


def test_check_warns_of_a_pack_that_is_never_won(cli):
    cli("pack export dead-and-alive cards.csv")
    for zombies in "1234":
        mend(f"zombies:{zombies}", "zombies:9")
    assert "may be unwinnable" in cli("pack check cards.csv").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pack", "export, import, check"),
        ("pack export dungeon", "GAME FILE"),
        ("pack export dungeon cards.pdf", ".xlsx"),
        ("pack export chess cards.csv", "chess"),
        ("pack check gone.csv", "gone.csv"),
        ("pack import cards.csv --out cards.csv", "being read"),
        ("pack check dungeon cards.csv", 'for "dead-and-alive"'),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    cli("pack export dead-and-alive cards.csv")
    result = cli(line)
    assert (result.code, result.err.count("\n"), cause in result.err) == (2, 1, True)


def test_an_add_on_is_checked_over_our_pack_imported_and_exported(cli):
    Path("mine.csv").write_bytes(MONSTERS)
    Path("big.csv").write_bytes(BIG_RAT)
    assert "laid over the standard pack. Play it with pack=standard+mine.csv" in cli("pack check mine.csv").out
    layers = cli("pack import mine.csv").out.split("pack=")[-1].strip()
    assert "replaces these in the pack under it: rat." in cli(f"pack check {layers}+big.csv").out
    kept = layers.removeprefix("standard+")
    alone, merged = (cli(f"pack export dungeon out.csv --set pack={pack} --json").json for pack in (kept, layers))
    assert (alone["cards"], merged["cards"]["hero"]) == ({"monster": 2}, 6)
    assert f"pack={layers}" in cli(f"play dungeon --set pack={kept}").err
