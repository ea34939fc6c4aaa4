"""The gang table, the limits on a roster, and each gang's own rule."""

import pytest

from lonetable.common.errors import BadOption
from support.gunfights import (
    MISS,
    PACK,
    SEATS,
    against,
    asked,
    facing,
    gunfight,
    hand,
    idle,
    new_turn,
    parts,
    refusal,
    seen,
    shoot,
    street,
)
from support.playing import play

# Reputation, hits, nerve, shoot and brawl.
USUAL = {"boss": (6, 5, 2, 1, 1), "gunhand": (5, 4, 3, 2, 0), "dude": (2, 4, 4, 0, 0), "citizen": (1, 3, 6, -1, -1)}
UNUSUAL = {
    ("lawmen", "boss"): (6, 5, 2, 1, 0),
    ("cowboys", "citizen"): (1, 3, 6, 0, 0),
    ("desperados", "dude"): (2, 4, 3, 0, 0),
    ("desperados", "citizen"): (1, 3, 5, -1, -1),
}
LONG_GUNS = {
    "lawmen": "dude:repeater dude:rifle dude:shotgun citizen:shotgun",
    "cowboys": "boss:rifle boss:repeater gunhand:rifle gunhand:repeater dude:repeater dude:rifle dude:shotgun"
    " citizen:rifle",
    "outlaws": "boss:repeater dude:repeater dude:shotgun citizen:shotgun",
    "desperados": "dude:repeater dude:rifle dude:shotgun citizen:rifle",
}
every_gang = pytest.mark.parametrize("gang", PACK.gangs)


def mustering(gang):
    good, bad = sorted(against(gang).split(), key=SEATS.get)
    state = gunfight(good=good, bad=bad).start()
    while (asked(state), state.turn) != ("choose-gang", SEATS[gang]):
        state.apply((state.actions() or state.chances()[0])[0])
    return state


@every_gang
@pytest.mark.parametrize("rank", USUAL)
def test_each_rank_plays_by_its_row_of_the_table(gang, rank):
    rep, hits, nerve, skill, brawl = UNUSUAL.get((gang, rank), USUAL[rank])
    state = shoot(facing(150, rank, "dude", against(gang)))
    assert (*seen(state, 1, "rep", "hits"), parts(state).get("skill", 0)) == (rep, hits, skill)

    rival_first = " ".join(against(gang).split()[::-1])
    for roll, markers in ((nerve + 1, 1), (nerve, 2)):  # the new marker counts against the roll
        state = play(shoot(facing(150, "dude", rank, rival_first)), "roll 17", f"roll {roll}")
        assert seen(state, 2, "markers") == markers

    state = play(facing(50, rank, "dude", against(gang)), "declare move move move", "charge 1 at 2", "roll 6", "roll 4")
    assert seen(state, 2, "markers") == 2 + brawl


@every_gang
def test_each_rank_carries_only_its_own_guns(gang):
    state = mustering(gang)
    for rank in USUAL:
        for gun in ("rifle", "repeater", "shotgun"):
            word = f"{rank}:{gun}"
            roster = "gang " + "boss gunhand dude dude citizen citizen".replace(rank, word, 1)
            if word in LONG_GUNS[gang].split():
                assert state.read(roster).text() == roster
            else:
                assert refusal(state, roster).cause == "gang-weapon"


@pytest.mark.parametrize(
    ("roster", "words"),
    [
        ("boss gunhand dude dude dude dude dude citizen", "reputation is 22, and the limit is 21"),
        ("dude dude", "at least 1 of the rank of boss"),
        ("boss boss dude dude", "rank of boss is 1"),
        ("boss gunhand gunhand dude dude", "rank of gunhand is 1"),
        ("boss dude", "at least 2 of the rank of dude"),
        ("boss dude:rifle dude:rifle", "half the gang must carry pistols"),
        ("boss dude dude citizen:shotgun", "half the citizens"),
        ("boss dude dude citizen:shotgun citizen:shotgun citizen", "half the citizens"),
        ("boss dude dude sheriff", 'no "sheriff"'),
        ("dude " * 40, "40 models"),
    ],
)
def test_an_illegal_gang_is_told_the_limit_that_it_breaks(roster, words):
    assert words in str(refusal(mustering("lawmen"), f"gang {roster}"))


def test_a_gang_may_stand_right_at_its_limits():
    state = mustering("lawmen")
    state.read("gang boss gunhand dude dude dude dude dude")
    state.read("gang boss dude dude:rifle dude:rifle")


@pytest.mark.parametrize(
    ("gang", "citizens", "shotguns"), [("lawmen", 4, 2), ("cowboys", 2, 1), ("outlaws", 2, 2), ("desperados", 4, 1)]
)
def test_citizens_and_shotguns_are_limited_by_gang(gang, citizens, shotguns):
    state = mustering(gang)
    for word, most, cause in ((" citizen", citizens, "gang-rank-over"), (" dude:shotgun", shotguns, "gang-shotguns")):
        state.read("gang boss dude dude" + word * most)
        error = refusal(state, "gang boss dude dude" + word * (most + 1))
        assert (error.cause, error.facts["most"]) == (cause, most)


@every_gang
def test_a_gang_has_two_legends_of_its_own_and_may_bring_both_but_neither_twice(gang):
    state = mustering(gang)
    first, second, *_ = [each for each in PACK.legends.values() if each.gang == gang]
    stranger = next(each for each in PACK.legends.values() if each.gang != gang)
    assert refusal(state, f"gang boss dude dude {stranger.id}").cause == "gang-unknown-rank"
    rest = " dude dude" + " boss" * ("boss" not in (first.rank, second.rank))
    twice = refusal(state, f"gang {second.id} {second.id}{rest}")
    assert "gang-legend-twice" in [fault.cause for fault in (twice, *twice.also)]
    state.apply(f"gang {first.id} {second.id}{rest}")
    assert [model["rep"] for model in state.view(0)["models"] if model["legend"]] == [first.rep, second.rep]


def test_an_illegal_gang_given_as_an_option_names_the_option_and_the_limit():
    with pytest.raises(BadOption, match=r"bad_gang .* at least 2 of the rank of dude"):
        gunfight(bad_gang="boss dude")


@pytest.mark.parametrize(("boss", "markers"), [("600,900", 1), ("130,430", 2)], ids=["in sight", "indoors"])
def test_lawmen_have_one_more_nerve_in_sight_of_their_boss(boss, markers):
    state = street("dude 450,1000", f"dude 450,825; boss {boss}")
    assert seen(play(shoot(state), "roll 15", "roll 4"), 2, "markers") == markers


def test_lawmen_alone_remove_a_marker_of_their_choice_at_the_turns_end():
    state = idle(street("dude 450,1000 1*", "dude 450,300 2*; dude 500,300 1*; dude 550,300", alone=True))
    assert (state.turn, state.actions()) == (0, ["relieve 2", "relieve 3"])
    state.apply("relieve 2")
    assert ([seen(state, number, "markers") for number in (1, 2, 3)], state.round) == ([1, 1, 1], 2)


@pytest.mark.parametrize(("roll", "keeps"), [(4, True), (3, False)])
def test_an_outlaw_who_ducks_keeps_his_card_on_a_nerve_test_that_costs_no_marker(roll, keeps):
    state = shoot(facing(150, gangs="lawmen outlaws", ready=[2]))
    play(state, "duck 2", "move 2 to 500,825", f"roll {roll}")
    assert seen(state, 2, "ready", "markers") == (keeps, 0)


def test_outlaws_keep_a_card_only_once_a_turn():
    state = play(facing(150, gangs="lawmen outlaws", ready=[2]), "declare shoot shoot move", "shoot 2")
    play(state, "duck 2", "move 2 to 500,825", "roll 9", MISS, "shoot 2", "duck 2", "move 2 to 450,825")
    assert (asked(state), seen(state, 2, "ready")) == ("roll-shot", False)


def test_outlaws_swap_a_hand_card_with_an_initiative_card_once_a_game():
    state = new_turn("dude 450,300", "dude 450,1000", "lawmen outlaws", hands=("", "a 2"))
    play(state, "draw k", "give 1", "draw 3", "give 2", "trade a 2")
    assert (seen(state, 2, "card"), hand(state, 1), state.act.model) == ("a", ["2", "3"], 2)
    play(idle(idle(state)), "draw q", "give 1", "draw 4", "give 2")
    assert asked(state) == "choose-plan"


def test_one_cowboy_within_20_cm_of_the_boss_draws_a_second_card_and_keeps_either():
    state = new_turn("boss 450,1000; dude 675,1000; dude 224,1000", "dude 450,300", "cowboys outlaws")
    play(state, "draw k", "give 1", "draw 3", "give 4", "draw 5", "draw 6")
    assert state.actions() == ["pass", "redraw 1", "redraw 2"]
    assert play(state, "redraw 2", "draw a").actions() == ["keep a", "keep 5"]
    play(state, "keep a")
    assert (asked(state), state.act.model, state.view(0)["sides"][0]["discards"]) == ("choose-plan", 2, ["5"])


@pytest.mark.parametrize(("roll", "status"), [(3, "in"), (2, "out")])
def test_a_test_that_would_remove_a_cowboy_is_a_plain_three(roll, status):
    state = play(shoot(facing(150, "dude", "dude 2*", "outlaws cowboys")), "roll 15", f"roll {roll}")
    assert seen(state, 2, "status") == status


def test_cowboys_get_the_plain_test_once_a_turn():
    state = street("dude 450,1000", "dude 450,825 2*; dude 600,1000 2*", "outlaws cowboys")
    play(state, "declare shoot shoot move", "shoot 2", "roll 15", "roll 3", "shoot 3", "roll 16", "roll 6")
    assert (seen(state, 2, "status"), seen(state, 3, "status")) == ("in", "out")


def beside_a_brawl(gang):
    state = street("dude 450,1000; dude 476,825", "dude 450,825", against(gang))
    state.brawls = [(2, 3)]
    return play(state, "declare shoot move move")


@pytest.mark.parametrize(("card", "victim"), [("4", 2), ("q", 2), ("a", 2), ("5", 3), ("joker", 3)])
def test_desperados_fire_into_a_brawl_and_an_even_card_picks_the_friend(card, victim):
    state = play(beside_a_brawl("desperados"), "shoot 3", f"draw {card}", "roll 20")
    assert (seen(state, victim, "status"), seen(state, 5 - victim, "status"), state.brawls) == ("out", "in", [])


@pytest.mark.parametrize("gang", ["lawmen", "cowboys", "outlaws"])
def test_no_other_gang_fires_into_a_brawl(gang):
    assert asked(beside_a_brawl(gang)) == "choose-move"


def test_only_the_desperado_gunhand_has_a_spare_pistol():
    state = play(mustering("desperados"), "gang boss gunhand dude dude")
    spares = [(model["seat"], model["rank"]) for model in state.view(0)["models"] if model["spare"]]
    assert spares == [(1, "gunhand")]
