"""Pulling the trigger, and what the d20 does."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.dice import Dice
from lonetable.core.steps import DiceRoll, Procedure
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.modifiers import Modifiers, Shot, own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve, add_markers, blame, put_out
from lonetable.games.dead_mans_hand.rules.pieces import EMPTY, NO_MODEL, Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES

D20_FACES: Final = 20
D20: Final = Dice(1, D20_FACES)
FUMBLE: Final = 1  # this natural roll misses, and empties the gun
MARKER_FROM: Final = 11
NERVE_FROM: Final = 15
OUT_FROM: Final = 19


def fire(state: Showdown, shot: Shot, modifiers: Modifiers) -> None:
    """Spend the shot and queue its roll. The modifiers are fixed now, whatever happens before the roll."""
    shooter, target, parts = shot.shooter, shot.target, modifiers.parts
    assert parts is not None
    shooter.aims = 0
    shooter.shots += shooter.recruit.weapon.shots if shot.both_barrels else 1
    if shooter.recruit.weapon.is_emptied_by(shooter.shots):
        shooter.gun = EMPTY
    if state.is_brawling(target):
        state.push(DrawVictim(shooter.seat, shooter.number, target.number, parts))
    else:
        state.push(RollShot(shooter.seat, shooter.number, target.number, parts))


def frozen(parts: list[list[Any]]) -> tuple[tuple[str, int], ...]:
    return tuple([(str(name), int(amount)) for name, amount in parts])


def thawed(parts: tuple[tuple[str, int], ...]) -> list[list[Any]]:
    return [[name, amount] for name, amount in parts]


class DrawVictim(SideDraw):
    """A shot into a brawl hits the target's opponent on an even card."""

    def __init__(self, seat: i64, shooter: i64, target: i64, parts: list[list[Any]]) -> None:
        super().__init__(seat)
        self.shooter = shooter
        self.target = target
        self.parts = frozen(parts)

    def saved(self) -> list[Any]:
        return [self.seat, self.shooter, self.target, thawed(self.parts)]

    def drawn(self, state: Showdown, card: i64) -> None:
        state.sides[self.seat].discards.append(card)
        victim = state.model(self.target)
        friends = state.brawling_with(victim)
        if card % 2 == 0 and friends:
            victim = friends[0]
        if state.heard:
            state.tell_of(state.model(self.shooter), "victim", victim, card=CARD_NAMES[card])
        state.push(RollShot(self.seat, self.shooter, victim.number, thawed(self.parts)))


def result_of(roll: i64, total: i64) -> str:
    if roll == FUMBLE or total < MARKER_FROM:
        return "miss"
    return "marker" if total < NERVE_FROM else "nerve" if total < OUT_FROM else "out"


class RollShot(DiceRoll):
    """A shot's d20. The shooter is NO_MODEL for a townsman or dynamite."""

    def __init__(self, seat: i64, shooter: i64, target: i64, parts: list[list[Any]]) -> None:
        super().__init__(seat, D20)
        self.shooter = shooter
        self.target = target
        self.parts = frozen(parts)

    def saved(self) -> list[Any]:
        return [self.seat, self.shooter, self.target, thawed(self.parts)]

    def modifier(self) -> i64:
        return sum([amount for _, amount in self.parts])

    def rolled(self, state: Showdown, roll: i64) -> None:
        target, total = state.model(self.target), roll + self.modifier()
        result = result_of(roll, total) if target.is_in() else "miss"
        if state.heard:
            facts = {"roll": roll, "modifier": self.modifier(), "parts": thawed(self.parts), "total": total}
            if self.shooter == NO_MODEL:
                state.tell_of(target, "struck", result=result, **facts)
            else:
                state.tell_of(state.model(self.shooter), "shot", target, result=result, **facts)
        if roll == FUMBLE and self.shooter != NO_MODEL:
            run_dry(state, state.model(self.shooter))
        if result != "miss":
            blame(state, target, self.seat)
        if result == "out":
            put_out(state, target)
        elif result != "miss":
            add_markers(state, target, 1)
            if result == "nerve" and target.is_in():
                state.push(RollNerve(target.seat, target.number))


def run_dry(state: Showdown, shooter: Model) -> None:
    if shooter.is_in() and not shooter.has("lucky") and not state.scene.is_duel:
        shooter.gun = max(shooter.gun, EMPTY)
        if state.heard:
            state.tell_of(shooter, "out-of-ammo")


def fire_called_shot(state: Showdown) -> None:
    """Fire the active model's shot, at the range at which it was called."""
    act = state.act
    shooter, target = state.actor(), state.model(act.target)
    if shooter.is_in() and target.is_in():
        shot = own_shot(state, target, act.both_barrels)
        shot.gap = act.gap
        fire(state, shot, own_modifiers(state, shot, listed=True))
    act.clear_pending()


class FireShot(Procedure):
    """Waits for the reply to a shot, which may have cost the shot or already set it off."""

    def run(self, state: Showdown) -> None:
        if state.act.target != NO_MODEL:
            fire_called_shot(state)


FIRE_SHOT: Final = FireShot()
