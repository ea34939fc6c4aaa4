"""The peril roll, the cards that it brings, and the reward for getting past them."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.decks import Deck
from lonetable.core.dice import D6
from lonetable.core.events import NOBODY
from lonetable.core.steps import CardDraw, DiceRoll, Procedure
from lonetable.games.dungeon.rules.attaching import attachments_on
from lonetable.games.dungeon.rules.bookkeeping import discard, draw_at_hand, gain_glory, gain_peril
from lonetable.games.dungeon.rules.cards import (
    DIE_ALONE,
    ENTRANCE,
    NOWHERE,
    Attachment,
    Card,
    Curse,
    Gear,
    Monster,
    Threat,
    Trap,
    Upheaval,
)
from lonetable.games.dungeon.rules.effects import carry_out, receive, trigger, trigger_card
from lonetable.games.dungeon.rules.fights import engage
from lonetable.games.dungeon.rules.pieces import SITTING, Affliction, Hero, foe_key
from lonetable.games.dungeon.rules.scores import at_least, at_most, bonus
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.table_effects import set_ward
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.vocabulary import AT_EASE, BOUNTY, DANGER, ON_GAIN, ON_QUIET, Throw


def danger_for(state: Delve, hero: Hero) -> i64:
    """Return how many faces of the peril die, from 1 up, bring an encounter."""
    if is_peril_at_hand(state):
        return D6.highest
    larger = at_least(state.location(hero.place).peril, hero.peril)
    return at_least(0, at_most(D6.highest, larger + bonus(state, hero, DANGER)))


def is_peril_at_hand(state: Delve) -> bool:
    return state.at_hand != NOWHERE and int(state.at_hand) in state.peril_pile.deck.shuffled


def is_safe(state: Delve, place: i64) -> bool:
    """Whether entering never brings a peril roll, in this turn or a later one."""
    return place == ENTRANCE or state.is_warded(place)


class CheckPeril(Procedure):
    """Starts the peril roll or the sitting monster's attack, unless the hazard has driven the hero out again."""

    def __init__(self, place: i64, is_risky: bool) -> None:
        super().__init__()
        self.place = place
        self.is_risky = is_risky  # it has no ward and was not yet visited this turn

    def saved(self) -> list[Any]:
        return [self.place, self.is_risky]

    def needs_roll(self, state: Delve) -> bool:
        is_rolled = self.is_risky and not is_safe(state, self.place) and state.sitting_at(self.place) is None
        return is_rolled and state.hero().place == self.place

    def run(self, state: Delve) -> None:
        hero, foe = state.hero(), state.sitting_at(self.place)
        if self.needs_roll(state):
            state.push(RollPeril(state.seat))
            return
        if state.game.peril_always:
            gain_peril(state, hero, state.location(self.place).peril)
        if hero.place == self.place and foe is not None:
            engage(state, foe.key, foe.card)


class RollPeril(DiceRoll):
    def __init__(self, seat: i64) -> None:
        super().__init__(seat, D6)

    def saved(self) -> list[Any]:
        return [self.seat]

    def rolled(self, state: Delve, roll: i64) -> None:
        hero = state.hero()
        danger = danger_for(state, hero)
        is_quiet = roll > danger
        if state.heard:
            state.tell_of(hero, "quiet" if is_quiet else "encounter", roll=roll, danger=danger)
        if is_quiet or state.game.peril_always:
            gain_peril(state, hero, state.location(hero.place).peril)
        if is_quiet:
            trigger(state, hero, ON_QUIET, AT_EASE, Throw(DIE_ALONE, roll, 0))
        else:
            state.notes.drawn = []
            state.push(ENCOUNTER)


def has_playable_card(state: Delve) -> bool:
    deck = state.peril_pile.deck
    if state.game.is_boss:
        return deck.size() > 0
    for card in deck.shuffled:  # in `classic` only unplayable cards go under the deck
        if not isinstance(state.card(card), Upheaval):
            return True
    return False


def reshuffle(state: Delve) -> None:
    """Shuffle the discards in, except what this encounter has drawn, so that it draws no card twice."""
    pile, drawn = state.peril_pile, state.notes.drawn
    fresh = [card for card in pile.discards if card not in drawn]
    if not fresh:
        return
    under = [card for card in pile.deck.bottom if card in drawn]
    pile.deck.bottom = [card for card in pile.deck.bottom if card not in drawn]
    pile.deck.shuffle_in(fresh)
    pile.deck.bottom = under
    pile.discards = [card for card in pile.discards if card in drawn]
    if state.heard:
        state.tell("reshuffled", NOBODY)


class Encounter(Procedure):
    def run(self, state: Delve) -> None:
        if not has_playable_card(state):
            reshuffle(state)
        if is_peril_at_hand(state):
            draw_at_hand(state, DrawPeril(state.seat))
        elif has_playable_card(state):
            state.push(DrawPeril(state.seat))
        elif state.heard:
            state.tell_of(state.hero(), "no-card")


class DrawPeril(CardDraw):
    def deck(self, state: Delve) -> Deck:
        return state.peril_pile.deck

    def drawn(self, state: Delve, card: i64) -> None:
        hero, drawn = state.hero(), state.card(card)
        state.notes.drawn.append(card)
        if isinstance(drawn, Curse):
            afflict(state, hero, drawn)
            return
        if isinstance(drawn, Attachment):
            lay_on(state, hero, drawn)
            return
        is_unused = isinstance(drawn, Upheaval) and not state.game.is_boss
        if state.heard:
            kind = "put-under" if is_unused else "found" if isinstance(drawn, Gear) else f"{drawn.kind}-drawn"
            state.tell_of(hero, kind, card=drawn.id)
        if is_unused:
            state.peril_pile.deck.put_under(card)
            state.push(ENCOUNTER)
        elif isinstance(drawn, Monster):
            engage(state, foe_key(SITTING, hero.place), drawn)
        elif isinstance(drawn, Gear):
            receive(state, hero, drawn)
        elif isinstance(drawn, Upheaval):
            discard(state, drawn)
            carry_out(state, hero, drawn.effects, drawn)
        else:
            discard(state, drawn)
            state.push(RollTrap(self.seat, card))


def afflict(state: Delve, hero: Hero, card: Curse) -> None:
    is_new = card not in [curse.card for curse in hero.curses]
    if state.heard:
        state.tell_of(hero, "curse-drawn" if is_new else "curse-again", card=card.id)
    state.push(ENCOUNTER)
    if is_new:
        hero.curses.append(Affliction(card, card.turns))
        trigger_card(state, hero, card, ON_GAIN, AT_EASE)
    else:
        discard(state, card)


def lay_on(state: Delve, hero: Hero, card: Attachment) -> None:
    """Lay a drawn attachment on this location, or keep it for the next monster here. Then another card is drawn."""
    host = foe_key(SITTING, hero.place) if card.is_for_monster else hero.place
    is_new = card not in attachments_on(state, host, card.is_for_monster)
    if state.heard:
        state.tell_of(hero, "attachment-drawn" if is_new else "attachment-again", card=card.id)
    state.push(ENCOUNTER)
    if is_new:
        state.attached.append((int(host), int(card.index)))
    else:
        discard(state, card)


class RollTrap(RollThreat):
    def what(self) -> str:
        return "trap"

    def source(self, state: Delve) -> Card:
        return state.card(self.subject)

    def threat(self, state: Delve) -> Threat:
        return cast(Trap, self.source(state)).threat

    def passed(self, state: Delve) -> None:
        reward(state, state.hero())


def reward(state: Delve, hero: Hero) -> None:
    location = state.location(hero.place)
    gain_glory(state, hero, at_least(0, location.glory + bonus(state, hero, BOUNTY)))
    gain_peril(state, hero, -location.peril)
    state.notes.wardable = hero.place


def can_ward(state: Delve, hero: Hero) -> bool:
    """Whether a ward may be set. It stays on offer until the hero leaves, which saves a question after every fight."""
    return hero.wards > 0 and state.notes.wardable == hero.place and not state.is_warded(hero.place)


class Ward(Action):
    def words(self) -> list[str]:
        return ["ward"]

    def do(self, state: Delve) -> None:
        set_ward(state, state.hero())


ENCOUNTER: Final = Encounter()
WARD: Final = Ward()
