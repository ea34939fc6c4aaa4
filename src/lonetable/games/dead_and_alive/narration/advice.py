"""The odds beside a choice, and the reason for a hint."""

from collections.abc import Callable

from lonetable.common.wording import ALL_BUT_SURE
from lonetable.core.actions import Action
from lonetable.games.dead_and_alive.chances.by_the_rules import OddsByTheRules, is_usual_fight
from lonetable.games.dead_and_alive.chances.fight import FightOdds, QuietOdds, fight_work
from lonetable.games.dead_and_alive.chances.fire import fire_risk
from lonetable.games.dead_and_alive.chances.positions import TooLarge
from lonetable.games.dead_and_alive.rules.bag import Drop, Give, Load, Take, Use
from lonetable.games.dead_and_alive.rules.explore import Move
from lonetable.games.dead_and_alive.rules.fight import Attack, Flee
from lonetable.games.dead_and_alive.rules.fire import Burn
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.kit.narrator import Narrator, Odds

QUICK_WORK = 400_000  # the most that a move waits for, once in a fight
FLOOR_WORK = 150_000
QUICK_STEPS = 12_000  # of the rules, where a pack changes the fight


class OfferOdds:
    """Works out the odds shown beside attacks and Molotovs, and remembers them for the length of a fight."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.start_fight(-1)

    def start_fight(self, building: int) -> None:
        self.building = building
        self.fights = LimitedOdds(lambda: FightOdds(self.narrator.game, QUICK_WORK), QUICK_WORK)
        self.floors = LimitedOdds(lambda: QuietOdds(self.narrator.game, FLOOR_WORK), 50 * QUICK_WORK)
        self.by_the_rules = OddsByTheRules(QUICK_STEPS)
        self.too_large_round = 0

    def odds(self, state: Crossing, action: Action) -> Odds | None:
        if isinstance(action, Burn):
            return self.narrator.odds("own-fire", fire_risk(state, action))
        if not isinstance(action, Attack):
            return None
        survival = self.survival(state, action)
        return self.all_but_sure(state, action) if survival is None else self.narrator.odds("survive", survival)

    def all_but_sure(self, state: Crossing, attack: Attack) -> Odds | None:
        """A button shows no more than ">99%", so for that figure a floor under the chance is enough."""
        floor = self.floors.after_attack(state, attack) if is_usual_fight(state) else None
        if floor is None or floor <= ALL_BUT_SURE:
            return None
        odds = self.narrator.odds("survive", floor)
        odds["margin"] = 1 - odds["chance"]
        odds["text"] = self.narrator.words.say("odds-survive", chance=odds["short"])
        return odds

    def has_safer(self, state: Crossing, attack: Attack) -> bool:
        """Whether another attack's button shows a better chance to live through the fight."""
        own, glance = self.survival(state, attack), self.narrator.words.at_a_glance
        others = [self.survival(state, each) for each in state.legal() if isinstance(each, Attack)]
        safest = max((chance for chance in others if chance is not None), default=0.0)
        return own is not None and safest > own and glance(safest) != glance(own)

    def survival(self, state: Crossing, attack: Attack) -> float | None:
        if self.building != state.visit.cell:
            self.start_fight(state.visit.cell)
        if is_usual_fight(state):
            return self.fights.after_attack(state, attack)
        if self.too_large_round == state.fight.round:
            return None
        try:
            return self.by_the_rules.after_attack(state, attack)
        except TooLarge:
            self.too_large_round = state.fight.round
            return None


class LimitedOdds:
    """Gives no figure for a fight that is too large, and tries again when it has become much smaller."""

    def __init__(self, make: Callable[[], FightOdds], largest: int) -> None:
        self.make = make
        self.largest = largest  # by `fight_work`
        self.odds: FightOdds | None = None

    def after_attack(self, state: Crossing, attack: Attack) -> float | None:
        work = fight_work(state)
        if self.odds is None and work > self.largest:
            return None
        self.odds = self.odds or self.make()
        try:
            return self.odds.after_attack(state, attack)
        except TooLarge:
            self.odds, self.largest = None, work // 2
            return None


def reason_for(state: Crossing, action: Action) -> str:
    """Name the reason for an action, as in the message `reason-<name>`."""
    if isinstance(action, Attack):
        return attack_reason(state, action)
    if isinstance(action, Flee):
        return "flee"
    if isinstance(action, Move) and action.cell(state) in state.scouted and not state.is_safe(action.cell(state)):
        return scouted_reason(state, action)
    if isinstance(action, Move):
        return "ruins" if state.burnt.has(action.cell(state)) else "cut" if action.direction.is_diagonal else "move"
    if isinstance(action, Burn):
        return "safe-fire" if state.burnt.has(state.visit.cell) else "fire"
    if isinstance(action, Use):
        return "use" if action.item.is_usable else "heal" if action.who == HERO else "heal-companion"
    if isinstance(action, Drop) and not state.is_overfull():
        return "harmful"
    return {Load: "load", Give: "give", Take: "take", Drop: "drop"}[type(action)]


def scouted_reason(state: Crossing, move: Move) -> str:
    def menace(way: Move) -> int:
        return 0 if state.is_safe(way.cell(state)) else state.scouted[way.cell(state)].menace

    ways = [each for each in state.legal() if isinstance(each, Move) and each.direction.offset < 0]
    if move.direction.offset > 0:
        return "detour"
    if all(menace(way) == menace(move) for way in ways):
        return "move"
    return "safest" if menace(move) == min(map(menace, ways)) else "further-on"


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
