"""A town that a player lays out: in an action's words, in the editor's answers, and on paper."""

import re
import tomllib
from pathlib import Path

import pytest

import lonetable
from lonetable.app.editors import ask_editor
from lonetable.app.messages.boxes import EditorQuestion, MadePack
from lonetable.app.packs import save_pack
from lonetable.common.errors import BadPack, IllegalAction
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.pack.town_notation import town_from_words, town_words
from lonetable.games.dead_mans_hand.pack.town_schema import check_town
from lonetable.games.dead_mans_hand.rules.choosing_town import ChooseTown, LayTown
from lonetable.packs.loading import load_with_pack
from lonetable.printing.document import printout
from support.calls import host_call
from support.scenes import quiet_step
from support.towns import HAMLET, OURS, SAMPLE, SPRAWL, town_of

MANUAL = (Path(__file__).parents[3] / "docs/towns.md").read_text(encoding="utf-8")
EXAMPLE = tomllib.loads(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])["towns"]["my-town"]


def choosing(**options):
    state = lonetable.load(BOX.id, **options).start()
    state.apply(state.chances()[0][0])
    return state


def nameless(town):
    return town.picture() | {"name": {}}


@pytest.mark.parametrize("name", [*SAMPLE, "yard", "hamlet"])
def test_a_town_comes_through_its_words_unchanged(name):
    town = town_of(name)
    assert nameless(town_from_words(" ".join(town_words(town)))) == nameless(town)


def test_the_manuals_town_is_sound_and_its_action_is_that_town():
    assert f"\n{LayTown(check_town((), EXAMPLE)).text()}\n" in MANUAL


def test_a_laid_town_is_told_and_kept_whole_under_the_house_rule():
    state = choosing(solid_obstacles=True)
    action, narrator = state.read(LayTown(town_of("sprawl")).text()), BOX.narrate(state.game, "en")
    assert narrator.offer(state, action)["label"] == "A town of your own"
    assert [narrator.event(event)["text"] for event in state.do_aloud(action)] == ["The town is laid out by hand."]
    again = restore_snapshot(state.game, take_snapshot(state))
    assert again.view(0)["town"] == nameless(town_of("sprawl").under_rule(True))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("900x1200 barrel 5,5", '"barrel" does not belong'),
        ("900x1200 barrels 50,50 60,60", '"60,60" does not belong'),
        ("900x1200 barrels 50,50 door:front:40", '"door:front:40" does not belong'),
        ("900x1200 barrels", r"obstacles\[1\].x: this field is missing"),
        ("9000x1200", "width: 9000 is too high"),
        ("900x1200 barrels 50,50 crates 55,55", r"obstacles\[2\]: it runs into obstacles\[1\]"),
        ("900x1200" + " horse 50,50" * 10_000, "too large"),
    ],
    ids=range(7),
)
def test_a_faulty_town_is_refused_with_its_cause(words, complaint):
    state = choosing()
    with pytest.raises(IllegalAction) as refusal:
        state.apply(f"town laid out {words}")
    assert re.search(complaint, str(refusal.value.worded_by(BOX.package)))
    assert state.town_id == ""


def test_a_town_that_does_not_suit_the_scene_is_refused():
    with pytest.raises(IllegalAction) as refusal:
        choosing(scene="jailbreak-3").apply(LayTown(town_of("hamlet")).text())
    assert "needs a jail" in str(refusal.value.worded_by(BOX.package))


def test_a_laid_town_may_be_kept_or_laid_anew_for_the_feuds_second_scene():
    state = choosing(story="feud")
    state.apply(LayTown(town_of("sprawl")).text())
    while not isinstance(state.step, ChooseTown):
        state.apply(quiet_step(state))
    kept, anew = state.copy(), state.copy()
    kept.apply(state.actions()[0])
    anew.apply(LayTown(town_of("hamlet")).text())
    assert (state.actions()[0], kept.town.width, anew.town.width) == ("town laid out", 1800, 700)


def ask(question, **more):
    return ask_editor(host_call(None), BOX.id, EditorQuestion(ask=question, **more))


def test_the_editor_is_told_each_fault_with_its_pieces():
    wagon = {"kind": "wagon", "x": 300, "y": 520}
    verdict = ask("faults", draft=HAMLET | {"obstacles": [*HAMLET["obstacles"], wagon]})
    facts = {"section": "obstacles", "number": 1}
    assert verdict["faults"] == [{"path": ("obstacles", 2), "cause": "town-overlap", "facts": facts}]
    assert verdict["action"] is None
    with pytest.raises(BadPack, match="too high"):
        ask("faults", draft=HAMLET | {"width": 10**30})


@pytest.mark.parametrize(
    ("town", "scene", "fault"),
    [
        (HAMLET, "gunfight", None),
        (HAMLET, "jailbreak-3", "It needs a jail."),
        (SPRAWL | {"length": 2500}, "jailbreak-1", "The saloon must be nearer the table's centre than its 59.3 cm."),
        ({"name": {}, "length": 400}, "gunfight", "There is no room to place everyone: 30 cm or more from an enemy."),
    ],
)
def test_the_editor_says_why_a_scene_does_not_suit(town, scene, fault):
    assert {each["id"]: each["fault"] for each in ask("scenes", draft=town)["scenes"]}[scene] == fault


def test_only_a_pack_that_holds_one_town_and_nothing_else_is_the_editors_to_replace():
    alone = save_pack(host_call(None), BOX.id, MadePack(data={"towns": {"hamlet": HAMLET}}))
    save_pack(host_call(None), BOX.id, MadePack(data={"towns": {"sprawl": SPRAWL, "mine": EXAMPLE}}))
    packs = {entry["id"]: entry["pack"] for entry in ask("shelf")["towns"]}
    assert packs == {"hamlet": alone["id"]} | dict.fromkeys(["sprawl", "mine", *OURS])


def test_the_printout_gives_every_measurement_from_the_north_west():
    data = lonetable.load(BOX.id).pack_data
    game = load_with_pack(BOX.id, {"town": "mine"}, data | {"towns": data["towns"] | {"mine": EXAMPLE}})
    text = " ".join(re.sub("<.*?>", " ", printout(game, "en", part="town").html).split())
    for row in (
        "1 Jail 18 50 16 × 14 Faces east. Door, 4 wide: east wall, at 7. Bars 10 from the front, with a door at 11. "
        "Window, 4 wide: south wall, at 11. A flat roof. Ladder: north wall, at 3.",
        "2 Fence 60 29.8 20 × 0.4 Bars the way.",
        "3 Horse 50 90",
    ):
        assert row in text
