"""A short game of Dead & Alive, and a later edition of its rules."""

from dataclasses import replace

import lonetable
from lonetable.catalog import LOADED, find_box
from lonetable.table.table import Table
from support.ambushes import act

STEPS = ["move up", "roll 7", "roll 6", "attack m16", "roll 6"]


def mid_fight():
    return act(Table.open(lonetable.load("dead-and-alive", character="swat"), dice="real"), *STEPS)


def revise_the_rules(monkeypatch):
    """The new revision's migration gives the hero a life, so a migrated game is told from a replayed one."""

    def one_more_life(snapshot):
        snapshot["state"]["hero"]["lives"] += 1
        return snapshot

    box = find_box("dead-and-alive")
    monkeypatch.setitem(LOADED, box.id, replace(box, migrations=[*box.migrations, one_more_life]))
