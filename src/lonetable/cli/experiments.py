"""Reads the flags of `simulate`, `compare` and `tune` into experiments."""

import re
from dataclasses import dataclass, replace

from lonetable.catalog import find_box
from lonetable.cli.setup import Setup, read_setting, read_share
from lonetable.common.errors import BadOption
from lonetable.core.game import Game
from lonetable.kit.box import AS_WRITTEN
from lonetable.kit.options import read_number
from lonetable.lab.compare import Comparison, Side, check_side_count
from lonetable.lab.experiment import MOST_GAMES, as_typed, changes, fresh_seed
from lonetable.lab.simulate import Simulation
from lonetable.lab.survey import CardSurvey
from lonetable.lab.tune import Tuning
from lonetable.lab.varying import Variations
from lonetable.table.own_bots import read_bots

FINEST = 0.0001
MOST_PLAYERS = 99
SETTING = r"(?:[a-z_]+|[A-Za-z][\w-]*\.[A-Za-z]+)="  # an option, or a figure of a card


@dataclass(frozen=True)
class ExperimentFlags:
    """The flags as they were typed."""

    setup: Setup
    bots: list[str] | None
    games: str | None
    precision: str | None = None
    player: str = "1"

    def seed(self) -> int:
        return fresh_seed() if self.setup.seed is None else self.setup.seed

    def count(self) -> int | None:
        return None if self.games is None else read_number("--games", self.games, 1, MOST_GAMES)

    def extent(self, game: Game) -> tuple[int, float | None]:
        if self.precision is None:
            return self.count() or find_box(game.id).usual_games, None
        return self.count() or MOST_GAMES, read_share("--precision", self.precision, FINEST)

    def seat(self) -> int:
        return read_number("--player", self.player, 1, MOST_PLAYERS) - 1

    def simulation(self) -> Simulation:
        game = self.setup.load()
        return Simulation(game, self.bots, self.seed(), *self.extent(game))

    def survey(self) -> CardSurvey:
        if self.precision is not None:
            raise BadOption("flags-clash", first="--cards", second="--precision")
        return CardSurvey(self.setup.load(), self.bots, self.seed(), self.count())

    def pack(self) -> object:
        return self.setup.options(find_box(self.setup.load().id)).get("pack")

    def comparison(self, texts: list[str], vary: list[str]) -> Comparison:
        """Build the comparison. A lone side is compared with the rules that the other flags give."""
        game = self.setup.load()
        variations = Variations(game, vary)
        check_side_count(max(2, len(texts) + variations.count * bool(vary)) if texts or vary else 0)
        sides = [self.side(text) for text in [*texts, *(map(as_typed, variations.each()) if vary else [])]]
        if len(sides) == 1:
            name = self.setup.preset or as_typed(changes(game)) or AS_WRITTEN
            sides.insert(0, Side(name, game, self.bots))
        return Comparison(game, sides, self.seed(), *self.extent(game), self.seat())

    def side(self, text: str) -> Side:
        """Read one side: a preset's name, settings, or both; `bot=` counts as a setting."""
        parts = [part for part in re.split(rf"(?:^|[\s,]+)(?={SETTING})", text.strip()) if part]
        preset = parts.pop(0) if parts and not re.match(SETTING, parts[0]) else self.setup.preset
        settings = dict(map(read_setting, parts))
        preset, bots = settings.pop("preset", preset), settings.pop("bot", None)
        setup = replace(self.setup, preset=preset, settings=self.setup.settings | settings)
        return Side(text.strip() or AS_WRITTEN, setup.load(), self.bots if bots is None else read_bots(bots.split(",")))

    def tuning(self, target: str | None, vary: list[str], within: str | None) -> Tuning:
        game = self.setup.load()
        if target is None:
            raise BadOption("no-target")
        margin = None if within is None else read_share("--within", within, FINEST)
        share = read_share("--target", target)
        return Tuning(game, vary, share, self.bots, self.seed(), self.count(), margin, self.seat())
