"""Rewrites each game's odds.json: how often `steady` wins each one-seat preset, with each character or hero."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from arguments import add_games, add_source, chosen_boxes, positive
from lonetable.bots.playout import play_games
from lonetable.catalog import find_box
from lonetable.kit.box import Box
from lonetable.kit.options import Choice
from lonetable.packs.loading import load_game, standard_options
from report import rate

BOT = "steady"
SEED = 1
WHO = ("character", "hero")


def variants(box: Box) -> Iterator[dict[str, Any]]:
    choices = [option for option in standard_options(box) if option.name in WHO and isinstance(option, Choice)]
    for name in box.presets:
        preset = box.preset(name)
        if load_game(box.id, preset).seats == 1:
            yield preset
            for given in ({option.name: value} for option in choices for value in option.choices):
                yield box.preset(name, given) | given
            for value in box.levels.rules.get(name, ()):
                yield box.preset(name, {box.levels.by: value})


def settings(box: Box) -> list[dict[str, Any]]:
    """List the variants, without those that give the same options as another."""
    distinct: dict[str, dict[str, Any]] = {}
    for options in variants(box):
        distinct.setdefault(json.dumps(load_game(box.id, options).options), options)
    return list(distinct.values())


def measure(game_id: str, games: int, options: dict[str, Any]) -> dict[str, Any]:
    game = load_game(game_id, options)
    tally = play_games(game, [find_box(game_id).bot(BOT, game)], SEED, 0, games)
    return {"options": options, "bot": BOT, "games": games, "wins": tally.wins[0]}


def table(box: Box, rows: list[dict[str, Any]]) -> str:
    """Make a table with a line for each character or hero, and a column for each preset."""
    rates = {json.dumps(load_game(box.id, row["options"]).options): rate(row["wins"], row["games"]) for row in rows}
    presets = [name for name in box.presets if load_game(box.id, box.preset(name)).seats == 1]
    who = next(option for option in standard_options(box) if option.name in WHO and isinstance(option, Choice))
    lines = [[f"`{box.id}`, {rows[0]['games']:,} games each", *(f"`{name}`" for name in presets)]]
    lines.append(["---"] * len(lines[0]))
    for value in who.choices:
        games = [load_game(box.id, box.preset(name, {who.name: value}) | {who.name: value}) for name in presets]
        lines.append([f"`{value}`", *(rates[json.dumps(game.options)] for game in games)])
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_games(parser)
    parser.add_argument("--games", type=positive, default=1_000_000, help="games for each row (%(default)s)")
    parser.add_argument("--jobs", type=positive, help="processes (one for each core)")
    add_source(parser)
    given = parser.parse_args()
    for box in chosen_boxes(given):
        if BOT not in box.bot_names or not (wanted := settings(box)):
            continue
        with ProcessPoolExecutor(given.jobs) as pool:
            rows = list(pool.map(partial(measure, box.id, given.games), wanted))
        file = given.source.joinpath(*box.package.split("."), "odds.json")
        lines = ",\n".join(f"  {json.dumps(row)}" for row in rows)
        file.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")
        print(table(box, rows))


if __name__ == "__main__":
    main()
