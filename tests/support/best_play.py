"""Best play in a fight of Dead & Alive, found from the rules alone."""

import json

from lonetable import CHANCE
from lonetable.core.snapshots import take_snapshot
from support.playing import play


def is_settled(state):
    return state.outcome is not None or state.fight.round == 0


def best_survival(start):
    """Walk every state of the fight, then iterate their values: a shot from afar can lead back to the same one."""
    places, nodes, waiting = {}, [], []

    def place_of(state):
        snapshot = take_snapshot(state)
        snapshot["state"]["fight"]["round"] = snapshot["state"]["kills"] = 0
        key = json.dumps(snapshot)
        if key not in places:
            places[key] = len(places)
            waiting.append(state)
        return places[key]

    place_of(start)
    for state in waiting:
        ways = [] if is_settled(state) else state.chances() or [(action, None) for action in state.actions()]
        nodes.append((state.turn, [(place_of(play(state.copy(), way)), weight) for way, weight in ways]))
    values = [float(is_settled(state) and state.outcome is None) for state in waiting]
    before = None
    while values != before:
        before = values.copy()
        for place, (turn, ways) in reversed(list(enumerate(nodes))):
            if turn == CHANCE:
                values[place] = sum(values[to] * weight for to, weight in ways) / sum(weight for _, weight in ways)
            elif ways:
                values[place] = max(values[to] for to, _ in ways)
    return values[0]
