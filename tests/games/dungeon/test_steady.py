"""What `steady` does in plain positions, and how the standard pack plays in its hands."""

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.core.rng import Rng
from lonetable.games.dungeon import BOX
from support.delves import LOSE, OPEN, delve, equip, meet, monster
from support.playing import play


def choice(state):
    return BOX.bot("steady", state.game).decide(state, Rng(1)).text()


def test_it_explores_while_a_quests_room_is_missing():
    state = delve("gate hall", at="hall", unbuilt=["lane", "cave"], under_way=["lift"])
    play(state, "draw lane", "place east upright")
    assert choice(state) == "explore"


def test_it_walks_to_a_quest_and_attempts_it():
    assert choice(delve(under_way=["lift"], glory=0)) == "move east"
    assert choice(delve(at="cave", under_way=["lift"], glory=0)) == "attempt lift"


def test_it_buys_what_helps_and_not_a_trinket():
    assert choice(delve(under_way=["lift"], glory=5, shop=["coin", "sword", "cup"])) == "buy sword"


def test_it_drinks_a_potion_only_when_none_of_it_is_wasted():
    assert choice(delve(at="hall", under_way=["lift"], gear=["potion"], hurt=3, glory=0)) == "use potion"
    assert choice(delve(at="hall", under_way=["lift"], gear=["potion"], hurt=1, glory=0)) == "move east"


def test_it_wards_a_junction_near_the_entrance():
    assert choice(play(meet("rat", under_way=["lift"]), "roll 1", "roll 6")) == "ward"


def test_it_fights_on_when_healthy_and_runs_when_it_can_heal():
    assert choice(play(meet("ogre", under_way=["lift"]), "roll 3", "roll 3")) == "counter magic"  # it has none
    assert choice(play(meet("ogre", under_way=["lift"], hurt=5, glory=4), "roll 3", "roll 3")) == "retreat west"


def test_it_does_not_run_where_running_kills():
    cards = {"monsters": {"ogre": monster(3, melee=2, abilities=["retreat: wound 1"])}}
    state = play(meet("ogre", cards=cards, under_way=["lift"], hurt=5, glory=4), "roll 3", "roll 3")
    assert (choice(state), choice(equip(state, 0, points=0))) == ("counter magic", "fight")


@pytest.mark.parametrize(("ties", "chosen"), [("none", "fight"), ("both", "retreat west")])
def test_it_runs_from_a_weaker_monster_if_ties_wound_too(ties, chosen):
    cards = {"monsters": {"ogre": monster(2, melee=1)}}
    state = play(meet("ogre", cards=cards, ties=ties, under_way=["lift"], glory=4), *LOSE)
    assert choice(equip(state, 0, life=2, points=0)) == chosen


@pytest.mark.parametrize(("variant", "chosen"), [("classic", "move east"), ("boss", "use gate")])
def test_it_asks_for_a_new_stock_only_with_a_free_slot_and_in_boss_a_consumable_takes_none(variant, chosen):
    cards = {"locations": {"gate": {"kind": "entrance", "doors": OPEN, "abilities": ["use once: restock"]}}}
    position = {"gear": ["potion", "potion", "luck"], "shop": ["coin", "cup", "crown"], "glory": 5}
    assert choice(delve(cards=cards, variant=variant, under_way=["lift"], **position)) == chosen


def test_it_heads_for_the_entrance_once_the_quests_are_done():
    state = play(delve(at="cave", under_way=["lift"], quests=1), "attempt lift", "roll 6")
    assert choice(state) == "move west"


def test_it_sells_a_potion_to_a_partner_who_needs_it():
    state = delve(at="hall", mode="coop", under_way=["lift"], gear=["potion"], glory=0)
    equip(state, 1, at="hall", hurt=4)
    assert choice(state) == "offer potion witch"
    assert choice(play(state, "offer potion witch")) == "accept"


def test_it_duels_a_wounded_rival_in_its_best_score():
    state = delve(at="hall", mode="versus", under_way=["lift"], glory=0)
    equip(state, 1, at="hall", hurt=4)
    assert choice(state) == "duel witch melee"


@pytest.mark.parametrize(("variant", "least", "most"), [("classic", 0.35, 0.55), ("boss", 0.20, 0.40)])
def test_the_standard_pack_is_hard_but_winnable(variant, least, most):
    game = lonetable.load("dungeon", variant=variant)
    tally = play_games(game, [BOX.bot("steady", game)], 1, 0, 200)
    assert least <= tally.wins[0] / tally.games <= most
