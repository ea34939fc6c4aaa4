"""Rival heroes in one location duel with one opposed roll."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import Decision, DiceRoll
from lonetable.games.dungeon.rules.bookkeeping import wound
from lonetable.games.dungeon.rules.cards import ENTRANCE, HeroCard, QuestCard
from lonetable.games.dungeon.rules.pieces import NO_ONE, Hero
from lonetable.games.dungeon.rules.scores import score_aids, score_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import ATTACKING, DEFENDING, SCORES

DUEL_WOUNDS: Final = 1


def offer_duels(state: Delve, hero: Hero, legal: list[Action]) -> None:
    if hero.points > 0 and hero.place != ENTRANCE and not state.notes.has_duelled:
        for other in state.others_with(hero):
            for score in range(3):
                legal.append(Duel(other.seat, other.card, score))


class Duel(Action):
    def __init__(self, seat: i64, other: HeroCard, score: i64) -> None:
        self.seat = seat
        self.other = other
        self.score = score

    def words(self) -> list[str]:
        return ["duel", self.other.id, SCORES[self.score]]

    def lead(self, state: Delve) -> i64:
        ours = score_of(state, state.hero(), self.score, ATTACKING)
        return ours - score_of(state, state.heroes[self.seat], self.score, DEFENDING)

    def do(self, state: Delve) -> None:
        state.hero().spend_point()
        state.notes.has_duelled = True
        if state.heard:
            state.tell_of(state.hero(), "duel", other=self.other.id, score=SCORES[self.score])
        state.push(RollChallenger(state.seat, self.seat, self.score))


def roll_for(state: Delve, hero: Hero, score: i64, stance: i64, roll: i64) -> i64:
    added = score_of(state, hero, score, stance)
    if state.heard:
        aids = score_aids(state, hero, score, stance)
        state.tell_of(hero, "duel-roll", roll=roll, score=SCORES[score], bonus=added, aids=aids, total=roll + added)
    return roll + added


class RollChallenger(DiceRoll):
    def __init__(self, seat: i64, defender: i64, score: i64) -> None:
        super().__init__(seat, D6)
        self.defender = defender
        self.score = score

    def saved(self) -> list[Any]:
        return [self.seat, self.defender, self.score]

    def rolled(self, state: Delve, roll: i64) -> None:
        state.push(RollDefender(self.defender, self.score, roll_for(state, state.hero(), self.score, ATTACKING, roll)))


class RollDefender(DiceRoll):
    def __init__(self, seat: i64, score: i64, against: i64) -> None:
        super().__init__(seat, D6)
        self.score = score
        self.against = against

    def saved(self) -> list[Any]:
        return [self.seat, self.score, self.against]

    def rolled(self, state: Delve, roll: i64) -> None:
        challenger, defender = state.hero(), state.heroes[self.seat]
        total = roll_for(state, defender, self.score, DEFENDING, roll)
        if total == self.against:
            if state.heard:
                state.tell_of(challenger, "duel-tied")
            if state.game.is_wounding(0):
                wound(state, challenger, DUEL_WOUNDS)
                wound(state, defender, DUEL_WOUNDS)
            return
        winner, loser = (defender, challenger) if total > self.against else (challenger, defender)
        if state.heard:
            state.tell_of(winner, "duel-won", other=loser.card.id)
        if state.escorts_of(loser):
            state.push(ChoosePrize(winner.seat, loser.seat))
        else:
            wound(state, loser, DUEL_WOUNDS)


class ChoosePrize(Decision):
    def __init__(self, seat: i64, loser: i64) -> None:
        super().__init__(seat)
        self.loser = loser

    def saved(self) -> list[Any]:
        return [self.seat, self.loser]

    def legal(self, state: Delve) -> list[Action]:
        legal: list[Action] = [Wound(self.loser)]
        for quest in state.escorts_of(state.heroes[self.loser]):
            legal.append(Seize(self.seat, quest.card))
        return legal


class Wound(Action):
    def __init__(self, loser: i64) -> None:
        self.loser = loser

    def words(self) -> list[str]:
        return ["wound"]

    def do(self, state: Delve) -> None:
        wound(state, state.heroes[self.loser], DUEL_WOUNDS)


class Seize(Action):
    """Take the loser's escort. A personal quest goes with it."""

    def __init__(self, winner: i64, card: QuestCard) -> None:
        self.winner = winner
        self.card = card

    def words(self) -> list[str]:
        return ["seize", self.card.id]

    def do(self, state: Delve) -> None:
        quest = state.quest(self.card.index)
        quest.leader = self.winner
        if quest.owner != NO_ONE:
            quest.owner = self.winner
        if state.heard:
            state.tell_of(state.heroes[self.winner], "seized", quest=self.card.id)
