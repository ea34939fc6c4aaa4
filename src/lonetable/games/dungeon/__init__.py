"""Dungeon: a card crawler for one to four heroes, alone, together or against each other."""

from lonetable.games.dungeon.bots.best.bot import Best
from lonetable.games.dungeon.bots.novice import Novice
from lonetable.games.dungeon.bots.steady.bot import Steady
from lonetable.games.dungeon.house_rules import DAILY, LADDER, PRESETS, house_rules
from lonetable.games.dungeon.migrations import MIGRATIONS
from lonetable.games.dungeon.narration.narrator import DungeonNarrator
from lonetable.games.dungeon.pack.fields import PackFields
from lonetable.games.dungeon.pack.schema import read_pack
from lonetable.games.dungeon.pack.sheet import KINDS
from lonetable.games.dungeon.pack.slips import likely_slips
from lonetable.games.dungeon.rules.play import PlayableDungeon
from lonetable.games.dungeon.rules.saved_names import STEPS
from lonetable.kit.box import Box
from lonetable.kit.levels import Levels

LEVELS = Levels.of(__name__)
BOX = Box(
    id="dungeon",
    package=__name__,
    order=2,
    game=PlayableDungeon,
    steps=STEPS,
    options=house_rules,
    read_pack=read_pack,
    pack_notes=likely_slips,
    sheet=KINDS,
    schema=PackFields,
    bots={"best": Best, "steady": Steady, "novice": Novice},
    presets={**PRESETS, **LEVELS.presets({})},
    levels=LEVELS,
    usual_games=2000,
    ladder=LADDER,
    daily=DAILY,
    narrator=DungeonNarrator,
    has_cards=True,
    roles=["hero"],
    foes_rolls=["foe-attacks", "foe-parries"],
    migrations=MIGRATIONS,
)
