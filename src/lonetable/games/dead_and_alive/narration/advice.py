"""The odds beside a choice, and the reason for a hint."""

from contextlib import suppress

from lonetable.core.actions import Action
from lonetable.games.dead_and_alive.chances.fight import FightOdds, TooLarge
from lonetable.games.dead_and_alive.chances.fire import fire_risk
from lonetable.games.dead_and_alive.rules.bag import Drop, Give, Load, Take, Use
from lonetable.games.dead_and_alive.rules.explore import Move
from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.fire import Burn
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.kit.narrator import Narrator, Odds

QUICK_POSITIONS = 12_000


class OfferOdds:
    """Works out the odds shown beside attacks and Molotovs, and remembers them for the length of a fight."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.fights = FightOdds(narrator.game, QUICK_POSITIONS)
        self.building = -1  # whose fight is in `fights`
        self.too_large = -1  # the party's lives when the fight proved too large, or -1

    def odds(self, state: Crossing, action: Action) -> Odds | None:
        if isinstance(action, Burn):
            return self.narrator.odds("own-fire", fire_risk(state, action))
        survival = self.survival(state, action) if isinstance(action, Attack) else None
        return None if survival is None else self.narrator.odds("survive", survival)

    def has_safer(self, state: Crossing, attack: Attack) -> bool:
        """Whether another attack's button shows a better chance to live through the fight."""
        own, glance = self.survival(state, attack), self.narrator.words.at_a_glance
        others = [self.survival(state, each) for each in state.legal() if isinstance(each, Attack)]
        safest = max((chance for chance in others if chance is not None), default=0.0)
        return own is not None and safest > own and glance(safest) != glance(own)

    def survival(self, state: Crossing, attack: Attack) -> float | None:
        """None if the fight is too large to work out at once. It is tried again when the party has grown weaker."""
        if self.building != state.visit.cell:
            self.building, self.too_large = state.visit.cell, -1
            self.fights = FightOdds(state.game, QUICK_POSITIONS)
        lives = state.hero.lives + sum(companion.lives for companion in state.companions)
        if self.too_large < 0 or lives < self.too_large - 2:
            with suppress(TooLarge):
                return self.fights.after_attack(state, attack)
            self.too_large, self.fights = lives, FightOdds(state.game, QUICK_POSITIONS)
        return None


def reason_for(state: Crossing, action: Action) -> str:
    """Name the reason for an action, as in the message `reason-<name>`."""
    if isinstance(action, Attack):
        return attack_reason(state, action)
    if isinstance(action, Move):
        return "ruins" if state.burnt.has(action.cell(state)) else "cut" if action.direction.is_diagonal else "move"
    if isinstance(action, Burn):
        return "safe-fire" if state.burnt.has(state.visit.cell) else "fire"
    if isinstance(action, Use):
        return "heal" if action.who == HERO else "heal-companion"
    return {Load: "load", Give: "give", Take: "take", Drop: "drop"}[type(action)]


def attack_reason(state: Crossing, attack: Attack) -> str:
    if attack.from_afar:
        return "afar"
    others = [each for each in state.legal() if isinstance(each, Attack) and each.weapon is not attack.weapon]
    if not others:
        return "only"
    if all(attack.needs(state) < other.needs(state) for other in others):
        return "likeliest"
    stronger = min(others, key=lambda other: other.needs(state))
    return "quiet" if stronger.is_noisy(state) and not attack.is_noisy(state) else "spare"
