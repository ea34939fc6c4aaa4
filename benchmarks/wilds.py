"""Plays Dungeon's second box, alone and mixed with the first."""

import argparse
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from statistics import median_low
from typing import Any

from arguments import positive
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.packs.loading import load_game
from report import rate, table

SEED = 2028  # not one that the cards were tuned on
PACKS, VARIANTS = ("wilds", "standard+wilds"), ("classic", "boss")
IDLE_ROUNDS = 10
STEADY_GAMES, VERSUS_GAMES = 1000, 200
BEST_GAMES = {"wilds": 600, "standard+wilds": 300}  # mixed games are longer


@dataclass(frozen=True)
class Trial:
    options: dict[str, Any]
    bot: str
    games: int
    idle: int = 0  # rounds in which the hero only ends the turn
    seed: int = SEED


@dataclass
class Played:
    """One game. `first` holds the free first cards, and `gained` those bought or found after them."""

    hero: str = ""
    winners: tuple[int, ...] = ()
    rounds: int = 0
    first: list[str] = field(default_factory=list)
    gained: list[str] = field(default_factory=list)


def play(trial: Trial) -> list[Played]:
    game = load_game("dungeon", trial.options)
    bot, games = find_box("dungeon").bot(trial.bot, game), []
    for number in range(trial.games):
        state: Any = game.start()
        dice, bot_rng, played = Rng(trial.seed, 2 * number), Rng(trial.seed, 2 * number + 1), Played()
        while state.outcome is None:
            if state.step.turn == CHANCE:
                action = state.step.sample(state, dice)
            elif state.round <= trial.idle and "end" in state.actions():
                action = state.read("end")
            else:
                action = bot.decide(state, bot_rng)
            for event in state.do_aloud(action):
                if event.kind in ("picked", "bought", "found"):
                    is_first = event.kind == "picked" or len(played.first) < game.seats
                    (played.first if is_first else played.gained).append(event.facts["card"])
        played.hero, played.winners, played.rounds = state.heroes[0].card.id, state.outcome.winners, state.round
        games.append(played)
    return games


def trials(games: int | None) -> list[Trial]:
    solo = [{"pack": pack, "variant": variant} for pack in PACKS for variant in VARIANTS]
    versus = [{"pack": pack, "mode": "versus", "players": players} for pack in PACKS for players in (2, 3, 4)]
    timeless = {"pack": "wilds", "variant": "classic", "dragon-wakes.on": False}
    return [
        *(Trial(options, "steady", games or STEADY_GAMES) for options in solo),
        *(Trial(options, "best", games or BEST_GAMES[options["pack"]]) for options in solo),
        Trial(solo[0], "steady", games or STEADY_GAMES, IDLE_ROUNDS),
        *(Trial(timeless, "steady", games or STEADY_GAMES, idle) for idle in (0, IDLE_ROUNDS)),
        *(Trial(options, "steady", games or VERSUS_GAMES) for options in versus),
    ]


def wins(games: Sequence[Played], seat: int = 0) -> str:
    return rate(sum(seat in game.winners for game in games), len(games)) if games else ""


def commonest_card(games: Sequence[Played]) -> str:
    """Name the card that a winner most often had at some time, with its share of the wins."""
    won = [game for game in games if game.winners]
    held = Counter(card for game in won for card in sorted({*game.first, *game.gained}))
    return "".join(f"`{card}` {rate(count, len(won))}" for card, count in held.most_common(1))


def row(trial: Trial, games: Sequence[Played]) -> list[str]:
    seats = trial.options.get("players", 1)
    return [
        " ".join(f"`{name}={'no' if value is False else value}`" for name, value in trial.options.items()),
        f"`{trial.bot}`" + (f", after {trial.idle} idle turns" if trial.idle else ""),
        f"{trial.games:,}",
        "; ".join(wins(games, seat) for seat in range(seats)),
        str(median_low(game.rounds for game in games)),
        str(median_low(len(game.gained) for game in games)) if seats == 1 else "",
        commonest_card(games) if seats == 1 else "",
    ]


def tables(results: Sequence[tuple[Trial, list[Played]]]) -> str:
    head = ["Options", "Bot", "Games", "Wins by seat", "Median turns", "Median cards gained", "The card in most wins"]
    best = [(trial, games) for trial, games in results if trial.bot == "best"]
    heroes = dict.fromkeys(hero for _, games in best for hero in sorted({game.hero for game in games}))
    columns = [f"`{trial.options['pack']}`, `{trial.options['variant']}`" for trial, _ in best]
    by_hero = [
        [f"`{hero}`", *(wins([game for game in games if game.hero == hero]) for _, games in best)] for hero in heroes
    ]
    return f"{table(head, [row(*result) for result in results])}\n{table(['`best` as', *columns], by_hero)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, help="play only so many in each row")
    parser.add_argument("--jobs", type=positive, help="processes (one for each core)")
    given = parser.parse_args()
    planned = trials(given.games)
    with ProcessPoolExecutor(given.jobs) as pool:
        text = tables(list(zip(planned, pool.map(play, planned), strict=True)))
    print(text)


if __name__ == "__main__":
    main()
