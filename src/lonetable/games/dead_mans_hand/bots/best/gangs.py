"""Puts a gang together from the figures of its faction's ranks, so it suits any pack and any scene's limits."""

from __future__ import annotations

from math import fsum
from typing import Final, cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.chances.shot import faces_from
from lonetable.games.dead_mans_hand.rules.modifiers import IN_COVER, PER_AIM, PER_EARLIER_SHOT, range_modifier
from lonetable.games.dead_mans_hand.rules.mustering import Hire, ready_rosters
from lonetable.games.dead_mans_hand.rules.pieces import ACTIONS, Model
from lonetable.games.dead_mans_hand.rules.roster import Cast, Recruit, count_of, points_of, roster_faults
from lonetable.games.dead_mans_hand.rules.scenes.casting import present_cast
from lonetable.games.dead_mans_hand.rules.shooting import D20_FACES, MARKER_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL, SHOTGUN

CLOSING: Final = [100, 90, 80, 60, 35]  # the ranges at which shots are traded, in hundredths of the first
USUAL_GAP: Final = 400  # millimetres, where the sides don't both start on the table
USUAL_HITS: Final = 4
ARMED: Final = 4  # the strongest line-ups with pistols, which are tried with other weapons


def hurt(modifier: i64, hits: i64) -> float:
    """Return the share of a model with so many hits that one shot takes away, on average."""
    out = float(faces_from(OUT_FROM, modifier))
    return (out + (float(faces_from(MARKER_FROM, modifier)) - out) / float(hits)) / D20_FACES


def firepower(recruit: Recruit, gaps: list[int]) -> float:
    """Return the harm of an activation at these ranges, on average. Out of range it takes a move to close in."""
    weapon, model, total = recruit.weapon, Model(0, 0, recruit), 0.0
    for gap in gaps:
        actions = ACTIONS - max(0, gap - weapon.long + model.stride() - 1) // model.stride()
        modifier = recruit.rank.shoot + IN_COVER + range_modifier(model, min(gap, weapon.long))
        shots = min(actions - (1 if weapon is SHOTGUN else 0), weapon.shots)
        for shot in range(shots):
            aims = min(actions - shots, weapon.aims) if shot == 0 else 0
            total += hurt(modifier + PER_AIM * aims + PER_EARLIER_SHOT * shot, USUAL_HITS)
    return total / len(gaps)


def opening_gap(state: Showdown) -> int:
    """Guess how far a model will start from its nearest enemy, by setting the scene up once as `steady` would."""
    ready, steady, rng = cast(Showdown, state.copy()), Steady(state.game), Rng(0)
    ready.redeal(state.step.seat, rng)
    while ready.round == 0 and ready.outcome is None:
        step = ready.step
        ready.do(step.sample(ready, rng) if step.turn == CHANCE else steady.choose(ready, rng))
    own, enemies = ready.active(state.step.seat), ready.enemies(state.step.seat)
    gaps = [min([int(model.spot.gap(enemy.spot)) for enemy in enemies]) for model in own if enemies]
    return sum(gaps) // len(gaps) if gaps else USUAL_GAP


class Recruiter:
    """Rates gangs for the side that is choosing one: by the harm that they do, times the shots that they bear."""

    def __init__(self, state: Showdown) -> None:
        self.seat = seat = state.step.seat
        self.cast = present_cast(state, seat)
        self.gang = self.cast.gang
        self.ready = ready_rosters(state, seat)
        self.has_miniatures = bool(state.game.options["miniatures"])  # then it keeps to what a box of them may hold
        gap = opening_gap(state)
        self.gaps = [gap * share // 100 for share in CLOSING]
        self.known: dict[str, float] = {}
        counts = [int(each.count) for each in state.scene.endings if each.word == "losses" and each.is_for(seat)]
        self.most_losses = min(counts + [int(self.cast.most)])

    def firepower(self, recruit: Recruit) -> float:
        word = recruit.word()
        if word not in self.known:
            self.known[word] = firepower(recruit, self.gaps)
        return self.known[word]

    def strength(self, roster: list[Recruit]) -> float:
        """Where a few losses decide the scene, only the frailest models' hits count: the enemy will pick on those."""
        shots_borne = sorted([1 / hurt(IN_COVER, each.rank.hits) for each in roster])[: self.most_losses]
        return fsum([self.firepower(each) for each in roster]) * fsum(shots_borne)

    def is_legal(self, roster: list[Recruit]) -> bool:
        return not roster_faults(roster, self.gang, self.cast)

    def line_ups(self) -> list[list[Recruit]]:
        """List legal gangs with pistols: those whom the scene needs, some of one rank, and the rest of another."""
        plain = [Recruit(rank, PISTOL) for rank in self.gang.ranks.values()]
        needed = [each for each in plain for _ in range(self.cast.needs[each.rank.id])]
        found: dict[str, list[Recruit]] = {}
        for first in plain:
            for count in range(room_for(first, needed, self.cast) + 1):
                some = needed + [first] * count
                for second in plain:
                    roster = sorted(some + [second] * room_for(second, some, self.cast), key=by_rank)
                    found[" ".join([each.rank.id for each in roster])] = roster
        return [roster for roster in found.values() if self.is_legal(roster)]

    def armed(self, roster: list[Recruit]) -> list[Recruit]:
        """Hand out other weapons while the limits allow, the greatest gain first."""
        options = [(place, Recruit(each.rank, gun)) for place, each in enumerate(roster) for gun in each.rank.weapons]
        gains = [self.firepower(recruit) - self.firepower(roster[place]) for place, recruit in options]
        for loss, number in sorted([(-gain, number) for number, gain in enumerate(gains)]):
            place, recruit = options[number]
            if loss < 0 and roster[place].weapon is PISTOL:
                changed = roster[:place] + [recruit] + roster[place + 1 :]
                roster = changed if self.is_legal(changed) else roster
        return roster

    def hire(self) -> Action:
        """Hire the strongest gang that it can find."""
        line_ups = [] if self.has_miniatures else self.line_ups()
        largest = sorted(line_ups, key=lambda roster: -self.strength(roster))[:ARMED]
        rosters = self.ready + [self.armed(roster) for roster in largest]
        return Hire(self.seat, max(rosters, key=lambda roster: self.strength(roster)))


def by_rank(recruit: Recruit) -> tuple[int, str]:
    return -int(recruit.rep), recruit.rank.id


def room_for(recruit: Recruit, roster: list[Recruit], limits: Cast) -> int:
    """Count how many more such models the points and the limits allow."""
    rank = recruit.rank.id
    allowed = min(limits.allows[rank] - count_of(roster, rank), int(limits.most) - len(roster))
    return max(0, min(allowed, (int(limits.points) - points_of(roster)) // max(1, int(recruit.rep))))
