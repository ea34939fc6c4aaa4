"""The exact figure beside a choice."""

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.snapshots import Snapshot, take_snapshot
from lonetable.games.dungeon.chances.fight import FightOdds, TooLarge
from lonetable.games.dungeon.chances.lookahead import after
from lonetable.games.dungeon.chances.rolls import FACES, PAIRS, encounter_chance, ways_to_win
from lonetable.games.dungeon.rules.duels import Duel
from lonetable.games.dungeon.rules.encounters import RollPeril
from lonetable.games.dungeon.rules.fights import ChooseInFight, Counter, Fight
from lonetable.games.dungeon.rules.forks import ChooseEffect, RollTest
from lonetable.games.dungeon.rules.moving import Climb, Move
from lonetable.games.dungeon.rules.pieces import NO_ONE
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.replies import HeroRoll
from lonetable.games.dungeon.rules.scores import cards_in_force, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import REROLL, SHIFT_SWAP, SHIFT_TURN, all_effects

MOST_POSITIONS = 1500
MOST_WORK = 4000  # plain steps, for all of a question's choices. Past it a fight has no figure, so no question is slow.
MOST_THREATS = 4  # in a row, on one way in

Figure = tuple[str, float, dict[str, float]]  # its kind, its chance, and other chances for its message


class OfferOdds:
    """Works out the odds of each choice. It caches the latest fight's positions, which its choices share."""

    def __init__(self) -> None:
        self.kept: tuple[object, FightOdds | None] = (None, None)
        self.asked: Snapshot = {}
        self.figures: dict[str, Figure | None] = {}
        self.work_left = 0

    def figure(self, state: Delve, action: Action) -> Figure | None:
        if not isinstance(action, Duel | Move | Attempt | Climb | Fight | Counter | Use):
            return None
        if (asked := take_snapshot(state)) != self.asked:
            self.asked, self.figures, self.work_left = asked, {}, MOST_WORK
        if (text := action.text()) not in self.figures:
            self.figures[text] = self.work_out(state, action)
        return self.figures[text]

    def work_out(self, state: Delve, action: Action) -> Figure | None:
        if isinstance(action, Duel):
            return "duel", int(ways_to_win(action.lead(state))) / PAIRS, {}
        if isinstance(state.step, ChooseInFight):
            kind = "fight-with-card" if isinstance(action, Use) else "fight"
            return self.fight(state, after(state, action), kind)
        begun = after(state, action)
        if isinstance(action, Use):
            return passing(begun) if isinstance(begun.step, RollTest) or is_reroll(action) else None
        if is_fighting(begun, state.seat):
            return self.fight(begun, begun, "fight")
        if isinstance(action, Move):
            is_rolled = isinstance(begun.step, RollThreat | RollPeril)
            return ("quiet", chance, {}) if is_rolled and (chance := quiet_chance(begun)) is not None else None
        return passing(begun)

    def fight(self, start: Delve, state: Delve, kind: str) -> Figure | None:
        """`start` is in the fight, and `state` is where the choice leads."""
        hero, (kept_for, fight) = start.hero(), self.kept
        escorts = [quest.card for quest in start.escorts_of(hero)]
        setting = start.round, hero.seat, hero.card, hero.level, hero.place, hero.foe, start.foe().card, escorts
        if fight is None or (setting, start.wards) != kept_for:
            fight = FightOdds(start, False, MOST_POSITIONS)
            self.kept = (setting, start.wards.copy()), fight
        work = work_of_a_step(start)
        fight.steps_left = self.work_left // work
        try:
            wins, dies = fight.odds(state)
        except TooLarge:
            return None
        finally:
            self.work_left = fight.steps_left * work
        return kind, wins, {"dies": dies}


def is_reroll(action: Use) -> bool:
    return sum_of(action.ability.effects, REROLL) > 0


def passing(state: Delve) -> Figure | None:
    """Return the chance that the hero's roll, if one is due, does not fail by itself."""
    step = state.step
    if not isinstance(step, HeroRoll):
        return None
    passes = sum(not step.fails(state, roll) for roll in range(1, FACES + 1))
    return "threat" if isinstance(step, RollThreat) else "unhurt", passes / FACES, {}


def work_of_a_step(state: Delve) -> int:
    """Estimate how many plain steps one step of this fight is worth. A shift tries every location on the map."""
    cards = cards_in_force(state, state.hero())
    codes = [effect.code for card in cards for ability in card.abilities for effect in all_effects(ability.effects)]
    return (
        1 + len(codes) // 24 + sum(SHIFT_TURN <= code <= SHIFT_SWAP for code in codes) * len(state.layout.places) // 4
    )


def is_fighting(state: Delve, seat: int) -> bool:
    return state.outcome is None and state.seat == seat and state.hero().foe != NO_ONE


def quiet_chance(state: Delve, threats: int = MOST_THREATS) -> float | None:
    """Return the chance to pass every threat and meet no encounter, or None if something else, like a fight, awaits."""
    step = state.step
    if isinstance(step, RollPeril):
        return 1 - encounter_chance(state)
    if not isinstance(step, RollThreat):
        return None if step.chance() or isinstance(step, ChooseEffect) else 1.0
    if threats == 0:
        return None
    passes = [roll for roll in range(1, FACES + 1) if not step.fails(state, roll)]
    tried = passes if state.game.pack.reads_dice else passes[-1:]  # unless a card tells them apart, any one will do
    onward = [quiet_chance(after(state, D6.throws[roll - 1]), threats - 1) for roll in tried]
    known = [chance for chance in onward if chance is not None]
    return len(passes) / FACES * sum(known) / max(1, len(known)) if known == onward else None
