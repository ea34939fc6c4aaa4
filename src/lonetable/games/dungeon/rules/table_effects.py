"""The effects that move or change pieces: monsters that grow, wards, portals, attachments and prevented wounds."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from lonetable.games.dungeon.rules.attaching import attach, attachments_near, detach, host_near
from lonetable.games.dungeon.rules.bookkeeping import relocate
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Attachment
from lonetable.games.dungeon.rules.pieces import Foe, Hero
from lonetable.games.dungeon.rules.scores import at_least, at_most, printed_attack
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import (
    ATTACH,
    DETACH,
    EFFECTS,
    FOE_LIFE,
    FOE_MELEE,
    LIFT_WARD,
    MEND_WAITING,
    PORTAL,
    PREVENT,
    SET_WARD,
    Effect,
)

MOST_GROWTH: Final = 12  # of each of a monster's figures


def would_change_table(state: Delve, hero: Hero, effect: Effect) -> bool:
    code, foe, pack = effect.code, state.foe_of(hero), state.game.pack
    if code <= FOE_LIFE:
        return foe is not None and foe.life > 0 and growth_from(hero, foe, effect) != 0
    if code == MEND_WAITING:
        return len(wounded_and_waiting(state)) > 0
    if code == SET_WARD:
        return hero.wards > 0 and hero.place != ENTRANCE and not state.is_warded(hero.place)
    if code == LIFT_WARD:
        return state.is_warded(hero.place)
    if code == PORTAL:
        return state.layout.has(pack.place_named(effect.name)) and hero.place != pack.place_named(effect.name)
    if code == ATTACH:
        card = cast(Attachment, pack.by_id[effect.name])
        has_host = not card.is_for_monster or (foe is not None and foe.life > 0)
        return has_host and card not in attachments_near(state, hero)
    return code != DETACH or len(attachments_near(state, hero)) > 0


def change_table(state: Delve, hero: Hero, effect: Effect) -> None:
    """Carry out an effect that would change something. A reroll is left to the roll that it answers."""
    code = effect.code
    if code <= FOE_LIFE:
        grow(state, hero, state.foes[hero.foe], effect)
    elif code == MEND_WAITING:
        for foe in wounded_and_waiting(state):
            mend(state, hero, foe, effect.amount)
    elif code == PREVENT:
        hero.shield += effect.amount
        if state.heard:
            state.tell_of(hero, "shielded", wounds=hero.shield)
    elif code == SET_WARD:
        set_ward(state, hero)
    elif code == LIFT_WARD:
        hero.wards += 1
        state.wards.remove(hero.place)
        if state.heard:
            state.tell_of(hero, "ward-lifted", location=state.location(hero.place).id, total=hero.wards)
    elif code == PORTAL:
        carry_to(state, hero, state.game.pack.place_named(effect.name))
    elif code == ATTACH:
        card = cast(Attachment, state.game.pack.by_id[effect.name])
        attach(state, hero, card, host_near(hero, card))
    elif code == DETACH:
        for card in attachments_near(state, hero):
            take_off(state, hero, card)


def growth_from(hero: Hero, foe: Foe, effect: Effect) -> i64:
    """Return what the effect really adds. A score never goes below 0, and one that the monster lacks never grows."""
    figure = effect.code - FOE_MELEE
    printed = foe.card.life if effect.code == FOE_LIFE else printed_attack(foe.card, hero, figure)
    grown: i64 = foe.growth[figure]
    return 0 if printed < 0 else at_least(-printed, at_most(MOST_GROWTH, grown + effect.amount)) - grown


def grow(state: Delve, hero: Hero, foe: Foe, effect: Effect) -> None:
    amount, growth = growth_from(hero, foe, effect), list(foe.growth)
    growth[effect.code - FOE_MELEE] += amount
    foe.growth = tuple(growth)
    if effect.code == FOE_LIFE:
        foe.life += amount
    if state.heard:
        state.tell_of(hero, "grew", monster=foe.card.id, effect=EFFECTS[effect.code], amount=amount)


def wounded_and_waiting(state: Delve) -> list[Foe]:
    fought = [int(hero.foe) for hero in state.heroes]
    return [foe for key, foe in state.foes.items() if key not in fought and 0 < foe.life < foe.full_life()]


def mend(state: Delve, hero: Hero, foe: Foe, amount: i64) -> None:
    foe.life = at_most(foe.full_life(), foe.life + amount)
    if state.heard:
        state.tell_of(hero, "mended", monster=foe.card.id, life=foe.life)


def set_ward(state: Delve, hero: Hero) -> None:
    hero.wards -= 1
    state.wards.append(hero.place)
    if state.heard:
        state.tell_of(hero, "warded", location=state.location(hero.place).id)


def carry_to(state: Delve, hero: Hero, place: i64) -> None:
    relocate(state, hero, place, NOWHERE)
    if state.heard:
        state.tell_of(hero, "warped", location=state.location(place).id)


def take_off(state: Delve, hero: Hero, card: Attachment) -> None:
    detach(state, card, host_near(hero, card))
    if state.heard:
        state.tell_of(hero, "detached", card=card.id)
