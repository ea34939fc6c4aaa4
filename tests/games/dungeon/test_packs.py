"""Reading packs: the manual, phrases as people type them, and faults."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lonetable
from lonetable.bots.playout import play_games
from lonetable.common.errors import BadPack
from lonetable.common.languages import LANGUAGES
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.pack.phrases import read_ability, read_door, read_effects, read_sacrifice, read_threat
from lonetable.games.dungeon.rules import vocabulary as words
from support.delves import delve, monster, room, seen, small_game

MANUAL = (Path(__file__).parents[3] / "docs/dungeon-cards.md").read_text(encoding="utf-8")
EXAMPLES = [
    *("kill: heal 1, glory +1", "quest: heal 2 or glory +3, peril +1", "kill: test speed 6 then loot else wound 1"),
    *("always: melee +1", "use pay 2 glory: heal 1", "gain: wards +1", "turn: peril +1", "enter once: points +1"),
    *("arrive: glory +1", "miss once: reroll", "quiet: heal 1", "fight: strike 1", "hit: glory +1", "hurt: mend 1"),
    *("tie: peril +1", "kill: loot", "retreat: wound 1", "pass: glory +1", "fail: peril -1", "quest: heal 2"),
    *("dying: heal 2, discard", "always if life <= 2: melee +2", "always if glory >= 5: danger +1"),
    *("always if peril >= 4: magic +1", "always if points <= 0: harm +1", "always if level >= 3: locks +2"),
    *("always if treasures >= 3: speed -1", "kill if vs undead: heal 1", "use once if fighting: melee +1"),
    *("always if attacking: damage +1", "always if defending: magic +1", "always if foe-wounded: melee +1"),
    *("turn if wounded: peril +1", "fight if cursed: wound 1", "always if escorting: speed +1"),
    *("turn if warded and wounded: heal 1", "always if in-room: quests +1", "always if not in-passage: traps +1"),
    *("enter if at-entrance: discard", "always if in swamp: speed -1", "always if with armour: speed -1"),
    *("turn if round >= 10: glory +1", "turn if every 5: peril +1", "hit if using magic: heal 1"),
    *("always if die >= 6: damage +1", "always if foe-die >= 6: harm +1", "always: melee +1, magic +1, speed -1"),
    *("always: locks +2", "always: traps -1", "always: pits +2", "always: quests +1", "always: danger -1"),
    *("always: damage +1", "always: harm +1", "always: price -1", "always: bounty +1"),
    *("always: treasure-slots +2, boon-slots -1", "always: no-retreat"),
    *("kill: glory +2, peril -1, points +1, wards +1", "quiet: heal 1", "fail: wound 1"),
    *("use pay 2 points: strike 1", "tie: mend 1", "turn: mend-waiting 1"),
    *("fight pay 3 peril: foe-melee +2, foe-magic +1, foe-speed -1, foe-life 2", "fight: prevent 2"),
    *("miss pay 1 glory: reroll", "fight: attach rage", "use once: detach", "use pay 1 points: set-ward"),
    *("use once: lift-ward", "retreat: escort-wound 1", "use pay 2 glory: banish", "quest: cleanse", "kill: loot"),
    *("hurt: lose-treasure", "use once pay 1 glory: restock", "use pay 2 points: discard", "use once: recall"),
    *("use once: portal cave", "fail: warp-any", "hurt: warp-room", "retreat: warp-passage", "turn: shift-turn"),
    *("quiet: shift-move", "enter once: shift-swap", "use once: speed +2"),
]
ADD_ON = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
WORDS = [*words.TRIGGERS, *words.CONDITIONS, *words.EFFECTS, *words.BREEDS, "once", "if", "and", "not", "pay", "die"]
SCRAPS = [":", ",", "<=", ">=", "=", "+", "-", "0", "1", "+2", "-3", "31", "9" * 5000, "٣", "²", "ё", "\0", "locked"]


def charm(*abilities):
    return {"treasures": {"charm": {"price": 1, "abilities": list(abilities)}}}


def test_every_word_can_be_put_on_a_card():
    cards = {f"c{number}": {"price": 1, "abilities": [example]} for number, example in enumerate(EXAMPLES)}
    by_id = small_game({"treasures": cards, "attachments": {"rage": {"to": "monster"}}}).pack.by_id
    abilities = [by_id[name].abilities[0] for name in cards]
    assert {ability.trigger for ability in abilities} == set(range(len(words.TRIGGERS)))
    assert {each.code for ability in abilities for each in ability.conditions} == set(range(len(words.CONDITIONS)))
    assert {each.code for ability in abilities for each in ability.effects} == set(range(len(words.EFFECTS)))


def test_each_of_the_manuals_abilities_can_be_put_on_a_card():
    abilities = re.findall(r"^\| `([a-z]+[^`]*: [^`]+)` \|", MANUAL, re.MULTILINE)
    assert len(small_game(charm(*abilities)).pack.by_id["charm"].abilities) == 6


def test_the_manuals_pack_plays(tmp_path):
    (tmp_path / "mine.toml").write_text(ADD_ON, encoding="utf-8")
    game = lonetable.load("dungeon", pack=f"standard+{tmp_path / 'mine.toml'}")
    assert play_games(game, [BOX.bot("steady", game)], 1, 0, 10).wins[0] > 0


def test_a_fault_names_the_file_the_card_the_field_and_the_fix(tmp_path):
    (tmp_path / "mine.toml").write_text(ADD_ON.replace("peril +1", "heal"), encoding="utf-8")
    with pytest.raises(BadPack, match=r"mine\.toml: rules\.restless\.abilities\[1\]: .* Give one from 1 to 30"):
        lonetable.load("dungeon", pack=f"standard+{tmp_path / 'mine.toml'}")


@pytest.mark.parametrize(
    "text",
    ["ALWAYS : Speed -1", "always:speed-1", "always: speed − 1", "always: speed –1", "always if life ≥ 1: speed -1"],
)
def test_a_phrase_may_be_typed_in_many_ways(text):
    assert seen(delve(cards=charm(text), gear=["charm"]), "speed") == 2


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("", "stops too soon. Go on with one of: always, use"),
        ("sometimes: heal 1", '"sometimes" does not belong'),
        ("turn heal 1", "one of these there: :, once, if"),
        ("turn if vs cats: heal 1", "undead, beast"),
        ("turn if life < 3: heal 1", "<=, >="),
        ("turn: heal -1", "from 1 to 30"),
        ("turn: glory 0", "not 0"),
        ("turn: heal 1 loot", "put a comma"),
        ("turn: " + "loot, " * 6 + "loot", "6 at most"),
        ("always: heal 1", "Choose another trigger"),
        ("always pay 1 glory: melee +1", "Remove pay"),
        ("use: heal 1", "Add once, pay or discard"),
        ("gain: wound 1", "Choose another trigger or effect"),
        ("use once if attacking: melee +1", "write if fighting"),
    ],
)
def test_a_faulty_phrase_says_how_to_fix_it(text, fix):
    test_a_faulty_card_says_where_and_how_to_fix_it(charm(text), "treasures.charm.abilities[1]", fix)


def quest(kind, **fields):
    return {"quests": {"q": {"kind": kind, "rooms": ["cave"]} | fields}}


@pytest.mark.parametrize(
    ("cards", "where", "fix"),
    [
        ({"locations": {"gate": None}}, "locations", "Mark one"),
        ({"locations": {"cave": room(["wall"] * 4)}}, "locations.cave.doors", "Give it a door"),
        ({"locations": {"cave": room(["locked"] * 4)}}, "locations.cave.doors[1]", "needs a number"),
        ({"locations": {"cave": room(hazard={"kind": "pit"})}}, "locations.cave.hazard.threat", "Add it"),
        ({"locations": {"cave": room(abilities=["enter: discard"])}}, "locations.cave.abilities[1]", "Remove it"),
        ({"monsters": {"rat": monster(1)}}, "monsters.rat.melee", "Give one or the other"),
        ({"monsters": {"rat": monster(1, mele=1)}}, "monsters.rat.mele", "spelling"),
        ({"boons": {"rat": {"price": 1}}}, "boons.rat", "Give each card its own"),
        ({"boons": {"speed": {"price": 1}}}, "boons.speed", "Give each card its own"),
        ({"warps": {"whirl": {"effect": "heal 1"}}}, "warps.whirl.effect", "warp-any"),
        (quest("slay", guardian="rat"), "quests.q.guardian", "Add a guardian with that id"),
        (quest("escort"), "quests.q.rooms", "takes 2 rooms"),
        (quest("search", threat="die 4", rooms=["attic"]), "quests.q.rooms[1]", "Choose from: gate"),
        (quest("search", threat="die 4", life=2), "quests.q.life", "Remove it"),
        (quest("search", threat="die 9", fail="points +1"), "quests.q.fail", "without end"),
        (quest("sacrifice", sacrifice="2 treasures"), "quests.q.sacrifice", "from 1 to 1"),
    ],
)
def test_a_faulty_card_says_where_and_how_to_fix_it(cards, where, fix):
    with pytest.raises(BadPack) as refusal:
        small_game(cards)
    assert str(refusal.value).startswith(f"{where}: ")
    assert fix in str(refusal.value)
    assert refusal.value.words("ru").startswith(where)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["", "always ", "use once ", "hit: ", "kill if "]),
    st.lists(st.sampled_from(WORDS + SCRAPS)),
    st.text(),
)
def test_any_phrase_is_read_or_refused_in_one_line(start, pieces, noise):
    for text in (start + " ".join(pieces), start + "".join(pieces), noise):
        for read in (read_ability, read_effects, read_door, read_sacrifice, read_trap):
            assert all(len(line.splitlines()) == 1 for line in refusals(read, text))


def read_trap(text):
    return read_threat(text, words.TRAPS, [])


def refusals(read, text):
    try:
        read(text)
    except BadPack as refusal:
        return [refusal.worded_by(BOX.package).words(lang) for lang in LANGUAGES]
    return []
