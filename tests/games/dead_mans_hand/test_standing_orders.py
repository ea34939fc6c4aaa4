"""What the standing orders answer. In these positions the Outlaws' model 1 acts, and a person has the Lawmen."""

from collections import Counter
from random import Random

import pytest

from lonetable.app.pacing import standing, usual_answer
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.table.record import Record
from lonetable.table.table import Table, make_entry
from support.gunfights import MISS, facing, gunfight, new_turn, street

VOLLEY = ("declare shoot shoot shoot", "shoot 2")
JAM, HALT = "10", "j"
PASSED, ASKED = {"never": "pass", "worthwhile": "pass"}, {"never": "pass"}


def table_at(state, *actions, seats=("human", "steady"), dice="computer"):
    """Make these steps for both sides, and keep their events."""
    table = Table(Record(state.game, list(seats), dice, []), state)
    return go_on(table, *actions)


def go_on(table, *actions):
    for action in actions:
        state = table.state
        table.record.entries.append(make_entry(state, state.read(action), "person", state.step.seat))
    return table


def answers(table):
    return standing(table, table.state.step.seat)


def test_a_poor_quick_shot_is_not_asked_and_one_that_may_stop_a_volley_is():
    far = table_at(facing(290, ready=[2]), "declare move move move", "move 1 to 460,1000")
    assert "quick 2" in far.state.actions()
    assert answers(far) == PASSED
    near = street("gunhand 450,1000 3*", "citizen 450,950; dude:rifle 450,700", ready=[3])
    assert answers(table_at(near, *VOLLEY)) == ASKED


@pytest.mark.parametrize(("target", "expected"), [(0, ASKED), (2, PASSED)])
def test_a_card_is_not_asked_for_to_save_another_rival(target, expected):
    state = street("gunhand 450,1000", "dude 450,950", hands=("", JAM), factions="lawmen,outlaws,cowboys")
    state.model(2).seat = target
    table = table_at(state, *VOLLEY, seats=("human", "steady", "steady"))
    assert f"play {JAM}" in table.state.actions()
    assert answers(table) == expected


@pytest.mark.parametrize(("gap", "shooter", "expected"), [(290, "citizen", PASSED), (50, "gunhand", ASKED)])
def test_ducking_is_asked_only_under_dangerous_fire(gap, shooter, expected):
    table = table_at(facing(gap, shooter, "dude", ready=[2]), *VOLLEY)
    assert "duck 2" in table.state.actions()
    assert answers(table) == expected


def test_a_card_that_was_kept_is_asked_for_again_only_at_a_worse_attack():
    state = street("dude 450,1000; dude 400,1000; gunhand 500,900", "dude 450,850", ready=[2, 3], hands=("", JAM))
    table = table_at(state, "declare shoot shoot shoot", "shoot 4")
    assert answers(table) == ASKED
    assert answers(go_on(table, "pass", MISS, "shoot 4")) == PASSED
    assert answers(go_on(table, "pass", MISS, "skip", "declare shoot shoot shoot", "shoot 4")) == PASSED
    assert answers(go_on(table, "pass", MISS, "skip", "skip", "declare shoot shoot shoot", "shoot 4")) == ASKED


def test_a_card_against_a_move_is_asked_once_and_only_if_the_mover_means_harm():
    def moved(plan):
        return table_at(facing(400, hands=("", HALT)), f"declare {plan}", "move 1 to 450,910")

    assert answers(moved("move move move")) == PASSED
    table = moved("move move shoot")
    assert answers(table) == ASKED
    assert answers(go_on(table, "pass", "move 1 to 450,820")) == PASSED


def test_a_card_that_can_be_cancelled_is_asked():
    assert answers(table_at(facing(150, hands=("8", "8")), "play 8 2")) == ASKED


def test_initiative_is_settled_unless_the_cards_are_real():
    def turned_up(dice):
        return table_at(new_turn("dude 450,1000; dude 800,60", "dude 450,850", "lawmen outlaws"), "draw a", dice=dice)

    assert answers(turned_up("real")) == {"for-me": "give 1"}
    assert answers(turned_up("real-cards")) == {}


@pytest.mark.parametrize(("held", "expected"), [("a", {}), ("3", {"for-me": "pass"})])
def test_a_good_trade_from_the_hand_is_asked_and_never_made(held, expected):
    state = new_turn("gunhand 450,1000", "dude 450,900", hands=(held, ""))
    table = table_at(state, "draw k", "give 2", "draw 2", "give 1", seats=("steady", "human"))
    assert f"trade {held} 1" in state.actions()
    assert answers(table) == expected


def questions(seats, seed):
    """Play a gunfight as `steady` does, and yield the table at each person's question."""
    table = Table.open(gunfight(setup="quick", turn_limit=3), seats, seed=seed)
    bot = BOX.bot("steady", table.game)
    while (seat := table.awaited) is not None:
        yield table
        table.act(seat, bot.decide(table.state, Rng(seed)).text())


def test_between_people_no_order_depends_on_a_hand():
    met = Counter()
    for table in questions(["human", "human"], seed=3):
        seat, step, real = table.awaited, table.state.step.name(), table.state
        ordered = standing(table, seat)
        met[step] += bool(ordered)
        table.state = real.imagine(1 - seat, Random(table.steps))
        assert standing(table, seat) == ordered
        table.state = real
    assert met["give-card"] > 0
    assert [met.get(step) for step in ("reply", "may-cancel", "choose-preparation")] == [0, 0, 0]


def test_against_a_bot_most_replies_and_all_of_the_initiative_are_spared():
    asked, spared = Counter(), Counter()
    for table in questions(["human", "steady"], seed=4):
        (spared if usual_answer(table, standing(table, 0)) else asked)[table.state.step.name()] += 1
    assert 0 < 2 * asked["reply"] < spared["reply"]
    assert spared["give-card"] > 0 == asked["give-card"] + asked["choose-preparation"]
