"""What each game adds to the command line: examples, help texts and the flags of `odds`.

They are read from the game's `commands.toml` and `text/<lang>/terminal/help.ftl`, so that no game is imported.
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

FILE = "commands.toml"


@dataclass(frozen=True)
class GameCommands:
    folder: Path
    order: int
    examples: dict[str, str]  # by command, one to a line
    odds_flags: dict[str, bool]  # by name: whether it is a switch, which takes no value

    @classmethod
    def read(cls, folder: Path) -> "GameCommands":
        data = tomllib.loads((folder / FILE).read_text(encoding="utf-8"))
        examples = {command: "\n".join(lines) for command, lines in data.get("examples", {}).items()}
        odds = data.get("odds", {})
        flags = {str(name): kind == "switches" for kind in ("flags", "switches") for name in odds.get(kind, ())}
        return cls(folder, data.get("order", 0), examples, flags)


@cache
def game_commands(with_plugins: bool = True) -> dict[str, GameCommands]:
    """Read the games that have a `commands.toml`. They come by id: ours in their order, then the plug-ins."""
    folders = [file.parent for file in (Path(__file__).parents[1] / "games").glob(f"*/{FILE}")]
    games = {folder.name.replace("_", "-"): GameCommands.read(folder) for folder in folders}
    plugins = {name: commands for name, commands in plugin_commands() if name not in games} if with_plugins else {}
    return dict(sorted(games.items(), key=lambda pair: pair[1].order)) | dict(sorted(plugins.items()))


def plugin_commands() -> Iterator[tuple[str, GameCommands]]:
    from importlib.metadata import entry_points  # slow to import

    for entry in entry_points(group="lonetable.games"):
        try:
            spec = find_spec(entry.module)
            if spec and spec.origin:
                yield entry.name, GameCommands.read(Path(spec.origin).parent)
        except Exception:  # the file is optional, and a broken plug-in must not stop the other games
            continue
