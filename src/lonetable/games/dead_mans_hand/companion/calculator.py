"""A shot or a brawl between two models, from what the players tick."""

from collections import Counter
from dataclasses import dataclass

from lonetable.games.dead_mans_hand.chances.brawl import brawl_margins
from lonetable.games.dead_mans_hand.companion.session import CalculatorInput, Session
from lonetable.games.dead_mans_hand.rules.brawls import RollBlow, pair
from lonetable.games.dead_mans_hand.rules.modifiers import Modifiers, Shot, can_fire, may_target
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, Model
from lonetable.games.dead_mans_hand.rules.replies import can_interrupt
from lonetable.games.dead_mans_hand.rules.scenes.order_of_play import is_one_shot
from lonetable.games.dead_mans_hand.rules.shooting import fire
from lonetable.games.dead_mans_hand.rules.turn import next_models
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK

BOTH = "both-barrels"


@dataclass
class Pairing:
    session: Session
    shooter: Model
    target: Model

    def shot_at(self, gap: int) -> Shot:
        shot = Shot(self.shooter, self.shooter.spot, self.target, self.target.spot)
        shot.gap, shot.is_quick = gap, self.session.notes.line.quick
        return shot

    def bands(self) -> dict[str, int]:
        """The gun's range bands, each with its farthest reach."""
        weapon = self.shooter.recruit.weapon
        bands = {BOTH: POINT_BLANK} if self.shot_at(POINT_BLANK).allows_both_barrels() else {}
        bands |= {"point-blank": POINT_BLANK} if weapon.point_blank else {}
        return bands | {"close": weapon.close} | ({"long": weapon.long} if weapon.long > weapon.close else {})

    def band(self) -> str:
        """Return the ticked range band, or the nearest that this gun has."""
        ticked = self.session.notes.line.band
        wanted = (ticked, "point-blank" if ticked == BOTH else "close", "close")
        return next(band for band in wanted if band in self.bands())

    def shot(self) -> Shot:
        shot = self.shot_at(self.bands()[self.band()])
        shot.both_barrels = self.band() == BOTH
        return shot

    def takes_cards(self) -> bool:
        """Say whether action cards can change this shot."""
        return not self.session.notes.line.quick and not is_one_shot(self.session.state)

    def bonus(self) -> int:
        return self.session.notes.bonuses.get(self.shooter.number, 0)

    def modifiers(self) -> Modifiers:
        line, shot = self.session.notes.line, self.shot()
        bonus, spoiled = (self.bonus(), line.spoiled) if self.takes_cards() else (0, 0)
        if spoiled:  # the aim is lost too, but comes back if the card is unticked
            shot.shooter = self.shooter.copy()
            shot.shooter.aims = 0
        modifiers = shot.modifiers_for(line.cover, line.in_the_way, listed=True)
        modifiers.add("card", bonus)
        modifiers.add("spoiled", -spoiled)
        return modifiers

    def hindrance(self) -> str | None:
        """Name what forbids this shot, if anything does."""
        state, shooter = self.session.state, self.shooter
        if not shooter.is_ready:
            return "done" if has_place(shooter) else "no-card"
        if self.session.notes.line.quick and (hindrance := self.quick_hindrance()):
            return hindrance
        if shooter.gun != LOADED:
            return "not-loaded"
        has_had_its_shot = is_one_shot(state) and shooter.shots > 0
        return "no-shots" if has_had_its_shot or not can_fire(state, shooter) else None

    def quick_hindrance(self) -> str | None:
        state, shooter = self.session.state, self.shooter
        if is_one_shot(state):
            return "duellists"
        if not can_interrupt(state, shooter):
            return "surprised"
        if shooter.shots or shooter.aims:
            return "acting"
        if not self.target.is_ready:
            return "target-done"
        return "interrupted" if self.target.number in self.session.notes.interrupted else None

    def brawl_hindrance(self) -> str | None:
        state = self.session.state
        if is_one_shot(state):
            return "duellists"
        return "fought" if pair(self.shooter, self.target) in state.fought else None

    def fire(self) -> None:
        line = self.hold()
        fire(self.session.state, self.shot(), self.modifiers())
        line.spoiled = 0
        if line.quick:
            self.session.end_activation(self.shooter)
            self.session.notes.interrupted.append(self.target.number)
            self.session.notes.line = CalculatorInput()  # back to the model that it interrupted

    def brawl(self) -> None:
        self.session.end_activation(self.shooter)
        self.session.notes.line = CalculatorInput()
        self.session.state.push(RollBlow(self.shooter.seat, self.shooter.number, self.target.number))

    def hold(self) -> CalculatorInput:
        """Pin this shooter and target, whoever is next to act."""
        line = self.session.notes.line
        line.shooter, line.target = self.shooter.number, self.target.number
        return line

    def brawl_ways(self) -> Counter[str]:
        """Count the throws of two d10 by their result for the shooter."""
        margins = Counter(brawl_margins(self.shooter, self.target))
        return Counter(map(self.brawl_result, margins.elements()))

    def brawl_result(self, margin: int) -> str:
        loser, result = (self.target, "wins") if margin > 0 else (self.shooter, "loses")
        is_out = loser.markers + abs(margin) >= loser.recruit.rank.hits
        return "tie" if margin == 0 else f"{result}-out" if is_out else result


def has_place(model: Model) -> bool:
    """Say whether a model has a place in this turn's order."""
    return model.is_active() and (model.initiative > 0 or model.is_surprised)


def targets_of(session: Session, shooter: Model) -> list[Model]:
    return [model for model in session.state.models if may_target(session.state, shooter, model)]


def shooters(session: Session) -> list[Model]:
    return [model for model in session.state.models if model.is_active() and targets_of(session, model)]


def pairing(session: Session) -> Pairing | None:
    """Return the shooter and target. Until others are picked, they are the next to act and its first enemy.

    A quick shot is at the enemy who is acting.
    """
    line, able = session.notes.line, shooters(session)
    if not able or session.state.scene.is_duel:
        return None
    shooter = picked(able, line.shooter) or (next_models(session.state) + able)[0]
    targets = targets_of(session, shooter)
    acting = [model for model in next_models(session.state) if line.quick and model in targets]
    return Pairing(session, shooter, picked(targets, line.target) or (acting + targets)[0])


def picked(models: list[Model], number: int) -> Model | None:
    return next((model for model in models if model.number == number), None)
