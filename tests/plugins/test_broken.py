"""A plug-in that can't be used is named and skipped."""

import json
import shutil

import pytest

import lonetable
from lonetable.catalog import all_boxes, own_packages, plugin_name, skipped_plugins
from page.serving import serving
from plugins.installing import on_the_path, the_example_installed, write_copy
from support.serving import served

FAULTS = {
    "import": ({"then": "import no_such_module"}, "ModuleNotFoundError: No module named 'no_such_module'"),
    "syntax": ({"then": "def ("}, "SyntaxError"),
    "two-lines": ({"then": "raise RuntimeError('one\\ntwo')"}, "RuntimeError: one\\ntwo"),
    "exit": ({"then": "raise SystemExit(3)"}, "SystemExit: 3"),
    "no-name": ({"then": "del BOX"}, "AttributeError"),
    "no-box": ({"then": "BOX = 7"}, "pig_game:BOX is not a Box"),
    "other-id": ({"box_id": "dungeon"}, 'its Box has another id, "dungeon"'),
    "bad-id": ({"game": "Pig/2"}, "an id has only a–z"),
    "packs": ({"then": "BOX = replace(BOX, read_pack=dict)"}, "can't have packs"),
    "no-presets": ({"then": "BOX = replace(BOX, presets={})"}, "has no presets"),
    "bad-preset": ({"then": "BOX = replace(BOX, presets={'easy': {'gaol': 5}})"}, 'no option "gaol"'),
    "no-start": ({"then": "del Twenty.set_up"}, "NotImplementedError"),
    "wordless-bot": ({"then": "BOX = replace(BOX, bots={'sly': Steady})"}, "lacks the messages bot-sly, bot-sly.hint"),
}


@pytest.mark.parametrize(("changes", "cause"), FAULTS.values(), ids=FAULTS)
def test_it_is_skipped_and_asking_for_it_gives_the_cause(site, changes, cause):
    write_copy(site, **changes)
    with the_example_installed(site):
        assert set(all_boxes()) == {*own_packages(), "twenty"}
        [skipped] = skipped_plugins()
        with pytest.raises(lonetable.UnknownGame) as refusal:
            lonetable.load(changes.get("game", "pig"))
        assert str(refusal.value) == str(skipped)
        assert cause in str(skipped)
        for lang in ("en", "ru"):
            [line] = skipped.words(lang).splitlines()
            assert "pig-game" in line


def test_one_with_no_words_is_skipped(site):
    shutil.rmtree(write_copy(site) / "text")
    with on_the_path(site):
        assert "text/en lacks the messages game, game.blurb, rules-play" in str(skipped_plugins()[0])


def test_an_id_that_is_taken_stays_with_its_game_and_the_latecomer_is_not_imported(site):
    write_copy(site, "a-dungeon", "dungeon", then="raise SystemExit")
    write_copy(site, "second-twenty", "twenty", then="raise SystemExit")
    with the_example_installed(site):
        ours, theirs = map(str, skipped_plugins())
        assert "a-dungeon is skipped: Lonetable already has a game with this id" in ours
        assert "second-twenty is skipped: lonetable-twenty already has a game with this id" in theirs
        assert all_boxes()["dungeon"].package == "lonetable.games.dungeon"
        assert (all_boxes()["twenty"].package, plugin_name("twenty")) == ("lonetable_twenty", "lonetable-twenty")


def test_the_list_of_games_names_it_once_and_the_others_work(site, command):
    write_copy(site, then="import sys; print('imported', file=sys.stderr); 1 / 0")
    with the_example_installed(site):
        code, out, (imported, skipped) = command("games --json")
        assert (code, imported) == (0, "imported")
        assert "pig-game is skipped: loading it raised ZeroDivisionError" in skipped
        assert [game["id"] for game in json.loads(out)["games"]][len(own_packages()) :] == ["twenty"]
        assert command("play pig") == (2, "", [skipped])
        assert command("play twenty --seat steady")[::2] == (0, [])
        with served() as client:
            assert client.get("/page/catalog").json()[-1]["id"] == "twenty"
            assert client.post("/api/games", json={"game": "pig"}).json()["detail"] == skipped


def test_the_server_names_it_once_as_it_starts(site, home, capfd):
    write_copy(site, then="1 / 0")
    with on_the_path(site), serving("lonetable", home, "--lang", "en"):
        [line] = capfd.readouterr().err.splitlines()
    assert "pig-game is skipped: loading it raised ZeroDivisionError" in line


def test_a_plugin_can_not_put_itself_before_our_games(site):
    write_copy(site, then="BOX = replace(BOX, order=0)")
    with on_the_path(site):
        assert list(all_boxes())[-1] == "pig"
