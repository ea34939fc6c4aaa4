"""Set-up: heroes, the first passages, the shop, quests, who starts, and the free first card."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Lot, Procedure
from lonetable.games.dungeon.rules.bookkeeping import draw_at_hand
from lonetable.games.dungeon.rules.building import joins
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Gear, HeroCard, Location
from lonetable.games.dungeon.rules.effects import Loot, receive
from lonetable.games.dungeon.rules.layout import SIDES, beside
from lonetable.games.dungeon.rules.pieces import NO_ONE
from lonetable.games.dungeon.rules.quests import DrawQuest
from lonetable.games.dungeon.rules.shop import DrawStock, GearAction, needs_stock, on_sale
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import START_TURN


def set_out(state: Delve) -> None:
    """Push the steps of the set-up, from the last to the first."""
    game = state.game
    state.push(Begin(0))
    if game.is_versus:
        for seat in range(game.seats - 1, -1, -1):
            for _ in range(game.quests - 1):
                state.push(DrawQuest(seat))
    is_quest_at_hand = int(state.at_hand) in game.quest_cards
    for _ in range(state.quests_owed - int(is_quest_at_hand)):
        state.push(DrawQuest(NO_ONE))
    if state.at_hand != NOWHERE:
        state.push(DealAtHand())
    if game.seats > 1:
        state.push(DrawFirst(NOBODY))
    for side in range(3, -1, -1):
        state.push(LayPassage(side))
    state.push(SeatHeroes())


class SeatHeroes(Procedure):
    def run(self, state: Delve) -> None:
        while len(state.heroes) < state.game.seats:
            chosen = state.game.chosen_heroes[len(state.heroes)]
            if chosen is None:
                state.push(self)
                state.push(DrawHero(len(state.heroes)))
                return
            SeatHero(chosen).do(state)


class DealAtHand(Procedure):
    """Deals the quest that is on trial, or gives such gear to the first hero, whatever they have room for."""

    def run(self, state: Delve) -> None:
        card = state.card(state.at_hand)
        if not isinstance(card, Gear):
            draw_at_hand(state, DrawQuest(NO_ONE))
            return
        state.at_hand = NOWHERE
        (state.peril_pile if state.game.is_loot(card) else state.glory_pile).deck.remove(card.index)
        if state.heard:
            state.tell_of(state.heroes[0], "picked", card=card.id)
        receive(state, state.heroes[0], card)


class DrawHero(Lot):
    def lots(self, state: Delve) -> list[Action]:
        taken = state.game.chosen_heroes + [hero.card for hero in state.heroes]
        return [SeatHero(card) for card in state.game.pack.heroes if card not in taken]


class SeatHero(Action):
    def __init__(self, card: HeroCard) -> None:
        self.card = card

    def words(self) -> list[str]:
        return ["draw", self.card.id]

    def do(self, state: Delve) -> None:
        game = state.game
        hero = game.new_hero(len(state.heroes), self.card)
        state.heroes.append(hero)
        if state.heard:
            state.tell_of(hero, "hero", players=game.seats)


class LayPassage(Procedure):
    def __init__(self, side: i64) -> None:
        super().__init__()
        self.side = side

    def saved(self) -> list[Any]:
        return [self.side]

    def run(self, state: Delve) -> None:
        lot = DrawPassage(self.side)
        if state.layout.is_free(ENTRANCE, self.side) and lot.lots(state):
            state.push(lot)


class DrawPassage(Lot):
    """Draws among the passages that can be joined, which is the same as redrawing those that can't."""

    def __init__(self, side: i64) -> None:
        super().__init__(NOBODY)
        self.side = side

    def saved(self) -> list[Any]:
        return [self.side]

    def lots(self, state: Delve) -> list[Action]:
        lots: list[Action] = []
        deck = state.location_deck
        for card in deck.shuffled:
            location = state.location(card)
            turns = joins(state, location, ENTRANCE, self.side, deck.size() - 1) if location.is_passage else []
            if turns:
                lots.append(FirstPassage(location, self.side, turns[0]))
        return lots


class FirstPassage(Action):
    def __init__(self, location: Location, side: i64, turned: bool) -> None:
        self.location = location
        self.side = side
        self.turned = turned

    def words(self) -> list[str]:
        return ["draw", self.location.id]

    def do(self, state: Delve) -> None:
        layout, place = state.layout, self.location.index
        state.location_deck.remove(place)
        state.layout = layout.moved(place, beside(layout.cells[ENTRANCE], self.side), self.turned)
        if state.heard:
            state.tell("passage", NOBODY, location=self.location.id, side=SIDES[self.side])


class DrawFirst(Lot):
    def lots(self, state: Delve) -> list[Action]:
        return [GoFirst(hero.seat, hero.card) for hero in state.heroes]


class GoFirst(Action):
    def __init__(self, seat: i64, card: HeroCard) -> None:
        self.seat = seat
        self.card = card

    def words(self) -> list[str]:
        return ["draw", self.card.id]

    def do(self, state: Delve) -> None:
        state.first_seat = state.seat = self.seat
        if state.heard:
            state.tell_of(state.hero(), "first")


class Begin(Procedure):
    """Keeps the shop full while each hero in turn gets a free card, then starts the first turn."""

    def __init__(self, served: i64) -> None:
        super().__init__()
        self.served = served

    def saved(self) -> list[Any]:
        return [self.served]

    def run(self, state: Delve) -> None:
        if needs_stock(state):
            state.push(self)
            state.push(DrawStock(NOBODY))
            return
        state.seat = (state.first_seat + self.served) % state.game.seats
        if self.served == state.game.seats:
            state.round = 1
            state.push(START_TURN)
            return
        state.push(Begin(self.served + 1))
        if state.game.is_boss:
            state.push(Loot(state.seat))
        elif on_sale(state, state.hero()):
            state.push(ChooseFirstCard(state.seat))


class ChooseFirstCard(Decision):
    def legal(self, state: Delve) -> list[Action]:
        return [Pick(card) for card in on_sale(state, state.hero())]


class Pick(GearAction):
    def words(self) -> list[str]:
        return ["pick", self.card.id]

    def do(self, state: Delve) -> None:
        state.shop.remove(self.card)
        if state.heard:
            state.tell_of(state.hero(), "picked", card=self.card.id)
        receive(state, state.hero(), self.card)
