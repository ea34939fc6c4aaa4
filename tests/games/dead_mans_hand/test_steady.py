"""What `steady` does in plain positions, and for each scene's goal."""

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.pieces import EMPTY, OUT
from lonetable.games.dead_mans_hand.rules.things import ACE
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.gunfights import facing, street
from support.playing import play
from support.scenes import BAD, GOOD, begun, ending, models, mustered, quiet_step, until


def decided(state):
    return BOX.bot("steady", state.game).decide(state, Rng(1))


def choice(state):
    return decided(state).text()


def test_it_closes_in_when_out_of_range():
    state = facing(650)
    assert choice(state) == "declare move move move"
    assert decided(play(state, choice(state))).path.end.y < 920


def test_a_rifle_aims():
    assert "aim" in choice(facing(450, "dude:rifle"))


def test_it_reloads_an_empty_gun_before_shooting():
    state = facing(150)
    state.model(1).gun = EMPTY
    plan = choice(state).split()
    assert plan.index("reload") < plan.index("shoot")


def test_it_recovers_when_it_has_no_shot():
    assert "recover" in choice(facing(650, "dude 3*"))


def test_fire_gathers_on_the_wounded():
    state = street("dude 450,1000", "dude 380,880; dude 520,880 3*")
    assert choice(play(state, "declare shoot shoot shoot")) == "shoot 3"


def test_it_takes_cover_after_its_shot():
    state = street("dude:rifle 335,505", "boss:repeater 450,900")
    play(state, "declare aim shoot move", "shoot 2", "roll 2")
    assert sight(state.town, state.model(2).spot, decided(state).path.end) != CLEAR


def test_a_charged_model_fires_since_it_loses_its_activation_anyway():
    state = facing(80, "boss", "dude:shotgun", ready=[2])
    assert choice(play(state, "declare move move move", "charge 1 at 2")) == "quick 2"


def test_it_jams_the_gun_that_threatens_its_boss():
    state = facing(50, "gunhand", "boss", hands=("", "10"))
    assert choice(play(state, "declare shoot shoot shoot", "shoot 2")) == "play 10"


def test_it_plays_a_card_to_sharpen_a_good_shot():
    assert choice(facing(150, hands=("6", ""))) == "play 6"


@pytest.mark.parametrize(("hole", "shown", "call"), [("10", "9", "stand"), ("10", "2", "hit")])
def test_in_the_duel_it_draws_only_on_a_low_total(hole, shown, call):
    state = until(mustered("feud-1"), "DrawHole")
    assert choice(play(state, f"draw {hole}", "draw 5", f"draw {shown}", "draw 6")) == call


def test_it_calls_the_reserve_with_a_gang_card():
    state = until(begun("stranger-3"), "MayCall")
    state.sides[GOOD].hand = [ACE]
    assert choice(state) == "call a"


@pytest.mark.parametrize("town", ["dry-gulch", "mercy-crossing", "tin-cup"])
def test_it_frees_the_prisoner_and_runs_when_the_guards_are_thinned(town):
    state = begun("jailbreak-3", town=town)
    for model in state.models[1:7] + state.models[8:12]:
        model.status = OUT
    state.model(1).spot = Spot(20, 20 if state.road else 1180)
    while ending(state) is None:
        is_bots = state.turn == BAD and state.act.model > 7
        is_shot = is_bots and choice(state).startswith(("shoot", "play", "charge"))
        state.apply(choice(state) if is_bots and not is_shot else quiet_step(state))
    assert ending(state) == (BAD, "escaped")


def test_a_guard_goes_after_a_freed_prisoner():
    state = begun("jailbreak-3")
    prisoner = state.model(models(state, role="prisoner")[0]["number"])
    prisoner.is_apart, prisoner.spot = False, Spot(450, 60 if state.road == 0 else 1140)
    until(state, "ChooseMove", seat=GOOD)
    assert decided(state).path.end.distance(prisoner.spot) < state.actor().spot.distance(prisoner.spot)


@pytest.mark.parametrize("seat", [GOOD, BAD])
def test_it_beats_random_play_from_either_seat(seat):
    game = lonetable.load("dead-mans-hand", setup="quick")
    bots = [BOX.bot("steady" if each == seat else "random", game) for each in (GOOD, BAD)]
    assert play_games(game, bots, 1, 0, 4).wins[seat] == 4


def test_the_outnumbered_fire_and_fall_back_until_help_comes():
    state = until(begun("stranger-3"), "ChoosePlan", seat=GOOD)
    state.sides[GOOD].hand = []
    assert choice(state) in ("declare shoot shoot move", "declare aim shoot move")
