"""A record or a stored game whose plug-in is gone says what to install, and opens again once it is back."""

import json
from pathlib import Path

import pytest

from plugins.installing import on_the_path, the_example_installed, write_copy
from support.serving import served

MISSING = 'This game of "twenty" needs the package lonetable-twenty. Install it and start Lonetable again.'


@pytest.fixture
def saved(site, command):
    """The id of a stored game with 6 points at stake, whose record is in game.json."""
    with the_example_installed(site):
        command("play twenty --dice real --save game.json", "roll 6\n")
        return json.loads(command("games --json")[1])["saved"][0]["id"]


def test_only_a_plugins_record_names_a_package(saved, command):
    assert json.loads(Path("game.json").read_text(encoding="utf-8"))["plugin"] == "lonetable-twenty"
    command("play dead-and-alive --seat random --save ours.json")
    assert "plugin" not in json.loads(Path("ours.json").read_text(encoding="utf-8"))


def test_a_record_says_what_to_install(saved, site, command):
    assert command("replay game.json") == (2, "", [f"game.json: {MISSING}"])
    assert "нужен пакет lonetable-twenty" in command("replay game.json", lang="ru")[2][0]
    with the_example_installed(site):
        assert "At stake: 6" in command("replay game.json")[1]


def test_another_packages_game_of_the_same_id_is_not_given_the_record(saved, tmp_path, command):
    write_copy(tmp_path / "other", "other-twenty", "twenty")
    with on_the_path(tmp_path / "other"):
        [line] = command("replay game.json")[2]
    assert "now comes from other-twenty. Install lonetable-twenty in its place" in line


def test_a_record_can_name_only_a_package_and_not_an_address_or_a_command(saved, command):
    record = json.loads(Path("game.json").read_text(encoding="utf-8"))
    Path("game.json").write_text(json.dumps(record | {"plugin": "x --index-url elsewhere"}))
    [line] = command("replay game.json")[2]
    assert "plugin" in line
    assert "elsewhere" not in line


def test_a_stored_game_stays_listed_and_opens_once_the_plugin_is_back(saved, site, command):
    [listed] = json.loads(command("games --json")[1])["saved"]
    assert (listed["id"], listed["summary"]) == (saved, "Banked 0 of 20")
    assert command(f"play --resume {saved}") == (2, "", [MISSING])
    with served() as client:
        assert [game["id"] for game in client.get("/page/games").json()] == [saved]
        assert client.post(f"/page/games/{saved}/open").json()["detail"] == MISSING
        assert client.get("/page/results").json() == []
    with the_example_installed(site):
        assert "You bank 6" in command(f"play --resume {saved}", "bank\n")[1]
