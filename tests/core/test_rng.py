from collections import Counter
from itertools import pairwise

import pytest

from lonetable.core.rng import Rng, seed_from


def numbers(rng, limit, count):
    return [rng.below(limit) for _ in range(count)]


def is_even(results, kinds):
    """Pearson's chi-squared, within five sigmas on either side."""
    counts, expected = Counter(results), len(results) / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and abs(chi_squared - (kinds - 1)) < 5 * (2 * (kinds - 1)) ** 0.5


def by_the_book(seed_state, limit, count):
    """Multiply-with-carry in Python's own integers, which never wrap."""
    for _ in range(count):
        seed_state = 2051013963 * (seed_state % 2**32) + seed_state // 2**32
        yield ((seed_state ^ seed_state >> 32) % 2**32) * limit >> 32


@pytest.mark.parametrize("limit", [2, 6, 36, 100])
def test_numbers_are_uniform(limit):
    assert is_even(numbers(Rng(1), limit, 30_000), limit)


def test_one_roll_tells_nothing_of_the_next():
    assert is_even(list(pairwise(numbers(Rng(2), 6, 30_000))), 36)


@pytest.mark.parametrize("start", [lambda n: Rng(n), lambda n: Rng(0, n), lambda n: Rng(n << 32), lambda n: Rng(n, n)])
def test_neighbouring_seeds_and_streams_start_unrelated(start):
    assert is_even(list(pairwise(start(n).below(6) for n in range(10_000))), 36)


def test_a_seed_and_a_stream_decide_everything():
    rng = Rng(5, 1)
    first = numbers(rng, 1000, 20)
    rng.restart(5, 1)
    assert numbers(rng, 1000, 20) == first
    assert first not in (numbers(Rng(5, 2), 1000, 20), numbers(Rng(1, 5), 1000, 20))


@pytest.mark.parametrize("seed", [0, -1, 2**32, 2**63 - 1, -(2**63)])
def test_no_seed_makes_the_compiled_arithmetic_wrap(seed):
    rng = Rng(seed)
    expected = list(by_the_book(rng.state, 2**31 - 1, 1000))
    assert numbers(rng, 2**31 - 1, 1000) == expected
    assert len(set(expected)) > 990


def test_any_values_fold_into_distinct_seeds_that_fit():
    seeds = [seed_from(*parts) for parts in [(1,), ("1",), (1, 2), (12,), (10**40,), (-1,)]]
    assert len(set(seeds)) == len(seeds)
    assert all(0 <= seed < 2**63 for seed in seeds)
