"""What the bots expect of a roll, against every way that the dice can fall in the rules."""

from itertools import product

import pytest

from lonetable.games.dungeon.bots.best.loadout import Clash, Loadout
from lonetable.games.dungeon.bots.steady.fighting import fight_cost
from lonetable.games.dungeon.chances.rolls import chance_to_pass
from support.delves import LOSE, delve, equip, meet, monster, seen
from support.playing import play

THROWS = list(product([f"roll {face}" for face in range(1, 7)], repeat=2))
MONSTERS = [
    monster(9, melee=2),
    monster(9, magic=4),
    monster(9, speed=3, melee=1),
    monster(9, melee=1, abilities=["always: harm +1"]),
]


def in_a_fight(beast, ties):
    return play(meet("ogre", cards={"monsters": {"ogre": beast}}, ties=ties, life=20), *LOSE)


def wounds_over_all_throws(state, action):
    """Return those dealt and those taken."""
    ends = [play(state.copy(), action, *throw) for throw in THROWS]
    dealt = sum(state.foe().life - end.foe().life for end in ends)
    return dealt, sum(seen(state, "life") - seen(end, "life") for end in ends)


def best_counterattack(state):
    return max(wounds_over_all_throws(state, f"counter {score}") for score in ("melee", "magic"))


@pytest.mark.parametrize("ties", ["none", "both"])
@pytest.mark.parametrize("beast", MONSTERS)
def test_best_expects_the_wounds_that_a_round_and_a_counterattack_bring(beast, ties):
    state = in_a_fight(beast, ties)
    clash = Clash(state, state.hero(), state.foe().card)
    expected = [36 * each for each in (clash.hits, clash.wounds, clash.counter_hits, clash.counter_wounds)]
    assert expected == pytest.approx([*wounds_over_all_throws(state, "fight"), *best_counterattack(state)])


@pytest.mark.parametrize("ties", ["none", "both"])
@pytest.mark.parametrize("beast", MONSTERS)
def test_steady_prices_a_fight_by_the_wounds_that_it_brings(beast, ties):
    state = in_a_fight(beast, ties)
    dealt, taken = map(sum, zip(wounds_over_all_throws(state, "fight"), best_counterattack(state), strict=True))
    assert fight_cost(state, state.hero(), state.foe().card, 1, can_counter=True) == 100 * taken // dealt


@pytest.mark.parametrize("modifier", ["locks", "traps", "pits", "quests"])
@pytest.mark.parametrize(
    ("at", "steps", "helped_by"),
    [
        ("vault", ["move east"], "locks"),
        ("vault", ["move west"], "traps"),
        ("gate", ["move north"], "pits"),
        ("gate", ["move north", "roll 1", "roll 6", "climb"], "pits"),
        ("gate", ["move south"], "traps"),
        ("cave", ["move east", "roll 1", "draw darts"], "traps"),
        ("cave", ["attempt lift"], "quests"),
    ],
)
def test_a_threat_is_passed_as_often_as_expected_and_only_its_own_modifier_helps(at, steps, helped_by, modifier):
    def passes(gear):
        cards = {"boons": {"knack": {"price": 1, "abilities": [f"always: {modifier} +1"]}}}
        state = delve("chasm\ngate vault cave den\nblades", cards=cards, at=at, under_way=["lift"])
        equip(play(state, *steps), 0, gear=gear)
        twins = {roll: state.copy() for roll in range(1, 7)}
        ways = sum(twin.do_aloud(twin.read(f"roll {roll}"))[0].kind == "passed" for roll, twin in twins.items())
        threat = state.step.threat(state)
        assert chance_to_pass(state, threat) == Loadout(state.game, state.hero()).chance_to_pass(threat) == ways / 6
        return ways

    assert passes(["knack"]) - passes([]) == (modifier == helped_by)
