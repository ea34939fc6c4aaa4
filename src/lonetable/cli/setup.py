"""The flags that every game command shares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadOption, UnknownGame, listing
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.packs.loading import load_game


@dataclass(frozen=True)
class Setup:
    game: str | None
    settings: dict[str, str]
    preset: str | None
    seed: int | None

    @classmethod
    def read(cls, game: str | None, settings: Sequence[str] | None, preset: str | None, seed: str | None) -> "Setup":
        if seed is not None and not re.fullmatch(r"[+-]?[0-9]{1,100}", seed.strip()):
            raise BadOption("bad-seed", value=seed)
        return cls(game, dict(map(read_setting, settings or [])), preset, None if seed is None else int(seed))

    def options(self, box: Box) -> dict[str, object]:
        if self.preset is None or self.preset in box.presets:
            return {**({} if self.preset is None else box.preset(self.preset, self.settings)), **self.settings}
        # Imported here, so that a command that needs no store starts sooner.
        from lonetable.app.presets import find_preset
        from lonetable.cli.application import open_app

        with open_app() as call:
            return find_preset(call, box, self.preset, self.settings) | self.settings

    def load(self) -> Game:
        if self.game is None:
            raise UnknownGame("no-game-named", games=listing(all_boxes()))
        return load_game(self.game, self.options(find_box(self.game)))


def read_share(flag: str, text: str, least: float = 0.0) -> float:
    """Read a share, such as 0.5, 0,5 or 50%."""
    typed = re.fullmatch(r"([0-9]{0,9}[.,]?[0-9]{1,20}(?:e-[0-9]{1,2})?) ?(%?)", text.strip().lower())
    share = float(typed[1].replace(",", ".")) / (100 if typed[2] else 1) if typed else -1
    if not least <= share <= 1:
        raise BadOption("bad-share", flag=flag, value=text, least=f"{least:g}")
    return share


def read_setting(setting: str) -> tuple[str, str]:
    name, has_value, value = setting.partition("=")
    if not has_value:
        raise BadOption("bad-setting", setting=setting)
    return name.strip(), value
