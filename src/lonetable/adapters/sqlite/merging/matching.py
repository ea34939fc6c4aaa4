"""Decides what becomes of each game in a backup, played on the screen or with real pieces.

A game that is kept twice gets an id that begins with its original's. Games whose ids begin alike are a family, so any
device can tell which games to compare, however often they have been carried to and fro.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from lonetable.app.messages.backups import Outcome
from lonetable.common.errors import LonetableError

FAMILY_DIGITS = 10  # the length of a new game's id
SOUND_REVISIONS = range(2**31)
UNSUPPORTED = ("record-newer", "companion-newer", "plugin-", "unknown-game")


class Version(Protocol):
    """A game as one store has it."""

    @property
    def id(self) -> str: ...

    def leads_to(self, other: Self) -> bool:
        """Tell whether the other is this game as it stands, or played on from here."""


V = TypeVar("V", bound=Version)


@dataclass(frozen=True)
class Change(Generic[V]):
    """A game of the backup that is to be written."""

    theirs: V
    id: str  # its id in our store
    earlier: V | None  # our version, if it moves on
    relatives: list[V]  # the other versions, if it is kept beside ours


@dataclass(frozen=True)
class Plan(Generic[V]):
    outcomes: list[Outcome]
    changes: list[Change[V]]


def plan(
    their_ids: Iterable[str],
    our_ids: Iterable[str],
    read_theirs: Callable[[str], V | Outcome],
    read_ours: Callable[[str], V | Outcome],
) -> Plan[V]:
    """Compare two stores. A reader gives an outcome in place of a game that can't be opened."""
    made, our_families = Plan[V]([], []), families(our_ids)
    for family, ids in families(their_ids).items():
        taken, read = set(our_families[family]), [read_theirs(each) for each in ids]
        made.outcomes.extend(each for each in read if isinstance(each, str))
        theirs = [each for each in read if not isinstance(each, str)]
        ours = [each for each in map(read_ours, our_families[family]) if not isinstance(each, str)]
        relatives = ours
        for game, outcome, earlier in match(theirs, ours):
            made.outcomes.append("kept_twice" if outcome == "added" and game.id in taken else outcome)
            if earlier:
                made.changes.append(Change(game, earlier.id, earlier, []))
            elif outcome in ("added", "kept_twice"):
                new_id = unused_id(family, {*taken, *ids}) if game.id in taken else game.id
                taken.add(new_id)
                made.changes.append(Change(game, new_id, None, relatives))
                relatives = relatives and [*relatives, game]
    return made


def match(theirs: list[V], ours: list[V]) -> Iterator[tuple[V, Outcome, V | None]]:
    """Yield each of a family's games in the backup, its outcome, and the game of ours that it moves on."""
    # One that the backup also has, just as it stands, must stay so.
    movable = [game for game in ours if not any(is_same(game, other) for other in theirs)]
    for game in theirs:
        earlier = [each for each in movable if each.leads_to(game)]
        if any(is_same(game, each) for each in ours):
            yield game, "already_here", None
        elif any(game.leads_to(each) for each in ours):
            yield game, "further_here", None
        elif earlier:
            moved = next((each for each in earlier if each.id == game.id), earlier[0])
            movable.remove(moved)
            yield game, "moved_on", moved
        else:
            yield game, "kept_twice" if ours else "added", None


def is_same(one: V, other: V) -> bool:
    return one.leads_to(other) and other.leads_to(one)


def families(ids: Iterable[str]) -> defaultdict[str, list[str]]:
    grouped = defaultdict(list)
    for each in ids:
        grouped[each[:FAMILY_DIGITS]].append(each)
    return grouped


def unused_id(family: str, taken: Collection[str]) -> str:
    while (new_id := family + secrets.token_hex(3)) in taken:
        pass
    return new_id


def left_out(error: LonetableError) -> Outcome:
    return "unsupported" if error.cause.startswith(UNSUPPORTED) else "damaged"
