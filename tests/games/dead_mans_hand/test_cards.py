"""Every action card and legend of the standard pack, whatever its figures; cancelling; and faulty packs."""

import re
from importlib.resources import files

import pytest

import lonetable
from lonetable.common.errors import BadPack
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES, KNACKS, MOMENTS
from support.gunfights import (
    MISS,
    PACK,
    SEATS,
    against,
    asked,
    brawling,
    facing,
    hand,
    idle,
    parts,
    refusal,
    seen,
    shoot,
    street,
)
from support.playing import play

RUN = "declare move move move"
TESTED = set()


class Card:
    """One gang's card, with the arguments that put it in our hand or in theirs."""

    def __init__(self, gang, value, trick):
        self.name, self.amount, self.seat = CARD_NAMES[value], trick.amount, SEATS[gang]
        self.play = f"play {self.name}"
        self.ours = {"gangs": against(gang), "hands": (self.name, "")}
        self.theirs = {"gangs": " ".join(against(gang).split()[::-1]), "hands": ("", self.name)}


def cards(*effects):
    TESTED.update(effects)
    found = {
        trick.id: Card(gang, value, trick)
        for gang, tricks in PACK.tricks.items()
        for value, trick in tricks.items()
        if trick.effect in effects
    }
    return pytest.mark.parametrize("card", found.values(), ids=found)


def legends(knack):
    TESTED.add(knack)
    found = {legend.id: legend for legend in PACK.legends.values() if legend.knack == knack}
    return pytest.mark.parametrize("legend", found.values(), ids=found)


def as_target(legend):
    return " ".join(against(legend.gang).split()[::-1])


def test_every_effect_and_knack_has_its_story():
    assert {*MOMENTS, *KNACKS} == TESTED


def test_two_to_ten_and_the_joker_are_the_same_for_all_and_the_rest_are_a_gangs_own():
    ids = [{tricks[value].id for tricks in PACK.tricks.values()} for value in range(1, 15)]
    assert [len(each) for each in ids] == [1] * 10 + [4] * 4


@cards("extra-move")
def test_an_extra_move_comes_before_the_three_actions(card):
    state = play(facing(250, **card.ours), card.play, "move 1 to 450,900")
    assert (seen(state, 1, "spot"), asked(state)) == ([450, 900, 0], "choose-plan")


@cards("recover")
def test_a_recovery_removes_the_actors_markers(card):
    assert card.play not in facing(150, **card.ours).actions()
    assert seen(play(facing(150, "boss 4*", **card.ours), card.play), 1, "markers") == max(4 - card.amount, 0)


@cards("rally")
def test_a_rally_reaches_friends_within_20_cm(card):
    state = street("dude 450,1000 3*; dude 675,1000 3*; dude 224,1000 3*", "dude 450,900 3*", **card.ours)
    left = max(3 - card.amount, 0)
    assert [model.markers for model in play(state, card.play).models[:4]] == [left, left, 3, 3]


@cards("sharpen")
def test_a_sharpening_helps_each_shot_of_the_activation(card):
    state = play(facing(150, **card.ours), card.play, "declare shoot shoot move", "shoot 2", MISS, "shoot 2")
    assert sum(parts(state).values()) == card.amount - 1


@cards("pierce")
def test_a_piercing_shot_ignores_cover_too(card):
    state = shoot(play(street("dude 450,350", "dude 450,165", **card.ours), card.play))
    assert sum(parts(state).values()) == card.amount


@cards("wrestle")
def test_wrestling_adds_to_the_brawl(card):
    state = play(brawling(**card.ours), card.play, "declare brawl", "roll 1", f"roll {max(card.amount, 1)}")
    assert seen(state, 2, "markers") == min(card.amount, 1)


@cards("draw")
def test_a_draw_brings_more_cards(card):
    state = play(facing(150, **card.ours), card.play)
    while asked(state) == "draw-to-hand":
        state.apply(state.chances()[0][0])
    assert len(hand(state, card.seat)) == card.amount


@cards("townsman")
def test_a_townsman_shoots_at_any_enemy_outdoors(card):
    state = street("dude 450,1000", "boss 450,165; dude 200,500", **card.ours)
    assert f"{card.play} 3" not in state.actions()
    assert sum(parts(play(state, f"{card.play} 2")).values()) == card.amount
    assert seen(play(state.copy(), "roll 1"), 1, "gun") == "loaded"
    assert seen(play(state, f"roll {11 - card.amount}"), 2, "markers") == 1


@cards("scare")
def test_a_scare_marks_and_tests_an_enemy_within_30_cm(card):
    assert f"{card.play} 2" not in facing(301, **card.ours).actions()
    state = play(facing(300, "dude", "boss", **card.ours), f"{card.play} 2")
    assert (seen(state, 2, "markers"), asked(state)) == (card.amount, "roll-nerve")


@cards("dynamite")
def test_dynamite_strikes_all_within_5_cm_of_an_enemy_within_20(card):
    assert f"{card.play} 2" not in facing(201, **card.ours).actions()
    state = play(street("dude 450,1000; dude 525,775", "dude 450,775; dude 374,775", **card.ours), f"{card.play} 3")
    play(state, *[f"roll {11 - card.amount}"] * 2)
    assert ([model.markers for model in state.models[:4]], asked(state)) == ([0, 1, 1, 0], "choose-plan")


@cards("hurry")
def test_a_hurried_friend_goes_next(card):
    state = street("dude 450,1000; dude 500,1000", "dude 450,300", ready=[3, 2], **card.ours)
    assert idle(play(state, f"{card.play} 2")).act.model == 2


@cards("delay")
def test_a_delayed_enemy_goes_after_everyone_else(card):
    state = idle(play(facing(600, ready=[2], **card.ours), f"{card.play} 2"))
    assert (state.act.model, idle(state).act.model) == (4, 2)


@cards("trip")
def test_a_tripped_model_loses_that_move_alone(card):
    state = play(facing(150, **card.theirs), RUN, "move 1 to 450,950", card.play)
    assert (seen(state, 1, "spot", "moves"), asked(state), state.act.model) == (([450, 1000, 0], 0), "choose-move", 1)


@cards("halt")
def test_a_halted_model_loses_the_rest_too(card):
    state = play(facing(150, **card.theirs), RUN, "move 1 to 450,950", card.play)
    assert (seen(state, 1, "spot"), state.act.model) == ([450, 1000, 0], 4)


@cards("trip", "halt")
def test_a_stopped_charge_costs_its_target_nothing(card):
    state = play(facing(90, ready=[2], **card.theirs), RUN, "charge 1 at 2", card.play)
    assert state.brawls == []
    assert seen(state, 2, "ready") or state.act.model == 2


@cards("trip", "halt")
def test_one_who_is_stopped_while_breaking_off_is_still_in_the_brawl(card):
    state = play(brawling(**card.theirs), "declare move shoot shoot", "move 1 to 450,1080", "roll 9", card.play)
    assert (state.brawls, asked(state)) == ([(1, 2)], "roll-blow")


@cards("bite")
def test_a_bite_marks_the_mover_and_an_interruption_may_follow(card):
    state = play(facing(150, "boss", ready=[2], **card.theirs), RUN, "move 1 to 450,950", card.play)
    assert (seen(state, 1, "spot", "markers"), state.actions()) == (([450, 950, 0], card.amount), ["pass", "quick 2"])


@cards("spoil")
def test_a_spoiled_shot_loses_its_aim_and_the_next_is_as_usual(card):
    state = play(facing(150, **card.theirs), "declare aim shoot shoot", "shoot 2", card.play)
    assert sum(parts(state).values()) == -card.amount
    assert parts(play(state, MISS, "shoot 2")) == {"repeat": -1}


@cards("misfire")
def test_a_misfire_costs_the_shot_and_empties_the_gun(card):
    state = play(shoot(facing(150, **card.theirs)), card.play)
    assert (seen(state, 1, "gun"), asked(state)) == ("empty", "choose-move")


@cards("jam")
def test_a_jam_costs_the_shot_and_one_reload_does_not_clear_it(card):
    state = play(shoot(facing(150, **card.theirs)), card.play)
    assert (seen(state, 1, "gun"), seen(play(state, "skip"), 1, "gun")) == ("jammed", "empty")


@cards("trip")
def test_an_equal_card_cancels_for_good_and_each_side_then_draws_one(card):
    state = facing(150, hands=(f"{card.name} a", f"{card.name} k"), alone=True)
    play(state, RUN, "move 1 to 450,950", card.play, "cancel")
    assert (seen(state, 1, "spot"), asked(state)) == ([450, 950, 0], "choose-move")
    play(state, "skip", "skip", "draw q", "draw j")
    assert (hand(state, 0), hand(state, 1), state.round) == (["q", "k"], ["j", "a"], 2)


@cards("trip")
def test_no_other_card_cancels_and_one_card_answers_a_move(card):
    state = play(facing(150, hands=("a", f"{card.name} {card.name}")), RUN, "move 1 to 450,950", card.play)
    assert (state.turn, state.actions()) == (1, ["pass"])
    assert asked(play(state, "pass")) == "choose-move"


def test_a_side_that_used_no_card_draws_none():
    state = idle(facing(150, hands=("a", "k"), alone=True))
    assert (asked(state), hand(state, 0), hand(state, 1)) == ("turn-up", ["k"], ["a"])


@legends("quick-draw")
def test_a_quick_draw_gets_two_and_comes_first_at_any_range(legend):
    state = play(shoot(facing(150, "dude", legend.id, as_target(legend), ready=[2])), "quick 2")
    assert parts(state)["quick-draw"] == 2
    assert asked(play(state, "roll 20")) == "choose-plan"


@legends("marksman")
def test_a_marksman_ignores_long_range(legend):
    assert "long-range" not in parts(shoot(facing(legend.weapon.close + 1, legend.id, "dude", against(legend.gang))))


@legends("brawler")
def test_a_brawler_adds_three(legend):
    state = play(brawling(legend.id, "dude", against(legend.gang)), "declare brawl", "roll 4", "roll 5")
    assert seen(state, 2, "markers") == 2 + state.model(1).recruit.rank.brawl


@legends("fleet")
def test_the_fleet_move_15_cm(legend):
    state = play(facing(150, legend.id, "dude", against(legend.gang)), RUN)
    assert refusal(state, "move 1 to 450,1151").facts["over"] == 0.1


@legends("fanning")
def test_fanning_has_no_penalty_for_more_shots(legend):
    state = facing(150, legend.id, "dude", against(legend.gang))
    assert "repeat" not in parts(play(state, "declare shoot shoot move", "shoot 2", MISS, "shoot 2"))


@legends("lucky")
def test_the_lucky_never_run_dry(legend):
    assert seen(play(shoot(facing(150, legend.id, "dude", against(legend.gang))), "roll 1"), 1, "gun") == "loaded"


@legends("slippery")
def test_the_slippery_are_shot_at_with_minus_two(legend):
    assert parts(shoot(facing(150, "dude", legend.id, as_target(legend))))["slippery"] == -2


@legends("tough")
def test_markers_do_not_slow_the_tough(legend):
    assert "markers" not in parts(shoot(facing(150, f"{legend.id} 2*", "dude", against(legend.gang))))
    state = brawling(f"{legend.id} 2*", "dude", against(legend.gang))
    rank = state.model(1).recruit.rank
    assert seen(play(state.copy(), "declare brawl", "roll 6", "roll 5"), 2, "markers") == 1 + rank.brawl
    assert play(state, RUN, "move 1 to 450,1080", f"roll {rank.nerve}").brawls == []


@pytest.mark.parametrize(
    ("pattern", "typo", "words"),
    [
        (r'^effect = ".*"', 'effect = "fly"', r"cards\.[a-z-]+\.effect: .*fly.*extra-move"),
        (r'^value = "2"', 'value = "1"', r"cards\.[a-z-]+\.value: .*joker, 2"),
        (r'^value = "2"', 'value = "3"', r"cards\.[a-z-]+\.value: .* already has the value 3\. Give each"),
        (r'^value = "2"', 'value = "2"\ngang = "lawmen"', r"cards: cowboys has no card of value 2\. Add one"),
        (r"^amount = \d+", "amount = 99", r"cards\.[a-z-]+\.amount: .*9"),
        (r'^knack = ".*"', 'knack = "psychic"', r"legends\.[a-z-]+\.knack: .*psychic.*quick-draw"),
        (r'^rank = ".*"', 'rank = "mayor"', r"legends\.[a-z-]+\.rank: .*mayor.*boss"),
        (r"^lawmen = \[", 'lawmen = ["boss dude",', r"ready\.lawmen\[1\]: .* rank of dude\. Add one"),
    ],
)
def test_a_faulty_pack_names_the_file_the_card_the_field_and_the_mend(tmp_path, pattern, typo, words):
    text = (files(BOX.package) / "pack/pack.toml").read_text(encoding="utf-8")
    (tmp_path / "mine.toml").write_text(re.sub(pattern, typo, text, count=1, flags=re.MULTILINE), encoding="utf-8")
    with pytest.raises(BadPack, match=rf"mine\.toml: {words}"):
        lonetable.load("dead-mans-hand", pack=tmp_path / "mine.toml")
