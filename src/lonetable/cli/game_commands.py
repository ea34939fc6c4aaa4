"""What each game adds to the command line: examples, help texts and the flags of `odds`.

They are read from the game's `commands.toml` and `text/<lang>/terminal/help.ftl`, so that no game is imported.
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path

FILE = "commands.toml"


@dataclass(frozen=True)
class GameCommands:
    folder: Path
    order: int = 100
    examples: dict[str, list[str]] = field(default_factory=dict)  # by command
    odds: dict[str, list[str]] = field(default_factory=dict)  # "flags" take a value, and "switches" don't

    @classmethod
    def read(cls, folder: Path) -> "GameCommands":
        return cls(folder, **tomllib.loads((folder / FILE).read_text(encoding="utf-8")))

    @property
    def odds_flags(self) -> dict[str, bool]:
        """Map the name of each flag of `odds` to whether it is a switch."""
        return dict.fromkeys(self.odds.get("flags", ()), False) | dict.fromkeys(self.odds.get("switches", ()), True)


@cache
def game_commands(with_plug_ins: bool = True) -> dict[str, GameCommands]:
    """Read the games that have a `commands.toml`. They come by id, in the order in which they are shown."""
    folders = [file.parent for file in (Path(__file__).parents[1] / "games").glob(f"*/{FILE}")]
    games = {folder.name.replace("_", "-"): GameCommands.read(folder) for folder in folders}
    games = dict(plug_in_commands() if with_plug_ins else ()) | games
    return dict(sorted(games.items(), key=lambda pair: (pair[1].order, pair[0])))


def plug_in_commands() -> Iterator[tuple[str, GameCommands]]:
    from importlib.metadata import entry_points  # slow to import

    for entry in entry_points(group="lonetable.games"):
        try:
            spec = find_spec(entry.module)
            if spec and spec.origin:
                yield entry.name, GameCommands.read(Path(spec.origin).parent)
        except Exception:  # the file is optional, and a broken plug-in must not stop the other games
            continue
