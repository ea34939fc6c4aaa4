from lonetable.games.dead_mans_hand import BOX
from support.gunfights import facing
from support.playing import play


def test_a_reply_is_asked_of_the_gang_that_may_make_it():
    state = play(facing(150, ready=[2]), "declare move move move", "move 1 to 450,990")
    assert BOX.narrate(state.game, "en").prompt(state, 0, 0)["text"].startswith("Lawmen")


def test_a_cards_target_is_named_before_it_may_be_cancelled():
    state = facing(150, hands=("8", "8"))
    events = state.do_aloud(state.read("play 8 2"))
    assert "cancel" in state.actions()
    assert BOX.narrate(state.game, "en").event(events[-1])["text"] == "It is played on dude 2."
