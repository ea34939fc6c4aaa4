"""The figure beside a choice, against every way that the dice can fall."""

import json
from fractions import Fraction

import pytest

from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.chances.fight import FightOdds, TooLarge
from lonetable.games.dungeon.narration.odds import MOST_WORK
from support.delves import TIE, asked, delve, equip, meet, monster, room, seen, sit
from support.playing import play


def odds(state, action):
    return BOX.narrate(state.game, "en").offer(state, state.read(action))["odds"]


def results(state):
    chances = state.chances()
    total = sum(weight for _, weight in chances)
    return [(Fraction(weight, total), play(state.copy(), result)) for result, weight in chances]


def best_chance_to_win(start, verbs):
    """By value iteration over whole snapshots and single dice, which shares nothing with the solver."""
    graph, foe = {}, start.hero().foe

    def visit(state):
        if state.hero().life == 0 or state.hero().foe != foe:
            return float(state.hero().life > 0)
        key = json.dumps([state.save(), state.step.name(), state.step.saved()])
        if key not in graph:
            graph[key] = []
            allowed = [action for action in state.actions() if action.split()[0] in verbs]
            ways = [[(1, play(state.copy(), action))] for action in allowed] or [results(state)]
            graph[key] = [[(float(chance), visit(result)) for chance, result in way] for way in ways]
        return key

    first, values, change = visit(start), {}, 1
    while change > 1e-10:
        change = 0
        for key, ways in reversed(graph.items()):
            value = max(sum(chance * values.get(to, to if to in (0, 1) else 0) for chance, to in way) for way in ways)
            change, values[key] = max(change, value - values.get(key, 0)), value
    return values[first]


@pytest.mark.parametrize(
    ("beast", "position"),
    [
        (monster(2, melee=2), {"life": 3}),
        (monster(2, melee=2), {"life": 3, "ties": "both"}),
        (monster(2, speed=3), {"life": 2}),
        (monster(2, speed=3), {"life": 2, "ties": "both"}),
        (monster(2, melee=3, abilities=["hurt: mend 1"]), {"life": 3}),
        (monster(2, melee=2, abilities=["always if foe-wounded: melee -2, harm +1"]), {"life": 3}),
        (monster(2, melee=2, abilities=["tie once: peril +4", "always if peril >= 5: melee -2"]), {"life": 2}),
        (monster(2, melee=3), {"life": 2, "gear": ["sword", "grace"]}),
    ],
)
def test_a_fight_to_its_end(beast, position):
    state = play(meet("ogre", cards={"monsters": {"ogre": beast}}, **position), "roll 3", "roll 4")
    for action in ("fight", "counter melee"):
        found = odds(state, action)
        assert found["margin"] == 0
        assert found["chance"] == pytest.approx(best_chance_to_win(play(state.copy(), action), ["fight", "counter"]))


def test_the_best_use_of_cards():
    state = meet("ogre", life=3, gear=["potion"], cards={"monsters": {"ogre": monster(2, melee=3)}})
    with_cards, without = (FightOdds(state, uses_cards, 1000).odds(state)[0] for uses_cards in (True, False))
    assert with_cards == pytest.approx(best_chance_to_win(state, ["fight", "counter", "use"]))
    assert with_cards > without + 0.1


def test_an_even_fight_is_a_race_of_coin_flips():
    # Three hits before two wounds: 5 of the 16 ways that four flips fall.
    state = equip(play(meet("ogre", life=2), *TIE), 0, points=0)
    assert odds(state, "fight")["text"].endswith("31% to beat the monster, 69% to die.")
    assert odds(state, "fight")["chance"] == pytest.approx(5 / 16)


def test_a_monster_that_cannot_be_wounded_is_not_fought_to_the_death():
    state = equip(play(meet("bat"), *TIE), 0, points=0)
    assert FightOdds(state, False, 100).odds(state) == (0, 0)


def test_a_fight_is_priced_before_it_is_begun():
    state = sit(delve(life=2), "ogre", "hall")
    begun = play(state.copy(), "move east")
    assert odds(state, "move east")["chance"] == pytest.approx(best_chance_to_win(begun, ["fight", "counter"]))
    state = delve(at="cave", under_way=["hunt"], life=1)
    assert odds(state, "attempt hunt")["chance"] > 1 / 4  # the chance of two hits in a row, with no counterattack


def test_a_fight_that_is_too_large_is_given_up():
    state = meet("ogre", life=30)
    with pytest.raises(TooLarge):
        FightOdds(state, False, 20).odds(state)


@pytest.mark.parametrize(
    "ability", ["tie: points +3, damage +1", "tie: shift-turn, shift-swap", "tie: loot, points +1"]
)
def test_the_work_for_one_question_is_bounded_whatever_the_cards(ability):
    cards = {"monsters": {"ogre": monster(9, melee=2, abilities=[ability, "hit: glory +1", "hurt: peril +2"])}}
    state = play(meet("ogre", cards=cards, life=9), "roll 3", "roll 4")
    narrator, tried = BOX.narrate(state.game, "en"), 0
    figures = narrator.exact_odds
    for action in state.choices() * 2:
        before = figures.work_left if figures.asked else MOST_WORK
        assert narrator.offer(state, action)["odds"] is None
        tried += before - figures.work_left
    assert MOST_WORK // 2 < tried <= MOST_WORK
    assert len(figures.kept[1].known) < MOST_WORK // 5


def quiet_share(state, place):
    if asked(state) == "draw-peril" or seen(state, "life") < state.hero().full_life:
        return 0
    if not state.chances():
        return int(seen(state, "location") == place)
    return sum(chance * quiet_share(result, place) for chance, result in results(state))


@pytest.mark.parametrize("position", [{}, {"peril": 4}, {"curses": ["limp"]}, {"peril_gain": "always", "life": 9}])
@pytest.mark.parametrize(("side", "place"), [("east", "blades"), ("west", "cave"), ("north", "chasm")])
def test_a_step_past_doors_hazards_and_the_peril_roll(position, side, place):
    cards = {"locations": {"cave": room(abilities=["enter: peril +2"])}}
    state = delve(". . chasm\ngate cave vault blades", at="vault", cards=cards, **position)
    share = quiet_share(play(state.copy(), f"move {side}"), place)
    assert odds(state, f"move {side}")["chance"] == pytest.approx(float(share))


def test_a_step_with_nothing_to_roll_has_no_figure():
    assert odds(delve(at="hall"), "move west") is None


def test_a_quests_threat_and_a_duel():
    assert odds(delve(at="cave", under_way=["lift"], gear=["sword"]), "attempt lift")["chance"] == pytest.approx(4 / 6)
    rivals = equip(delve(mode="versus", at="hall"), 1, at="hall")
    assert odds(rivals, "duel witch melee")["chance"] == pytest.approx(21 / 36)
