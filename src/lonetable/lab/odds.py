"""The measured win rates that come with a game, in its `odds.json`. `benchmarks/odds.py` writes them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.wording import wording
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.packs.loading import has_standard_pack, load_game

SELDOM = 0.1


@dataclass(frozen=True)
class Odds:
    options: dict[str, Any]
    bot: str
    games: int
    wins: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    def words(self, lang: str) -> str:
        if 0 < self.rate < SELDOM:
            return wording(lang).say("odds-seldom", games=int(float(f"{1 / self.rate:.2g}")))
        return wording(lang).say("odds-often", percent=round(100 * self.rate))


@cache
def measured_odds(box: Box) -> list[Odds]:
    file = files(box.package) / "odds.json"
    rows = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else []
    return [Odds(load_game(box.id, row["options"]).options, row["bot"], row["games"], row["wins"]) for row in rows]


def known_odds(game: Game) -> Odds | None:
    matches = [odds for odds in measured_odds(find_box(game.id)) if odds.options == game.options]
    return matches[0] if matches and has_standard_pack(game) else None
