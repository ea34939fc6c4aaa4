"""A game's box: everything that the rest of Lonetable needs to know about it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from lonetable.bots.bot import Bot, RandomBot
from lonetable.common.errors import BadOption, BadPack, LonetableError, listing
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.core.snapshots import Snapshot
from lonetable.core.steps import Step, register_steps
from lonetable.kit.figures import Figure, figures_in, is_figure, read_figures, with_figures
from lonetable.kit.ladder import Rung, ladder_presets
from lonetable.kit.levels import Levels
from lonetable.kit.narrator import Narrator
from lonetable.kit.options import Option, RuleSwitch, read_options, switch_of
from lonetable.kit.sheets import Kind

if TYPE_CHECKING:  # a game with no packs need not load it
    from pydantic import BaseModel

AS_WRITTEN = "as-written"
PackData = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class KeptRules:
    """A migration after which a game goes on under the rules that it began with, so that its steps still replay.

    `start` turns the starting state, as today's rules save it, into that game's. It is given the game's events too.
    """

    options: Callable[[dict[str, Any]], dict[str, Any]]
    snapshot: Callable[[Snapshot], Snapshot]
    start: Callable[[Snapshot, list[Event]], Snapshot]

    def __call__(self, snapshot: Snapshot) -> Snapshot:
        return self.snapshot(snapshot)


@dataclass(frozen=True, eq=False, kw_only=True)
class Box:
    """Describes a game. docs/adding-a-game.md lists the fields that a plug-in may give, by keyword."""

    id: str
    package: str  # the game's folder, with its `text/` and perhaps `board/`
    game: Callable[[dict[str, Any], Any], Game]  # takes the options and the parsed pack
    steps: dict[str, type[Step]]  # every kind of step, by the name under which it is saved
    options: Callable[[Any], Sequence[Option]] = lambda pack: ()  # takes the parsed pack, which may give choices
    read_pack: Callable[[PackData], Any] | None = None
    pack_notes: Callable[[PackData, Any], list[BadPack]] = lambda data, pack: []  # likely slips in a valid pack
    sheet: Sequence[Kind] = ()  # how that pack lies in a spreadsheet
    schema: "type[BaseModel] | None" = None  # the pack's model; with `sheet`, it lets `ID.FIELD=N` change a card
    bots: Mapping[str, Callable[[Any], Bot]] = field(default_factory=dict)
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=lambda: {AS_WRITTEN: {}})
    levels: Levels = field(default_factory=Levels)
    ladder: Sequence[Rung] = ()
    daily: Mapping[str, Any] | None = None  # the options of the daily deal. To change them changes every date's.
    usual_games: int = 10_000  # as many as the lab plays in a few seconds
    narrator: type[Narrator] = Narrator
    order: int = 100  # its place on the home page; games with the same one go by id
    has_cards: bool = False
    roles: Sequence[str] = ()  # the option that says whom a seat plays: one for all seats, or one for each
    foes_rolls: Sequence[str] = ()  # the events of rolls that a seat makes for its foe
    migrations: Sequence[Callable[[Snapshot], Snapshot]] = ()
    """One for each change of the rules or the snapshot's shape: it brings a snapshot up by one revision."""

    def __post_init__(self) -> None:
        register_steps(self.steps)

    @property
    def revision(self) -> int:
        return len(self.migrations) + 1

    @property
    def bot_names(self) -> list[str]:
        return [*self.bots, "random"]

    @property
    def usual_bot(self) -> str:
        return "steady" if "steady" in self.bots else "random"

    @property
    def folder(self) -> Path:
        return Path(str(files(self.package)))

    def has_part(self, name: str) -> bool:
        return find_spec(f"{self.package}.{name}") is not None

    def part(self, name: str) -> ModuleType | None:
        """Import an optional part of the game. docs/architecture.md lists them."""
        return import_module(f"{self.package}.{name}") if self.has_part(name) else None

    def check_has_packs(self) -> None:
        if self.read_pack is None:
            raise BadPack("no-packs", game=self.id)

    def parse_pack(self, pack_data: PackData) -> Any:
        try:
            return self.read_pack(pack_data) if self.read_pack else None
        except LonetableError as error:
            raise error.worded_by(self.package) from None

    def figures(self, pack_data: PackData) -> dict[str, Figure]:
        return {each.name: each for each in figures_in(pack_data, self.sheet, self.schema)} if self.schema else {}

    def change_cards(self, given: Mapping[str, object], pack_data: PackData) -> tuple[dict[str, int], Any]:
        """Return the given figures that differ from the pack, and the parsed pack with them in place."""
        figures = self.figures(pack_data)
        values = read_figures(figures, given)
        try:
            return values, self.parse_pack(with_figures(pack_data, figures, values))
        except BadPack as fault:
            raise BadOption(
                "bad-figures", figures=listing(f"{name}={values[name]}" for name in values), fault=fault
            ) from None

    def set_out(self, given: Mapping[str, object], pack_data: PackData, pack: Any) -> Game:
        """Build a game. A changed figure is kept among its options, and its `pack_data` stays as it was written."""
        switches = {option.name for option in self.options(pack) if isinstance(option, RuleSwitch)}
        given = {name.lower() if name.lower() in switches else name: value for name, value in given.items()}
        figures = {name: given[name] for name in given if self.schema and is_figure(name) and name not in switches}
        if unknown := [name for name in figures if name.lower().endswith(switch_of(""))]:
            raise BadOption("unknown-rule", option=unknown[0], rules=listing(sorted(switches)) or None)
        changed, pack = self.change_cards(figures, pack_data) if figures else ({}, pack)
        others = {name: value for name, value in given.items() if name not in figures}
        options = read_options(self.options(pack), others) | changed
        try:
            game = self.game(options, pack)
        except LonetableError as error:
            raise error.worded_by(self.package) from None
        game.id, game.options, game.pack_data = self.id, options, pack_data
        game.package, game.steps = self.package, self.steps
        game.has_corrections = self.has_part("adjusting")
        return game

    @property
    def all_presets(self) -> dict[str, Mapping[str, Any]]:
        """Those that forms offer, and the ladder's."""
        return {**self.presets, **ladder_presets(self.ladder)}

    def preset(self, name: str, given: Mapping[str, object] | None = None) -> dict[str, Any]:
        """A level's rules depend on what is given beside it, such as the character."""
        if name not in self.all_presets:
            raise BadOption("unknown-preset", preset=name, presets=listing(self.all_presets))
        return dict(self.levels.presets(given or {}).get(name, self.all_presets[name]))

    def bot(self, name: str, game: Game) -> Bot:
        if name not in self.bot_names:
            raise BadOption("unknown-bot", bot=name, bots=listing(self.bot_names))
        return self.bots.get(name, RandomBot)(game)

    def narrate(self, game: Game, lang: str) -> Narrator:
        return self.narrator(game, lang, self.package)

    def migrate(self, snapshot: Snapshot, revision: int) -> Snapshot:
        for migration in self.migrations[revision - 1 :]:
            snapshot = migration(snapshot)
        return snapshot

    def migrate_options(self, options: dict[str, Any], revision: int) -> dict[str, Any]:
        for migration in self.migrations[revision - 1 :]:
            if isinstance(migration, KeptRules):
                options = migration.options(options)
        return options

    def migrate_start(self, start: Snapshot, revision: int, events: list[Event]) -> Snapshot:
        for migration in self.migrations[revision - 1 :]:
            if isinstance(migration, KeptRules):
                start = migration.start(start, events)
        return start

    def can_replay(self, revision: int) -> bool:
        """Tell whether steps that were made under that revision of the rules lead to the same states today."""
        return all(isinstance(migration, KeptRules) for migration in self.migrations[revision - 1 :])
