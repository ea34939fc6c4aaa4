"""Positions in the toy game."""

import lonetable
from lonetable.table.table import Table
from support.playing import play

# Both hold their traps, or neither does.
ARMED = ("draw snare", "draw ruby", "draw pitfall", "draw pearl", "draw sun")
UNARMED = ("draw opal", "draw ruby", "draw amber", "draw pearl", "draw sun")
SECRETS = [("snare", "ruby", "opal", "jade"), ("pitfall", "pearl", "amber", "onyx")]


def dealt(cards):
    return play(lonetable.load("ambush").start(), *cards)


def table_dealt(cards, seats=("human", "human"), dice="computer", asks_always=False):
    """A table at its first decision, with these cards dealt."""
    table = Table.open(lonetable.load("ambush"), dice="real-cards", seed=1)
    for card in cards:
        table.act(table.awaited, card)
    table.record.seats, table.record.dice = list(seats), dice
    table = Table(table.record, table.state, table.seed, table.revision)
    table.asks_always = asks_always
    table.advance()
    return table


def act(table, *actions):
    for action in actions:
        table.act(table.awaited, action)
    return table
