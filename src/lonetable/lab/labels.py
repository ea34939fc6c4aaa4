"""Describes options and bots with the labels of the game's own form."""

from collections.abc import Mapping
from typing import Any

from lonetable.catalog import find_box
from lonetable.core.game import Game
from lonetable.kit.options import Lineup
from lonetable.kit.rulebook import option_label, worded_value
from lonetable.lab.experiment import words
from lonetable.packs.loading import has_standard_pack, settable


class OptionLabels:
    def __init__(self, game: Game, lang: str) -> None:
        box = find_box(game.id)
        self.say, self.narrator = words(lang).say, box.narrate(game, lang)
        self.roles = box.roles
        self.options = settable(game)

    def rules(self, options: Mapping[str, Any], with_pack: bool = False) -> str:
        """Spell options out. A pack that is not ours is named if asked for, or if there is nothing else to say."""
        parts = [f"{self.label(name)} = {self.value(name, value)}" for name, value in options.items()]
        game = self.narrator.game
        if (with_pack or not parts) and not has_standard_pack(game):
            names = game.pack_data.get("name", {})
            parts.insert(0, names.get(self.narrator.lang) or next(iter(names.values()), self.say("lab-own-pack")))
        return " · ".join(parts) or self.say("preset-as-written")

    def label(self, name: str) -> str:
        return option_label(self.narrator, self.options[name])

    def value(self, name: str, value: Any) -> str:
        if isinstance(value, bool):
            return self.say("lab-switch", on=value)
        return worded_value(self.narrator, self.options[name], value)

    def role(self, seat: int) -> str:
        """Name whom a seat plays, by the game's `roles` or by a line-up that is given in their place."""
        given = self.narrator.game.options
        lineups = [name for name, option in self.options.items() if isinstance(option, Lineup) and given[name]]
        name = lineups[0] if lineups else self.roles[min(seat, len(self.roles) - 1)]
        value = given[name]
        return self.value(name, value[min(seat, len(value) - 1)] if isinstance(value, list) else value)

    def bots(self, bots: tuple[str, ...]) -> str:
        names = [self.narrator.words.maybe(f"bot-{bot}") or bot for bot in (bots if len(set(bots)) > 1 else bots[:1])]
        return self.say("lab-bots", count=len(names), names=", ".join(names))
