"""Cards played from the hand, and cancelling them."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import PASS, Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.brawls import grapple
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve, add_markers, blame, remove_markers
from lonetable.games.dead_mans_hand.rules.pieces import EMPTY, JAMMED, MOVE, NO_MODEL, Model
from lonetable.games.dead_mans_hand.rules.scenes.endings import is_finished
from lonetable.games.dead_mans_hand.rules.shooting import RollShot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACE, ACTIVATION, BY_HAND, CARD_NAMES, Trick
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT, sight

RALLY_REACH: Final = 200
SCARE_REACH: Final = 300
THROW_REACH: Final = 200
BLAST: Final = 50
AIMED_EFFECTS: Final[tuple[str, ...]] = ("townsman", "scare", "dynamite", "hurry", "delay")


def offer_tricks(state: Showdown, seat: i64, moment: str, legal: list[Action]) -> None:
    for card in dict.fromkeys(state.sides[seat].hand):
        trick = state.trick(seat, card)
        if trick.moment != moment or trick.effect == BY_HAND:
            continue
        if trick.effect in AIMED_EFFECTS:
            legal.extend([Play(seat, card, model.number) for model in state.models if is_target(state, trick, model)])
        elif has_a_point(state, trick):
            legal.append(Play(seat, card, NO_MODEL))


def tricks_by_hand(state: Showdown, seat: i64) -> list[Action]:
    cards = dict.fromkeys(state.sides[seat].hand)
    return [Play(seat, card, NO_MODEL) for card in cards if state.trick(seat, card).effect == BY_HAND]


def rallied(state: Showdown) -> list[Model]:
    actor = state.actor()
    friends = state.active(actor.seat)
    return [model for model in friends if model.markers > 0 and model.spot.is_within(actor.spot, RALLY_REACH)]


def has_a_point(state: Showdown, trick: Trick) -> bool:
    if trick.effect == "recover":
        return state.actor().markers > 0
    if trick.effect == "extra-move":
        return not state.is_brawling(state.actor())
    return trick.effect != "rally" or len(rallied(state)) > 0


def is_target(state: Showdown, trick: Trick, model: Model) -> bool:
    actor, effect = state.actor(), trick.effect
    if not model.is_active() or model is actor or (model.seat == actor.seat) != (effect == "hurry"):
        return False
    if effect in ("hurry", "delay"):
        return model.is_ready and not model.is_surprised
    if effect == "townsman":
        return state.town.building_at(model.spot) is None and not state.is_brawling(model)
    is_near = actor.spot.is_within(model.spot, SCARE_REACH if effect == "scare" else THROW_REACH)
    return is_near and sight(state.town, actor.spot, model.spot) != NO_SIGHT


def blasted(state: Showdown, target: Model) -> list[Model]:
    """List the models that dynamite catches, friends too. Walls and floors stop the blast."""
    return [
        model
        for model in state.models
        if model.is_active()
        and model.spot.level == target.spot.level
        and model.spot.is_within(target.spot, BLAST)
        and (model is target or sight(state.town, target.spot, model.spot) != NO_SIGHT)
    ]


class Play(Action):
    def __init__(self, seat: i64, card: i64, target: i64) -> None:
        self.seat = seat
        self.card = card
        self.target = target

    def words(self) -> list[str]:
        return ["play", CARD_NAMES[self.card]] + ([] if self.target == NO_MODEL else [str(self.target)])

    def do(self, state: Showdown) -> None:
        if state.heard:
            trick, gang = state.trick(self.seat, self.card).id, state.sides[self.seat].gang.id
            state.reveal("played", self.seat, gang=gang, card=CARD_NAMES[self.card], trick=trick, target=self.target)
            if self.target != NO_MODEL:
                state.tell_of(state.model(self.target), "singled-out")
        state.push(TakeEffect(self.seat, self.card, self.target))
        put_down(state, self.seat, self.card)


def put_down(state: Showdown, seat: i64, card: i64) -> None:
    """Spend the card, and let the other sides cancel the step that was pushed for it."""
    state.sides[seat].spend(card)
    offer_cancel(state, seat, card, 1)


def offer_cancel(state: Showdown, player: i64, card: i64, place: int) -> None:
    """Ask the next rival that has a hand, counting round the table from the player."""
    for seat in state.seats_from(player)[place:]:
        if state.sides[seat].hand and not is_finished(state, seat):
            state.push(MayCancel(seat, card, player))
            return


class MayCancel(Decision):
    def __init__(self, seat: i64, card: i64, player: i64) -> None:
        super().__init__(seat)
        self.card = card
        self.player = player

    def saved(self) -> list[Any]:
        return [self.seat, self.card, self.player]

    def do(self, state: Showdown, action: Action) -> None:
        if action is PASS:
            offer_cancel(state, self.player, self.card, state.seats_from(self.player).index(self.seat) + 1)
        action.do(state)

    def legal(self, state: Showdown) -> list[Action]:
        return [PASS, Cancel(self.seat, self.card)] if int(self.card) in state.sides[self.seat].hand else [PASS]


class Cancel(Action):
    def __init__(self, seat: i64, card: i64) -> None:
        self.seat = seat
        self.card = card

    def words(self) -> list[str]:
        return ["cancel"]

    def do(self, state: Showdown) -> None:
        side = state.sides[self.seat]
        side.spend(self.card)
        state.pop()
        if state.heard:
            state.reveal("cancelled", self.seat, gang=side.gang.id, card=CARD_NAMES[self.card])


class TakeEffect(Procedure):
    def __init__(self, seat: i64, card: i64, target: i64) -> None:
        super().__init__()
        self.seat = seat
        self.card = card
        self.target = target

    def saved(self) -> list[Any]:
        return [self.seat, self.card, self.target]

    def run(self, state: Showdown) -> None:
        trick = state.trick(self.seat, self.card)
        if self.target != NO_MODEL:
            affect_target(state, self.seat, trick, state.model(self.target))
        elif trick.moment == ACTIVATION:
            help_actor(state, trick, state.actor())
        else:
            hinder_actor(state, self.seat, trick, state.actor())


def help_actor(state: Showdown, trick: Trick, actor: Model) -> None:
    effect, amount, act = trick.effect, trick.amount, state.act
    if effect == "extra-move":
        act.plan = [MOVE]  # done before the model declares
    elif effect == "recover":
        remove_markers(state, actor, amount)
    elif effect == "rally":
        for model in rallied(state):
            remove_markers(state, model, amount)
    elif effect == "wrestle":
        actor.brawl_bonus += amount
    elif effect == "draw":
        for _ in range(amount):
            state.push(DrawToHand(actor.seat))
    elif effect != BY_HAND:
        act.bonus += amount
        act.ignores_cover = act.ignores_cover or effect == "pierce"


def affect_target(state: Showdown, seat: i64, trick: Trick, target: Model) -> None:
    effect = trick.effect
    if effect == "scare":
        blame(state, target, seat)
        add_markers(state, target, trick.amount)
        if target.is_in():
            state.push(RollNerve(target.seat, target.number))
    elif effect in ("hurry", "delay"):
        target.initiative = ACE + 1 if effect == "hurry" else 0
        if state.heard:
            state.tell_of(target, "hurried" if effect == "hurry" else "delayed")
    else:
        for victim in blasted(state, target)[::-1] if effect == "dynamite" else [target]:
            state.push(RollShot(seat, NO_MODEL, victim.number, [["card", trick.amount]]))


def hinder_actor(state: Showdown, seat: i64, trick: Trick, actor: Model) -> None:
    effect, act = trick.effect, state.act
    if effect == "bite":
        blame(state, actor, seat)
        add_markers(state, actor, trick.amount)
        return
    if effect == "spoil":
        actor.aims = 0
        act.spoiled += trick.amount
        return
    if act.path is not None:
        actor.spot = act.path.spots[0]
        actor.moves -= 1
        grapple(state, actor)  # if it was breaking off
        act.is_over = effect == "halt"
    else:
        actor.aims = 0
        actor.gun = JAMMED if effect == "jam" else EMPTY
    act.clear_pending()
    if state.heard:
        state.tell_of(actor, "hindered", effect=effect)
