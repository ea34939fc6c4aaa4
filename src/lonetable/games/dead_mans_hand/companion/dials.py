"""What the players set by hand: each figure with its present value and those that it may take."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from lonetable.core.events import NOBODY
from lonetable.games.dead_mans_hand.companion.calculator import Pairing, has_place, shooters, targets_of
from lonetable.games.dead_mans_hand.companion.session import SEATS, CalculatorInput, Session
from lonetable.games.dead_mans_hand.rules.gangs import STEADIED
from lonetable.games.dead_mans_hand.rules.nerve import put_out
from lonetable.games.dead_mans_hand.rules.pieces import (
    ACTIONS,
    ESCAPED,
    GUN_STATES,
    IN_PLAY,
    NO_MODEL,
    NO_SPARE,
    OUT,
    STATUSES,
    Model,
    Side,
)
from lonetable.games.dead_mans_hand.rules.scenes.objectives import may_leave
from lonetable.games.dead_mans_hand.rules.scenes.order_of_play import is_one_shot
from lonetable.games.dead_mans_hand.rules.things import ACE, CARD_NAMES, LARGEST_AMOUNT
from lonetable.games.dead_mans_hand.rules.turn import next_models

MOST_MOVES = ACTIONS + 1  # a card may add one
FROM_CARDS = range(LARGEST_AMOUNT + 1)
YES, NO = "yes", "no"


@dataclass
class Dial:
    value: str
    choices: list[str]
    set: Callable[[str], object]


def switch(is_on: bool, set: Callable[[bool], object]) -> Dial:
    return Dial(YES if is_on else NO, [NO, YES], lambda value: set(value == YES))


def counter(number: int, choices: Iterable[int], set: Callable[[int], object]) -> Dial:
    return Dial(str(number), [str(choice) for choice in choices], lambda value: set(int(value)))


def named(place: int, names: tuple[str, ...], set: Callable[[int], object]) -> Dial:
    return Dial(names[place], [name for name in names if name], lambda value: set(names.index(value)))


def member(members: list[int], number: int) -> Dial:
    def set(is_in: bool) -> None:
        members[:] = [each for each in members if each != number] + [number] * is_in

    return switch(number in members, set)


def model_dials(session: Session, model: Model) -> dict[str, Dial]:
    state, weapon = session.state, model.recruit.weapon

    def field(name: str) -> Callable[[object], None]:
        return partial(setattr, model, name)

    dials = {"status": status_dial(session, model)}
    if model.status == OUT and state.seats > 2:
        dials["credit"] = credit_dial(session, model)
    if not model.is_in() or state.scene.is_duel:
        return dials
    if model.is_apart or model.group.enters.word == "held":
        dials["apart"] = switch(model.is_apart, field("is_apart"))
    dials["gun"] = named(model.gun, GUN_STATES, field("gun"))
    if model.spare != NO_SPARE:
        dials["spare"] = named(model.spare, GUN_STATES, field("spare"))
    dials["mounted"] = switch(model.is_mounted, field("is_mounted"))
    if state.has_rule(model.seat, STEADIED) and state.boss_of(model.seat) not in (None, model):
        dials["sees-boss"] = member(session.notes.see_boss, model.number)
    if state.round > 0 and model.is_active():
        if state.scene.rule("loot", model.seat):
            dials["loot"] = switch(state.carrier == model.number, partial(set_carrier, session, model))
        dials["moves"] = counter(model.moves, range(MOST_MOVES + 1), field("moves"))
        dials["shots"] = counter(model.shots, range(weapon.shots + 1), field("shots"))
        if weapon.aims and not is_one_shot(state):
            dials["aims"] = counter(model.aims, range(weapon.aims + 1), field("aims"))
        dials["brawl-bonus"] = counter(model.brawl_bonus, FROM_CARDS, field("brawl_bonus"))
        dials["card"] = named(min(model.initiative, ACE), CARD_NAMES, partial(set_card, model))
        if has_place(model):
            dials["acted"] = switch(not model.is_ready, partial(set_acted, session, model))
    return dials


def credit_dial(session: Session, model: Model) -> Dial:
    """Say which rival has put a model out. The calculator fills it in, but a marker added by hand names nobody."""
    rivals = {word: seat for seat, word in enumerate(SEATS[: session.state.seats]) if seat != model.seat}
    seats = rivals | {"nobody": NOBODY}
    value = next(word for word, seat in seats.items() if seat == model.hurt_by)
    return Dial(value, list(seats), lambda word: setattr(model, "hurt_by", seats[word]))


def set_carrier(session: Session, model: Model, has_loot: bool) -> None:
    if has_loot or session.state.carrier == model.number:
        session.state.carrier = model.number if has_loot else NO_MODEL


def side_dials(session: Session, side: Side) -> dict[str, Dial]:
    """Return the side's count of turns held, if it must hold a building. Only the players can see who does."""
    holding = session.state.scene.ending("hold", side.seat)
    if holding is None or session.state.round == 0:
        return {}
    return {"held": counter(side.turns_held, range(holding.count + 1), partial(setattr, side, "turns_held"))}


def set_card(model: Model, card: int) -> None:
    """Change a model's initiative. The card that was dealt is still discarded, so the deck stays whole."""
    model.is_ready = model.is_ready or not has_place(model)
    model.initiative, model.is_surprised = card, False


def set_acted(session: Session, model: Model, has_acted: bool) -> None:
    """Tick a model as done, or untick it. One that ducks out of its turn leaves the shot's ticks as they are."""
    if not has_acted or model in next_models(session.state) or model.number == session.notes.line.shooter:
        session.notes.line = CalculatorInput()
    if has_acted:
        session.end_activation(model)
    else:
        model.is_ready = True


def status_dial(session: Session, model: Model) -> Dial:
    def set(value: str) -> None:
        if value == STATUSES[OUT]:
            put_out(session.state, model)
        else:
            model.status = STATUSES.index(value)
            model.markers = min(model.markers, model.recruit.rank.hits - 1)

    statuses = [IN_PLAY, OUT, model.status] + [ESCAPED] * may_leave(session.state, model)
    return Dial(STATUSES[model.status], [STATUSES[status] for status in dict.fromkeys(statuses)], set)


def line_dials(pair: Pairing) -> dict[str, Dial]:
    session, line = pair.session, pair.session.notes.line

    def field(name: str) -> Callable[[object], None]:
        return partial(setattr, line, name)

    def pick_shooter(number: int) -> None:
        session.notes.line = CalculatorInput(shooter=number)

    def pick_target(number: int) -> None:
        session.notes.line = CalculatorInput(
            shooter=pair.shooter.number, target=number, band=line.band, quick=line.quick
        )

    def set_bonus(bonus: int) -> None:
        session.notes.bonuses[pair.shooter.number] = bonus

    dials = {
        "shooter": counter(pair.shooter.number, (model.number for model in shooters(session)), pick_shooter),
        "target": counter(pair.target.number, (each.number for each in targets_of(session, pair.shooter)), pick_target),
        "band": Dial(pair.band(), list(pair.bands()), field("band")),
        "cover": switch(line.cover, field("cover")),
        "in-the-way": switch(line.in_the_way, field("in_the_way")),
        "quick": switch(line.quick, field("quick")),
    }
    if pair.takes_cards():
        dials["bonus"] = counter(pair.bonus(), FROM_CARDS, set_bonus)
        dials["spoiled"] = counter(line.spoiled, FROM_CARDS, field("spoiled"))
    return dials
