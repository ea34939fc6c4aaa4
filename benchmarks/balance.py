"""Plays Dungeon and Dead Man's Hand in each mode and scene.

A crash or a dead end in any game stops it.
"""

from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import combinations, product
from statistics import median_low
from typing import Any

from arguments import chosen_boxes, trial_arguments
from lonetable.bots.playout import play_out
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.packs.loading import load_game, standard_pack
from report import rate

SEED = 2026  # not one that the cards were tuned on
HEAD = (
    "| Options | Bots | Games | Wins by seat | Draws | Median turns | At the turn limit | The commonest endings |\n"
    "|---|---|---|---|---|---|---|---|\n"
)


@dataclass(frozen=True)
class Trial:
    game: str
    options: dict[str, Any]
    bots: tuple[str, ...]  # one fills every seat
    games: int


def dungeon_trials() -> Iterable[Trial]:
    tables: list[dict[str, Any]] = [{"variant": "classic"}, {"variant": "boss"}]
    for (variant, mode), players in product([("classic", "coop"), ("boss", "coop"), ("classic", "versus")], (2, 3, 4)):
        tables.append({"variant": variant, "mode": mode, "players": players})
    for options in tables:
        yield Trial("dungeon", options, ("steady",), 1000 if "mode" in options else 10_000)
    for options in tables:
        yield Trial("dungeon", options, ("random",), 1000)


def western_trials() -> Iterable[Trial]:
    game = "dead-mans-hand"
    for good, bad in product(("lawmen", "cowboys"), ("outlaws", "desperados")):
        yield Trial(game, {"good": good, "bad": bad}, ("steady",), 600)
    yield Trial(game, {}, ("steady", "random"), 200)
    yield Trial(game, {}, ("random", "steady"), 200)
    yield Trial(game, {}, ("random",), 300)
    for good, bad in (("lawmen", "cowboys"), ("outlaws", "desperados")):
        yield Trial(game, {"factions": f"{good},{bad}"}, ("steady",), 600)
    for gangs in combinations(("lawmen", "outlaws", "cowboys", "desperados"), 3):
        yield Trial(game, {"factions": ",".join(gangs)}, ("steady",), 300)
    yield Trial(game, {"factions": "lawmen,outlaws,cowboys,desperados"}, ("steady",), 200)
    yield Trial(game, {"scene": "jailbreak-3", "good": "cowboys", "bad": "desperados"}, ("steady",), 500)
    pack = standard_pack(find_box(game))[1]
    for scene in list(pack.scenes)[1:]:
        yield Trial(game, {"scene": scene}, ("steady",), 500)
    for story in pack.stories:
        yield Trial(game, {"story": story}, ("steady",), 200)


TRIALS = {"dungeon": dungeon_trials, "dead-mans-hand": western_trials}


def play(trial: Trial) -> str:
    game, box = load_game(trial.game, trial.options), find_box(trial.game)
    bots = [box.bot(trial.bots[seat % len(trial.bots)], game) for seat in range(game.seats)]
    wins: Counter[int] = Counter()
    reasons: Counter[str] = Counter()
    turns, draws = [], 0
    for number in range(trial.games):
        state = game.start()
        play_out(state, bots, Rng(SEED, 2 * number), Rng(SEED, 2 * number + 1))
        assert state.outcome is not None
        wins.update(state.outcome.winners)
        draws += not state.outcome.winners
        reasons[state.outcome.reason] += 1
        turns.append(state.view(0)["round"])
    cells = [
        " ".join(f"`{name}={value}`" for name, value in trial.options.items()) or "the defaults",
        ", ".join(f"`{bot}`" for bot in trial.bots),
        f"{trial.games:,}",
        "; ".join(rate(wins[seat], trial.games) for seat in range(game.seats if game.has_rivals else 1)),
        rate(draws, trial.games) if game.has_rivals else "",
        "" if "story" in trial.options else str(median_low(turns)),
        f"{100 * reasons['turn-limit'] / trial.games:.1f}%",
        ", ".join(f"`{reason}` {100 * count / trial.games:.0f}%" for reason, count in reasons.most_common(2)),
    ]
    return f"| {' | '.join(cells)} |\n"


def main() -> None:
    given = trial_arguments(__doc__)
    for box in chosen_boxes(given):
        if box.id not in TRIALS:
            continue
        trials = [Trial(each.game, each.options, each.bots, given.games or each.games) for each in TRIALS[box.id]()]
        with ProcessPoolExecutor(given.jobs) as pool:
            table = HEAD + "".join(pool.map(play, trials))
        print(table)


if __name__ == "__main__":
    main()
