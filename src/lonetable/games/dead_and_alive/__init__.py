"""Dead & Alive: one player crosses a city of zombies."""

from lonetable.games.box import Box
from lonetable.games.dead_and_alive.best.bot import Best
from lonetable.games.dead_and_alive.house_rules import PRESETS, house_rules
from lonetable.games.dead_and_alive.narrator import Notebook
from lonetable.games.dead_and_alive.play import PlayableDeadAndAlive
from lonetable.games.dead_and_alive.saved_names import STEPS
from lonetable.games.dead_and_alive.schema import read_pack
from lonetable.games.dead_and_alive.schema_sheet import KINDS
from lonetable.games.dead_and_alive.steady import Steady
from lonetable.games.levels import Levels

LEVELS = Levels.of(__name__)
BOX = Box(
    id="dead-and-alive",
    package=__name__,
    game=PlayableDeadAndAlive,
    steps=STEPS,
    options=house_rules,
    read_pack=read_pack,
    sheet=KINDS,
    bots={"steady": Steady, "best": Best},
    presets={**PRESETS, **LEVELS.presets({})},
    levels=LEVELS,
    narrator=Notebook,
    roles=["character"],
)
