"""What lies on the table. Every seat sees the same, and of the decks only their sizes."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.games.dungeon.rules.attaching import attachments_on
from lonetable.games.dungeon.rules.bookkeeping import free_slots, has_room
from lonetable.games.dungeon.rules.building import PlaceLocation
from lonetable.games.dungeon.rules.cards import NOWHERE, Attachment, Card, Gear
from lonetable.games.dungeon.rules.duels import RollChallenger, RollDefender
from lonetable.games.dungeon.rules.encounters import RollTrap
from lonetable.games.dungeon.rules.fights import attack_score, chosen_attack
from lonetable.games.dungeon.rules.layout import x_of, y_of
from lonetable.games.dungeon.rules.pieces import FINALE_FOE, NO_ONE, QUEST_FOE, ROLES, SITTING, Hero, Quest, foe_key
from lonetable.games.dungeon.rules.quests import has_done_enough
from lonetable.games.dungeon.rules.scores import score_of
from lonetable.games.dungeon.rules.shop import price_for
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import AnswerTrade
from lonetable.games.dungeon.rules.vocabulary import MAGIC, MELEE, SCORES, SPEED


def show_delve(state: Delve) -> dict[str, Any]:
    game = state.game
    return {
        "round": state.round,
        "turn_limit": game.turn_limit,
        "seat": state.seat,
        "rules": [rule.id for rule in game.house_rules],
        "rivals": game.is_versus,
        "heroes": [show_hero(state, hero) for hero in state.heroes],
        "map": [show_place(state, place) for place in state.layout.places],
        "quests": [show_quest(state, quest) for quest in state.quests],
        "finished": [{"id": state.card(card).id, "seat": seat} for card, seat in state.finished],
        "quests_hidden": state.quests_hidden,
        "quests_needed": game.quests,
        "shop": [show_stock(state, card) for card in state.shop],
        "decks": {
            "location": state.location_deck.size(),
            "peril": state.peril_pile.deck.size(),
            "glory": state.glory_pile.deck.size(),
        },
        "finale": show_finale(state),
        "drawn": show_drawn(state),
        "fight": show_fight(state),
        "duel": show_duel(state),
        "trade": show_trade(state),
    }


def seat_or_none(seat: i64) -> int | None:
    return None if seat == NO_ONE else int(seat)


def show_hero(state: Delve, hero: Hero) -> dict[str, Any]:
    return {
        "id": hero.card.id,
        "location": state.location(hero.place).id,
        "life": hero.life,
        "full_life": hero.full_life,
        "glory": hero.glory,
        "peril": hero.peril,
        "level": hero.level,
        "points": hero.points,
        "wards": hero.wards,
        "quests": hero.quests,
        "melee": score_of(state, hero, MELEE),
        "magic": score_of(state, hero, MAGIC),
        "speed": score_of(state, hero, SPEED),
        "treasures": [card.id for card in hero.gear if not card.is_boon],
        "boons": [card.id for card in hero.gear if card.is_boon],
        "free_slots": {"treasures": free_slots(state, hero, False), "boons": free_slots(state, hero, True)},
        "curses": [{"id": curse.card.id, "turns": int(curse.turns) or None} for curse in hero.curses],
        "charges": {card.id: int(hero.charges_left(card)) for card in with_charges(state, hero)},
        "shield": hero.shield,
        "in_pit": hero.in_pit,
        "fighting": hero.foe != NO_ONE,
        "homeward": has_done_enough(state, hero),
        "dead": hero.is_dead,
    }


def with_charges(state: Delve, hero: Hero) -> list[Card]:
    cards: list[Card] = [hero.card, *hero.gear, *state.game.house_rules]
    return [card for card in cards if card.charges > 0]


def show_place(state: Delve, place: i64) -> dict[str, Any]:
    layout, foe = state.layout, state.sitting_at(place)
    return {
        "id": state.location(place).id,
        "x": x_of(layout.cells[place]),
        "y": y_of(layout.cells[place]),
        "turned": layout.turned[place],
        "doors": [show_door(state, place, side) for side in range(4)],
        "ward": state.is_warded(place),
        "visited": state.was_visited(place),
        "monster": None if foe is None else {"id": foe.card.id, "life": foe.life},
        "treasures": [state.card(card).id for spot, card in state.spoils if spot == place],
        "attached": [card.id for card in attachments_at(state, place)],
    }


def attachments_at(state: Delve, place: i64) -> list[Attachment]:
    """List the cards on a location, and those on its monster or waiting for one."""
    return attachments_on(state, place, False) + attachments_on(state, foe_key(SITTING, place), True)


def show_door(state: Delve, place: i64, side: i64) -> dict[str, Any]:
    layout = state.layout
    door, other = layout.door(place, side), layout.link(place, side)
    if door.is_wall:
        return {"kind": "wall"}
    return {
        "kind": door.kind,
        "target": None if door.threat is None else int(door.threat.target),
        "to": None if other == NOWHERE else state.location(other).id,
        "free": layout.is_free(place, side),
        "opened": int(4 * place + side) in state.notes.opened,
    }


def show_quest(state: Delve, quest: Quest) -> dict[str, Any]:
    card, foe = quest.card, state.foes.get(foe_key(QUEST_FOE, quest.card.index))
    monster = card.monster
    return {
        "id": card.id,
        "owner": seat_or_none(quest.owner),
        "rooms": [state.location(room).id for room in quest.rooms],
        "sites": [state.location(room).id for room in quest.sites()],
        "escort": {"leader": seat_or_none(quest.leader), "life": quest.escort_life} if card.is_escort else None,
        "monster": None if monster is None else {"id": monster.id, "life": monster.life if foe is None else foe.life},
    }


def show_stock(state: Delve, card: Gear) -> dict[str, Any]:
    hero = state.hero()
    return {"id": card.id, "price": price_for(state, hero, card), "fits": has_room(state, hero, card)}


def show_finale(state: Delve) -> list[dict[str, Any]]:
    foe, slain = state.foes.get(foe_key(FINALE_FOE, 0)), state.finale_slain
    return [
        {"id": card.id, "life": 0 if order < slain else foe.life if order == slain and foe is not None else card.life}
        for order, card in enumerate(state.game.finale)
    ]


def show_drawn(state: Delve) -> str | None:
    """A card that is turned up and not yet on the table."""
    step = state.step
    if isinstance(step, PlaceLocation):
        return state.card(step.card).id
    return state.card(step.subject).id if isinstance(step, RollTrap) else None


def show_duel(state: Delve) -> dict[str, Any] | None:
    """The challenger is the hero whose turn it is."""
    step = state.step
    if isinstance(step, RollChallenger):
        return {"defender": step.defender, "score": SCORES[step.score]}
    return {"defender": step.seat, "score": SCORES[step.score]} if isinstance(step, RollDefender) else None


def show_trade(state: Delve) -> dict[str, Any] | None:
    step = state.step
    if not isinstance(step, AnswerTrade):
        return None
    trade = step.trade(state)
    return {"card": trade.card.id, "price": trade.price, "giver": step.giver, "receiver": step.receiver}


def show_fight(state: Delve) -> dict[str, Any] | None:
    if not state.heroes or state.hero().foe == NO_ONE:
        return None
    hero, foe = state.hero(), state.foe()
    attacks = [int(attack_score(state, foe.card, hero, score)) for score in range(3)]
    return {
        "monster": foe.card.id,
        "life": foe.life,
        "full_life": foe.full_life(),
        "attached": [card.id for card in attachments_on(state, foe.key, True)],
        "role": ROLES[foe.role],
        "scores": {SCORES[score]: attack for score, attack in enumerate(attacks) if attack >= 0},
        "attack": SCORES[chosen_attack(state, hero, foe.card)],
    }
