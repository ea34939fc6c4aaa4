"""Reads what the page asks of the lab into experiments."""

from typing import Annotated, Any, Literal

from pydantic import Field

from lonetable.adapters.sqlite.presets import LONGEST_NAME
from lonetable.catalog import find_box
from lonetable.core.game import Game
from lonetable.lab.batches import Plan
from lonetable.lab.compare import Comparison, Side, check_side_count
from lonetable.lab.experiment import MOST_GAMES, Experiment, changes, fresh_seed
from lonetable.lab.simulate import Simulation
from lonetable.lab.spelling import Spelling
from lonetable.lab.tune import Tuning
from lonetable.packs.loading import load_game
from lonetable.server.requests import Body

LONGEST_RANGE = 200


class Rival(Body):
    """Other rules or bots, to compare with. One without a name is called by what sets it apart."""

    name: str = Field(default="", max_length=LONGEST_NAME, pattern=r"^\P{C}*$")
    options: dict[str, Any] = Field(default_factory=dict)
    bots: list[str] | None = None


class Question(Body):
    game: str
    kind: Literal["simulate", "compare", "tune"]
    options: dict[str, Any] = Field(default_factory=dict)
    bots: list[str] | None = None
    games: int | None = Field(None, ge=1, le=MOST_GAMES)
    seed: int = Field(default_factory=fresh_seed, ge=0, lt=2**63)
    seat: int = Field(0, ge=0)
    against: list[Rival] = Field(default_factory=list)
    target: float = Field(0.5, ge=0, le=1)
    vary: list[Annotated[str, Field(max_length=LONGEST_RANGE)]] = Field(default_factory=list)

    def load(self, options: dict[str, Any]) -> Game:
        return load_game(self.game, options, files_allowed=False)

    def experiment(self, lang: str) -> Experiment:
        game = self.load(self.options)
        if self.kind == "tune":
            return Tuning(game, self.vary, self.target, self.bots, self.seed, self.games, seat=self.seat)
        games = self.games or find_box(game.id).usual_games
        if self.kind == "simulate":
            return Simulation(game, self.bots, self.seed, games)
        return self.comparison(games, lang)

    def comparison(self, count: int, lang: str) -> Comparison:
        """The question's own rules come last. What all sides share is said once, and not in each name."""
        rivals = [*self.against, Rival(options=self.options, bots=self.bots)]
        check_side_count(len(rivals))
        games = [self.load(rival.options) for rival in rivals]
        bots = [Plan.of(game, rival.bots, self.seed).bots for game, rival in zip(games, rivals, strict=True)]
        shared = {
            name: value
            for name, value in changes(games[0]).items()
            if all(game.options[name] == value for game in games)
        }
        spelling, sides = Spelling(games[0], lang), []
        for rival, game, seated in zip(rivals, games, bots, strict=True):
            own = {name: value for name, value in changes(game).items() if name not in shared}
            name = rival.name or spelling.rules(own or house_rules(spelling, shared))
            sides.append(Side(f"{name} · {spelling.bots(seated)}" if len(set(bots)) > 1 else name, game, seated))
        return Comparison(self.load(shared), sides, self.seed, count, seat=self.seat)


def house_rules(spelling: Spelling, options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if spelling.options[name].house_rule}
