"""A small random generator that gives the same numbers compiled and plain."""

from typing import Final

from mypy_extensions import i64

# Every multiplier is under 2**31, so no product wraps an i64 and plain Python agrees.
MULTIPLIER: Final = 2051013963
WORD: Final = 0xFFFFFFFF


def scramble(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


class Rng:
    """Marsaglia's multiply-with-carry. One seed has many unrelated streams, such as one for each game."""

    def __init__(self, seed: i64, stream: i64 = 0) -> None:
        self.state: i64 = 1
        self.restart(seed, stream)

    def restart(self, seed: i64, stream: i64) -> None:
        low = scramble((seed & WORD) ^ scramble((stream + 0x3C6EF372) & WORD))
        high = scramble(((seed >> 32) ^ (stream >> 32) ^ low) & WORD)
        # A carry in 1..2**30 keeps clear of the generator's two fixed points.
        self.state = ((high >> 2) + 1) << 32 | scramble(low ^ (high >> 1))

    def below(self, limit: i64) -> i64:
        """Return a number from 0 to `limit` - 1, for a limit under 2**31."""
        self.state = MULTIPLIER * (self.state & WORD) + (self.state >> 32)
        return (((self.state ^ (self.state >> 32)) & WORD) * limit) >> 32


def seed_from(*parts: object) -> int:
    """Hash any values into a seed that fits an i64 and does not reveal them."""
    from hashlib import blake2b

    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest(), "big") >> 2
