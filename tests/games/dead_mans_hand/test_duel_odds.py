"""The odds of take-or-stand, against the engine's own cards."""

from collections import Counter

import pytest

import lonetable
from lonetable import CHANCE
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.chances.duel import duel_odds, first_round_odds, possible_holes
from support.playing import play
from support.scenes import mustered, step_of

PLACES = ("ahead", "level", "behind", "bust")


def figures(standing):
    return [getattr(standing, place) for place in PLACES]


def place_of(state, seat):
    own, other = state.duel[seat], state.duel[1 - seat]
    lead = 1 if other.is_bust() else own.total() - other.total()
    return "bust" if own.is_bust() else "ahead" if lead > 0 else "level" if lead == 0 else "behind"


def shares(places):
    return [Counter(places)[place] / len(places) for place in PLACES]


def worlds(state):
    """One for each face-down card that the engine may deal the other seat."""
    found = {}
    for stream in range(150):
        world = state.copy()
        world.redeal(state.turn, Rng(1, stream))
        found[world.duel[1 - state.turn].hole] = world
    return list(found.values())


def after_each_card(world):
    taken, seat = play(world.copy(), "hit"), world.turn
    for draw, weight in taken.step.results(taken):
        after = taken.copy()
        after.duel[seat].shown.append(draw.card)  # not applied: two busts would go straight on to the next round
        yield from [place_of(after, seat)] * weight


def calls(seed, **options):
    """Every shot misses, so the duel goes on until the decks are reshuffled."""
    state, rng = lonetable.load("dead-mans-hand", setup="quick", **options).start(), Rng(seed)
    while not state.story.verdicts:
        if step_of(state) == "HitOrStand":
            yield state
        if step_of(state) == "RollShot":
            state.apply("roll 1")
        else:
            legal = [] if state.turn == CHANCE else state.legal()
            state.do(legal[rng.below(len(legal))] if legal else state.step.sample(state, rng))


@pytest.mark.parametrize(
    "options", [{"scene": "feud-1"}, {"story": "feud", "good": "cowboys", "bad": "desperados", "turn_limit": 1}]
)
def test_the_odds_are_those_of_every_card_that_the_engine_may_deal(options):
    reshuffles = 0
    for state in calls(3, **options):
        odds, alike = duel_odds(state), worlds(state)
        assert figures(odds.stand) == pytest.approx(shares([place_of(world, state.turn) for world in alike]))
        assert figures(odds.take) == pytest.approx(shares([each for one in alike for each in after_each_card(one)]))
        assert {tuple(possible_holes(world, 1 - state.turn)) for world in alike} == {
            tuple(sorted(world.duel[1 - state.turn].hole for world in alike))
        }
        reshuffles = state.sides[state.turn].run_outs
    assert reshuffles > 0


def test_16_against_a_ten_in_the_first_round():
    state = play(mustered("feud-1"), "draw 10", "draw 5", "draw 6", "draw 10")
    for odds in (duel_odds(state), first_round_odds([10, 6], [10])):
        assert odds.take.bust == pytest.approx(6 / 11)  # 7, 8, 9 and three pictures
        assert figures(odds.stand) == pytest.approx([4 / 12, 1 / 12, 7 / 12, 0])


@pytest.mark.parametrize(("hand", "shown"), [([10, 11, 12], [5]), ([10, 6], [10, 11, 12])])
def test_a_bust_has_no_odds(hand, shown):
    with pytest.raises(ValueError, match="no duel"):
        first_round_odds(hand, shown)
