import pytest

import lonetable
from lonetable import BadOption, IllegalAction
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from support.ambushes import ARMED, UNARMED, act, table_dealt
from support.playing import portrait

pytestmark = pytest.mark.usefixtures("toy")
AGAINST_A_BOT = ("human", "steady")


def choices(table, seat):
    return [action.text() for action in table.choices(seat)]


def makers(table, last):
    return [(entry.action.split()[0], entry.by) for entry in table.record.entries[-last:]]


def refusal(call, *arguments, **named):
    with pytest.raises(IllegalAction) as refused:
        call(*arguments, **named)
    return refused.value.cause


def test_the_table_deals_and_waits_for_the_first_person():
    table = Table.open(lonetable.load("ambush"))
    assert (table.steps, table.revision, table.awaited) == (5, 1, 0)
    assert (choices(table, 0), choices(table, 1)) == (["walk", "run"], [])


def test_bots_alone_play_to_the_end_and_a_seed_decides_the_game():
    def played(seed):
        table = Table.open(lonetable.load("ambush"), ["random", "steady"], "real-cards", seed)
        assert (table.state.outcome is not None, table.awaited) == (True, None)
        return export_record(table)

    assert played(10**30) == played(10**30) != played(2)


@pytest.mark.parametrize(
    ("seats", "dice", "named"),
    [(["human"], "real", "2 seats"), (["human", "hal"], "real", "human, steady, random"), (None, "loaded", "computer")],
)
def test_a_bad_seating_names_the_mend(seats, dice, named):
    with pytest.raises(BadOption, match=named):
        Table.open(lonetable.load("ambush"), seats, dice)


def test_nobody_acts_out_of_turn_and_a_refusal_changes_nothing():
    table = act(table_dealt(ARMED), "walk")
    before = export_record(table), table.revision
    assert refusal(table.act, 1, "move 1,0") == "not-your-turn"
    with pytest.raises(IllegalAction, match="Name a point within 2"):
        table.act(0, "move 9,9")
    assert (export_record(table), table.revision) == before


def test_an_action_and_all_that_follows_from_it_are_one_revision():
    table = act(table_dealt(UNARMED, AGAINST_A_BOT), "walk", "move 1,1")
    revision = table.revision
    table.act(0, "dig")
    assert (table.revision, table.awaited) == (revision + 1, 0)
    assert makers(table, 7) == [
        *[("dig", "person"), ("roll", "table")],
        *[("walk", "bot"), ("move", "bot"), ("pass", "table"), ("dig", "bot"), ("roll", "table")],
    ]


def test_a_lone_person_who_could_reply_is_asked():
    table = act(table_dealt(ARMED[:2] + UNARMED[2:], AGAINST_A_BOT), "walk", "move 1,1", "rest")
    assert choices(table, 0) == ["play snare", "pass"]


def test_between_people_an_empty_hand_is_asked_too():
    assert choices(act(table_dealt(UNARMED), "walk", "move 1,1"), 1) == ["pass"]


def test_a_script_is_always_asked():
    table = act(table_dealt(UNARMED, AGAINST_A_BOT, asks_always=True), "walk", "move 1,1", "rest")
    assert choices(table, 0) == ["pass"]


def test_with_real_dice_a_person_names_their_rolls_and_a_bot_rolls_its_own():
    table = act(table_dealt(UNARMED, AGAINST_A_BOT, "real"), "walk", "move 1,1", "dig")
    assert choices(table, 0) == [f"roll {roll}" for roll in range(1, 7)]
    assert refusal(table.act, 0, "roll 7") == "impossible-roll"
    table.act(0, "roll 4")
    assert (table.state.view(0)["gold"][0], makers(table, 1)) == (4, [("roll", "table")])


def test_with_real_dice_the_computer_still_deals():
    assert choices(Table.open(lonetable.load("ambush"), dice="real"), 0) == ["walk", "run"]


def test_with_real_cards_only_a_decks_owner_is_shown_it():
    table = act(Table.open(lonetable.load("ambush"), dice="real-cards"), *ARMED[:2])
    assert (choices(table, 0), len(choices(table, 1))) == ([], 4)


def test_with_real_cards_and_secrets_all_of_a_bots_cards_are_dealt_for_it():
    table = act(Table.open(lonetable.load("ambush"), AGAINST_A_BOT, "real-cards"), *ARMED[:2])
    assert (makers(table, 3), choices(table, 0)) == ([("draw", "table")] * 3, ["walk", "run"])


def test_with_real_cards_and_no_secrets_a_person_turns_a_bots_card():
    game = lonetable.load("dungeon", mode="coop", hero="diver")
    table = Table.open(game, AGAINST_A_BOT, "real-cards")
    assert (table.state.step.seat, table.awaited, len(choices(table, 0))) == (1, 0, 5)


def test_undo_is_free_until_someone_else_has_had_a_say_and_the_revision_still_grows():
    table = table_dealt(UNARMED)
    before, revision = portrait(table.state), table.revision
    table.act(0, "run")
    assert table.undo_kind(0) == "free"
    table.undo(0)
    assert (portrait(table.state), table.revision, table.record.take_backs) == (before, revision + 2, 0)


def test_there_is_nothing_to_undo_at_the_start():
    table = Table.open(lonetable.load("ambush"))
    assert (table.undo_kind(0), refusal(table.undo, 0, take_back=True)) == (None, "nothing-to-undo")


@pytest.mark.parametrize("cards", [ARMED, UNARMED], ids=["chosen", "forced"])
def test_between_people_any_pass_ends_undo(cards):
    table = act(table_dealt(cards), "walk", "move 1,1", "pass")
    assert (table.undo_kind(0), refusal(table.undo, 0)) == ("take-back", "needs-take-back")


def test_a_person_does_not_undo_a_card_that_they_have_shown():
    table = act(table_dealt(ARMED), "walk", "move 1,1", "play pitfall")
    assert refusal(table.undo, 1) == "needs-take-back"


def test_a_take_back_between_people_waits_for_consent_and_one_no_ends_it():
    table = act(table_dealt(ARMED), "walk", "move 1,1", "pass")
    steps = table.steps
    table.undo(0, take_back=True)
    table.answer(1, "take back 0", agrees=False)
    assert (table.steps, refusal(table.answer, 1, "take back 0", True)) == (steps, "not-proposed")
    table.undo(0, take_back=True)
    table.answer(1, "take back 0", agrees=True)
    assert (table.steps, table.awaited, table.record.take_backs) == (steps - 2, 0, 1)


def test_a_bots_pass_leaves_undo_free():
    table = act(table_dealt(UNARMED, AGAINST_A_BOT), "walk", "move 1,1")
    table.undo(0)
    assert (choices(table, 0), table.record.take_backs) == (["move 2,0", "move 0,2"], 0)


@pytest.mark.parametrize(
    ("cards", "actions"),
    [(ARMED, ["walk", "move 1,1"]), (UNARMED, ["walk", "move 1,1", "dig"]), (UNARMED, ["walk", "move 1,1", "rest"])],
    ids=["a reveal", "a roll", "a bot's decision"],
)
def test_against_a_bot_going_further_is_a_take_back_marked_in_the_record(cards, actions):
    table = act(table_dealt(cards, AGAINST_A_BOT), *actions[:-1])
    before = portrait(table.state)
    act(table, actions[-1])
    assert (table.undo_kind(0), refusal(table.undo, 0)) == ("take-back", "needs-take-back")
    table.undo(0, take_back=True)
    assert portrait(table.state) == before
    assert '"take_backs": 1' in export_record(table)


def test_a_mistyped_real_roll_is_taken_back_alone():
    table = act(Table.open(lonetable.load("dead-and-alive"), dice="real"), "move up", "roll 7", "roll 2")
    table.undo(0, take_back=True)
    assert [entry.action for entry in table.record.entries] == ["move up", "roll 7"]


def test_an_undo_never_leaves_the_table_waiting_for_nobody():
    table = act(Table.open(lonetable.load("dead-and-alive"), dice="real"), "move up", "roll 7", "roll 9")
    table.record.dice = "computer"
    table.undo(0, take_back=True)
    assert table.awaited == 0


def test_undo_skips_a_forced_step():
    table = Table.open(lonetable.load("dead-and-alive"), dice="real")
    act(table, "move up", "roll 7", "roll 7", "attack fists").undo(0, take_back=True)
    assert table.steps == 2


def test_having_seen_the_rolls_is_no_help_after_a_take_back():
    table, rolled = Table.open(lonetable.load("dead-and-alive"), seed=1), set()
    for _ in range(8):
        rolled.add(tuple(entry.action for entry in act(table, "move up").record.entries))
        table.undo(0, take_back=True)
    assert len(rolled) > 4


def test_the_past_is_stepped_through_both_ways():
    table = table_dealt(ARMED)
    portraits = {table.steps: portrait(table.state)}
    for action in ["walk", "move 1,1", "pass", "rest", "run", "move 2,2", "play snare", "walk"]:
        portraits[table.steps] = portrait(act(table, action).state)
    assert {steps: portrait(table.state_at(steps)) for steps in reversed(portraits)} == portraits
    assert {steps: portrait(state) for steps, state in table.states(5, 999)} == portraits
