"""The `best` bot: what it does in plain positions, and what every adviser must keep to."""

from functools import cache
from itertools import pairwise

import pytest

import lonetable
from lonetable import CHANCE
from lonetable.bots.bot import RandomBot
from lonetable.bots.thinker import Budget
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.bots.best.bot import PLANNING_STEPS, Best
from lonetable.games.dead_mans_hand.bots.best.duelling import HandChances
from lonetable.games.dead_mans_hand.bots.best.planner import WASTE
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.moving import Move
from lonetable.games.dead_mans_hand.rules.pieces import EMPTY, OUT
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.gunfights import facing, new_turn, street
from support.playing import play
from support.scenes import BAD, GOOD, activation_of, begun, mustered, prisoner_of

SMALL = {"good_gang": "boss dude dude:rifle", "bad_gang": "boss dude dude:shotgun"}
GAMES = {
    "gunfight": SMALL,
    "feud": {"story": "feud", "turn_limit": 2, **SMALL},
    "jailbreak": {"story": "jailbreak", "turn_limit": 2, "good": "cowboys", "bad": "desperados"},
    "stranger": {"story": "stranger", "turn_limit": 2, "setup": "quick"},
}


def choice(state):
    bot = Best(state.game)
    bot.steps = PLANNING_STEPS
    return bot.decide(state, Rng(1)).text()


def weighed(state, also=None, steps=60):
    return Best(state.game).weigh(state, Rng(1), Budget(steps), also)


def figures(state):
    return [(each.action.text(), each.chance, each.margin, each.gap_margin) for each in weighed(state)]


def played(state, bots, seed=1):
    """Each state before a step, with the step."""
    rng = Rng(seed)
    while state.outcome is None:
        action = state.step.sample(state, rng) if state.turn == CHANCE else bots[state.turn].decide(state, rng)
        yield state.copy(), action
        state.do(action)


@cache
def sample(name):
    """A game of `steady` against `random`, thinned to one step of each kind for each scene and seat."""
    game, kinds = lonetable.load("dead-mans-hand", **GAMES[name]), {}
    for state, action in played(game.start(), [Steady(game), RandomBot(game)]):
        kinds.setdefault((state.scene.id, state.step.name(), state.step.seat), []).append((state, action))
    return [pairs[len(pairs) // 2] for pairs in kinds.values()]


def decisions(name):
    return [(state, action) for state, action in sample(name) if state.turn != CHANCE]


def test_it_closes_in_when_out_of_range():
    state = facing(650)
    assert choice(state) == "declare move move move"
    assert state.read(choice(play(state, "declare move move move"))).path.end.y < 920


def test_a_shotgun_steps_in_to_point_blank():
    state = facing(190, "dude:shotgun", "gunhand")
    assert choice(state).startswith("declare move shoot")
    state.apply(choice(play(state, choice(state))))
    assert state.model(1).spot.is_within(state.model(2).spot, 100)


def test_it_reloads_an_empty_gun_before_shooting():
    state = facing(150)
    state.model(1).gun = EMPTY
    plan = choice(state).split()
    assert plan.index("reload") < plan.index("shoot")


def test_it_shoots_the_one_who_has_yet_to_act():
    for ready in (2, 3):
        state = street("dude 450,1000", "dude 380,880; dude 520,880", ready=[ready])
        assert choice(play(state, "declare shoot shoot shoot")) == f"shoot {ready}"


def test_it_spoils_a_deadly_volley_but_keeps_the_card_against_a_hopeless_shot():
    deadly, hopeless = facing(50, "gunhand", hands=("", "7")), facing(290, "citizen 2*", "boss", hands=("", "7"))
    hopeless.sides[GOOD].has_played = True  # a turn's first card is replaced, and so costs next to nothing
    assert choice(play(deadly, "declare shoot shoot shoot", "shoot 2")) == "play 7"
    assert choice(play(hopeless, "declare shoot move move", "shoot 2")) == "pass"


def test_the_prisoner_takes_the_open_road():
    state = begun("jailbreak-3")
    prisoner = prisoner_of(state)
    prisoner.is_apart, prisoner.spot = False, Spot(450, 60 if state.road == 0 else 1140)
    activation_of(state, prisoner.number)
    bot = Best(state.game)
    bot.steps = PLANNING_STEPS
    steps = played(state, [Steady(state.game), bot])
    assert len(list(steps)) < 12
    assert (state.outcome.winners, state.outcome.reason) == ((BAD,), "escaped")


@pytest.mark.parametrize(("cards", "call"), [("10 5 k 9", "stand"), ("10 5 2 10", "hit")])
def test_in_the_duel_it_stands_on_20_and_draws_to_12(cards, call):
    assert choice(play(mustered("feud-1"), *[f"draw {card}" for card in cards.split()])) == call


@pytest.mark.parametrize("name", GAMES)
def test_it_does_not_peek(name):
    secrets = 0
    for state, _ in decisions(name):
        alike, seat = state.copy(), state.turn
        alike.redeal(seat, Rng(2))
        assert alike.view(seat) == state.view(seat)
        secrets += alike.view(1 - seat) != state.view(1 - seat)
        assert figures(alike) == figures(state)
    assert secrets > 5


@pytest.mark.parametrize("name", GAMES)
def test_any_step_has_an_estimate_and_the_two_sides_share_the_chances(name):
    for state, _ in sample(name):
        good, bad = (Best(state.game).estimate(state, seat) for seat in (GOOD, BAD))
        assert min(good, bad) >= 0
        assert 0.6 < good + bad < 1.1


@pytest.mark.parametrize("name", GAMES)
def test_whatever_was_played_is_weighed_and_every_choice_is_legal_and_has_a_reason(name):
    narrators = [BOX.narrate(sample(name)[0][0].game, lang) for lang in ("en", "ru")]
    for state, action in decisions(name):
        choices = weighed(state, state.read(action.text()))
        texts, chances = [each.action.text() for each in choices], [each.chance for each in choices]
        assert texts.count(action.text()) == 1
        assert state.scene.is_duel or chances == pytest.approx(sorted(chances, reverse=True), abs=1e-12)
        for text in {*texts[:2], action.text()}:
            assert state.read(text).text() == text
            english, russian = (narrator.reason(state, state.read(text), None) for narrator in narrators)
            assert (english[-1], russian[-1], "{" in english + russian) == (".", ".", False)


def test_a_free_form_blunder_is_weighed_and_costs_more_than_its_margin():
    state = play(facing(290, "boss 3*", "dude:shotgun", ready=[2]), "declare recover recover move")
    blunder = state.read("move 1 to 451,903")
    best, *others = weighed(state, blunder, steps=1500)
    [made] = [each for each in others if each.action is blunder]
    assert best.chance - made.chance > made.gap_margin > 0


def test_the_estimate_follows_the_losses():
    state, chances = begun("gunfight"), []
    for model in state.active(BAD)[:4]:
        chances.append(Best(state.game).estimate(state, GOOD))
        model.status = OUT
    assert 0.3 < chances[0] < chances[1] < chances[2] < chances[3] > 0.8


def test_a_seed_repeats_whatever_the_bot_has_played_before():
    game = lonetable.load("dead-mans-hand", scene="jailbreak-1", setup="quick")
    bots = [Best(game), Best(game)]
    bots[0].steps = bots[1].steps = PLANNING_STEPS
    first, other, again = ([step.text() for _, step in played(game.start(), bots, seed)] for seed in (1, 2, 1))
    assert first == again != other


@pytest.mark.parametrize("seed", [1, 2])
def test_a_lost_game_is_fought_out_and_no_move_undoes_the_last(seed):
    state = new_turn("citizen 450,60", "boss 450,1100; gunhand 400,1100", turn_limit=200)
    bot = Best(state.game)
    bot.steps = 200
    steps = [(before, action) for before, action in played(state, [bot, bot], seed) if before.turn != CHANCE]
    assert state.round < 12
    own = [(before, action) for before, action in steps if before.step.name() != "reply"]
    runs = [(one, two) for (_, one), (_, two) in pairwise(own) if type(one) is type(two) is Move]
    assert runs
    assert all(one.path.spots[0].distance(two.path.end) > 15 for one, two in runs)


def test_each_call_in_a_duel_shows_its_own_chance_to_win():
    state = play(mustered("feud-1"), *[f"draw {card}" for card in ("10", "5", "6", "10")])
    own = HandChances(state, state.turn, 0.0)
    shown = {each.action.text(): each.chance for each in weighed(state)}
    assert shown == pytest.approx({call: own.after(state.read(call)) for call in ("hit", "stand")})


def test_a_plan_that_the_bot_would_not_try_is_not_held_below_its_own():
    state = facing(150, "dude:rifle", "gunhand", ready=[2])
    odd, bot = state.read("declare shoot move move"), Best(state.game)
    usual, with_odd = (bot.ranked(state, Rng(1), Budget(60), also) for also in (None, odd))
    assert odd not in dict(usual)
    assert dict(with_odd)[odd] > usual[0][1] - WASTE


def gang_for(**options):
    game = lonetable.load("dead-mans-hand", **options)
    state = next(each for each, _ in played(game.start(), [Steady(game)] * 2) if each.step.name() == "choose-gang")
    return state.read(weighed(state)[0].action.text()).roster


def test_it_brings_many_long_guns_to_a_street_and_pistols_to_an_ambush():
    street_gang, ambush_gang = (
        [each.weapon.id for each in gang_for(scene=name)] for name in ("gunfight", "stranger-2")
    )
    assert (len(street_gang) > 8, street_gang.count("repeater") > 3) == (True, True)
    assert set(ambush_gang) == {"pistol"}


def test_with_miniatures_it_takes_a_ready_gang():
    assert len(gang_for(miniatures=True)) == 7


@pytest.mark.parametrize("points", [10, 14, 42])
@pytest.mark.parametrize("factions", ["cowboys,outlaws", "desperados,lawmen"])
def test_its_gang_is_legal_and_leaves_few_points_unspent(factions, points):
    assert points - 2 <= sum(each.rep for each in gang_for(factions=factions, points=points)) <= points


def test_its_chances_allow_for_the_rival():
    state, chances = begun("gunfight"), []
    for rival in ("best", "steady", "novice", "random"):
        bot = Best(state.game)
        bot.players = ["human", rival]
        chances.append(bot.estimate(state, GOOD))
    assert chances == sorted(chances)
    assert chances[0] + 0.1 < chances[1]


def test_trials_change_its_figures_and_see_no_hidden_card():
    state = facing(150, hands=("", "7"), ready=[2], alone=True)
    alike = state.copy()
    alike.redeal(BAD, Rng(2))
    planned, searched, imagined = (
        [(each.action.text(), each.chance) for each in weighed(position, steps=steps)]
        for position, steps in ((state, 1500), (state, 2500), (alike, 2500))
    )
    assert alike.sides[GOOD].hand != state.sides[GOOD].hand
    assert planned != searched == imagined


def test_a_clock_that_has_run_out_still_leaves_a_sound_choice():
    state = facing(650)
    assert Best(state.game).weigh(state, Rng(1), Budget(10**6, 1e-9))[0].action.text().startswith("declare move")


@pytest.mark.parametrize("name", GAMES)
def test_steady_needs_no_imagined_copy_since_it_reads_no_rivals_card(name):
    for state, _ in decisions(name):
        alike, steady = state.copy(), Steady(state.game)
        alike.redeal(state.turn, Rng(2))
        assert steady.decide(alike, Rng(1)).text() == steady.decide(state, Rng(1)).text()
