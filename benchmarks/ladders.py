"""Measures how often `best` wins each rung of each ladder, and how four kinds of player do in `scout`.

The rungs were tuned on another seed.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

from arguments import add_games, chosen_boxes, positive
from lonetable.bots.bot import Bot
from lonetable.bots.playout import play_games
from lonetable.catalog import find_box
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.bots.steady import worth
from lonetable.games.dead_and_alive.rules.bag import Drop, Load, Use
from lonetable.games.dead_and_alive.rules.explore import Move
from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.kit.ladder import ladder_presets
from lonetable.packs.loading import load_game
from lonetable.table.daily import OPPONENT
from report import rate, table

SEED = 2028
GAMES = {"dead-and-alive": 300, "dungeon": 200, "dead-mans-hand": 200}
SCOUT_GAMES = 1000


class Thoughtless(Bot):
    """Uses the biggest weapon, eats at once, and takes any step towards the exit."""

    def choose(self, state: Crossing, rng: Rng) -> Action:
        legal = state.legal()
        if attacks := [each for each in legal if isinstance(each, Attack)]:
            return min(attacks, key=lambda attack: attack.needs(state))
        if chores := [each for each in legal if isinstance(each, Load) or (isinstance(each, Use) and each.who == HERO)]:
            return chores[0]
        if ways := [each for each in legal if isinstance(each, Move) and each.direction.offset < 0]:
            return self.way(state, ways, rng)
        return min((each for each in legal if isinstance(each, Drop)), key=lambda drop: worth(state, drop.item))

    def way(self, state: Crossing, ways: list[Move], rng: Rng) -> Move:
        return ways[rng.below(len(ways))]


class Careful(Thoughtless):
    """Takes the safest neighbour on the way, and otherwise thinks no more."""

    def way(self, state: Crossing, ways: list[Move], rng: Rng) -> Move:
        return min(ways, key=lambda way: state.scouted[way.cell(state)].menace)


PLAYERS = {"thoughtless": Thoughtless, "safest neighbour": Careful}


def measure(game_id: str, preset: str, player: str, games: int) -> str:
    box = find_box(game_id)
    game = load_game(game_id, box.preset(preset))
    first = PLAYERS[player](game) if player in PLAYERS else box.bot(player, game)
    bots = [first, *(box.bot(OPPONENT, game) for _ in range(1, game.seats))]
    return rate(play_games(game, bots, SEED, 0, games).wins[0], games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_games(parser)
    parser.add_argument("--games", type=positive, help="play only so many in each cell")
    given = parser.parse_args()
    counts = {box: given.games or GAMES[box.id] for box in chosen_boxes(given) if box.ladder}
    players, scouts = [*PLAYERS, "steady", "best"], given.games or SCOUT_GAMES
    with ProcessPoolExecutor() as pool:
        scout = [pool.submit(measure, "dead-and-alive", "scout", player, scouts) for player in players]
        rungs = {
            f"`{box.id}`, {games} games each": [
                pool.submit(measure, box.id, preset, "best", games) for preset in ladder_presets(box.ladder)
            ]
            for box, games in counts.items()
        }
    by_rung = enumerate(zip(*rungs.values(), strict=True), start=1)
    print(table([f"`scout`, {scouts} games each", *players], [["Wins", *(each.result() for each in scout)]]))
    print(table(["Rung", *rungs], ([rung, *(each.result() for each in row)] for rung, row in by_rung)))


if __name__ == "__main__":
    main()
