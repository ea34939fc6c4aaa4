"""What each game's corrections do."""

import pytest

from lonetable import IllegalAction
from support import crossings, delves, gunfights
from support.playing import play, portrait


def cause(state, text):
    before = portrait(state)
    with pytest.raises(IllegalAction) as refusal:
        state.apply(text)
    assert portrait(state) == before
    return refusal.value.cause


def test_lives_and_the_bag_are_corrected_even_before_a_roll():
    state = play(crossings.street(bag=["axe", "ammo"], companions=[5, 2], bag_holds=2), "move up")
    assert cause(state, "adjust add bat") == "adjust-bag-full"
    play(state, "adjust lives -3", "ADJUST  remove axe", "adjust add bat", "adjust companion 1 0", "adjust companion 4")
    assert crossings.seen(state, "lives", "items", "companions") == (7, ["ammo", "bat"], [(4, None)])
    assert state.chances()[0] == ("roll 2", 1)
    assert crossings.ending(play(state, "adjust lives 0")) == "killed"
    assert cause(state, "adjust lives 1") == "game-over"


def test_zombies_added_in_mid_round_wait_for_the_next_and_none_end_the_fight():
    state = play(crossings.fight(1, bag=["axe"]), "attack axe", "adjust zombies 3")
    assert cause(state, "adjust remove axe") == "adjust-in-use"
    assert cause(state, "adjust position 1,1") == "adjust-between-buildings"
    assert crossings.seen(play(state, "roll 6"), "zombies", "lives") == (2, 10)
    assert crossings.seen(play(state, "adjust zombies 0"), "fight", "kills") == (None, 1)
    assert "move up" in state.actions()


def test_a_hero_put_on_a_square_crosses_it_and_is_never_walled_in():
    state = crossings.walk(crossings.street(), "up", "left", "down")
    assert cause(state, "adjust position 11,11") == "adjust-walled-in"
    assert crossings.seen(play(state, "adjust position 0, 2"), "position") == [0, 2]
    assert "move right" not in play(state, "adjust position 0,1").actions()


def test_a_card_taken_from_the_shop_is_replaced_and_one_discarded_can_come_back():
    state = play(delves.delve(shop=["sword", "coin"], shop_size=2), "adjust add sword")
    assert (delves.seen(state, "treasures", "melee", "glory"), delves.asked(state)) == ((["sword"], 3, 1), "draw-stock")
    assert cause(state, "adjust remove sword") == "adjust-at-ease"
    play(state, "draw cup")
    assert cause(state, "adjust add sword") == "adjust-choice"
    assert delves.seen(play(state, "adjust remove sword", "adjust add knight sword"), "treasures") == ["sword"]


def test_a_monster_at_no_life_is_slain_and_a_hero_put_elsewhere_leaves_it_behind():
    state = delves.meet("ogre")
    assert cause(state, "adjust monster 0") == "adjust-figure"
    play(state, "roll 3", "roll 3", "adjust monster ogre 1")
    slain = play(state.copy(), "adjust monster 0")
    assert (delves.seen(slain, "glory", "fighting"), delves.asked(slain)) == ((3, False), "choose-action")
    play(state, "adjust location den")
    assert delves.seen(state, "location", "fighting") == ("den", False)
    assert delves.spot(state, "hall")["monster"] == {"id": "ogre", "life": 1}


def test_with_several_heroes_a_correction_says_whose():
    state = delves.delve(mode="coop")
    assert cause(state, "adjust glory 4") == "adjust-whose"
    assert delves.seen(play(state, "adjust glory witch +4", "adjust level witch 2"), "glory", "level", seat=1) == (5, 2)


def test_a_curse_is_laid_timed_and_lifted():
    state = play(delves.delve(), "adjust curse limp")
    assert delves.seen(state, "curses", "speed") == ([{"id": "limp", "turns": 2}], 2)
    assert cause(state, "adjust curse limp") == "adjust-no-choice"
    assert delves.seen(play(state.copy(), "adjust turns knight:limp 1", "end"), "curses") == []
    assert delves.seen(play(state, "adjust lift limp"), "curses", "speed") == ([], 3)
    assert [state.card(card).id for card in state.peril_pile.discards] == ["limp"]


def test_a_ward_set_by_hand_spares_the_peril_roll_until_it_is_taken_off():
    state = play(delves.delve(), "adjust ward hall")
    assert cause(state, "adjust ward gate") == "adjust-choice"
    assert (delves.asked(play(state.copy(), "move east")), delves.seen(state, "wards")) == ("choose-action", 3)
    assert delves.asked(play(state, "adjust unward hall", "move east")) == "roll-peril"


def test_a_card_in_the_shop_changes_places_with_one_in_the_deck():
    state = play(delves.delve(shop=["sword", "coin"], shop_size=2), "adjust shop sword cup")
    assert (delves.in_shop(state), delves.asked(state)) == (["coin", "cup"], "choose-action")
    assert {"sword", "cup"} & set(delves.drawable(play(state, "buy coin"))) == {"sword"}


def test_a_quest_is_replaced_in_mid_fight_and_keeps_its_owner():
    state = delves.delve("gate cave", mode="versus", under_way=[("hunt", 0)])
    play(state, "move east", "roll 6", "attempt hunt", *delves.TIE, "adjust quest hunt lift")
    assert {name: quest["owner"] for name, quest in delves.open_quests(state).items()} == {"lift": 0}
    assert (delves.seen(state, "fighting"), delves.asked(state), state.foes) == (False, "choose-action", {})
    assert list(delves.open_quests(play(state, "adjust quest hunt"))) == ["hunt"]


def test_a_quest_s_progress_is_set_and_taken_back():
    state = play(delves.delve(under_way=["guide", "seek"]), "adjust escort knight", "adjust halfway den")
    assert [quest["sites"] for quest in delves.open_quests(state).values()] == [["den"], ["cave"]]
    play(state, "adjust escort none", "adjust halfway none")
    assert [quest["sites"] for quest in delves.open_quests(state).values()] == [["cave"], ["cave", "den"]]


def test_a_quest_counted_as_done_brings_no_reward_but_opens_the_way_out():
    state = play(delves.delve(at="hall", under_way=["hunt"], quests=1), "adjust done hunt")
    assert delves.seen(state, "level", "glory", "homeward") == (1, 1, True)
    assert play(state, "move west").outcome.reason == "escaped"


def test_a_model_is_marked_jammed_taken_off_and_brought_back():
    state = play(gunfights.facing(200), "adjust markers 1 2", "adjust gun 1 jammed")
    assert "declare reload reload shoot" in state.actions()
    assert "declare shoot move reload" not in state.actions()
    assert gunfights.seen(play(state, "adjust status 2 out"), 2, "status") == "out"
    play(state, "adjust position 1 450,775")
    assert cause(state, "adjust status 2 in") == "spot-taken"
    play(state, "adjust position 2 450,749", "adjust status 2 in")
    assert (state.view(0)["brawls"], state.actions()[0]) == ([[1, 2]], "declare brawl")


def test_moves_are_listed_afresh_from_where_a_model_is_put():
    state = play(gunfights.facing(200), "declare move move move")
    before = state.actions()
    play(state, "adjust position 1 450,300")
    assert not {move for move in before if move.startswith("move")} & set(state.actions())
    assert state.view(0)["activation"]["plan"] == ["move", "move"]


def test_no_model_is_corrected_under_a_shot_and_one_left_with_no_target_loses_it():
    state = play(gunfights.facing(200), "declare shoot move reload")
    assert cause(play(state.copy(), "shoot 2"), "adjust status 2 out") == "adjust-no-lull"
    assert gunfights.asked(play(state, "adjust gun 1 empty")) == "choose-move"
