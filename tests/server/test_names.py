"""Names as people write them, wherever one is taken."""

import pytest
from pydantic import ValidationError

from lonetable.app.messages.lab import Rival
from lonetable.common.errors import one_line
from lonetable.common.streams import printable
from support.serving import refused

NAMES = [
    "👨\u200d👩\u200d👧",
    "\U0001fae9",  # newer than Python 3.11's tables
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "می\u200cروم",
    "דנה\u200f",
]
CODES = ["a\x1b[2J", "a\x9b2J", "a\u202eb", "a\x07"]
PRESETS = "/page/presets/dead-and-alive"


def named(client, hero, name):
    return [
        hero.post("seat", root="page", name=name),
        client.post(PRESETS, json={"name": name, "options": {}}),
        client.post("/page/gangs/dead-mans-hand", json={"faction": "lawmen", "name": name, "members": "boss"}),
    ]


@pytest.mark.parametrize("name", NAMES)
def test_emoji_and_direction_marks_are_taken_and_shown(client, hero, name):
    assert [answer.is_success for answer in named(client, hero, name)] == [True] * 3
    assert Rival(name=name).name == one_line(name) == printable(name) == name
    assert client.delete(PRESETS, params={"name": name}).json()["presets"] == []


@pytest.mark.parametrize("name", CODES)
def test_control_codes_are_refused_and_never_printed(client, hero, name):
    assert [refused(answer) for answer in named(client, hero, name)] == [422] * 3
    assert printable(name).isprintable()
    assert one_line(name).isprintable()
    with pytest.raises(ValidationError):
        Rival(name=name)


@pytest.mark.parametrize("name", ["a=b", "First night", "первая НОЧЬ", "Starter", "Hard", "\u200f"])
def test_a_preset_is_not_named_like_a_setting_or_one_of_ours(client, name):
    assert refused(client.post(PRESETS, json={"name": name, "options": {}})) == 422


@pytest.mark.parametrize("name", ["a=b", "First night"])
def test_one_that_is_already_stored_is_still_played_and_deleted(client, monkeypatch, name):
    with monkeypatch.context() as earlier:
        earlier.setattr("lonetable.app.presets.check_name", lambda box, name: name)
        client.post(PRESETS, json={"name": name, "options": {"character": "swat"}})
    assert client.post("/page/games", json={"game": "dead-and-alive", "preset": name}).is_success
    assert client.delete(PRESETS, params={"name": name}).json()["presets"] == []
