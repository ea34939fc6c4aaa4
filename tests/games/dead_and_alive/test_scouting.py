"""Our own two rules: scouting and fleeing."""

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive import BOX
from lonetable.kit.rulebook import rulebook
from support.playing import play

HOUSE, GROCERY = "roll 7", "roll 3"


def start(**options):
    return lonetable.load("dead-and-alive", **{"character": "police", "size": 4, **options}).start()


def scouted(state):
    return {tuple(each["position"]): each["building"] for each in state.view(0)["scouted"]}


def test_neighbours_are_rolled_on_arrival_once_each_and_entering_rolls_only_what_is_inside():
    state = play(start(scouting="near"), HOUSE, GROCERY)
    assert scouted(state) == {(2, 3): "house", (3, 2): "grocery"}
    play(state, "move up", "roll 3")
    assert (state.view(0)["route"][-1]["building"], "bat" in state.view(0)["items"]) == ("house", True)
    play(state, GROCERY, HOUSE, "move left", "roll 5", HOUSE, HOUSE)
    assert (len(scouted(state)), scouted(state)[3, 2], "move down" in state.actions()) == (6, "grocery", True)


@pytest.mark.parametrize(
    ("options", "rolls"),
    [
        ({"scouting": "all"}, 15),
        ({"scouting": "all", "safe_exit": True}, 14),
        ({"scouting": "near", "character": "skater"}, 3),
    ],
)
def test_all_that_can_be_seen_is_rolled_before_the_first_move(options, rolls):
    state = play(start(**options), *[HOUSE] * rolls)
    assert (len(scouted(state)), "move up" in state.actions()) == (rolls, True)


def test_a_move_says_what_the_building_tends_to_hold():
    state = play(start(scouting="near"), HOUSE, GROCERY)
    offer = BOX.narrate(state.game, "en").offer(state, state.read("move up"))
    assert offer["label"] == "Go north: house"
    assert "56% of the time" in offer["hint"]
    assert "A weapon 14%, healing 22%, supplies 6%, a survivor 3%" in offer["hint"]


def test_fleeing_costs_the_thing_and_no_life_and_ends_the_fight():
    state = play(start(flee=True), "move up", HOUSE, "roll 2")
    assert [each for each in state.actions() if each.startswith("flee")] == ["flee pistol", "flee ammo"]
    view = play(state, "flee ammo").view(0)
    assert (view["lives"], view["items"], view["zombies"], view["kills"]) == (10, ["pistol"], 0, 0)
    assert "move up" in state.actions()


def test_nobody_flees_from_the_last_building_or_without_the_rule():
    state = start(flee=True)
    for way in ("up", "up", "up", "left", "left"):
        play(state, f"move {way}", HOUSE, "roll 5", "use fruit")
    for fight in (play(state, "move left", HOUSE, "roll 2"), play(start(), "move up", HOUSE, "roll 2")):
        assert [each.split()[0] for each in fight.actions()] == ["attack", "shoot", "attack"]


@pytest.mark.parametrize("name", ["steady", "best"])
def test_a_bot_takes_the_safer_building_and_flees_from_a_crowd(name):
    state = play(start(scouting="near", flee=True, size=5, lives=4, kill_on=5), "roll 5", "roll 4")
    bot = BOX.bot(name, state.game)
    assert bot.decide(state, Rng(1)).text() == "move left"
    assert bot.decide(play(state, "move up", "roll 3"), Rng(1)).text() == "flee ammo"


def test_the_rules_are_in_the_rulebook_only_while_they_are_played():
    def sections(**options):
        return {each["id"] for each in rulebook(BOX.narrate(start(**options).game, "ru"), [])["sections"]}

    assert sections(scouting="all", flee=True) - sections() == {"scouting", "fleeing"}


def test_steady_wins_scout_more_often_for_each_of_the_two_rules():
    def wins(**changes):
        game = lonetable.load("dead-and-alive", **BOX.preset("scout") | changes)
        return play_games(game, [BOX.bot("steady", game)], 1, 0, 400).wins[0]

    assert wins() > max(wins(scouting="off"), wins(flee=False)) + 20
