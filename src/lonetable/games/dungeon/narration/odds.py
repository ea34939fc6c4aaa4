"""The exact figure beside a choice."""

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.games.dungeon.chances.fight import FightOdds, TooLarge
from lonetable.games.dungeon.chances.lookahead import after
from lonetable.games.dungeon.chances.rolls import PAIRS, chance_to_pass, encounter_chance, ways_to_win
from lonetable.games.dungeon.rules.duels import Duel
from lonetable.games.dungeon.rules.encounters import RollPeril
from lonetable.games.dungeon.rules.fights import ChooseInFight, Counter, Fight
from lonetable.games.dungeon.rules.moving import Climb, Move
from lonetable.games.dungeon.rules.pieces import NO_ONE
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.using import Use

MOST_POSITIONS = 1500  # a larger fight gets no figure, so that no question is slow
BEST_ROLL = D6.throws[-1]

Figure = tuple[str, float, dict[str, float]]  # its kind, its chance, and other chances for its message


class OfferOdds:
    """Works out the odds of each choice. It caches the latest fight's positions, which its choices share."""

    def __init__(self) -> None:
        self.kept: tuple[object, FightOdds | None] = (None, None)

    def figure(self, state: Delve, action: Action) -> Figure | None:
        if isinstance(action, Duel):
            return "duel", int(ways_to_win(action.lead(state))) / PAIRS, {}
        if isinstance(state.step, ChooseInFight):
            kind = "fight-with-card" if isinstance(action, Use) else "fight"
            return self.fight(state, after(state, action), kind) if isinstance(action, Fight | Counter | Use) else None
        if not isinstance(action, Move | Attempt | Climb | Fight):
            return None
        begun = after(state, action)
        if is_fighting(begun, state.seat):
            return self.fight(begun, begun, "fight")
        if isinstance(action, Move):
            is_rolled = isinstance(begun.step, RollThreat | RollPeril)
            return ("quiet", chance, {}) if is_rolled and (chance := quiet_chance(begun)) is not None else None
        return (
            ("threat", chance_to_pass(begun, begun.step.threat(begun)), {})
            if isinstance(begun.step, RollThreat)
            else None
        )

    def fight(self, start: Delve, state: Delve, kind: str) -> Figure | None:
        """`start` is in the fight, and `state` is where the choice leads."""
        hero, (kept_for, fight) = start.hero(), self.kept
        escorts = [quest.card for quest in start.escorts_of(hero)]
        setting = start.round, hero.seat, hero.card, hero.level, hero.place, hero.foe, start.foe().card, escorts
        if fight is None or (setting, start.wards) != kept_for:
            fight = FightOdds(start, False, MOST_POSITIONS)
            self.kept = (setting, start.wards.copy()), fight
        try:
            wins, dies = fight.odds(state)
        except TooLarge:
            return None
        return kind, wins, {"dies": dies}


def is_fighting(state: Delve, seat: int) -> bool:
    return state.outcome is None and state.seat == seat and state.hero().foe != NO_ONE


def quiet_chance(state: Delve) -> float | None:
    """Return the chance to pass every threat and meet no encounter, or None if something else, like a fight, awaits."""
    chance = 1.0
    while chance > 0 and isinstance(step := state.step, RollThreat):
        chance *= chance_to_pass(state, step.threat(state))
        state = after(state, BEST_ROLL)
    if chance > 0 and isinstance(state.step, RollPeril):
        return chance * (1 - encounter_chance(state))
    return chance if chance == 0 or not state.step.chance() else None
