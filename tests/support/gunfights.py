"""Positions in Dead Man's Hand on the test town, for tests that read like stories.

The line x = 450 is open from y = 250 to the south edge, and so is all the ground south of y = 850.
"""

from collections import Counter
from functools import cache
from itertools import product

import pytest

import lonetable
from lonetable.common.errors import IllegalAction
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.initiative import lay_card
from lonetable.games.dead_mans_hand.rules.pieces import IN_PLAY, LOADED, Model
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Spot
from lonetable.games.dead_mans_hand.rules.turn import NEXT_MODEL, START_TURN
from lonetable.games.dead_mans_hand.rules.weapons import WEAPONS
from support.playing import play
from support.towns import town_of

SEATS = {"lawmen": 0, "cowboys": 0, "outlaws": 1, "desperados": 1}
BYSTANDERS = ("citizen 20,20", "citizen 880,20")
MISS = "roll 2"


@cache
def gunfight(**options):
    return lonetable.load("dead-mans-hand", **options)


PACK = gunfight().pack


def against(gang):
    """This gang and a rival."""
    return f"{gang} {'lawmen' if SEATS[gang] else 'outlaws'}"


def table(ours, theirs, gangs="outlaws lawmen", hands=("", ""), **options):
    """Models such as "dude:rifle 450,900 mounted 2*", where 2* is two markers, numbered from ours on. No turn yet."""
    names = gangs.split()
    good, bad = sorted(names, key=SEATS.get)
    state = gunfight(good=good, bad=bad, **options).blank()
    state.town = state.bare_town = town_of("yard")
    state.town_id = "yard"
    for gang, models, hand in zip(names, (ours, theirs), hands, strict=True):
        for text in models.split(";"):
            enter(state, gang, text)
        for name in hand.split():
            state.sides[SEATS[gang]].take(pull(state, SEATS[gang], name))
    return state


def enter(state, gang, text):
    word, point, *more = text.split()
    legend, (rank, _, weapon) = PACK.legends.get(word), word.partition(":")
    ranks = PACK.gangs[gang].ranks
    if legend:
        recruit = Recruit(ranks[legend.rank], legend.weapon, legend)
    else:
        recruit = Recruit(ranks[rank], WEAPONS[weapon or "pistol"])
    model = Model(len(state.models) + 1, SEATS[gang], recruit)
    model.status, model.spot = IN_PLAY, Spot(*map(int, point.split(",")), int("roof" in more))
    model.is_mounted = "mounted" in more
    model.markers = sum(int(each[:-1]) for each in more if each.endswith("*"))
    if recruit.rank.has_spare:
        model.spare = LOADED
    state.models = [*state.models, model]
    return model


def pull(state, seat, name):
    state.sides[seat].deck.remove(CARD_NAMES.index(name))
    return CARD_NAMES.index(name)


def new_turn(*models, **how):
    """The first card is about to be turned up."""
    state = table(*models, **how)
    state.push(START_TURN)
    state.settle()
    return state


def street(ours, theirs, gangs="outlaws lawmen", ready=(), alone=False, **how):
    """Model 1 is to declare, and those that are `ready` act after it.

    Unless they are `alone`, each side has a far bystander, and the second of them acts last and keeps the turn open.
    """
    state = table(ours, theirs, gangs, **how)
    if not alone:
        ready = [*ready, [enter(state, *each) for each in zip(gangs.split(), BYSTANDERS, strict=True)][-1].number]
    for card, number in zip(range(10, 1, -1), [1, *ready], strict=False):
        model = state.model(number)
        lay_card(model, pull(state, model.seat, str(card)))
    state.round = 1
    state.push(NEXT_MODEL)
    state.settle()
    return state


def facing(gap, ours="dude", theirs="dude", *args, **how):
    """Model 1 at 450,1000, and model 2 so many millimetres north of it, edge to edge."""

    def at(text, y):
        word, _, more = text.partition(" ")
        return f"{word} 450,{y} {more}"

    return street(at(ours, 1000), at(theirs, 1000 - BASE - gap), *args, **how)


def brawling(ours="dude", theirs="dude", *args, **how):
    state = facing(1, ours, theirs, *args, **how)
    state.brawls = [(1, 2)]
    return state


def idle(state):
    """The model that is to declare does nothing."""
    return play(state, "declare move move move", "skip", "skip", "skip")


def shoot(state, target=2):
    return play(state, "declare shoot move reload", f"shoot {target}")


def parts(state):
    """The modifiers of the shot that is about to be rolled."""
    return dict(state.step.parts)


def asked(state):
    return state.step.name()


def seen(state, number, *fields):
    model = state.view(0)["models"][number - 1]
    return model[fields[0]] if len(fields) == 1 else tuple(model[field] for field in fields)


def hand(state, seat):
    return [card["card"] for card in state.view(seat)["hand"]]


def refusal(state, action):
    """It is worded in both languages, and changes nothing."""
    before = state.view(0), state.step
    with pytest.raises(IllegalAction) as caught:
        state.apply(action)
    assert (state.view(0), state.step) == before
    error = caught.value.worded_by(BOX.package)
    assert not any("{$" in error.words(lang) for lang in ("en", "ru"))
    return error


def every_throw(start, target=2):
    """What each d20 and d10 make of the shot that is about to be rolled."""
    results, markers = Counter(), seen(start, target, "markers")
    for roll, nerve in product(range(1, 21), range(1, 11)):
        state = play(start.copy(), f"roll {roll}")
        if asked(state) == "roll-nerve":
            play(state, f"roll {nerve}")
        status, now = seen(state, target, "status", "markers")
        results["out" if status == "out" else ("miss", "one_marker", "two_markers")[now - markers]] += 1
    return results
