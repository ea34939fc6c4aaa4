"""Fights: the monster attacks, the hero may counterattack, then fights on or retreats."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import Decision, DiceRoll, Procedure
from lonetable.games.dungeon.rules.bookkeeping import relocate, strike, wound
from lonetable.games.dungeon.rules.cards import NOWHERE, Monster
from lonetable.games.dungeon.rules.effects import trigger
from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.pieces import NO_GROWTH, NO_ONE, ROLES, SITTING, Foe, Hero, foe_key
from lonetable.games.dungeon.rules.replies import HeroRoll
from lonetable.games.dungeon.rules.scores import at_least, bonus, printed_attack, score_aids, score_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use, offer_uses
from lonetable.games.dungeon.rules.vocabulary import (
    ATTACKING,
    BY_SCORE,
    DAMAGE,
    DEFENDING,
    HARM,
    MAGIC,
    MELEE,
    NO_RETREAT,
    ON_FIGHT,
    ON_HIT,
    ON_HURT,
    ON_RETREAT,
    ON_TIE,
    SCORES,
    SPEED,
    Throw,
)


def engage(state: Delve, key: i64, card: Monster) -> None:
    """Start a fight with this monster. If it is already in play, it has its wounds."""
    hero = state.hero()
    if key not in state.foes:
        state.foes[key] = Foe(key, card, card.life)
    hero.foe = key
    if state.heard:
        state.tell_of(hero, "fight", monster=card.id, role=ROLES[key & 3])
    state.push(ROUND)
    trigger(state, hero, ON_FIGHT)


def attack_score(state: Delve, card: Monster, hero: Hero, score: i64) -> i64:
    """Return the monster's score, or -1 where it has none. The one that the hero fights may have grown."""
    printed = printed_attack(card, hero, score)
    foe = state.foe_of(hero) if printed >= 0 else None
    if foe is None or foe.growth is NO_GROWTH or foe.card is not card:
        return printed
    return at_least(0, printed + foe.growth[score])


def lead(state: Delve, hero: Hero, card: Monster, score: i64, stance: i64) -> i64:
    """The hero's score less the monster's. A score that it lacks counts as 0."""
    return score_of(state, hero, score, stance) - at_least(0, attack_score(state, card, hero, score))


def chosen_attack(state: Delve, hero: Hero, card: Monster) -> i64:
    """Return the score in which the monster's lead is largest: Melee first, then Magic, if equal."""
    chosen: i64 = -1
    least: i64 = 0
    for score in range(3):
        if attack_score(state, card, hero, score) >= 0:
            heros_lead = lead(state, hero, card, score, DEFENDING)
            if chosen < 0 or heros_lead < least:
                chosen, least = score, heros_lead
    return chosen


def is_dodge(score: i64) -> bool:
    """Whether winning a roll in this score only dodges the monster, and does not wound it."""
    return score == SPEED


def wounds_dealt(state: Delve, hero: Hero, stance: i64, throw: Throw) -> i64:
    return at_least(1, 1 + bonus(state, hero, DAMAGE, stance, throw))


def wounds_taken(state: Delve, hero: Hero, stance: i64, throw: Throw) -> i64:
    return at_least(1, 1 + bonus(state, hero, HARM, stance, throw))


class Round(Procedure):
    def run(self, state: Delve) -> None:
        hero = state.hero()
        foe = state.foe_of(hero)
        if foe is not None:
            state.notes.may_counter = True
            state.push(RollFoe(state.seat, DEFENDING, chosen_attack(state, hero, foe.card)))


class RollFoe(DiceRoll):
    """The monster's half of an opposed roll."""

    def __init__(self, seat: i64, stance: i64, score: i64) -> None:
        super().__init__(seat, D6)
        self.stance = stance  # the hero's
        self.score = score

    def saved(self) -> list[Any]:
        return [self.seat, self.stance, self.score]

    def rolled(self, state: Delve, roll: i64) -> None:
        hero, card = state.hero(), state.foe().card
        added = at_least(0, attack_score(state, card, hero, self.score))
        if state.heard:
            kind = "foe-attacks" if self.stance == DEFENDING else "foe-parries"
            score, total = SCORES[self.score], roll + added
            state.tell_of(hero, kind, monster=card.id, roll=roll, score=score, bonus=added, total=total)
        state.push(RollHero(self.seat, self.stance, self.score, roll + added))


class RollHero(HeroRoll):
    def __init__(self, seat: i64, stance: i64, score: i64, against: i64) -> None:
        super().__init__(seat, stance)
        self.score = score
        self.against = against

    def saved(self) -> list[Any]:
        return [self.seat, self.stance, self.score, self.against]

    def fails(self, state: Delve, roll: i64) -> bool:
        return state.game.is_wounding(self.against - roll - score_of(state, state.hero(), self.score, self.stance))

    def wounds(self, state: Delve, roll: i64) -> i64:
        return wounds_taken(state, state.hero(), self.stance, self.throw(state, roll))

    def throw(self, state: Delve, roll: i64) -> Throw:
        if not state.game.pack.reads_dice:
            return BY_SCORE[self.score]
        added = at_least(0, attack_score(state, state.foe().card, state.hero(), self.score))
        return Throw(self.score, roll, self.against - added)

    def resolve(self, state: Delve, roll: i64) -> None:
        hero, foe, stance, throw = state.hero(), state.foe(), self.stance, self.throw(state, roll)
        added = score_of(state, hero, self.score, stance)
        margin = roll + added - self.against
        hits = state.game.is_wounding(margin) and not is_dodge(self.score)
        is_hurt = state.game.is_wounding(-margin)
        if state.heard:
            result = "tie" if margin == 0 else "hurt" if is_hurt else "hit" if hits else "dodged"
            facts = {"roll": roll, "score": SCORES[self.score], "bonus": added, "total": roll + added}
            facts["aids"] = score_aids(state, hero, self.score, stance)
            state.tell_of(hero, "clash", monster=foe.card.id, against=self.against, result=result, **facts)
        state.push(FIGHT_ON)
        damage = wounds_dealt(state, hero, stance, throw) if hits else 0
        harm = wounds_taken(state, hero, stance, throw) if is_hurt else 0
        if hits:
            strike(state, hero, foe, damage)
        if is_hurt and wound(state, hero, harm):
            trigger(state, hero, ON_HURT, stance, throw)
        if hits:
            trigger(state, hero, ON_HIT, stance, throw)
        if margin == 0:
            trigger(state, hero, ON_TIE, stance, throw)


class FightOn(Procedure):
    def run(self, state: Delve) -> None:
        if state.hero().foe != NO_ONE:
            state.push(ChooseInFight(state.seat))


class ChooseInFight(Decision):
    def legal(self, state: Delve) -> list[Action]:
        hero = state.hero()
        legal: list[Action] = []
        if state.notes.may_counter and hero.points > 0:
            legal.extend(COUNTERS)
        legal.append(FIGHT)
        ways_out = retreats(state, hero)
        for side in ways_out:
            legal.append(RETREATS[side])
        if not ways_out:
            legal.append(STAND_OFF)
        offer_uses(state, hero, legal)
        return legal

    def do(self, state: Delve, action: Action) -> None:
        if isinstance(action, Use):
            state.push(FIGHT_ON)
        action.do(state)


class Counter(Action):
    def __init__(self, score: i64) -> None:
        self.score = score

    def words(self) -> list[str]:
        return ["counter", SCORES[self.score]]

    def do(self, state: Delve) -> None:
        state.hero().spend_point()
        state.notes.may_counter = False
        state.push(RollFoe(state.seat, ATTACKING, self.score))


class Fight(Action):
    """Another round, or the first against a monster that sat down beside the hero. Both are free."""

    def words(self) -> list[str]:
        return ["fight"]

    def do(self, state: Delve) -> None:
        hero = state.hero()
        if hero.foe != NO_ONE:
            state.push(ROUND)
        else:
            foe = state.foes[foe_key(SITTING, hero.place)]
            engage(state, foe.key, foe.card)


def retreats(state: Delve, hero: Hero) -> list[int]:
    """List the sides to retreat by: the way back, or else every joined neighbour that is free of monsters."""
    sides: list[int] = []
    if hero.in_pit or bonus(state, hero, NO_RETREAT) > 0:
        return sides
    for side in range(4):
        place = state.layout.link(hero.place, side)
        if place != NOWHERE and state.sitting_at(place) is None:
            if place == hero.came_from:
                return [side]
            sides.append(side)
    return sides


class Retreat(Action):
    def __init__(self, side: i64) -> None:
        self.side = side

    def words(self) -> list[str]:
        return ["retreat", SIDES[self.side]]

    def do(self, state: Delve) -> None:
        hero = state.hero()
        place = state.layout.link(hero.place, self.side)
        if state.heard:
            state.tell_of(hero, "retreated", location=state.location(place).id, monster=state.foe().card.id)
        state.push(FallBack(place))
        trigger(state, hero, ON_RETREAT)


class FallBack(Procedure):
    """Moves the hero once the abilities that the retreat set off are done, unless they ended the fight."""

    def __init__(self, place: i64) -> None:
        super().__init__()
        self.place = place

    def saved(self) -> list[Any]:
        return [self.place]

    def run(self, state: Delve) -> None:
        hero = state.hero()
        if hero.foe != NO_ONE:
            relocate(state, hero, self.place, hero.place)


class StandOff(Action):
    """A hero who can't retreat ends the turn, and the fight resumes on their next."""

    def words(self) -> list[str]:
        return ["end"]

    def do(self, state: Delve) -> None:
        state.cut_turn_short()


ROUND: Final = Round()
FIGHT_ON: Final = FightOn()
FIGHT: Final = Fight()
STAND_OFF: Final = StandOff()
COUNTERS: Final = [Counter(MELEE), Counter(MAGIC)]
RETREATS: Final = [Retreat(side) for side in range(4)]
