"""Rewrites the weights of Dungeon's `best` from games that it plays against itself. Run it compiled.

The first weights are fitted to games of `steady`. Each later generation plays by the last one's weights, and
is fitted to TD(λ) returns. The weights for the chances that are shown come last, from whole games in each mode.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Any

from arguments import positive
from fitting import Games, Weights, refit, write_weights
from lonetable.bots.bot import Bot
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dungeon.bots.best.bot import Best
from lonetable.games.dungeon.bots.best.evaluator import Evaluator, evaluations_from
from lonetable.games.dungeon.bots.best.features import FeatureExtractor
from lonetable.games.dungeon.bots.best.free_actions import is_free_action, is_restock
from lonetable.games.dungeon.bots.best.planner import Planner
from lonetable.games.dungeon.bots.steady.bot import Steady
from lonetable.games.dungeon.rules.bookkeeping import has_room
from lonetable.games.dungeon.rules.fights import ChooseInFight
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import ChooseAction
from lonetable.packs.loading import load_game

WEIGHTS = Path(__file__).resolve().parents[1] / "src/lonetable/games/dungeon/bots/best/weights.json"
HOUSE_RULES: list[dict[str, Any]] = (
    [{}] * 20
    + [{"pack": "wilds"}] * 4
    + [
        {"life": 3},
        {"life": 12},
        {"quests": 1},
        {"quests": 5},
        {"ties": "both"},
        {"wards": 0, "peril_gain": "quiet"},
        {"wards": 7, "peril_gain": "always"},
        {"turn_limit": 15},
    ]
)
TABLES: dict[str, list[dict[str, Any]]] = {
    "solo": [{"variant": variant} | rules for rules in HOUSE_RULES[::2] for variant in ("classic", "boss")],
    "coop": [{"mode": "coop", "players": n, "variant": each} for n in (2, 2, 3, 4) for each in ("classic", "boss")],
    "versus": [{"mode": "versus", "players": n} for n in (2, 2, 3, 4)],
    "last_alive": [{"mode": "versus", "players": n, "last_alive": True} for n in (2, 2, 3, 4)],
}
PLAYERS = ["best"] * 3 + ["steady"] * 4 + ["novice"] * 2 + ["random"]  # the others at a table, by how often
GAMES_IN_TWELVE = {"solo": 5, "versus": 4}  # for a mode's shown chances, against a generation's
BUDGET = 600
UNITS = 24
KEPT = 0.5  # the share of positions


def load_dungeon(options: dict[str, Any]) -> Dungeon:
    game = load_game("dungeon", options)
    assert isinstance(game, Dungeon)
    return game


def advance(state: Delve, bot: Bot, rng: Rng) -> None:
    step = state.step
    state.do(step.sample(state, rng) if step.turn == CHANCE else bot.choose(state, rng))


def perturb(state: Delve, bot_rng: Random) -> None:
    """Give the hero random figures and gear, so that positions which the bot seldom reaches are learnt too."""
    hero = state.hero()
    hero.life = bot_rng.randint(max(1, hero.full_life // 3), hero.full_life)
    hero.glory, hero.peril, hero.wards = bot_rng.randint(0, 8), bot_rng.randint(0, 9), bot_rng.randint(0, 4)
    for card in bot_rng.sample(state.game.pack.gear, bot_rng.randint(0, 3)):
        deck = (state.peril_pile if state.game.is_loot(card) else state.glory_pile).deck
        if card.index in deck.shuffled and has_room(state, hero, card):
            deck.remove(card.index)
            hero.gear.append(card)


def perturbed_start(game: Dungeon, rng: Rng, bot_rng: Random) -> Delve:
    state, steady, steps = game.start(), Steady(game), bot_rng.randrange(200) * bot_rng.randrange(2)
    assert isinstance(state, Delve)
    while state.outcome is None and (steps > 0 or not isinstance(state.step, ChooseAction)):
        advance(state, steady, rng)
        steps -= 1
    if state.outcome is not None:
        return perturbed_start(game, rng, bot_rng)
    perturb(state, bot_rng)
    return state


def play_alone(variant: str, weights: Weights | None, count: int, seed: int) -> Games:
    """Play solo games. Positions before a free action are left out, so that it is weighed against going without."""
    games, bot_rng, played = (
        [load_dungeon({"variant": variant} | rules) for rules in HOUSE_RULES],
        Random(seed),
        Games(),
    )
    for first, game in enumerate(games):
        evaluator = Evaluator(game, evaluations_from({variant: weights})) if weights else None
        bot, extractor = (
            (Planner(game, evaluator, BUDGET), evaluator.extractor)
            if evaluator
            else (Steady(game), FeatureExtractor(game))
        )
        for number in range(first, count, len(games)):
            rng, rows = Rng(seed, number), []
            state = perturbed_start(game, rng, bot_rng) if bot_rng.random() < 0.3 else game.start()
            assert isinstance(state, Delve)
            while state.outcome is None:
                if not isinstance(state.step, ChooseAction | ChooseInFight):
                    advance(state, bot, rng)
                    continue
                action = bot.choose(state, rng)
                goes_on = isinstance(state.step, ChooseInFight) or not (
                    is_free_action(state, action) or is_restock(action)
                )
                if goes_on and bot_rng.random() < KEPT:
                    rows.append(extractor.features(state, state.hero()))
                state.do(action)
            played.add(rows, len(state.outcome.winners))
    return played


def fit_alone(variant: str, generations: int, count: int) -> Weights:
    played = [play_alone(variant, None, 4 * count, 0)]
    weights = refit(played, refit(played, None, units=2, steps=2000), UNITS)
    played = []
    for generation in range(1, generations + 1):
        played.append(play_alone(variant, weights, count, generation))
        print(f"{variant}, generation {generation}: won {played[-1].results.count(1) / count:.1%}", flush=True)
        weights = refit(played, weights, UNITS)
    return refit(played, weights, UNITS, steps=16_000)


def shown_features(evaluator: Evaluator, state: Delve) -> dict[int, list[float]]:
    if not state.game.is_versus:
        return {0: evaluator.party_features(state)}
    return {hero.seat: evaluator.race_features(state, hero) for hero in state.heroes if hero.life > 0}


def fit_table(mode: str, weights: Weights, count: int) -> Weights:
    bot_rng, played = Random(0), Games()
    for first, options in enumerate(TABLES[mode]):
        game = load_dungeon(options)
        evaluator = Evaluator(game, evaluations_from(weights))
        judge = Best(game)
        bots = {name: find_box(game.id).bot(name, game) for name in PLAYERS} | {
            "best": Planner(game, evaluator, BUDGET)
        }
        for number in range(first, count, len(TABLES[mode])):
            state, rng = game.start(), Rng(0, number)
            judge.players = ["best", *bot_rng.choices(PLAYERS, k=game.seats - 1)]
            bot_rng.shuffle(judge.players)
            evaluator.handicaps = [judge.handicap(seat) for seat in range(game.seats)]
            assert isinstance(state, Delve)
            rows: dict[int, list[list[float]]] = defaultdict(list)  # by seat; a party has one result
            while state.outcome is None:
                if state.round > 0 and bot_rng.random() < (0.04 if game.is_versus else 0.1):
                    for seat, row in shown_features(evaluator, state).items():
                        rows[seat].append(row)
                advance(state, bots[judge.players[max(0, state.step.seat)]], rng)
            for seat, seats_rows in rows.items():
                played.add(seats_rows, seat in state.outcome.winners)
    return refit([played], refit([played], None, units=2, steps=3000), units=4, steps=5000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=6000, help="for each generation (%(default)s)")
    parser.add_argument("--generations", type=positive, default=4, help="for each variant (%(default)s)")
    parser.add_argument("--to", type=Path, default=WEIGHTS, help="the file to write")
    parser.add_argument("--only", choices=TABLES, help="keep the stored weights but for this mode's shown chances")
    given = parser.parse_args()
    if given.only:
        weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    else:
        weights = {variant: fit_alone(variant, given.generations, given.games) for variant in ("classic", "boss")}
    for mode in [given.only] if given.only else TABLES:
        weights[mode] = fit_table(mode, weights, GAMES_IN_TWELVE.get(mode, 2) * given.games // 12)
    write_weights(given.to, weights)


if __name__ == "__main__":
    main()
