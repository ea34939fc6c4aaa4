"""A pack's own scenes and factions: the phrases, their text, and what is said to an author who slips."""

import json
import re
from pathlib import Path

import pytest

import lonetable
from lonetable import BadOption, BadPack
from lonetable.bots.playout import play_games
from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import wording
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.narration.scene_text import GOALS, clause_facts
from lonetable.games.dead_mans_hand.pack import vocabulary
from lonetable.games.dead_mans_hand.pack.built_in import our_sections
from lonetable.games.dead_mans_hand.pack.vocabulary import read_clause
from lonetable.games.dead_mans_hand.rules.gangs import SPECIAL_RULES
from lonetable.kit.rulebook import rulebook
from lonetable.packs.layers import merge
from lonetable.packs.loading import load_with_pack, standard_pack
from support.scenes import BAD, GOOD, ending, gun_down, models, until
from support.towns import HAMLET
from support.words import check_text

MANUAL = (Path(__file__).parents[3] / "docs/scenes.md").read_text(encoding="utf-8")
TABLES = {
    "cast": vocabulary.CAST,
    "who": vocabulary.WHO,
    "where": vocabulary.WHERE,
    "enters": vocabulary.ENTERS,
    "rule": vocabulary.RULES,
    "ending": vocabulary.ENDINGS,
    "carry": vocabulary.CARRY,
}
SAMPLE = {"count": 3, "number": 2, "least": 5, "most": 20, "side": "a side", "team": "bad", "rank": "dude"}
SAMPLE |= {"building": "jail", "role": "spy", "place": "the centre", "end": "its own end"}
UNWORDED = ("where-ranks", "enters-at-once")
SCENE = {
    "name": {"en": "Mine"},
    "cast": ["10 points", "2 cards"],
    "endings": ["a side is wiped out"],
    "groups": [{"where": ["within 30 of its own end"]}],
}
RANGERS = {
    "name": {"en": "Rangers"},
    "like": "lawmen",
    "rules": ["reckless"],
    "ranks": [
        {"rank": "boss", "name": {"en": "captain"}, "rep": 5, "hits": 5, "nerve": 2},
        {
            "rank": "dude",
            "rep": 3,
            "hits": 4,
            "nerve": 3,
            "shoot": 1,
            "weapons": ["rifle"],
            "most": 4,
            "knack": "fleet",
        },
    ],
}


def load(add_on, **options):
    return load_with_pack(BOX.id, options, merge([standard_pack(BOX)[0], add_on]))


def scene(**fields):
    return load({"scenes": {"mine": SCENE | fields}}, scene="mine", setup="quick")


@pytest.mark.parametrize("part", TABLES)
def test_every_phrase_is_read_as_its_word_and_has_text(part):
    for word, phrase in TABLES[part].items():
        clause = read_clause(TABLES[part], phrase.format(**SAMPLE))
        assert clause.word == word, phrase
        facts = clause_facts(clause, {"spy": "—"}) | {"alone": False, "who": "—", "previous": False, "whole": False}
        keys = [f"{part}-{word}", *[f"ending-{word}.goal"] * (part == "ending" and word in GOALS)]
        for key, lang in ((key, lang) for key in keys if key not in UNWORDED for lang in LANGUAGES):
            check_text(lang, wording(lang, BOX.package).say(key, facts), key)


def test_the_manuals_example_plays(tmp_path):
    (tmp_path / "ferry.toml").write_text(re.search("(?s)```toml\\n(.*?)```", MANUAL)[1], encoding="utf-8")
    game = lonetable.load(BOX.id, pack=f"standard+{tmp_path / 'ferry.toml'}", scene="last-ferry", good="rangers")
    assert "escaped" in play_games(game, [BOX.bot("steady", game), BOX.bot("random", game)], 1, 0, 2).reasons


def test_every_place_is_read_and_every_special_rule_is_in_the_manual():
    for word, place in vocabulary.PLACES.items():
        assert read_clause(vocabulary.WHERE, f"within 5 of {place.format(**SAMPLE)}").place == word
    assert all(f"`{rule}`" in MANUAL for rule in SPECIAL_RULES)


@pytest.mark.parametrize("typed", ["Within 12.5 cm of the Jail’s door.", "within  12,5cm of jail door"])
def test_case_articles_units_and_punctuation_make_no_difference(typed):
    clause = read_clause(vocabulary.WHERE, typed)
    assert (clause.word, clause.most, clause.place, clause.building) == ("within", 125, "door", "jail")


def test_small_numbers_may_be_spelt():
    assert [read_clause(vocabulary.WHO, text).count for text in ("One in three", "1 in 3")] == [3, 3]


def test_one_check_finds_the_slips_of_a_faction_and_of_a_scene():
    with pytest.raises(BadPack) as refusal:
        load({"factions": {"rangers": RANGERS | {"like": "posse"}}, "scenes": {"mine": SCENE | {"endings": ["dusk"]}}})
    assert [fault.path[0] for fault in (refusal.value, *refusal.value.also)] == ["factions", "scenes"]


def test_our_own_scenes_pass_the_checks_that_an_authors_get():
    copies = {f"my-{name}": fields for name, fields in our_sections()["scenes"].items()}
    assert len(load({"scenes": copies}).pack.scenes) == 2 * len(copies)


def groups(*more, **rest):
    return {"groups": [*more, {"where": ["within 30 of its own end"]} | rest]}


SPY = {"role": "spy", "side": "bad", "who": "the boss"}
FAULTS = {
    "a slip": ({"endings": ["good lats 6 turns"]}, r"endings\[1\].*good lats 6 turns.*SIDE lasts N turns"),
    "no such place": (groups(where=["within 5 of the jail doors"]), r"where\[1\].*jail doors.*the BUILDING's door"),
    "a figure": ({"endings": ["good lasts 99 turns"]}, "99 is out of range here. Give 1 to 30"),
    "a range": (groups(where=["30 to 10 from an enemy"]), "the first distance is the larger"),
    "no limit": ({"cast": []}, "the good side has no limit"),
    "no gang": ({"cast": ["5 points"]}, "No gang of lawmen fits mine"),
    "nobody's place": ({"groups": []}, 'exactly one group that takes "the rest"'),
    "no ending": ({"endings": []}, "has no ending"),
    "no road": ({"rules": ["bad may leave by the road"]}, '"bad may leave by the road" can never come about'),
    "no way out": ({"endings": ["bad gets 2 models away"]}, 'Add a rule such as "bad may leave by the road"'),
    "no loot": (
        {"rules": ["the road is at bad's end", "bad may leave by the road"], "endings": ["bad carries off the loot"]},
        "bad may take the loot from the bank",
    ),
    "too few": ({"endings": ["good loses 9 models"]}, '"good loses 9 models" can never come about.* 3 at most'),
    "no role": ({"endings": ["bad loses the spy"]}, "names spy, and no group"),
    "an empty role": (
        groups(
            SPY | {"who": "the best 1", "where": ["anywhere"]},
            SPY | {"role": "mole", "who": "all but 10 points", "where": ["anywhere"]},
        )
        | {"endings": ["bad loses the mole"]},
        "nobody in the usual gang is the mole",
    ),
    "a taken role": (groups(SPY | {"role": "jail"}), '"jail" already means something else'),
    "nobody acts": (groups(enters="once freed"), 'with "once freed" nobody of the good side can ever act'),
    "a crowded duel": ({"rules": ["blackjack duel"]}, "is for one model a side"),
    "sides in a crowd": (
        {"rules": ["up to 3 gangs", "bad is drunk"]},
        '"bad is drunk" works only for a good and a bad',
    ),
    "no room": (
        groups(where=["within 5 of the centre", "60 or more from an enemy"]),
        '"60 or more from an enemy" leaves',
    ),
    "no building": (
        groups(where=["in the hotel"]) | {"towns": ["dry-gulch"]},
        'can.t be set up in dry-gulch: "in the hotel" needs a hotel',
    ),
    "no such town": ({"towns": ["atlantis"]}, r"towns\[1\].*atlantis"),
}


@pytest.mark.parametrize("slip", FAULTS)
def test_a_scene_that_cannot_be_set_up_or_cannot_end_is_refused_with_its_rule(slip):
    fields, words = FAULTS[slip]
    with pytest.raises(BadPack, match=rf"scenes\.mine.*(?:{words})") as refusal:
        scene(**fields)
    assert all(len(refusal.value.words(lang).splitlines()) == 1 for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ({"scenes": ["feud-1", "feud-4"]}, r"scenes\[2\].*feud-4"),
        ({"carry": ["in scene 2 a side has no boss if its spy fell"]}, "names spy, and no group"),
        ({"carry": ["in scene 3 the last winner has 2 more points"]}, "3 is out of range here. Give 2 to 2"),
        ({"carry": ["in scene 2 a side has 20 fewer points if its duellist fell"]}, "No gang of lawmen fits feud-3"),
    ],
)
def test_a_story_that_cannot_be_played_is_refused(story, words):
    with pytest.raises(BadPack, match=rf"stories\.mine.*{words}"):
        load({"stories": {"mine": {"name": {"en": "Mine"}, "scenes": ["feud-1", "feud-3"]} | story}})


def test_a_town_that_lacks_a_scenes_building_is_noted_is_not_offered_and_is_refused_as_an_option():
    add_on = {"towns": {"hamlet": HAMLET}}
    game = load(add_on, scene="jailbreak-1")
    state = game.start()
    state.apply("draw lawmen")
    assert "town hamlet" not in state.actions()
    notes = [str(note.worded_by(BOX.package)) for note in BOX.pack_notes(game.pack_data, game.pack)]
    assert any(re.search(r"towns\.hamlet.*jailbreak-1.*needs a saloon", note) for note in notes)
    with pytest.raises(BadOption, match=r"hamlet does not suit this game: in jailbreak-1, .* needs a saloon"):
        load(add_on, scene="jailbreak-1", town="hamlet")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        (
            {"rules": ["the road is at good's end", "bad may leave by the road"], "endings": ["bad gets 1 model away"]},
            "got-away",
        ),
        ({"endings": ["bad reaches the other end with 1 model"]}, "reached"),
        ({"endings": ["bad holds the saloon for 1 turn"]}, "held"),
    ],
)
def test_a_bot_pursues_an_objective_that_it_knows_only_from_the_data(fields, reason):
    game = scene(**fields)
    tally = play_games(game, [BOX.bot("random", game), BOX.bot("steady", game)], 1, 0, 3)
    assert tally.reasons.get(reason, 0) >= 2


@pytest.mark.parametrize("role", ["spy", "boss"])
def test_a_side_loses_with_the_model_that_an_ending_names_by_role_or_rank(role):
    state = until(scene(**groups(SPY), endings=[f"bad loses the {role}"]).start(), "TurnUp")
    assert [model.number for model in state.models if model.is_key] == [4]
    assert ending(gun_down(state, 4)) == (GOOD, "fell")


def test_a_scenes_rules_text_comes_from_its_data_and_its_name_stays_text():
    game = scene(name={"en": "{ $x } <b>"}, **groups(where=["17 to 33 from the church"]), endings=["bad lasts 5 turns"])
    text = json.dumps(rulebook(BOX.narrate(game, "en"), []))
    assert "{ $x } <b>. Each side: up to 10 reputation, 2 cards in hand." in text
    assert "17 to 33 cm from the church. The bad side wins at the end of turn 5." in text


def test_a_packs_own_faction_has_its_figures_limits_rules_names_and_borrowed_cards():
    game = load({"factions": {"rangers": RANGERS}}, factions="outlaws,rangers", setup="quick")
    state, narrator = until(game.start(), "TurnUp"), BOX.narrate(game, "en")
    assert [(each["rank"], each["rep"]) for each in models(state, BAD)] == [("boss", 5)] + [("dude", 3)] * 4
    assert (state.models[-1].stride(), state.has_rule(BAD, "reckless"), state.trick(BAD, 11).id) == (150, True, "halt")
    assert [each["weapon"] for each in models(state, BAD)].count("rifle") == 1
    assert narrator.about(state, {"model": 9})["name"] == "captain 9"
    assert narrator.legend()["gangs"]["rangers"]["hint"].endswith("Dude: a move on foot is 15 cm.")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rules": ["flying"]}, r"rules\[1\].*flying.*steadied"),
        ({"ranks": RANGERS["ranks"][:1]}, "needs the rank dude"),
        ({"ranks": RANGERS["ranks"] * 2}, "has the rank boss twice"),
        ({"ranks": [RANGERS["ranks"][0], RANGERS["ranks"][1] | {"rep": 9}]}, "reputation is 23, and the limit is 21"),
    ],
)
def test_a_faulty_faction_is_refused_with_its_field(change, words):
    with pytest.raises(BadPack, match=rf"factions\.rangers.*{words}"):
        load({"factions": {"rangers": RANGERS | change}})


def test_a_faction_that_lacks_a_scenes_rank_cannot_play_it():
    with pytest.raises(BadOption, match="No gang of rangers fits stranger-1"):
        load({"factions": {"rangers": RANGERS}}, good="rangers", scene="stranger-1")
