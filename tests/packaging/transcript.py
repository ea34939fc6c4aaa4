"""Prints seeded games of every game, preset and bot, and the answers to misuse, for two builds to be compared."""

import copy
import json
import pickle
import random
from zlib import crc32

from lonetable import CHANCE
from lonetable.app.progress import daily_table
from lonetable.bots.playout import play_games
from lonetable.catalog import all_boxes
from lonetable.core.build import is_compiled
from lonetable.core.rng import Rng
from lonetable.core.snapshots import take_snapshot
from lonetable.packs.loading import load_game

SEED = 2**62 - 12345  # large, since compiled integers wrap and plain ones don't
STEPS_ALOUD = 600
STEPS_QUIETLY = 4_000
SLOW_GAMES = {"dead-mans-hand": 5}  # so many times fewer steps aloud, and its square quietly
ODD_VALUES = ["x", "", None, 0.0, True, -1, 2**63, 10**30, b"pass", [0], "roll " + "9" * 30, "move " + "9" * 30]


def play_aloud(game, bots):
    rng, state = Rng(SEED), game.start()
    for _ in range(STEPS_ALOUD // SLOW_GAMES.get(game.id, 1)):
        if state.outcome is not None:
            print(state.outcome)
            state = game.start()
        action = state.step.sample(state, rng) if state.turn == CHANCE else bots[state.turn].decide(state, rng)
        events = [(event.kind, event.facts) for event in state.do_aloud(state.read(action.text()))]
        views = [state.view(seat) for seat in range(game.seats)]
        seen = json.dumps([state.turn, state.actions(), state.chances(), views, take_snapshot(state)])
        print(action.text(), events, crc32(seen.encode()))


def play_quietly(game, bots):
    steps, number = 0, 0
    while steps < STEPS_QUIETLY // SLOW_GAMES.get(game.id, 1) ** 2:
        tally = play_games(game, bots, SEED, number, 1)
        steps, number = steps + tally.steps, number + 1
        print(tally.counts())


def misuse(game):
    state = game.start()
    for value in ODD_VALUES:
        attempt(state.view, value)
        attempt(state.copy().apply, value)
        attempt(lambda seat: state.imagine(seat, random.Random(1)).view(seat), value)
        attempt(state.imagine, 0, value)
        for option in game.options:
            attempt(lambda given: load_game(game.id, given).start().actions(), {option: value})
    outcome = finished(game).outcome
    print(pickle.loads(pickle.dumps(finished(game))).view(0))
    for thing in (game, state, outcome):
        for duplicate in (copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))):
            attempt(lambda make, original: type(make(original)).__name__, duplicate, thing)


def finished(game):
    rng, state = random.Random(1), game.start()
    while state.turn is not None:
        state.apply(rng.choice(state.actions() or [action for action, _ in state.chances()]))
    return state


def attempt(call, *arguments):
    try:
        answer = call(*arguments)
    except Exception as error:
        answer = (type(error).__name__, str(error))
    print(ascii(answer))


def main():
    print("compiled" if is_compiled() else "plain")
    for box in all_boxes().values():
        misuse(load_game(box.id, {}))
        print("#", box.id, "daily")
        print([entry.action for entry in daily_table(box, "2026-03-08", "steady").record.entries])
        for preset in (name for name in box.presets if name not in box.levels.rules):
            game = load_game(box.id, box.preset(preset))
            for bot in box.bot_names:
                print("#", box.id, preset, bot)
                bots = [box.bot(bot, game) for _ in range(game.seats)]
                for thinker in bots if bot == "best" else []:
                    thinker.steps = max(1, thinker.steps // 1000)
                play_aloud(game, bots)
                play_quietly(game, bots)


if __name__ == "__main__":
    main()
