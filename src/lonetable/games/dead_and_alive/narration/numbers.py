"""Gives every message of the game the rules' numbers as variables, so that the text need not repeat them."""

import json
from functools import lru_cache
from typing import Any

from lonetable.common.wording import KEPT_WORDINGS, Facts, Names, Wording
from lonetable.games.dead_and_alive.house_rules import KILL_ON, LIVES, SIZE
from lonetable.games.dead_and_alive.rules.fight import FUMBLE_ON, NOISE_ON
from lonetable.games.dead_and_alive.rules.fire import CATCHES_ON
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES

NUMBERS = {
    "fumble_on": FUMBLE_ON,
    "noise_on": NOISE_ON,
    "catches_on": CATCHES_ON,
    "companion_lives": COMPANION_LIVES,
    "written_kill_on": KILL_ON,
    "written_lives": LIVES,
    "written_size": SIZE,
}


class NumberedWording(Wording):
    """Its `usual` facts, such as the pack's noun for an enemy, stand where a message is given no others."""

    def __init__(self, lang: str, package: str, names: Names, usual: Facts) -> None:
        super().__init__(lang, package, names=names)
        self.usual = {**NUMBERS, **usual}

    def maybe(self, key: str, facts: Facts | None = None, /, **more: Any) -> str | None:
        return super().maybe(key, {**self.usual, **facts} if facts else self.usual, **more)


@lru_cache(KEPT_WORDINGS)
def numbered_wording(lang: str, package: str, names_json: str, usual_json: str) -> Wording:
    return NumberedWording(lang, package, json.loads(names_json), json.loads(usual_json))
