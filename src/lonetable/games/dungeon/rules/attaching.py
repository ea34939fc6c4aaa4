"""Cards that lie on a location or on a monster. Their host is that place, or that monster's key."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.games.dungeon.rules.cards import Attachment
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve


def attachments_on(state: Delve, host: i64, is_monster: bool) -> list[Attachment]:
    cards = [cast(Attachment, state.card(card)) for each, card in state.attached if each == host]
    return [card for card in cards if card.is_for_monster == is_monster]


def attachments_near(state: Delve, hero: Hero) -> list[Attachment]:
    """List the cards on the hero's location, and on the monster that they fight."""
    return attachments_on(state, hero.place, False) + attachments_on(state, hero.foe, True)


def host_near(hero: Hero, card: Attachment) -> int:
    return hero.foe if card.is_for_monster else hero.place


def attach(state: Delve, hero: Hero, card: Attachment, host: int) -> None:
    state.attached.append((host, int(card.index)))
    if state.heard:
        state.tell_of(hero, "attached", card=card.id, to_monster=card.is_for_monster)


def detach(state: Delve, card: Attachment, host: int) -> None:
    state.attached.remove((host, int(card.index)))
    if card.is_in_deck:
        state.peril_pile.discards.append(card.index)


def strip_monster(state: Delve, key: i64) -> None:
    """Take the cards off a monster that leaves play."""
    if state.attached:
        for card in attachments_on(state, key, True):
            detach(state, card, key)
