"""Best play in Dead & Alive, found from the rules alone."""

import json

from lonetable import CHANCE
from lonetable.core.snapshots import take_snapshot
from support.playing import play


def is_settled(state):
    return state.outcome is not None or state.fight.round == 0


def best_value(start, key_of, worth_of, ways_of=lambda state: state.actions()):
    """Walk every state, then iterate their values: a shot from afar can lead back to the same one."""
    places, nodes, waiting = {}, [], []

    def place_of(state):
        key = key_of(state)
        if key not in places:
            places[key] = len(places)
            waiting.append(state)
        return places[key]

    place_of(start)
    for state in waiting:
        ways = [] if worth_of(state) is not None else state.chances() or [(way, None) for way in ways_of(state)]
        nodes.append((state.turn, [(place_of(play(state.copy(), way)), weight) for way, weight in ways]))
    values = [worth_of(state) or 0.0 for state in waiting]
    before = None
    while values != before:
        before = values.copy()
        for place, (turn, ways) in reversed(list(enumerate(nodes))):
            if ways and turn == CHANCE:
                values[place] = sum(values[to] * weight for to, weight in ways) / sum(weight for _, weight in ways)
            elif ways:
                values[place] = max(values[to] for to, _ in ways)
    return values[0]


def fight_key(state):
    snapshot = take_snapshot(state)
    snapshot["state"]["fight"]["round"] = snapshot["state"]["kills"] = 0
    return json.dumps(snapshot)


def best_survival(start):
    return best_value(start, fight_key, lambda state: float(not state.outcome) if is_settled(state) else None)


def best_win(start):
    """Of a hero alone, who goes north and then west."""

    def key_of(state):
        fight, hero, step = state.fight, state.hero, state.step.name()
        attack = (fight.weapon.id, fight.from_afar) if step == "roll-attack" else ""
        building = state.visit.building.id if step == "roll-contents" else ""
        zombies = fight.unattacked, fight.missed, fight.coming, fight.hero_shot
        return state.outcome, step, state.visit.cell, building, attack, zombies, hero.lives, *sorted(map(str, hero.bag))

    def ways_of(state):
        onward = "move up" if state.view(0)["position"][0] else "move left"
        return [way for way in state.actions() if way == onward or not way.startswith("move")]

    return best_value(start, key_of, lambda state: state.outcome and float(bool(state.outcome.winners)), ways_of)
