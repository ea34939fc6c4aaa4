"""Measures what Dead Man's Hand's usual standing orders cost a player, and how many questions they spare.

A bot plays a person's seat against `steady`, twice from each seed: once asked everything, and once under the orders.
It takes each side in turn. The dice depend only on the seed and the step, so a pair differs only after an order has
answered otherwise than the player would have.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, pstdev

from arguments import positive
from lonetable.app.pacing import standing, usual_answer
from lonetable.catalog import find_box
from lonetable.common.intervals import Z_95
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.packs.loading import load_game
from lonetable.table.record import HUMAN
from lonetable.table.table import Table
from report import quantile, rate

GAME = "dead-mans-hand"
SEED = 2026  # nothing was tuned on it


@dataclass
class Played:
    is_won: bool = False
    was_overruled: bool = False  # an order answered otherwise than the player would have
    offered: Counter[int] = field(default_factory=Counter)  # chances to pass, by turn
    passed: Counter[int] = field(default_factory=Counter)  # the player's own passes, by turn


def play(game: Game, bot: str, seed: int, has_orders: bool) -> Played:
    seat, played = seed % 2, Played()
    table = Table.open(game, [HUMAN, "steady"][:: -1 if seat else 1], seed=seed)
    player = table.box.bot(bot, game)
    while (state := table.state).outcome is None:
        own, turn = player.decide(state, Rng(seed, table.steps)).text(), state.view(seat)["round"]
        ordered = usual_answer(table, standing(table, seat)) if has_orders else None
        played.was_overruled |= ordered not in (None, own)
        played.offered[turn] += "pass" in state.actions()
        played.passed[turn] += ordered is None and own == "pass"
        table.act(seat, ordered or own)
    played.is_won = seat in state.outcome.winners
    return played


def per_turn(counts: list[Counter[int]]) -> str:
    turns = [count for game in counts for count in game.values()]
    return f"{quantile(turns, 0.5)[0]:g} in the median turn, {quantile(turns, 0.9)[0]:g} at the 90th percentile"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=positive, default=600)
    parser.add_argument("--player", choices=find_box(GAME).bot_names, default="steady")
    parser.add_argument("--preset", choices=("quick", "first-gunfight"), default="quick")
    given = parser.parse_args()
    game, seeds = load_game(GAME, find_box(GAME).preset(given.preset)), range(SEED, SEED + given.pairs)
    ordered = [play(game, given.player, seed, has_orders=True) for seed in seeds]
    asked = [
        play(game, given.player, seed, has_orders=False) if twin.was_overruled else twin
        for seed, twin in zip(seeds, ordered, strict=True)
    ]
    losses = [100 * (one.is_won - other.is_won) for one, other in zip(asked, ordered, strict=True)]
    cost, margin = fmean(losses), Z_95 * pstdev(losses) / sqrt(given.pairs)
    rows = {
        "Pairs": f"{given.pairs}, of which {sum(each.was_overruled for each in ordered)} differ",
        "Wins when asked everything": rate(sum(each.is_won for each in asked), given.pairs),
        "Wins under the usual orders": rate(sum(each.is_won for each in ordered), given.pairs),
        "Cost in points of win rate": f"{cost:.1f} ({cost - margin:.1f} to {cost + margin:.1f})",
        "Questions that can be passed": per_turn([each.offered for each in asked]),
        "Passes left to the player": per_turn([each.passed for each in ordered]),
    }
    print("\n".join(f"| {figure} | {value} |" for figure, value in rows.items()))


if __name__ == "__main__":
    main()
