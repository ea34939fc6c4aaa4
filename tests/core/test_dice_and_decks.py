from collections import Counter

import pytest

from lonetable.core.decks import Deck, Draw
from lonetable.core.dice import TWO_D6, Dice
from lonetable.core.rng import Rng

DRAWS = [Draw(card, name) for card, name in enumerate(["ace", "king", "queen"])]


def worded(results):
    return [(action.text(), weight) for action, weight in results]


def test_dice_are_read_as_one_sum():
    dice = Dice(2, 3)
    assert (dice.name, Dice(1, 20).name, dice.lowest, dice.highest) == ("2d3", "d20", 2, 6)
    assert worded(dice.results) == [("roll 2", 1), ("roll 3", 2), ("roll 4", 3), ("roll 5", 2), ("roll 6", 1)]


def test_throws_follow_the_weights():
    rng = Rng(1)
    counts = Counter(TWO_D6.throw(rng).text() for _ in range(36_000))
    assert counts == pytest.approx({roll: 1000 * weight for roll, weight in worded(TWO_D6.results)}, abs=250)


def test_a_card_is_as_likely_as_its_copies_are_many():
    deck, rng = Deck(DRAWS, [0, 0, 0, 1], [2]), Rng(1)
    assert worded(deck.results()) == [("draw ace", 3), ("draw king", 1)]
    assert Counter(deck.top(rng).name for _ in range(4000)) == pytest.approx({"ace": 3000, "king": 1000}, abs=120)


def test_cards_put_under_come_last_and_in_order():
    deck, drawn = Deck(DRAWS, [1], []), []
    for card in (2, 0, 1):
        deck.put_under(card)
    while deck.size():
        [(draw, _)] = deck.results()
        assert deck.top(Rng(1)) is draw
        deck.remove(draw.card)
        drawn.append(draw.name)
    assert (drawn, deck.results()) == (["king", "queen", "ace", "king"], [])


def test_a_shuffle_forgets_the_bottom_and_keeps_no_order():
    deck = Deck(DRAWS, [1], [2])
    deck.shuffle_in([1, 0])
    assert deck.snapshot() == {"shuffled": [0, 1, 1, 2], "bottom": []}


def test_a_copy_and_a_snapshot_are_untouched_by_later_draws():
    deck = Deck(DRAWS, [0, 1], [2])
    copy, snapshot = deck.copy(), deck.snapshot()
    deck.remove(0)
    deck.put_under(0)
    assert (deck.cards(), copy.cards()) == ([1, 2, 0], [0, 1, 2])
    deck.restore(snapshot)
    assert deck.snapshot() == copy.snapshot()
