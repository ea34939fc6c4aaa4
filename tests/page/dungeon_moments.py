"""Seeded games of Dungeon, played off the page, and the questions in them that a screen has to hold."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

import lonetable
from lonetable.app.pacing import automatic_offer
from lonetable.core.rng import Rng
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from page.serve_hastily import SEED

# Each game's options, dice and seed. With no seed it is dealt as the tests' server deals it.
SHORT_GAMES: dict[str, tuple[dict[str, Any], str, None]] = {
    "solo": ({"life": 2, "quests": 1, "turn_limit": 3}, "real", None),
    "boss": ({"variant": "boss", "life": 2, "quests": 1, "turn_limit": 3}, "computer", None),
    "coop": ({"mode": "coop", "players": 2, "life": 2, "quests": 1}, "computer", None),
    "versus": ({"mode": "versus", "players": 2, "life": 12, "quests": 1}, "computer", None),
}
LONG_GAMES: list[tuple[dict[str, Any], str, int]] = [
    ({}, "computer", 1),
    ({"variant": "boss", "life": 12, "quests": 2}, "real-cards", 1),
    ({"mode": "coop", "players": 4, "quests": 3}, "computer", 1),
    ({"mode": "versus", "players": 3, "life": 9}, "real", 1),
    ({"mode": "coop", "players": 2, "quests": 1, "life": 4}, "real-cards", 8),
]
MEETINGS = ("offer", "ask", "duel")
NEARLY = 0.8


class Moment(NamedTuple):
    table: Table
    steps: int
    kind: str  # the prompt's, or for a real card its deck
    traits: frozenset[str]  # the kind, each kind of offer, and "finale" in the last fight
    bulk: int  # the letters in the prompt, its tip and the offers

    @property
    def answer(self) -> str:
        return self.table.record.entries[self.steps].action

    def record(self) -> str:
        return export_record(self.table.branch(self.steps))


def next_step(table: Table, rng: Random) -> str:
    """As `steady` plays, except that heroes who meet often trade or duel."""
    state = table.state
    if state.chances():
        results, weights = zip(*state.chances(), strict=True)
        return rng.choices(results, weights)[0]
    meetings = [action for action in state.actions() if action.startswith(MEETINGS)]
    if meetings and rng.random() < 0.5:
        return rng.choice(meetings)
    return table.box.bot("steady", table.game).decide(state, Rng(rng.getrandbits(32))).text()


def moments(options: dict[str, Any], dice: str, seed: int | None) -> Iterator[Moment]:
    """Every question of one game, but those that the page answers by itself."""
    with patch("secrets.randbits", return_value=SEED):
        table, rng = Table.open(lonetable.load("dungeon", **options), dice=dice, seed=seed), Random(seed or SEED)
    narrator = table.narrator("ru")
    while (seat := table.awaited) is not None:
        state = table.state
        prompt = narrator.prompt(state, seat, seat)
        offers = [] if state.chances() else [narrator.offer(state, action) for action in table.choices(seat)]
        if not (offers and automatic_offer(table, offers)):
            kind, fight = prompt["facts"].get("deck", prompt["kind"]), state.view(seat)["fight"]
            finale = ["finale"] if offers and fight and fight["role"] == "finale" else []
            words = [prompt["text"], prompt["tip"] or "", *(offer["label"] for offer in offers)]
            traits = frozenset([kind, *finale, *(offer["facts"].get("kind", offer["verb"]) for offer in offers)])
            yield Moment(table, table.steps, kind, traits, len("".join(words)))
        table.act(seat, next_step(table, rng))


def bulkiest(every: list[Moment], beyond: list[Moment]) -> list[Moment]:
    """For each trait, the question with it that has most to show, unless one `beyond` has nearly as much."""

    def fullest(trait: str) -> Moment:
        return max((each for each in every if trait in each.traits), key=lambda each: each.bulk)

    def is_matched(trait: str) -> bool:
        return any(trait in each.traits and each.bulk >= NEARLY * fullest(trait).bulk for each in beyond)

    traits = sorted({trait for moment in every for trait in moment.traits})
    return list(dict.fromkeys(fullest(trait) for trait in traits if not is_matched(trait)))
