"""House rules, and the words that need a story to show what they do. test_vocabulary.py tries the others."""

import pytest

from lonetable.common.errors import BadOption, BadPack
from lonetable.core.rng import Rng
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.bots.best.bot import Best
from lonetable.games.dungeon.bots.steady.bot import Steady
from lonetable.kit.rulebook import rulebook
from lonetable.printing.document import printout
from support.delves import (
    LOSE,
    OPEN,
    TIE,
    WIN,
    asked,
    delve,
    drawable,
    equip,
    in_shop,
    meet,
    monster,
    open_quests,
    pack_data,
    passage,
    rolls_where,
    seen,
    sit,
    small_game,
    spot,
)
from support.playing import play


def rule(*abilities, **more):
    return {"rules": {"mine": {"abilities": list(abilities)} | more}}


def charm(*abilities, **more):
    return {"treasures": {"charm": {"price": 2, "abilities": list(abilities)} | more}}


def holding(*abilities, **more):
    return {"cards": charm(*abilities, **more), "gear": ["charm"]}


def foe(state, field="life"):
    return state.view(0)["fight"][field]


def warded(state, name):
    state.wards.append(state.game.pack.by_id[name].index)
    return state


def told(state, action):
    narrator = BOX.narrate(state.game, "en")
    return [narrator.event(event)["text"] for event in state.do_aloud(state.read(action))]


# House rules.


def test_a_ward_is_lifted_and_set_down_elsewhere():
    state = warded(delve(cards=rule("use once: lift-ward", "use pay 1 points: set-ward"), at="hall"), "hall")
    play(state, "use mine")
    assert (seen(state, "wards"), spot(state, "hall")["ward"]) == (4, False)
    play(state, "move east", "roll 6", "use mine 2")
    assert (seen(state, "wards"), spot(state, "cave")["ward"]) == (3, True)


@pytest.mark.parametrize("way_back", [["move west"], ["fight", *TIE, "retreat west"]])
def test_the_shop_restocks_on_each_return(way_back):
    state = delve(cards=rule("arrive if at-entrance: restock"), at="hall")
    if "fight" in way_back:
        sit(state, "ogre", "hall").hero().came_from = 0
    play(state, *way_back)
    assert (in_shop(state), asked(state)) == ([], "draw-stock")


def test_a_monster_heals_when_left_alone_but_not_in_its_fight():
    state = sit(delve(cards=rule("turn: mend-waiting 1")), "ogre", "cave", hurt=2)
    assert spot(play(state, "end"), "cave")["monster"]["life"] == 2
    cornered = play(meet("eel", cards=rule("turn: mend-waiting 1")), *WIN, "end")
    assert foe(cornered) == 2


def test_peril_rises_every_fifth_round_and_a_late_round_is_told_apart():
    state = delve(cards=rule("turn if every 5: peril +1", "turn if round >= 10: glory +1"))
    figures = [seen(play(state, "end"), "peril", "glory") for _ in range(2, 12)]
    assert figures == [(1, 1)] * 3 + [(2, 1)] * 5 + [(3, 2), (3, 3)]


def test_a_natural_six_wounds_twice():
    state = meet("ogre", cards=rule("always if die >= 6: damage +1", "always if foe-die >= 6: harm +1"))
    assert rolls_where(state, lambda after: foe(after) == 1, "roll 1") == [6]
    assert [seen(play(state.copy(), f"roll {roll}", "roll 1"), "life") for roll in (5, 6)] == [5, 4]


def test_a_rule_is_switched_by_its_id():
    cards = rule("always: melee +3")
    assert [seen(delve(cards=cards, **given), "melee") for given in ({}, {"mine.on": "false"})] == [5, 2]
    assert seen(delve(cards=rule("always: melee +3", on=False)), "melee") == 2
    with pytest.raises(BadOption, match=r"Choose from: mine\.on"):
        small_game(cards, **{"mien.on": False})


def test_a_rule_in_force_is_in_the_rulebook_and_the_printout():
    for is_on in (True, False):
        game = small_game(rule("turn if every 5: peril +1"), **{"mine.on": is_on})
        book = rulebook(BOX.narrate(game, "en"), BOX.options(game.pack))
        text = "Mine. As your turn starts, if the round's number is a multiple of 5: +1 peril."
        assert (book["sections"][0]["paragraphs"] == [text]) == is_on
        assert ("is a multiple of 5" in printout(game, "en").html) == is_on


# Rolls.


def test_a_condition_knows_the_score_that_is_used():
    state = play(meet("ogre", **holding("always if using magic: damage +1")), *TIE)
    assert [foe(play(state.copy(), f"counter {score}", *WIN)) for score in ("melee", "magic")] == [2, 1]


def test_a_test_has_a_result_for_passing_and_one_for_failing():
    state = play(delve(**holding("use once: peril +1, test speed 7 then glory +2 else wound 1")), "use charm")
    assert rolls_where(state, lambda after: seen(after, "glory", "life", "peril") == (3, 6, 2)) == [4, 5, 6]
    assert rolls_where(state, lambda after: seen(after, "glory", "life", "peril") == (1, 5, 2)) == [1, 2, 3]


def test_a_test_can_save_a_dying_hero():
    state = play(meet("ogre", hurt=5, **holding("dying once: test die 5 then heal 2")), *LOSE)
    assert rolls_where(state, lambda after: after.outcome is None and seen(after, "life") == 2) == [5, 6]
    assert play(state, "roll 4").outcome.reason == "killed"


def test_a_failing_roll_may_be_rolled_again_or_kept():
    state = play(meet("ogre", **holding("miss pay 1 glory: reroll")), "roll 4", "roll 2")
    assert (state.actions(), seen(state, "life")) == (["use charm", "keep"], 6)
    assert seen(play(state.copy(), "keep"), "life", "glory") == (5, 1)
    play(state, "use charm")
    assert rolls_where(state, lambda after: foe(after) == 2 and seen(after, "glory") == 0) == [5, 6]
    assert asked(play(state, "roll 1")) == "choose-in-fight", "nothing is left to pay with"


def test_the_odds_of_a_reroll_are_marked_as_those_of_one_roll():
    state = play(meet("darts", **holding("miss once: reroll")), "roll 1")
    assert BOX.narrate(state.game, "en").offer(state, state.read("use charm"))["facts"]["is_one_roll"]


def test_a_bonus_given_after_the_roll_turns_it():
    state = play(meet("darts", **holding("miss once: speed +2")), "roll 1", "use charm")
    assert seen(state, "life", "glory") == (6, 3)


def test_a_prevented_wound_sets_nothing_off_and_the_rest_ends_with_the_turn():
    state = play(meet("ogre", **holding("fight: prevent 2", "hurt: glory +5")), *LOSE)
    assert seen(state, "life", "glory", "shield") == (6, 1, 1)
    assert seen(play(state, "retreat west", "end"), "shield") == 0


def test_nobody_is_asked_to_prevent_a_wound_where_a_failure_deals_none():
    state = delve("gate vault cave", at="vault", **holding("miss once: prevent 1"))
    assert asked(play(state.copy(), "move east", "roll 1")) == "choose-action"
    assert seen(play(state, "move west", "roll 1", "use charm"), "life") == 6


def test_a_choice_is_asked_only_when_both_sides_would_change_something():
    position = holding("use once: heal 2 or glory +3, peril +1")
    state = play(delve(hurt=3, **position), "use charm")
    assert [seen(play(state.copy(), side), "life", "glory", "peril") for side in state.actions()] == [
        (5, 1, 1),
        (3, 4, 2),
    ]
    assert seen(play(delve(**position), "use charm"), "glory") == 4


# Gear.


def test_charges_run_out_and_the_next_copy_is_full():
    state = delve(cards=charm("use: glory +1", charges=2, copies=2), gear=["charm", "charm"])
    assert seen(play(state, "use charm"), "charges", "treasures") == ({"charm": 1}, ["charm", "charm"])
    assert seen(play(state, "use charm"), "charges", "treasures") == ({"charm": 2}, ["charm"])


def test_a_rule_with_one_charge_works_once_a_game():
    state = play(delve(cards=rule("use: glory +1", charges=1)), "use mine", "end")
    assert (seen(state, "glory"), "use mine" in state.actions()) == (2, False)


def test_used_charges_go_with_a_traded_card():
    state = equip(delve(mode="coop", **holding("use: peril +1", charges=3)), 1, glory=5)
    assert seen(play(state, "use charm", "offer charm witch", "accept"), "charges", seat=1) == {"charm": 2}


def test_a_card_changes_how_much_is_carried():
    state = delve(**holding("always: treasure-slots +2, boon-slots -1"), glory=9, shop=["luck", "cup", "coin"])
    assert seen(state, "free_slots") == {"treasures": 3, "boons": 0}
    assert "buy luck" not in state.actions()


def test_one_card_of_a_category_is_carried():
    mail = {"price": 1, "category": "armour"}
    cards = rule("always if with armour: speed -1") | {"treasures": {"mail": mail, "plate": mail}}
    state = delve(cards=cards, glory=9, shop=["mail", "plate", "coin"])
    assert seen(state, "speed") == 3
    play(state, "buy mail", "draw cup")
    assert (seen(state, "speed"), "buy plate" in state.actions(), "buy coin" in state.actions()) == (2, False, True)


# Monsters and the map.

GROWING = "fight pay 3 peril: foe-melee +2, foe-magic +1, foe-speed -5, foe-life 2"


def test_a_monster_grows_by_spending_the_heros_peril_and_stays_grown():
    cards = {"monsters": {"imp": monster(2, melee=2, magic=2, speed=2, abilities=[GROWING])}}
    assert foe(meet("imp", cards=cards, peril=2)) == 2
    state = meet("imp", cards=cards, peril=4)
    grown = (4, 4, {"melee": 4, "magic": 3, "speed": 0}, 1)
    assert (foe(state), foe(state, "full_life"), foe(state, "scores"), seen(state, "peril")) == grown
    assert rolls_where(state, lambda after: foe(after) == 3, "roll 1") == [4, 5, 6]
    assert foe(play(state, *WIN, "retreat west", "move east"), "scores")["melee"] == 4


def test_a_drawn_attachment_goes_to_the_next_monster_and_is_discarded_with_it():
    cards = {"attachments": {"rage": {"to": "monster", "abilities": ["always: harm +1"]}}}
    state = play(meet("rage", cards=cards), "draw rat")
    assert (foe(state, "attached"), seen(play(state, *LOSE), "life")) == (["rage"], 4)
    play(state, "fight", *WIN)
    assert spot(state, "hall")["attached"] == []
    assert state.game.pack.by_id["rage"].index in state.peril_pile.discards


def test_a_card_lays_an_attachment_on_a_location_where_it_counts_until_it_is_taken_off():
    camp = {"attachments": {"camp-2": {"to": "location", "abilities": ["always: magic +2"]}}}
    state = play(delve(cards=camp | charm("use once: attach camp-2", "use once: detach"), gear=["charm"]), "use charm")
    assert (seen(state, "magic"), spot(state, "gate")["attached"]) == (3, ["camp-2"])
    assert "camp-2" not in drawable(play(state.copy(), "move east", "roll 1"))
    assert seen(play(state.copy(), "move east", "roll 6"), "magic") == 1
    assert seen(play(state, "use charm 2"), "magic") == 1


def test_terrain_counts_where_the_hero_stands():
    cards = rule("enter if in swamp: points -1") | {"locations": {"hall": passage(terrain="swamp")}}
    state = delve("lane gate hall", cards=cards)
    assert [seen(play(state.copy(), f"move {side}"), "points") for side in ("east", "west")] == [1, 2]


def test_a_portal_leads_to_its_place_once_that_is_on_the_map():
    assert seen(play(delve(**holding("use once: portal den")), "use charm"), "location") == "den"
    assert "use charm" not in delve("gate hall", **holding("use once: portal den")).actions()


def test_abilities_that_set_each_other_off_are_named_by_the_check_and_stopped_in_play():
    rooms = {
        name: passage(abilities=[f"arrive: portal {other}"]) for name, other in (("hall", "lane"), ("lane", "hall"))
    }
    state = delve("gate hall lane", cards={"locations": rooms})
    notes = [str(note.worded_by(BOX.package)) for note in BOX.pack_notes(state.game.pack_data, state.game.pack)]
    assert sum("without end, in a chain of: hall, lane" in note for note in notes) == 2
    assert "“hall” has been set off 20 times, and is stopped until the next turn." in told(state, "move east")


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("turn if die >= 6: heal 1", "known only during a roll"),
        ("always if using magic: melee +1", "known only during a roll"),
        ("fail: reroll", "Start the ability with miss"),
        ("miss: reroll", "without end"),
        ("miss once: strike 1", "while a roll waits"),
        ("dying: test die 4 then heal 1", "without end"),
        ("turn: test die 4", "stops too soon"),
        ("turn: portal dne", "den"),
        ("turn: portal", "needs a card's id"),
        ("turn: attach web", "no attachment"),
        ("gain: test die 4 then heal 1", "gain can't"),
    ],
)
def test_a_phrase_that_cannot_work_is_refused_with_the_reason(phrase, cause):
    with pytest.raises(BadPack, match=cause):
        BOX.parse_pack(pack_data(**charm(phrase)))


# Two boxes in one.

TWO = {"locations": {"port": {"kind": "entrance", "doors": OPEN}}, "monsters": {"wyrm": monster(4, melee=3, boss=True)}}


@pytest.mark.parametrize(("entrance", "boss", "other"), [("gate", "lich", "wyrm"), ("port", "wyrm", "lich")])
def test_the_entrance_and_the_boss_are_chosen_and_the_others_left_out(entrance, boss, other):
    home = {"quests": {"guide": {"kind": "escort", "rooms": ["cave", "gate"]}}}
    game = small_game(TWO | home, variant="boss", entrance=entrance, boss=boss)
    view = game.start().view(0)
    assert (view["map"][0]["id"], view["finale"][-1]["id"], game.pack.by_id["guide"].rooms[1]) == (entrance, boss, 0)
    assert game.pack.by_id[other].index not in game.peril_cards
    assert [place.id for place in game.pack.locations if place.kind == "entrance"] == [entrance]


def test_the_latest_entrance_and_boss_are_the_default():
    assert [small_game(TWO).options[name] for name in ("entrance", "boss")] == ["port", "wyrm"]


# A card on trial.


def begun(card, until):
    game = small_game(at_hand=card)
    state, bot, rng = game.start(), Steady(game), Rng(3)
    while not until(state):
        state.do(state.step.sample(state, rng) if state.step.chance() else bot.decide(state, rng))
    return state


def test_a_card_on_trial_comes_first():
    def is_playing(state):
        return asked(state) == "choose-action"

    assert "crown" in seen(begun("crown", is_playing), "treasures")
    assert seen(begun("monk", is_playing), "id") == "monk"
    assert all(
        "hunt" in (quests := open_quests(begun(card, is_playing))) and len(quests) == 3 for card in ("hunt", "troll")
    )
    met = begun("imp", lambda state: asked(state) == "roll-foe")
    assert (foe(met, "monster"), met.round) == ("imp", 1)
    with pytest.raises(BadOption, match="imp"):
        small_game(at_hand="impp")


# The bots know no card by name.


@pytest.mark.parametrize("make", [Steady, Best])
def test_a_bot_uses_the_new_parts_sensibly(make):
    def choice(state):
        return make(state.game).decide(state, Rng(1)).text()

    quest = {"under_way": ["hunt", "seek", "lift"], "shop": ["crown"], "shop_size": 1}
    for phrase in ("miss once: reroll", "miss pay 1 glory: prevent 1", "miss: melee +3, discard"):
        assert choice(play(meet("ogre", hurt=5, **holding(phrase), **quest), "roll 3", "roll 1")) == "use charm"
    assert choice(play(meet("ogre", **holding("miss pay 2 life: reroll"), **quest), *LOSE)) == "keep"
    either = holding("use once: heal 3 or glory +1")
    assert choice(play(delve(hurt=5, **either, **quest), "use charm")) == "choose 1"
    assert choice(delve("gate hall lane path cave den", **holding("use once: portal cave"), **quest)) == "use charm"
    assert choice(delve("den cave gate hall lane path", **holding("use once: portal path"), **quest)) != "use charm"
    assert choice(delve(**holding("use once: test die 6 then glory +1 else wound 2"), **quest)) != "use charm"
    assert choice(play(meet("ogre", **holding("use once: test die 2 then strike 2"), **quest), *TIE)) == "use charm"
    assert choice(play(meet("ogre", **holding("use once: foe-melee -2"), **quest), *TIE)) == "use charm"
    behind = warded(delve("lane gate cave den", cards=rule("use once: lift-ward"), at="lane", wards=0, **quest), "lane")
    assert choice(behind) == "use mine"
