"""Enemies, traps, armour, abilities, house rules and themes that come with a pack."""

import json
import os
import re
from math import sqrt

import pytest

from lonetable import CHANCE
from lonetable.bots.playout import play_games
from lonetable.bots.thinker import Budget
from lonetable.common.errors import BadPack
from lonetable.common.languages import LANGUAGES
from lonetable.core.rng import Rng
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.bots.best.sampler import Sampler
from lonetable.games.dead_and_alive.chances.by_the_rules import OddsByTheRules, after
from lonetable.games.dead_and_alive.pack.phrases import GRAMMAR
from lonetable.kit.rulebook import rulebook
from lonetable.printing.document import printout
from support.crossings import fight, seen
from support.depth import by_depth
from support.open_cities import HOUSE, CityMaker, open_game, open_pack
from support.playing import play
from support.words import check_text

PACKS = int(os.environ.get("LONETABLE_PACKS") or by_depth(brief=4, usual=16, full=200))
TRIALS = 100


def into(cell):
    return "move up", "roll 7", f"roll {HOUSE.index(cell) + 2}"


def start(sections=None, bag=(), **options):
    state = open_game(sections, **options).start()
    state.hero.bag += [state.game.pack.items[item] for item in bag]
    return state


def ruled(*abilities, bag=(), **options):
    return start({"rules": {"mine": {"abilities": list(abilities)}}}, bag, **options)


def faces(state, is_so, *before):
    return [roll for roll in range(1, 7) if is_so(play(state.copy(), *before, f"roll {roll}"))]


def killing(state, attack="attack fists"):
    return faces(state, lambda then: seen(then, "kills") > seen(state, "kills"), attack)


def test_an_enemy_has_its_own_figures():
    state = play(start(), *into("dogs:2"))
    assert killing(state) == [5, 6]
    assert seen(play(state, "attack fists", "roll 2"), "lives", "foe") == (10 - 2 - 2, "dogs")


def test_a_six_kills_however_tough_the_enemy():
    assert killing(play(start({"enemies": {"dogs": {"toughness": 4}}}), *into("dogs:1"))) == [6]


@pytest.mark.parametrize(
    ("cell", "counts"),
    [
        ("dogs:1d6", [1, 2, 3, 4, 5, 6]),
        ("zombies:1d3+1", [2, 2, 3, 3, 4, 4]),
        ("zombies:2d6-4", [1] * 4 + [*range(2, 9)]),
    ],
)
def test_a_count_is_rolled(cell, counts):
    state = play(start(), *into(cell))
    assert [seen(play(state.copy(), roll), "zombies") for roll, _ in state.chances()] == counts


def test_a_trap_is_avoided_or_sprung():
    assert faces(play(start(), *into("wire")), lambda then: seen(then, "lives") == 8) == [1, 2, 3]


def test_a_trap_can_start_a_fight():
    state = play(start({"traps": {"wire": {"avoid_on": 6, "fail": "lure 2"}}}), *into("wire"), "roll 1")
    assert (seen(state, "zombies"), state.actions()) == (2, ["attack fists"])


def test_armour_stops_one_wound_and_breaks_on_a_one():
    state = play(start(bag=["vest"]), *into("dogs:1"), "attack fists", "roll 2")
    results = [seen(play(state.copy(), f"roll {roll}"), "lives", "items") for roll in (1, 4, 5)]
    assert results == [(8, []), (8, ["vest"]), (9, ["vest"])]


def test_a_characters_lives_move_with_the_house_rule():
    tough = {"characters": {"citizen": {"lives": 14}}}
    assert [seen(start(tough, **given), "lives") for given in ({}, {"lives": 20})] == [14, 24]


def test_a_kill_sometimes_leaves_ammo_unless_the_rule_is_off():
    killed = *into("zombies:1"), "attack fists", "roll 6"
    state = play(ruled("kill: test die 5 then find ammo"), *killed)
    assert faces(state, lambda then: seen(then, "items") == ["ammo"]) == [5, 6]
    assert "move up" in play(ruled("kill: test die 5 then find ammo", **{"mine.on": False}), *killed).actions()


MOMENTS = {
    "start": [],
    "enter": ["move up", "roll 7"],
    "find": into("vest"),
    "fight": into("zombies:2"),
    "kill": [*into("zombies:1"), "attack fists", "roll 6"],
    "miss": [*into("zombies:1"), "attack fists", "roll 2"],
    "hurt": [*into("zombies:2"), "attack fists", "roll 6"],
    "clear": [*into("zombies:1"), "attack fists", "roll 6"],
}


@pytest.mark.parametrize("trigger", MOMENTS)
def test_a_trigger_fires_at_its_moment_and_not_before(trigger):
    state = ruled(f"{trigger}: find ammo")
    for step in MOMENTS[trigger]:
        assert "ammo" not in seen(state, "items")
        state.apply(step)
    assert seen(state, "items").count("ammo") == 1


EFFECTS = {
    "heal 3": ("lives", 13),
    "wound 3": ("lives", 7),
    "recruit": ("companions", [(5, None)]),
    "slay 1": ("zombies", 1),
    "lure 2": ("zombies", 4),
    "discard": ("items", ["bat"]),
    "find axe": ("items", ["charm", "bat", "axe"]),
    "lose bat": ("items", ["charm"]),
}


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_does_what_it_says(effect):
    state = start({"items": {"charm": {"abilities": [f"fight: {effect}"]}}}, ["charm", "bat"])
    assert seen(play(state, *into("zombies:2")), EFFECTS[effect][0]) == EFFECTS[effect][1]


def test_an_item_widens_the_bag_and_another_is_used_up():
    state = start({"items": {"charm": {"abilities": ["always: bag +2", "use: find ammo"]}}}, ["charm"])
    assert seen(state, "bag") == 6
    assert seen(play(state, "use charm"), "bag", "items") == (4, ["ammo"])


CONDITIONS = {  # each with an attack in a fight where it holds, and one where it does not
    "lives <= 9": ({"lives": 9}, {"lives": 10}),
    "companions >= 1": ({"rule": "start: recruit"}, {}),
    "enemies >= 2": ({"cell": "zombies:2"}, {}),
    "afar": ({"attack": "shoot rifle"}, {}),
    "unarmed": ({}, {"attack": "attack bat"}),
    "with-gun": ({"attack": "shoot rifle"}, {"attack": "attack bat"}),
    "vs dogs": ({"cell": "dogs:1"}, {}),
    "in house": ({}, {"way": ("move up", "roll 10", "roll 6")}),
    "has ammo": ({"rule": "start: find ammo"}, {}),
}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_condition_holds_just_when_its_opposite_does_not(condition):
    def gain(phrase, cell="zombies:1", attack="attack fists", rule="start: lose fuel", way=None, **options):
        states = [ruled(*phrases, bag=["bat", "rifle"], **options) for phrases in ([rule, phrase], [rule])]
        aided, plain = (len(killing(play(state, *way or into(cell)), attack)) for state in states)
        return aided - plain

    for word, gains in (("", [1, 0]), ("not ", [0, 1])):
        assert [gain(f"always if {word}{condition}: attack +1", **each) for each in CONDITIONS[condition]] == gains


def test_a_condition_reads_the_die_and_once_means_once_in_a_building():
    state = play(ruled("kill once if die >= 6: heal 5", kill_on=4), *into("zombies:2"))
    assert faces(state, lambda then: seen(then, "lives") > 10, "attack fists") == [6]
    assert seen(play(state, *["attack fists", "roll 6"] * 2), "lives") == 10 + 5 - 1


def test_every_word_has_a_test_here():
    assert set(GRAMMAR.triggers) == {*MOMENTS, "always", "use"}
    assert {word.id for word in GRAMMAR.effects} == {each.split()[0] for each in EFFECTS} | {"attack", "bag"}
    assert {word.id for word in GRAMMAR.conditions} == {each.split()[0] for each in CONDITIONS} | {"die"}


def test_a_weapons_abilities_count_only_when_it_is_used():
    state = start({"items": {"bat": {"bonus": 0, "abilities": ["always: attack +2"]}}}, ["bat"])
    play(state, *into("zombies:1"))
    assert [killing(state, f"attack {weapon}") for weapon in ("bat", "fists")] == [[4, 5, 6], [6]]


def test_a_rule_that_keeps_a_fight_going_is_stopped_and_named():
    state, narrator, told = play(ruled("clear: lure 1"), *into("zombies:1")), BOX.narrate(open_game(), "en"), []
    while "attack fists" in state.actions():
        told += play(state, "attack fists").do_aloud(state.read("roll 6"))
    assert seen(state, "kills") == 21
    [stop] = [narrator.event(event)["text"] for event in told if event.kind == "endless"]
    assert stop == "“Mine” has been set off 20 times, and is stopped until the next building."


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"rules": {"mine": {"abilities": ["kill: find amo"]}}}, "ammo"),
        ({"rules": {"mine": {"abilities": ["use: heal 1"]}}}, "only an item"),
        ({"rules": {"mine": {"abilities": ["enter if die >= 6: heal 1"]}}}, "only after an attack"),
        ({"rules": {"mine": {"abilities": ["kill: attack +1"]}}}, "need always"),
        ({"rules": {"mine": {}}}, "does nothing"),
        ({"rules": {"axe": {"abilities": ["kill: heal 1"]}}}, "axe"),
        ({"contents": {"house": ["cats:2"] * 11}}, "dogs:1d6"),
        ({"traps": {"wire": {"avoid_on": 7, "fail": "wound 1"}}}, "6"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_reason(sections, cause):
    with pytest.raises(BadPack, match=cause):
        BOX.parse_pack(open_pack(**sections))


def test_a_thing_on_trial_comes_first():
    first = "move up", "roll 2", "roll 2"
    assert seen(start(at_hand="vest"), "items") == ["vest"]
    assert seen(start(at_hand="swat"), "character") == "swat"
    assert seen(play(start(at_hand="dogs"), *first), "foe", "zombies") == ("dogs", 2)
    assert seen(play(start(at_hand="wire"), *first, "roll 1"), "lives") == 8
    assert seen(play(start(at_hand="diner"), *first), "route")[1]["building"] == "diner"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_theme_leaves_no_zombie_in_the_rules_the_printout_or_the_log(lang):
    forms = {"en": "robot", "ru": "робот", "ru_plural": "роботы", "gen": "робота", "gen_plural": "роботов"}
    game = open_game({"theme": {"title": {"en": "Iron"}}, "names": {"zombies": forms}}, lives=40, size=6)
    narrator, bot, rng = BOX.narrate(game, lang), BOX.bot("random", game), Rng(2)
    texts = [json.dumps(rulebook(narrator, BOX.options(game.pack)), ensure_ascii=False)]
    texts += [
        term[part] or "" for terms in narrator.legend().values() for term in terms.values() for part in ("name", "hint")
    ]
    texts.append(printout(game, lang).html.partition("</defs>")[2])
    for _ in range(8):
        state, events = game.start_aloud()
        while state.outcome is None:
            texts += [narrator.prompt(state, 0, 0)[part] or "" for part in ("text", "tip")]
            events += state.do_aloud(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
        texts += [narrator.event(event)[part] or "" for event in events for part in ("text", "tip")]
    whole = " ".join(texts).replace("Dead & Alive", "").replace("Dead &amp; Alive", "")  # the credit stays
    assert not re.findall(r"(?i).{0,40}(?:zombie|зомби|\bdead\b(?! end)|мертв|мёртв).{0,40}", whole)
    assert {"en": "2 robots", "ru": "2 робота"}[lang] in whole
    assert narrator.words.say("game") == "Iron"


def test_a_russian_name_without_its_forms_stands_beside_the_word_for_an_enemy():
    state = play(start(), *into("dogs:2"))
    assert BOX.narrate(state.game, "ru").prompt(state, 0, 0)["text"] == "Перед вами 2 врага (собака). Чем атакуете?"


def test_odds_by_the_rules_equal_the_quick_ones_in_a_usual_fight():
    state = fight(3, bag=["pistol", "axe"], companions=[2], hurt=4)
    quick = BOX.narrate(state.game, "en")
    for attack in state.legal():
        slow = OddsByTheRules(10**6).after_attack(state, attack)
        assert slow == pytest.approx(quick.offer_odds(state, attack)["chance"], abs=1e-8)


def survived(state, odds, rng):
    while state.outcome is None and state.step.name() != "explore":
        if state.turn == CHANCE:
            state.do(state.step.sample(state, rng))
        else:
            state.do(max(state.legal(), key=lambda attack: odds.after_attack(state, attack)))
    return state.hero.lives > 0


@pytest.mark.parametrize("seed", range(PACKS))
def test_a_random_pack_plays_to_an_end_and_its_odds_agree_with_the_rules(seed):
    lang = LANGUAGES[seed % 2]
    game = open_game(CityMaker(seed).sections(), size=5, kill_on=4, life_cap=seed % 3 > 0)
    narrator, rng, is_checked = BOX.narrate(game, lang), Rng(seed), False
    for terms in narrator.legend().values():
        for term in terms.values():
            check_text(lang, re.sub(r"\dd\d", "", term["hint"] or term["name"]), "the legend")
    for bot in (BOX.bot("steady", game), BOX.bot("random", game)):
        state = game.start()
        while state.outcome is None:
            action = state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng)
            assert narrator.prompt(state, 0, 0)["text"]
            if (
                not is_checked
                and state.step.name() == "choose-attack"
                and (shown := narrator.offer_odds(state, action))
            ):
                odds, chance, is_checked = OddsByTheRules(10**6), shown["chance"], True
                rate = sum(survived(after(state, action), odds, rng) for _ in range(TRIALS)) / TRIALS
                assert abs(rate - chance) <= 4 * sqrt(max(0, chance * (1 - chance)) / TRIALS) + 1 / TRIALS
            snapshot = take_snapshot(state)
            state = restore_snapshot(game, json.loads(json.dumps(snapshot)))
            assert take_snapshot(state) == snapshot
            assert all(narrator.event(event)["text"] for event in state.do_aloud(state.read(action.text())))
    assert play_games(game, [BOX.bot("steady", game)], seed, 0, 20).games == 20


def test_best_knows_the_packs_rules_and_its_estimate_is_near_the_rate():
    cursed = {"items": {"axe": {"bonus": 2, "abilities": ["kill: wound 4"]}}}
    state = play(start(cursed, ["axe", "bat"], size=4, lives=12, kill_on=4), *into("zombies:1"))
    game, best = state.game, Sampler(state.game)
    weighed = best.weigh(state, Rng(1), Budget(300))
    assert (weighed[0].action.text(), weighed[-1].action.text()) == ("attack bat", "attack axe")
    rate = play_games(game, [BOX.bot("steady", game)], 5, 0, 600).wins[0] / 600
    assert best.estimate(game.start(), 0) == pytest.approx(rate, abs=0.08)
