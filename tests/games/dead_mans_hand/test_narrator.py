import pytest

from lonetable.core.events import Event
from lonetable.games.dead_mans_hand import BOX
from lonetable.kit.options import Text
from lonetable.kit.rulebook import rulebook
from support.gunfights import facing, gunfight, refusal, shoot
from support.playing import play
from support.scenes import begun, gun_down, mustered, mustering, take_aim, until

DUDE = {"model": 1, "who": "dude", "gang": "outlaws"}


def texts(events, lang="en"):
    narrator = BOX.narrate(gunfight(), lang)
    return [narrator.event(event)["text"] for event in events]


def told(state, action, lang="en"):
    return texts(state.do_aloud(state.read(action)), lang)


def test_a_reply_is_asked_of_the_gang_that_may_make_it():
    state = play(facing(150, ready=[2]), "declare move move move", "move 1 to 450,990")
    assert BOX.narrate(state.game, "en").prompt(state, 0, 0)["text"].startswith("Lawmen")


def test_a_cards_target_is_named_before_it_may_be_cancelled():
    state = facing(150, hands=("8", "8"))
    events = state.do_aloud(state.read("play 8 2"))
    assert "cancel" in state.actions()
    assert BOX.narrate(state.game, "en").event(events[-1])["text"] == "It is played on dude 2."


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Dude 1 loses 3 actions that can't be done: shoot, shoot, shoot."),
        ("ru", "Боец 1 теряет 3 невыполнимых действия: выстрел, выстрел, выстрел."),
    ],
)
def test_a_whole_plan_that_lapses_is_told_once(lang, line):
    assert told(facing(400), "declare shoot shoot shoot", lang)[1:-1] == [line]


def test_actions_lost_on_either_side_of_one_that_is_done_are_told_in_their_places():
    lost = "Dude 1 loses an action that can't be done: shoot."
    log = told(facing(400, "dude 1*"), "declare shoot recover shoot")
    assert log[1:-1] == [lost, "Dude 1 removes 1 marker, with none left.", lost]


def test_each_draw_tells_how_many_cards_are_held():
    log = []
    until(mustered("jailbreak-1"), "TurnUp", log=log)
    draws = [event for event in log if event.kind == "drew" and event.seat == 1]
    assert texts(draws) == ["The Outlaws draw a card, and hold 1.", "The Outlaws draw a card, and hold 2."]


def test_a_sum_below_zero_has_a_true_minus():
    assert told(shoot(facing(150, "dude 3*")), "roll 2")[0] == "Dude 1 misses dude 2: 2 − 3 = −1 (−3 markers)."


def test_a_modifier_of_zero_is_left_out():
    state = play(facing(150, hands=("8", "")), "play 8 2")
    assert told(state, "roll 6")[0] == "Dude 2 is missed: 6."


def test_a_scene_opens_with_its_goal():
    assert texts([Event("scene", {"scene": "gunfight"})])[0].endswith("Shoot down or drive off all your enemies.")


@pytest.mark.parametrize(
    ("gap", "firing"),
    [(350, ["move move shoot", "move aim shoot", "move shoot shoot"]), (450, ["move move shoot"]), (550, [])],
)
def test_no_usual_plan_has_a_shot_that_must_fall_short(gap, firing):
    state = facing(gap)
    guide = BOX.narrate(state.game, "en").guide(state)
    assert guide["plans"] == [f"declare {plan}" for plan in ("move move move", *firing)]
    assert [enemy["too_far"] for enemy in guide["enemies"]] == [True]


def test_a_russian_prompt_names_a_card_in_words():
    state = play(facing(150, hands=("8", "8")), "play 8 2")
    assert BOX.narrate(state.game, "ru").prompt(state, 0, 0)["text"] == "Сбросить восьмёрку и побить их карту?"


def test_the_ending_names_the_gang_whose_nerve_broke():
    gang = "boss dude dude"
    state = play(until(gun_down(begun("feud-3", gang, gang), 2, 3), "RollBigNerve"), "roll 1")
    assert BOX.narrate(state.game, "en").outcome(state)["text"].startswith("The Lawmen lost half their models")
    assert BOX.narrate(state.game, "ru").outcome(state)["text"].startswith("Законники потеряли половину людей")


@pytest.mark.parametrize(("lang", "winner"), [("en", "Lawmen"), ("ru", "аконники")])
def test_a_scenes_ending_names_the_winner_and_is_told_once(lang, winner):
    state = take_aim(gun_down(begun("jailbreak-1"), 3), 4)
    events = until(play(state, "shoot 4"), "RollShot").do_aloud(state.read("roll 20"))
    narrator = BOX.narrate(state.game, lang)
    cause = narrator.words.say("outcome-wiped-out")
    [line] = [line for line in texts(events, lang) if cause in line]
    outcome = narrator.outcome(state)
    assert winner in line
    assert winner in outcome["title"]
    assert outcome["title"] in narrator.summary(state)
    assert outcome["text"].startswith(cause)


def test_a_roster_option_is_listed_with_an_example_that_it_takes():
    narrator = BOX.narrate(gunfight(), "en")
    [row] = rulebook(narrator, [Text("good_gang", None)], as_typed=True)["sections"][-1]["tables"][0]["rows"]
    example = row[3].split('"')[1]
    assert gunfight(good_gang=example).options["good_gang"] == example


def test_an_empty_gang_is_told_each_lack_once():
    error = refusal(mustering(scene="gunfight"), "gang")
    assert [each.facts.get("rank") for each in (error, *error.also)] == ["boss", "dude"]


def test_a_real_card_is_asked_for_with_where_it_goes():
    def prompt(state):
        return BOX.narrate(state.game, "en").prompt(state, state.step.seat, state.step.seat)["text"]

    state = until(mustered("jailbreak-1"), "DrawToHand")
    assert "into your hand" in prompt(state)
    assert "for Burke" in prompt(until(state, "DealCard"))
