import pytest

from support.crossings import ending, offered
from support.delves import LOSE, WIN, asked, delve, equip, meet, open_quests, seen, sit, spot
from support.playing import play

DUEL_WON, DUEL_LOST = ("duel witch melee", "roll 6", "roll 1"), ("duel witch melee", "roll 1", "roll 6")


def together(mode, **position):
    """The knight and the witch stand in the cave."""
    return equip(delve("gate cave den", mode=mode, at="cave", **position), 1, at="cave")


def both(state, field):
    return seen(state, field), seen(state, field, seat=1)


def test_turns_go_round_and_a_round_is_one_each():
    state = delve(mode="coop", players=3)
    assert [(play(state, "end").turn, state.view(0)["round"]) for _ in range(3)] == [(1, 1), (2, 1), (0, 2)]


def test_glory_peril_and_curses_are_each_heros_own_but_a_ward_protects_everyone():
    state = play(meet("limp", mode="coop"), "draw rat", *WIN, "ward", "end", "move east")
    assert (asked(state), both(state, "glory"), both(state, "peril")) == ("choose-action", (3, 1), (0, 1))
    assert (seen(state, "curses", seat=1), both(state, "wards")) == ([], (2, 3))


def test_another_heros_visit_does_not_count():
    assert asked(play(delve(mode="coop"), "move east", "roll 6", "end", "move east")) == "roll-peril"


def test_a_hero_fights_alone_but_wounds_on_the_monster_are_for_all():
    state = play(equip(meet("eel", mode="coop"), 1, at="cave"), *WIN, "fight", *WIN, "end", "move west", *WIN)
    assert (both(state, "glory"), both(state, "fighting")) == ((1, 3), (False, False))
    assert asked(play(state, "end")) == "choose-action"


def test_the_finisher_gains_the_level_and_any_one_hero_gets_the_party_out():
    state = play(together("coop", under_way=["tithe"], quests=1), "attempt tithe")
    assert (both(state, "level"), ending(state)) == ((2, 1), None)
    assert (ending(play(state, "move west")), state.outcome.winners) == ("escaped", (0, 1))


def test_in_boss_any_hero_of_the_party_may_take_on_the_finale():
    state = play(together("coop", variant="boss", under_way=["tithe"], quests=1), "attempt tithe", "move west")
    play(state, *WIN, "fight", *WIN, "fight", *WIN, *WIN, "fight", *WIN)
    assert (ending(state), state.outcome.winners) == ("boss-slain", (0, 1))


def test_the_receiver_of_a_treasure_agrees_and_pays_the_giver_its_price():
    state = play(equip(together("coop", gear=["sword"]), 1, glory=4), "offer sword witch")
    assert (state.turn, state.actions()) == (1, ["accept", "decline"])
    play(state, "accept")
    assert (both(state, "treasures"), both(state, "glory")) == (([], ["sword"]), (4, 1))
    assert (state.turn, seen(state, "points")) == (0, 3)


def test_a_hero_may_ask_for_a_treasure_and_a_refusal_stands_for_the_turn():
    state = play(equip(together("coop"), 1, gear=["coin"]), "ask coin witch", "decline")
    assert offered(state, "ask") == []
    assert both(play(state, "end", "end", "ask coin witch", "accept"), "glory") == (0, 2)


@pytest.mark.parametrize("witch", [{"glory": 2}, {"glory": 9, "gear": ["coin", "cup"]}, {"glory": 9, "at": "den"}])
def test_a_trade_needs_the_glory_a_free_slot_and_one_location(witch):
    assert offered(equip(together("coop", gear=["sword"]), 1, **witch), "offer") == []


@pytest.mark.parametrize(("mode", "offers"), [("coop", ["offer sword witch"]), ("versus", [])])
def test_boons_are_never_traded_and_rivals_trade_nothing(mode, offers):
    assert offered(equip(together(mode, gear=["sword", "luck"]), 1, glory=9), "offer") == offers


def test_a_dead_heros_treasures_and_escort_stay_on_the_spot():
    cards = {"quests": {"guide": {"kind": "escort", "rooms": ["cave", "gate"]}}}
    state = together("coop", cards=cards, gear=["sword", "luck"], hurt=5, under_way=["guide"])
    play(state, "attempt guide", "move east", "roll 1", "draw darts", "roll 1")
    assert (state.turn, spot(state, "den")["treasures"], open_quests(state)["guide"]["sites"]) == (
        1,
        ["sword"],
        ["den"],
    )
    play(state, "move east", "roll 6", "take sword", "attempt guide", "end")
    assert (state.turn, seen(state, "treasures", seat=1), open_quests(state)["guide"]["escort"]["leader"]) == (
        1,
        ["sword"],
        1,
    )


def test_the_party_loses_when_every_hero_is_dead():
    state = sit(equip(delve(mode="coop", hurt=5), 1, hurt=5), "ogre", "hall")
    assert ending(play(state, "move east", *LOSE)) is None
    assert (ending(play(state, "move east", *LOSE)), state.outcome.winners) == ("killed", ())


def test_a_rival_attempts_their_own_quests_and_the_common_one():
    state = together("versus", under_way=[("hunt", 0), ("lift", 1), "tithe"])
    assert offered(state, "attempt") == ["attempt hunt", "attempt tithe"]


def test_only_the_common_quest_is_replaced():
    state = together("versus", under_way=[("lift", 0), "tithe"])
    assert asked(play(state.copy(), "attempt lift", "roll 6")) == "choose-action"
    assert open_quests(play(state, "attempt tithe", "draw hunt"))["hunt"]["owner"] is None


def test_the_first_to_finish_three_and_get_out_wins():
    state = play(equip(together("versus", under_way=[("tithe", 0)]), 0, quests=2), "attempt tithe", "move west")
    assert ending(state) is None
    assert (ending(play(state, "end", "move west")), state.outcome.winners) == ("escaped", (0,))


def test_a_duel_costs_a_point_and_comes_once_a_turn():
    state = together("versus")
    assert offered(state, "duel") == ["duel witch magic", "duel witch melee", "duel witch speed"]
    assert (seen(play(state, *DUEL_WON), "points"), offered(state, "duel")) == (2, [])


@pytest.mark.parametrize(
    ("roll", "ties", "lives"), [(3, "none", (6, 5)), (4, "none", (6, 6)), (5, "none", (5, 6)), (4, "both", (5, 5))]
)
def test_the_winner_of_one_opposed_roll_in_the_chosen_score_wounds(roll, ties, lives):
    assert both(play(together("versus", ties=ties), "duel witch melee", "roll 3", f"roll {roll}"), "life") == lives


def test_there_is_no_duel_on_the_entrance_from_afar_or_in_a_party():
    for state in (delve(mode="versus"), delve(mode="versus", at="hall"), together("coop")):
        assert offered(state, "duel") == []


def test_the_winner_may_take_an_escort_instead_and_its_quest_goes_along():
    state = play(together("versus", under_way=[("guide", 0)]), "attempt guide", *DUEL_LOST)
    assert (state.turn, state.actions()) == (1, ["wound", "seize guide"])
    assert both(play(state.copy(), "wound"), "life") == (5, 6)
    guide = open_quests(play(state, "seize guide"))["guide"]
    assert (guide["owner"], guide["escort"]["leader"], both(state, "life")) == (1, 1, (6, 6))


def test_a_lone_survivor_must_still_finish_three_quests_and_get_out():
    state = play(equip(together("versus", under_way=["tithe"]), 1, hurt=5), *DUEL_WON)
    assert (state.outcome, play(state.copy(), "end").turn) == (None, 0)
    state = play(equip(state, 0, quests=2), "attempt tithe", "draw hunt", "move west")
    assert (ending(state), state.outcome.winners) == ("escaped", (0,))


def test_by_a_house_rule_the_last_rival_alive_wins():
    state = play(equip(together("versus", last_alive=True), 1, hurt=5), *DUEL_WON)
    assert (ending(state), state.outcome.winners) == ("last-alive", (0,))


def test_a_rival_who_is_swept_away_leaves_no_mark_on_the_challengers_turn():
    cards = {"boons": {"grace": {"price": 1, "abilities": ["dying: heal 1, warp-room"]}}}
    state = play(equip(together("versus", cards=cards), 1, hurt=5, gear=["grace"]), *DUEL_WON, "warp den")
    assert asked(play(state, "move east")) == "roll-peril"


def test_a_dead_rivals_own_quests_are_discarded():
    state = equip(together("versus", players=3, under_way=[("lift", 0), ("hunt", 1), "tithe"]), 1, hurt=5)
    assert sorted(open_quests(play(state, *DUEL_WON))) == ["lift", "tithe"]


def test_the_common_quest_counts_towards_the_three_while_an_own_one_is_left():
    state = equip(together("versus", under_way=[("lift", 0), "tithe"]), 0, quests=2)
    assert ending(play(state, "attempt tithe", "draw hunt", "end", "move west")) == "escaped"
