"""The lab's verdict on each of a pack's cards."""

import pytest

from lonetable.catalog import find_box
from lonetable.common.errors import BadOption
from lonetable.common.languages import LANGUAGES
from lonetable.lab.survey import CardSurvey
from lonetable.packs.layers import merge
from lonetable.packs.library import standard_data
from lonetable.packs.loading import load_game, load_with_pack
from support.lab import finished


def surveyed(game, add_on, games, **options):
    loaded = load_with_pack(game, options, merge([standard_data(find_box(game)), add_on]))
    return finished(CardSurvey(loaded, None, 1, games))


def test_it_names_the_strong_the_weak_and_the_unused_and_only_the_packs_own():
    items = {
        "cure": {"abilities": ["enter: heal 5"]},
        "charm": {"abilities": ["fight if enemies >= 30: slay 1"]},
    }
    add_on = {"items": items, "enemies": {"ogre": {"wounds": 9}, "moth": {"abilities": ["fight: slay 9, heal 20"]}}}
    add_on["names"] = {card: {"en": card} for card in (*items, "ogre", "moth")}
    survey = surveyed("dead-and-alive", add_on, 150, size=4, lives=9, kill_on=5, at_hand="cure")
    rows = {row["id"]: row for row in survey.data()["cards"]}
    verdicts = {card: row["verdict"] for card, row in rows.items()}
    assert verdicts == {"cure": "strong", "moth": "weak", "charm": "unused", "ogre": "strong"}
    assert all(row["difference_low"] < row["difference"] < row["difference_high"] for row in rows.values())
    assert (rows["ogre"]["difference_high"] < -0.05, survey.game.options["at_hand"]) == (True, "")
    assert all("Charm" in str(survey.findings(lang)) for lang in LANGUAGES)


def test_a_dungeon_card_is_set_beside_those_of_its_kind_and_cost():
    idol = {"name": {"en": "Idol"}, "price": 4, "abilities": ["turn: wound 3"]}
    survey = surveyed("dungeon", {"treasures": {"idol": idol}}, 25, quests=1)
    assert [(row["id"], row["verdict"], row["used"]) for row in survey.data()["cards"]] == [("idol", "weak", 25)]
    assert {survey.game.pack_data["treasures"][card]["price"] for card in survey.peers("idol")} <= {3, 4, 5}


@pytest.mark.parametrize(("game", "options"), [("dead-mans-hand", {}), ("dungeon", {"mode": "versus"})])
def test_a_game_of_rivals_is_refused(game, options):
    with pytest.raises(BadOption) as refusal:
        CardSurvey(load_game(game, options), None, 1, 10)
    assert refusal.value.cause == "no-survey"
