"""A part that a game lacks is refused in one line that names it."""

from pathlib import Path

import pytest

from support.serving import refused, served, sit_down

pytestmark = pytest.mark.usefixtures("twenty")
REFUSALS = {
    "print twenty": "twenty has no printout",
    "odds twenty": "no odds to ask for in twenty",
    "solve twenty": "simulate twenty --bot steady",
    "review game.json": "no hints or reviews",
    "play twenty --set pack=mine.toml": 'no option "pack"',
    "pack export twenty out.toml": "twenty has no packs",
    "pack export twenty out.xlsx": "twenty has no packs",
    "pack export twenty out.csv --set pack=mine.toml": "twenty has no packs",
    "pack check mine.toml": "twenty has no packs",
    "pack import mine.csv": "twenty has no packs",
}


@pytest.mark.parametrize(("line", "refusal"), REFUSALS.items(), ids=REFUSALS)
def test_a_command_is_refused(command, line, refusal):
    Path("mine.toml").write_text('game = "twenty"\nformat = 1\n')
    Path("mine.csv").write_text("kind,id\npack,twenty\n")
    command("play twenty --seat steady --save game.json")
    code, out, [english] = command(line)
    assert (code, out, list(Path().glob("out.*"))) == (2, "", [])
    assert refusal in english
    [russian] = command(line, lang="ru")[2]
    assert russian != english


def test_a_correction_is_refused(command):
    [line] = command("play twenty --dice real", "roll 6\nadjust banked 19\n")[2]
    assert "twenty has no corrections by hand" in line


def test_the_pages_requests_are_refused():
    with served() as client:
        [seat] = sit_down(client, "twenty", dice="real")
        seat.act("roll 6")
        for answer, refusal in (
            (seat.on_page("hint"), "no hints or reviews"),
            (client.get("/page/packs/twenty/standard/xlsx"), "twenty has no packs"),
        ):
            assert 400 <= refused(answer) < 500
            assert refusal in answer.json()["detail"]
