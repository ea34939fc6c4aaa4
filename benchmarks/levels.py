"""Finds the presets `easy`, `fair` and `hard` with `tune`, and rewrites each game's levels.json.

Run odds.py afterwards, to measure them.
"""

import argparse
import json
from contextlib import closing
from typing import Any

from arguments import add_games, add_source, chosen_boxes, positive
from lonetable.adapters.lab_workers import LocalWorkers
from lonetable.adapters.worker_pool import cores
from lonetable.kit.box import Box
from lonetable.lab.dispatcher import Dispatcher
from lonetable.lab.experiment import changes
from lonetable.lab.tune import Tuning
from lonetable.lab.varying import Variations
from lonetable.packs.loading import load_game

TARGETS = {"easy": 0.75, "fair": 0.5, "hard": 0.25}
SEED = 7
WITHIN = 0.01
# A city under 8 × 8 would be the smallest change on paper, but it is hardly the same game.
VARIED = {
    "dead-and-alive": ["lives=10..40", "kill_on=3..6", "size=8..12:2"],
    "dungeon": ["life=3..20", "quests=2..4", "wards=1,3,5"],
}


def find(box: Box, value: str, target: float, dispatcher: Dispatcher, games: int | None) -> dict[str, Any]:
    tuning = Tuning(load_game(box.id, {box.levels.by: value}), VARIED[box.id], target, None, SEED, games, WITHIN)
    for _ in tuning.run(dispatcher):
        pass
    found = tuning.data()
    print(
        f"{box.id} {found['options']}: {found['win_rate']:.1%}{'' if found['reached'] else ', the nearest'}", flush=True
    )
    return {box.levels.by: value} | changes(tuning.found())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_games(parser)
    parser.add_argument("--games", type=positive, help="the most for one rule set (as `tune` has it)")
    parser.add_argument("--jobs", type=positive, default=cores(), help="processes (one for each core)")
    add_source(parser)
    given = parser.parse_args()
    for box in chosen_boxes(given):
        if not (by := box.levels.by):
            continue
        values = Variations(load_game(box.id, {}), [by]).values[by]
        with closing(LocalWorkers(given.jobs)) as workers:
            levels = {
                level: {value: find(box, value, target, Dispatcher(workers), given.games) for value in values}
                for level, target in TARGETS.items()
            }
        file = given.source.joinpath(*box.package.split("."), "levels.json")
        file.write_text(json.dumps({"by": by, "rules": levels}, indent=1) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
