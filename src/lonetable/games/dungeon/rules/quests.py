"""Dealing quests, attempting them, and what finishing one brings."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.decks import Deck
from lonetable.core.events import NOBODY
from lonetable.core.steps import CardDraw
from lonetable.games.dungeon.rules.bookkeeping import can_pay, give_up, pay
from lonetable.games.dungeon.rules.building import move_stranded_quests
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Card, Gear, QuestCard, Threat
from lonetable.games.dungeon.rules.effects import carry_out, trigger
from lonetable.games.dungeon.rules.fights import engage
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL, NO_ONE, QUEST_FOE, Hero, Quest, foe_key
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.vocabulary import ON_QUEST, TREASURES, Cost


class DrawQuest(CardDraw):
    """Deals a quest to the step's seat, or to no one. The hidden quest is drawn only when it turns up."""

    def deck(self, state: Delve) -> Deck:
        return state.quest_pile.deck

    def drawn(self, state: Delve, card: i64) -> None:
        drawn = cast(QuestCard, state.card(card))
        state.quests.append(Quest(drawn, self.seat, drawn.rooms.copy()))
        if self.seat == NO_ONE:
            state.quests_owed -= 1
        if state.heard and self.seat == NO_ONE:
            state.tell("quest-shown", NOBODY, quest=drawn.id)
        elif state.heard:
            state.tell_of(state.heroes[self.seat], "quest-dealt", quest=drawn.id)
        move_stranded_quests(state)


def attempt_cost(state: Delve) -> i64:
    return 1 if state.notes.has_attempted else 0


def offer_attempts(state: Delve, hero: Hero, legal: list[Action]) -> None:
    spare = hero.points - attempt_cost(state)
    if spare < 0:
        return
    for quest in state.quests:
        if not quest.is_open_to(hero.seat) or int(hero.place) not in quest.sites():
            continue
        sacrifice = quest.card.sacrifice
        if sacrifice is not None and sacrifice.measure == TREASURES:
            for treasure in hero.treasures():
                legal.append(Attempt(quest.card, treasure))
        elif sacrifice is None or can_pay(hero, sacrifice):
            legal.append(Attempt(quest.card, None))


class Attempt(Action):
    def __init__(self, card: QuestCard, offering: Gear | None) -> None:
        self.card = card
        self.offering = offering

    def words(self) -> list[str]:
        return ["attempt", self.card.id] if self.offering is None else ["attempt", self.card.id, self.offering.id]

    def do(self, state: Delve) -> None:
        hero, card, quest = state.hero(), self.card, state.quest(self.card.index)
        hero.points -= attempt_cost(state)
        state.notes.has_attempted = True
        if card.monster is not None:
            engage(state, foe_key(QUEST_FOE, card.index), card.monster)
        elif card.threat is not None:
            state.push(RollQuest(state.seat, card.index))
        elif card.sacrifice is not None:
            self.give(state, hero, card.sacrifice)
            advance_quest(state, hero, quest)
        elif quest.leader == NO_ONE:
            quest.leader, quest.left_at = hero.seat, NOWHERE
            if state.heard:
                state.tell_of(hero, "escort-joined", quest=card.id, location=state.location(quest.rooms[1]).id)
        else:
            finish_quest(state, hero, quest)

    def give(self, state: Delve, hero: Hero, sacrifice: Cost) -> None:
        if self.offering is None:
            pay(state, hero, sacrifice)
            return
        give_up(state, hero, self.offering)
        if state.heard:
            state.tell_of(hero, "sacrificed", card=self.offering.id)


class RollQuest(RollThreat):
    def what(self) -> str:
        return "quest"

    def source(self, state: Delve) -> Card:
        return state.card(self.subject)

    def threat(self, state: Delve) -> Threat:
        return cast(Threat, state.quest(self.subject).card.threat)

    def passed(self, state: Delve) -> None:
        advance_quest(state, state.hero(), state.quest(self.subject))


def advance_quest(state: Delve, hero: Hero, quest: Quest) -> None:
    """Mark the hero's room as done, and finish the quest if it was the last. Two rooms go in either order."""
    for stage, room in enumerate(quest.rooms):
        if room == hero.place and not quest.done[stage]:
            quest.done[stage] = True
            break
    if False not in quest.done:
        finish_quest(state, hero, quest)
    elif state.heard:
        state.tell_of(hero, "quest-halfway", quest=quest.card.id, location=state.location(quest.sites()[0]).id)


def close_quest(state: Delve, hero: Hero, quest: Quest) -> None:
    """Count the quest as the hero's, and note the ones to be dealt after it."""
    state.quests.remove(quest)
    state.finished.append((int(quest.card.index), int(hero.seat)))
    state.quest_pile.discards.append(quest.card.index)
    state.quests_owed += state.quests_hidden
    state.quests_hidden = 0
    if state.game.is_versus and quest.owner == NO_ONE:
        state.quests_owed += 1
    hero.quests += 1


def finish_quest(state: Delve, hero: Hero, quest: Quest) -> None:
    close_quest(state, hero, quest)
    state.notes.is_over = True
    if state.heard:
        state.tell_of(hero, "quest-done", quest=quest.card.id)
    if hero.life == 0:
        return  # they fell with the monster
    if hero.level < HIGHEST_LEVEL:
        hero.level += 1
        if state.heard:
            state.tell_of(hero, "levelled", level=hero.level)
    carry_out(state, hero, quest.card.reward, quest.card)
    trigger(state, hero, ON_QUEST)


def quests_done(state: Delve, hero: Hero) -> i64:
    """Count the finished quests that count for this hero: a rival's own, or else the whole party's."""
    return hero.quests if state.game.is_versus else len(state.finished)


def has_done_enough(state: Delve, hero: Hero) -> bool:
    return quests_done(state, hero) >= state.game.quests


def starts_finale(state: Delve, hero: Hero, place: i64) -> bool:
    return state.game.is_boss and place == ENTRANCE and has_done_enough(state, hero)
