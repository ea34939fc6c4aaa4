"""Cards whose text the players carry out by hand."""

from copy import deepcopy

import pytest

import lonetable
from lonetable import BadPack
from lonetable.catalog import find_box
from lonetable.packs.loading import load_with_pack
from support import delves, gunfights
from support.playing import play

TEXT = "<b>[red]{ $x } Swap hats"
LINE = f"Done by hand: {TEXT}."
POINTER = "Use “Adjust” to carry it out."


def narrator(state, lang="en"):
    return find_box(state.game.id).narrate(state.game, lang)


def told(state, action):
    return " ".join(narrator(state).event(event)["text"] for event in state.do_aloud(state.read(action)))


@pytest.mark.parametrize(("section", "card"), [("monsters", "rat"), ("traps", "darts"), ("curses", "limp")])
def test_a_dungeon_card_shows_its_text_and_tells_it_once_when_drawn(section, card):
    cards = {section: {card: delves.CARDS[section][card] | {"manual": TEXT}}}
    state = play(delves.delve(cards=cards), "move east", "roll 1")
    assert narrator(state).legend()["cards"][card]["facts"]["lines"][-1] == LINE
    assert f"Выполняется вручную: {TEXT}." in narrator(state, "ru").legend()["cards"][card]["hint"]
    story = told(state, f"draw {card}")
    assert (story.count(LINE), story.count(POINTER)) == (1, 1)


def test_an_item_that_does_nothing_else_is_only_its_text():
    data = deepcopy(lonetable.load("dead-and-alive").pack_data)
    data["items"]["bandage"] = {"manual": TEXT}
    state = play(load_with_pack("dead-and-alive", {}, data).start(), "move up", "roll 7")
    assert narrator(state).legend()["items"]["bandage"]["hint"] == LINE
    assert told(state, "roll 9").endswith(f"{LINE} {POINTER}")


def pack_with_a_two(**fields):
    data = deepcopy(gunfights.gunfight().pack_data)
    for card in data["cards"].values():
        if card["value"] == "2":
            del card["effect"]
            card |= fields
    return data


def test_an_action_card_with_no_effect_is_played_by_people_alone_and_does_nothing(monkeypatch):
    data = pack_with_a_two(manual=TEXT)
    monkeypatch.setattr(gunfights, "gunfight", lambda **options: load_with_pack("dead-mans-hand", options, data))
    state = gunfights.facing(200, hands=("2", ""))
    before = state.view(0)["models"]
    assert "play 2" in state.actions()
    assert "play 2" not in [action.text() for action in state.legal()]
    assert narrator(state).offer(state, state.read("play 2"))["hint"].endswith(LINE)
    assert told(state, "play 2").endswith(f"declares. {LINE} {POINTER}")
    assert (state.view(0)["models"], state.act.bonus, gunfights.asked(state)) == (before, 0, "choose-plan")


def test_an_action_card_needs_an_effect_or_a_text():
    with pytest.raises(BadPack, match="effect"):
        load_with_pack("dead-mans-hand", {}, pack_with_a_two())


@pytest.mark.parametrize(
    ("manual", "shown"),
    [({"en": "Sing.", "ru": "Спойте."}, ["Sing.", "Спойте."]), ({"ru": "Спойте."}, ["Спойте."] * 2)],
)
def test_each_language_has_its_own_text_or_else_the_others(manual, shown):
    city = deepcopy(lonetable.load("dead-and-alive").pack_data)
    city["items"]["bandage"] = {"manual": manual}
    states = [
        load_with_pack("dead-and-alive", {}, city).start(),
        load_with_pack("dead-mans-hand", {}, pack_with_a_two(manual=manual)).start(),
        delves.delve(cards={"monsters": {"rat": delves.CARDS["monsters"]["rat"] | {"manual": manual}}}),
    ]
    for state in states:
        for lang, text in zip(("en", "ru"), shown, strict=True):
            assert [each for each in manual.values() if each in str(narrator(state, lang).legend())] == [text]
