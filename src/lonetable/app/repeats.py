"""Finds the stored games that repeat another: those tried again from some step, and records imported twice.

A game that is played here is stored before anyone has chosen anything. So one that had a person's choice in it when it
was stored is a copy, and its original is the game that begins most like it.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from lonetable.app.store import PastGame, PastStep

BEYOND_COINCIDENCE = 12  # rolls and draws in a row: two games share so many less than once in a billion
WHOLE_SET_UP = 8  # enough where they are all that a game with a take-back began with: less than once in a million


@dataclass(frozen=True)
class Traced:
    game: PastGame
    family: int  # shared by a game and all its copies
    repeated: int  # how many of its first steps an earlier one of the family has too


def trace_repeats(games: Iterable[PastGame]) -> Iterator[Traced]:
    """Yield every game, originals before their copies."""
    alike: dict[tuple[str, str], list[Traced]] = defaultdict(list)
    # Trying again counts as a take-back, so of two copies the one with fewer is nearer to the original.
    ordered = sorted(games, key=lambda game: (True, game.header.take_backs) if brought_choices(game) else (False, 0))
    for number, game in enumerate(ordered):
        earlier = alike[game.pack, json.dumps(game.header.options, sort_keys=True)]
        earlier.append(as_repeat(game, earlier) or Traced(game, number, 0))
        yield earlier[-1]


def as_repeat(game: PastGame, earlier: list[Traced]) -> Traced | None:
    brought, choices = game.steps[: game.stored_with], brought_choices(game)
    if not earlier or not (choices or game.header.take_backs):
        return None
    shared, original = max(((shared_steps(brought, each.game.steps), each) for each in earlier), key=lambda x: x[0])
    # One that was tried again may have rolled new dice after its last choice, before it was stored.
    is_copy = choices > 0 and shared >= (choices if game.header.take_backs else len(brought))
    is_continuation = shared == len(original.game.steps) and any(map(is_choice, brought[:shared]))
    chances = sum(bool(step.chance and not step.is_forced) for step in brought[:shared])
    # One that was tried again from its first decision brought only the set-up.
    is_unlikely = chances >= (WHOLE_SET_UP if shared == len(brought) else BEYOND_COINCIDENCE)
    return Traced(game, original.family, shared) if is_copy or is_continuation or is_unlikely else None


def is_choice(step: PastStep) -> bool:
    return step.by == "person"


def brought_choices(game: PastGame) -> int:
    """Count the steps up to the last choice that the game was stored with."""
    return next((number for number in range(game.stored_with, 0, -1) if is_choice(game.steps[number - 1])), 0)


def shared_steps(ours: list[PastStep], theirs: list[PastStep]) -> int:
    return sum(takewhile(bool, (one.action == other.action for one, other in zip(ours, theirs, strict=False))))
