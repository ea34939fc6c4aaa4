"""Orders by pointing: each is carried out by the rules, and what happens is compared with what it promised."""

from collections import Counter
from random import Random

import pytest

from lonetable import CHANCE
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.notation import read_point
from lonetable.games.dead_mans_hand.rules.scenes.objectives import exit_for
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.gunfights import asked, brawling, facing, gunfight, street
from support.playing import play
from support.scenes import activation_of, cell_of, mustered, prisoner_of, quiet_step, until

QUIET = {"reply": "pass", "may-cancel": "pass"}


def plan(state, place=None, piece=None, like=None):
    return BOX.narrate(state.game, "en").plan(state, place, piece, like and state.read(like))


def deeds(order):
    return " ".join(step["deed"] for step in order["steps"])


def proposed(state, place=None, piece=None):
    return [deeds(order) for order in plan(state, place, piece)["orders"]]


def next_step(state, order):
    step = order["steps"][order["declared"] - len(state.act.plan) - 1]
    assert state.actor().spot.data() == step["from"]
    return step["action"]


def carry_out(state, order):
    """Nobody replies, every shot misses and every test is passed."""
    state, number = state.copy(), state.act.model
    events = state.do_aloud(state.read(order["action"]))
    while state.act.model == number and state.turn is not None:
        if state.turn == CHANCE:
            action = {"roll-shot": "roll 2"}.get(asked(state), state.chances()[-1][0])
        else:
            action = QUIET.get(asked(state)) or next_step(state, order)
        events += state.do_aloud(state.read(action))
        if events and events[-1].kind == "activated":
            break
    return state, events


def fates(state, order):
    """Every throw of the dice, to the end of the activation: the chance of each count of markers, or of "out"."""
    target, ends = order["target"], Counter()
    waiting = [(play(state.copy(), order["action"]), 1.0)]
    while waiting:
        merged = {}
        for state, chance in waiting:
            if state.act.model != 1 or not state.model(target).is_in():
                ends[state.model(target).markers if state.model(target).is_in() else "out"] += chance
                continue
            ways = (
                state.chances() if state.turn == CHANCE else [(QUIET.get(asked(state)) or next_step(state, order), 1)]
            )
            for action, weight in ways:
                after = play(state.copy(), action)
                key = asked(after), str(after.save())
                merged[key] = after, merged.get(key, (None, 0))[1] + chance * weight / sum(each for _, each in ways)
        waiting = list(merged.values())
    return ends


@pytest.mark.parametrize("options", [{}, {"scene": "jailbreak-3"}, {"scene": "stranger-1"}])
def test_every_order_in_a_whole_game_works_as_it_says(options):
    game, random, seen = gunfight(setup="quick", turn_limit=2, **options), Random(1), Counter()
    state, bot = game.start(), Steady(game)
    while state.turn is not None:
        if state.turn == CHANCE:
            state.apply(random.choices(*zip(*state.chances(), strict=True))[0])
            continue
        if asked(state) == "choose-plan" and random.random() < 0.5:
            model = state.actor()
            place = model.spot.x + random.randint(-220, 220), model.spot.y + random.randint(-220, 220)
            enemy = random.choice(state.active(1 - model.seat)).number
            for wish in ((place, None), (None, enemy), (place, enemy)):
                for order in plan(state, *wish)["orders"]:
                    after, events = carry_out(state, order)
                    kinds, shots = [event.kind for event in events], [each for each in events if each.kind == "shot"]
                    seen.update(deeds(order).split())
                    if not any(event.facts["result"] != "miss" for event in shots):
                        assert "action-lost" not in kinds
                        assert [order["parts"]][: len(shots)] == [event.facts["parts"] for event in shots[:1]]
                        assert after.model(model.number).spot.data() == (order["stops"] or [model.spot.data()])[-1]
        state.do(bot.choose(state, Rng(1)))
    assert seen["move"] > 5
    assert seen["shoot"] > 5


@pytest.mark.parametrize(
    ("state", "place"),
    [
        (facing(90), None),
        (facing(250, "dude 1*", "dude 2*", "outlaws cowboys"), (450, 930)),
        (facing(150, "dude:repeater", "citizen"), (400, 1040)),
        (facing(60, "dude:shotgun", "boss"), None),
    ],
)
def test_the_odds_are_those_of_every_throw_of_the_dice(state, place):
    firing = [order for order in plan(state, place, 2)["orders"] if order["odds"] and not order["brawl"]]
    assert firing
    for order in firing:
        ends = fates(state, order)
        assert order["odds"]["out"] == pytest.approx(100 * ends["out"], abs=0.5001)
        assert order["odds"]["hit"] == pytest.approx(100 - 100 * ends[state.model(2).markers], abs=0.5001)


@pytest.mark.parametrize(
    ("ours", "gap", "best"),
    [
        ("dude:rifle", 400, "aim aim shoot"),
        ("dude:repeater", 300, "aim shoot shoot"),
        ("dude:shotgun", 150, "shoot shoot reload"),
        ("dude", 380, "move shoot shoot"),
        ("dude", 480, "move move shoot"),
        ("dude", 600, "move move move"),
    ],
)
def test_a_touch_on_an_enemy_makes_the_best_use_of_three_actions(ours, gap, best):
    assert proposed(facing(gap, ours), piece=2)[0] == best


def test_an_empty_gun_is_loaded_first():
    state = facing(150)
    state.model(1).gun = 1
    assert proposed(state, piece=2)[0] == "reload shoot shoot"


def test_a_touch_just_past_a_move_does_not_cost_a_second():
    state = facing(250, "dude:rifle")
    assert [plan(state, (x, 1000))["orders"][0]["stops"] for x in (558, 570)] == [
        [[550, 1000, 0]],
        [[510, 1000, 0], [570, 1000, 0]],
    ]


def test_a_model_fires_before_it_walks_out_of_range():
    assert proposed(facing(280), (450, 1090), 2)[0] == "shoot shoot move"


@pytest.mark.parametrize(
    ("gap", "place", "piece", "snag"),
    [(650, None, 2, "out-of-range"), (450, (450, 720), 2, "no-action"), (150, (850, 1100), None, "short")],
)
def test_what_cannot_be_done_is_named_and_the_rest_offered(gap, place, piece, snag):
    found = plan(facing(gap), place, piece)
    assert (found["snag"], deeds(found["orders"][0])) == (snag, "move move move")


def test_a_charge_is_offered_with_the_odds_of_its_brawl():
    state = facing(170)
    charge = next(order for order in plan(state, piece=2)["orders"] if order["brawl"])
    assert charge["brawl"] == {"other": 2, "win": 45, "lose": 45}
    assert "charged" in [event.kind for event in carry_out(state, charge)[1]]


def test_a_brawler_fights_on_or_breaks_off():
    state = brawling()
    assert plan(state, piece=2)["orders"][0]["action"] == "declare brawl"
    away = plan(state, (450, 1090))["orders"][0]
    assert away["breaks_off"]
    assert carry_out(state, away)[0].brawls == []


def test_a_hinted_declaration_is_given_a_place_and_a_target():
    (order,) = plan(facing(350), like="declare move aim shoot")["orders"]
    assert (order["action"], order["target"], len(order["stops"])) == ("declare move aim shoot", 2, 1)


def test_a_touch_on_the_prisoner_frees_him_and_one_on_the_way_out_gets_him_away():
    state = mustered("jailbreak-3", "boss dude dude", "boss dude dude")
    activation_of(until(play(state, quiet_step(state)), "TurnUp"), 4)
    prisoner, cell = prisoner_of(state), cell_of(state)
    state.model(1).spot, state.model(2).spot = Spot(450, 300), Spot(450, 250)
    state.actor().spot = Spot(cell.x - 162, cell.y - 28)
    assert BOX.narrate(state.game, "en").guide(state)["targets"][0]["model"] == prisoner.number
    assert not prisoner_of(carry_out(state, plan(state, piece=prisoner.number)["orders"][0])[0]).is_apart

    edge = exit_for(state, prisoner)
    prisoner.is_apart, prisoner.spot, state.act.model = False, Spot(400, abs(edge - 150)), prisoner.number
    assert carry_out(state, plan(state, (400, edge))["orders"][0])[0].outcome.winners == (1,)


def test_the_rings_are_one_two_and_three_moves_and_a_target_has_its_orders_odds():
    state = street("dude 450,1000", "dude 450,800")
    guide = BOX.narrate(state.game, "en").guide(state)
    assert [max(x for fan in ring for x, _ in fan) for ring in guide["rings"]] == [550, 650, 750]
    assert guide["targets"] == [{"model": 2, "odds": plan(state, piece=2)["orders"][0]["odds"]}]


@pytest.mark.parametrize(("start", "goal", "end"), [(290, 110, 110), (300, 0, 50), (500, 100, 230)])
def test_a_run_over_low_barrels_never_stops_on_them(start, goal, end):
    """The barrels are at 450,200, where an even stride would end."""
    state = street(f"dude 450,{start}", "dude 450,1100")
    steps = plan(state, (450, goal))["orders"][0]["steps"]
    stops = [read_point(step["action"].split()[-1], 0) for step in steps if step["deed"] == "move"]
    assert not any(state.town.fault_at(stop, False) for stop in stops)
    assert stops[-1].y <= end
