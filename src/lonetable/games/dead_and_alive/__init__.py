"""Dead & Alive: one player crosses a city of zombies."""

from lonetable.games.dead_and_alive.bots.best.sampler import best_for
from lonetable.games.dead_and_alive.bots.novice import Novice
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.house_rules import DAILY, LADDER, PRESETS, house_rules
from lonetable.games.dead_and_alive.narration.narrator import CityNarrator
from lonetable.games.dead_and_alive.pack.fields import CityModel
from lonetable.games.dead_and_alive.pack.schema import read_pack
from lonetable.games.dead_and_alive.pack.sheet import KINDS
from lonetable.games.dead_and_alive.pack.slips import likely_slips
from lonetable.games.dead_and_alive.rules.play import PlayableDeadAndAlive
from lonetable.games.dead_and_alive.rules.saved_names import STEPS
from lonetable.kit.box import Box
from lonetable.kit.levels import Levels

LEVELS = Levels.of(__name__)
BOX = Box(
    id="dead-and-alive",
    package=__name__,
    order=1,
    game=PlayableDeadAndAlive,
    steps=STEPS,
    options=house_rules,
    read_pack=read_pack,
    pack_notes=likely_slips,
    sheet=KINDS,
    schema=CityModel,
    bots={"steady": Steady, "best": best_for, "novice": Novice},
    presets={**PRESETS, **LEVELS.presets({})},
    levels=LEVELS,
    ladder=LADDER,
    daily=DAILY,
    narrator=CityNarrator,
    roles=["character"],
)
