"""Positions in Dead & Alive, for tests that read like stories."""

import lonetable
from lonetable.games.dead_and_alive.rules.party import Companion
from support.playing import play

# The two rolls that fill a building.
ZOMBIES = {1: ("roll 7", "roll 7"), 2: ("roll 7", "roll 6"), 3: ("roll 7", "roll 2"), 4: ("roll 5", "roll 3")}
BANDAGE = ("roll 7", "roll 9")
SURVIVOR = ("roll 7", "roll 12")


def street(bag=None, companions=(), hurt=0, bag_holds=4, **options):
    """The start. A companion is their lives, or their lives and a weapon."""
    state = lonetable.load("dead-and-alive", bag=bag_holds, **options).start()
    items = state.game.pack.items
    if bag is not None:
        state.hero.bag = [items[item] for item in bag]
    state.hero.lives -= hurt
    for companion in companions:
        lives, weapon = (companion, None) if isinstance(companion, int) else companion
        state.joined += 1
        state.companions.append(Companion(state.joined, lives, weapon and items[weapon]))
    return state


def fight(zombies, **position):
    return play(street(**position), "move up", *ZOMBIES[zombies])


def walk(state, *directions):
    """Through buildings that change nothing: each holds a bandage, which is left behind."""
    for direction in directions:
        play(state, f"move {direction}", *BANDAGE)
        if state.outcome is None:
            state.apply("drop bandage")
    return state


def seen(state, *fields):
    view = state.view(0)
    view["companions"] = [(companion["lives"], companion["weapon"]) for companion in view["companions"]]
    return view[fields[0]] if len(fields) == 1 else tuple(view[field] for field in fields)


def offered(state, verb):
    return sorted(action for action in state.actions() if action.split()[0] == verb)


def ending(state):
    return state.outcome and state.outcome.reason
