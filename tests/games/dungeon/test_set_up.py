import pytest

import lonetable
from lonetable import CHANCE, BadOption
from support.crossings import ending
from support.delves import HEROES, asked, delve, drawable, in_shop, open_quests, seen, small_game, spot
from support.playing import play

PASSAGES = ("draw hall", "draw lane", "draw path", "draw road")
QUESTS = ("draw hunt", "draw guide", "draw seek")
STOCK = ("draw sword", "draw coin", "draw luck")


def dealt(**options):
    """Up to the first decision."""
    state = small_game(**options).start()
    while state.turn == CHANCE:
        state.apply(state.chances()[0][0])
    return state


def ids(state, pile):
    return {state.card(card).id for card in pile.deck.cards()}


def test_the_entrance_gets_a_passage_on_each_side():
    state = play(small_game().start(), *PASSAGES)
    assert {place["id"]: (place["x"], place["y"]) for place in state.view(0)["map"]} == {
        "gate": (0, 0),
        "hall": (0, -1),
        "lane": (1, 0),
        "path": (0, 1),
        "road": (-1, 0),
    }


def test_only_a_passage_that_can_be_joined_is_drawn():
    state = small_game().start()
    assert drawable(state) == ["hall", "lane", "path", "road", "stair"]
    assert drawable(play(state, "draw hall")) == ["lane", "path", "road"]  # the stair has no door east or west


def test_a_pack_with_no_passages_starts_from_the_entrance_alone():
    state = dealt(cards={"locations": dict.fromkeys(("hall", "lane", "path", "road", "stair"))})
    assert [place["id"] for place in state.view(0)["map"]] == ["gate"]


def test_a_hero_starts_on_the_entrance_with_one_glory_one_peril_and_three_wards():
    assert seen(dealt(), "location", "life", "level", "glory", "peril", "wards") == ("gate", 6, 1, 1, 1, 3)


def test_in_classic_the_first_card_is_chosen_from_the_shop_which_refills():
    state = play(small_game().start(), *PASSAGES, *QUESTS, *STOCK)
    assert state.actions() == ["pick sword", "pick coin", "pick luck"]
    play(state, "pick sword", "draw cup")
    assert (seen(state, "treasures", "glory"), in_shop(state)) == ((["sword"], 1), ["coin", "cup", "luck"])
    assert (list(open_quests(state)), state.view(0)["quests_hidden"]) == (["hunt", "guide", "seek"], 0)


def test_in_boss_the_first_card_is_random_and_one_quest_is_hidden():
    state = play(small_game(variant="boss").start(), *PASSAGES, *QUESTS[:2], *STOCK)
    assert drawable(state) == ["crown", "cup", "grace"]
    assert seen(play(state, "draw crown"), "treasures", "glory") == (["crown"], 1)
    assert (len(open_quests(state)), state.view(0)["quests_hidden"]) == (2, 1)


def test_in_classic_consumables_are_for_sale_and_the_boss_is_in_the_peril_deck():
    state = small_game().start()
    assert "potion" in ids(state, state.glory_pile) - ids(state, state.peril_pile)
    assert {"lich", "ogre"} <= ids(state, state.peril_pile)


def test_in_boss_consumables_are_perils_and_the_boss_and_the_costliest_other_monster_are_set_aside():
    state = small_game(variant="boss").start()
    assert "potion" in ids(state, state.peril_pile) - ids(state, state.glory_pile)
    assert not {"lich", "ogre"} & ids(state, state.peril_pile)
    assert [foe["id"] for foe in state.view(0)["finale"]] == ["ogre", "lich"]


def test_the_defaults_are_classic_and_solo_and_two_for_a_party():
    game = lonetable.load("dungeon")
    assert (game.options["variant"], game.options["mode"], game.seats) == ("classic", "solo", 1)
    assert [lonetable.load("dungeon", mode=mode).seats for mode in ("coop", "versus")] == [2, 2]


def test_a_random_hero_is_one_that_nobody_chose():
    assert drawable(small_game(mode="coop", hero="random,witch").start()) == ["knight", "monk", "thief"]


def test_the_first_player_is_drawn_by_lot_and_picks_first():
    state = play(small_game(mode="coop", players=3).start(), *PASSAGES)
    assert state.chances() == [(f"draw {hero}", 1) for hero in HEROES[:3]]
    play(state, "draw witch", *QUESTS, "draw lift", *STOCK)
    for seat, card, refill in [(1, "sword", "cup"), (2, "coin", "crown"), (0, "luck", "grace")]:
        assert state.turn == seat
        play(state, f"pick {card}", f"draw {refill}")
    assert (state.view(0)["seat"], asked(state)) == (1, "choose-action")


@pytest.mark.parametrize(("players", "quests"), [(2, 3), (3, 4), (4, 5)])
@pytest.mark.parametrize(("variant", "hidden"), [("classic", 0), ("boss", 1)])
def test_a_party_shares_its_quests(players, quests, variant, hidden):
    view = dealt(mode="coop", players=players, variant=variant).view(0)
    assert [quest["owner"] for quest in view["quests"]] == [None] * (quests - hidden)
    assert (view["quests_needed"], view["quests_hidden"]) == (quests, hidden)


def test_rivals_have_two_quests_each_and_one_in_common():
    view = dealt(mode="versus", players=3).view(0)
    assert [quest["owner"] for quest in view["quests"]] == [None, 0, 0, 1, 1, 2, 2]
    assert view["quests_needed"] == 3


def test_life_wards_shop_size_and_quests_are_options():
    state = dealt(life=9, wards=1, shop_size=5, quests=2)
    assert seen(state, "life", "full_life", "wards") == (9, 9, 1)
    assert (len(in_shop(state)), len(open_quests(state))) == (5, 2)


def test_a_single_quest_is_not_hidden():
    assert len(open_quests(dealt(variant="boss", quests=1))) == 1


def test_a_turn_gives_as_many_points_as_speed():
    state = play(delve(), "move east", "roll 6")
    assert seen(state, "points") == 2
    assert seen(play(state, "end"), "points") == 3


def test_with_no_points_nothing_that_costs_one_is_offered():
    state = play(delve(), "move east", "roll 6", "move west", "move east")
    assert state.actions() == ["end"]


def test_a_new_turn_forgets_every_visit_but_the_present_one():
    state = play(delve(), "move east", "roll 6", "move east", "roll 6", "end")
    assert [name for name in ("gate", "hall", "cave") if spot(state, name)["visited"]] == ["cave"]


@pytest.mark.parametrize(("mode", "turns"), [("solo", 2), ("coop", 4), ("versus", 4)])
def test_nobody_wins_at_the_turn_limit(mode, turns):
    state = play(delve(mode=mode, turn_limit=2), *["end"] * (turns - 1))
    assert ending(state) is None
    assert (ending(play(state, "end")), state.outcome.winners) == ("turn-limit", ())
    assert (state.game.has_rivals, lonetable.load("dungeon").options["turn_limit"]) == (mode == "versus", 100)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({"variant": "boss", "mode": "versus"}, "Choose mode=solo or mode=coop, or variant=classic."),
        ({"players": 3}, "Choose mode=coop or mode=versus, or players=1."),
        ({"players": 2, "variant": "boss"}, "Choose mode=coop, or players=1."),
        ({"players": 1, "mode": "versus"}, "Set players to 2, 3 or 4, or choose mode=solo."),
        ({"players": 5, "mode": "coop"}, "from 1 to 4"),
        ({"mode": "duel"}, "Choose from: solo, coop, versus."),
        ({"hero": "knight,witch"}, "Name one for each seat at most."),
        ({"hero": "witch,witch", "mode": "coop"}, "Choose different heroes."),
        ({"mode": "versus", "players": 4, "quests": 4}, "deal 13 quests, and the pack has 9"),
        ({"variant": "boss", "cards": {"monsters": {"lich": None}}}, "needs a monster with boss = true"),
        ({"mode": "coop", "hero": "knight", "cards": {"heroes": dict.fromkeys(HEROES[1:])}}, "or add heroes"),
    ],
)
def test_options_that_do_not_fit_say_which_ones_do(options, fix):
    with pytest.raises(BadOption) as refusal:
        small_game(**options)
    refusal.value.worded_by("lonetable.games.dungeon")
    assert fix in str(refusal.value)
    assert refusal.value.words("ru") != str(refusal.value)
