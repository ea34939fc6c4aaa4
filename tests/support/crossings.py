"""Positions in Dead & Alive, for tests that read like stories."""

import copy

import lonetable
from lonetable.games.dead_and_alive.rules.party import Companion
from lonetable.packs.loading import load_with_pack
from support.playing import play

# The two rolls that fill a building.
ZOMBIES = {1: ("roll 7", "roll 7"), 2: ("roll 7", "roll 6"), 3: ("roll 7", "roll 2"), 4: ("roll 5", "roll 3")}
BANDAGE = ("roll 7", "roll 9")
SURVIVOR = ("roll 7", "roll 12")
BARE = {"survivors": False, "molotovs": False}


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


def small_city(**options):
    """One kind of building with few things in it, so that the rules alone can be searched."""
    pack = copy.deepcopy(lonetable.load("dead-and-alive").pack_data)
    pack["buildings"] = ["house"] * 11
    pack["contents"]["house"] = ["zombies:2", "pistol", "fruit", "zombies:1", "survivor", "zombies:1"]
    pack["contents"]["house"] += ["survivor", "ammo", "zombies:2", "bat", "survivor"]
    return load_with_pack("dead-and-alive", {"size": 4, "bag": 2, "lives": 2, **BARE, **options}, pack)


def walk_empty(state, *directions):
    """Through a small city's buildings whose survivor is switched off."""
    for direction in directions:
        play(state, f"move {direction}", "roll 7", "roll 6")
    return state


def seen(state, *fields):
    view = state.view(0)
    view["companions"] = [(companion["lives"], companion["weapon"]) for companion in view["companions"]]
    return view[fields[0]] if len(fields) == 1 else tuple(view[field] for field in fields)


def offered(state, verb):
    return sorted(action for action in state.actions() if action.split()[0] == verb)


def ending(state):
    return state.outcome and state.outcome.reason
