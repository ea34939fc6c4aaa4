"""Run both by CPython and by the site's Python."""

import json

import lonetable
from lonetable.bots.thinker import Thinker
from lonetable.table.record_format import entry_data
from lonetable.table.table import Table, think_here

# Dead & Alive's `best` is left out: it reads the solver's table, and the site has a smaller one.
GAMES = [
    ("dead-and-alive", {}, ["random"]),
    ("dead-and-alive", {"character": "swat", "lives": 40}, ["steady"]),
    ("dungeon", {}, ["steady"]),
    ("dungeon", {"hero": ["gravedigger", "bellringer"], "mode": "coop", "life": 3}, ["random", "best"]),
    ("dead-mans-hand", {}, ["steady", "random"]),
    ("dead-mans-hand", {"setup": "quick"}, ["best", "steady"]),
]


def think_briefly(table, bot: Thinker, seed):
    bot.steps = 40
    return think_here(table, bot, seed)


def played() -> str:
    """Return a line for each step of each game, with its events."""
    lines = []
    for game, options, bots in GAMES:
        for seed in (1, 2**61 + 7):  # the site's Python is a 32-bit one
            table = Table.open(lonetable.load(game, **options), bots, seed=seed, mind=think_briefly)
            lines += [json.dumps(entry_data(entry)) for entry in table.record.entries]
            lines.append(f"{game} {seed}: {table.state.outcome.reason}")
    return "\n".join(lines)
