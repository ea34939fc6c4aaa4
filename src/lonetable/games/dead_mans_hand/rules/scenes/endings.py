"""How a scene ends, and who has won it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.pieces import ESCAPED, NO_WINNER, OUT, Side, Verdict, fewest_wins
from lonetable.games.dead_mans_hand.rules.scenes.objectives import is_achieved
from lonetable.games.dead_mans_hand.rules.state import Showdown

WON_BY: Final = {
    "escape": "escaped",
    "get-away": "got-away",
    "carry": "carried-off",
    "reach-building": "reached",
    "reach-end": "reached",
    "hold": "held",
}
LOST_BY: Final[tuple[str, ...]] = ("prisoner-out", "fell", "shot-down", "wiped-out", "losses")  # the gravest first


def losses(state: Showdown, seat: i64) -> int:
    count = 0
    for model in state.models:
        if model.seat == seat and model.status == OUT:
            count += 1
    return count


def strength(state: Showdown, seat: i64) -> int:
    """Count a side's models, with the hidden, reserve and jailed ones."""
    return len(state.gang_of(seat))


def half_strength(state: Showdown, seat: i64) -> int:
    return (strength(state, seat) + 1) // 2


def rep_lost(state: Showdown, seat: i64) -> int:
    return sum([int(model.recruit.rep) for model in state.models if model.seat == seat and model.status == OUT])


def rep_removed(state: Showdown, seat: i64) -> int:
    """Add up the enemies that a side has put out. A lone rival's losses all count, however they came about."""
    out = [model for model in state.models if model.seat != seat and model.status == OUT]
    return sum([int(model.recruit.rep) for model in out if state.seats == 2 or model.hurt_by == seat])


def markers_on(state: Showdown, seat: i64) -> int:
    return sum([int(model.markers) for model in state.models if model.seat == seat and model.is_in()])


def is_finished(state: Showdown, seat: i64) -> bool:
    """Say whether a side that was mustered has nobody left, on the table or to come."""
    is_mustered = False
    for model in state.models:
        if model.seat == seat:
            if not model.is_gone():
                return False
            is_mustered = True
    return is_mustered


def standing(state: Showdown) -> list[int]:
    return [seat for seat in range(state.seats) if not is_finished(state, seat)]


def losses_to_lose(state: Showdown, seat: i64) -> int:
    most = strength(state, seat)
    for ending in state.scene.endings:
        if ending.word in ("losses", "half-lost") and ending.is_for(seat):
            most = min(most, int(ending.count) if ending.word == "losses" else half_strength(state, seat))
    return most


def defeat_of(state: Showdown, seat: i64) -> str:
    """Return the reason for which a side has lost, or "" if it has not."""
    lost = losses(state, seat)
    for ending in state.scene.endings if lost > 0 else []:
        if ending.word == "key-out" and ending.is_for(seat):
            for model in state.gang_of(seat):
                if model.status == OUT and model.is_a(ending.role):
                    return "prisoner-out" if model.group.enters.word == "held" else "fell"
    if is_finished(state, seat):
        return "shot-down" if state.scene.is_duel else "wiped-out"
    return "losses" if lost > 0 and lost >= losses_to_lose(state, seat) else ""


def verdict(state: Showdown) -> Verdict | None:
    """Return how the scene has ended, or None. It is called after every action."""
    for ending in state.scene.objectives:
        if is_achieved(state, ending):
            return Verdict(ending.side, WON_BY[ending.word])
    defeats = [defeat_of(state, seat) for seat in range(state.seats)]
    if defeats.count("") > 1:
        return None
    reason = next(each for each in LOST_BY if each in defeats)
    return last_standing(state, [seat for seat in range(state.seats) if not defeats[seat]], reason)


def last_standing(state: Showdown, left: list[int], reason: str) -> Verdict:
    """Decide a scene that one side is left in, or none. All losing at once is a draw."""
    return by_reputation(state, "points") if is_by_points(state) else Verdict(left[0] if left else NO_WINNER, reason)


def is_by_points(state: Showdown) -> bool:
    return state.game.by_points and state.scene.ending("by-points") is not None


def by_reputation(state: Showdown, reason: str) -> Verdict:
    """Give the win for the most reputation removed. Only `victory=points` lets a gang that is gone have it."""
    seats = list(range(state.seats)) if is_by_points(state) else standing(state)
    return fewest_wins({seat: -rep_removed(state, seat) for seat in seats}, reason)


def tests_nerve(state: Showdown, seat: i64) -> bool:
    scene = state.scene
    if scene.ending("last-runs", seat) is not None and len(state.active(seat)) == 1:
        return True
    return scene.ending("big-nerve", seat) is not None and losses(state, seat) >= half_strength(state, seat)


def after_flight(state: Showdown, fled: list[int]) -> Verdict | None:
    """Take the sides that failed their nerve off the table, or return the verdict if that leaves only one."""
    left = [seat for seat in standing(state) if seat not in fled]
    if len(left) <= 1:
        is_last_man = all(state.scene.ending("last-runs", seat) is not None for seat in fled)
        return last_standing(state, left, "ran" if is_last_man else "big-nerve")
    for seat in fled:
        for model in state.gang_of(seat):
            if model.status != OUT:
                model.status = ESCAPED
                state.leave_brawls(model)
        if state.heard:
            state.tell("fled", seat, gang=state.sides[seat].gang.id)
    return None


def after_run_out(state: Showdown, side: Side) -> Verdict | None:
    """Return the verdict when a deck runs out, or None to reshuffle it. Set-up never ends a scene."""
    ending = state.scene.deck_ending(side.seat)
    if ending is None or state.round == 0 or side.run_outs < ending.count:
        return None
    if ending.word == "deck-reputation":
        return by_reputation(state, "deck-out")
    if ending.word == "deck-losses":
        harm = {seat: 100 * losses(state, seat) + markers_on(state, seat) for seat in range(state.seats)}
        return fewest_wins(harm, "deck-out")
    return Verdict(NO_WINNER, "deck-out")


def at_turns_end(state: Showdown) -> Verdict | None:
    """Return the verdict that holding a building, lasting long enough or the turn limit brings."""
    won = verdict(state) if state.scene.objectives else None
    if won is not None:
        return won
    for ending in state.scene.endings:
        if ending.word == "last" and state.round >= ending.number:
            return Verdict(ending.side, "lasted")
    return by_reputation(state, "turn-limit") if state.round >= state.game.turn_limit else None
