"""Dungeon: a card crawler for one to four heroes, alone, together or against each other."""

from lonetable.games.box import Box
from lonetable.games.dungeon.best.bot import Best
from lonetable.games.dungeon.house_rules import PRESETS, house_rules
from lonetable.games.dungeon.narrator import Chronicle
from lonetable.games.dungeon.play import PlayableDungeon
from lonetable.games.dungeon.saved_names import STEPS
from lonetable.games.dungeon.schema import read_pack
from lonetable.games.dungeon.schema_sheet import KINDS
from lonetable.games.dungeon.steady.bot import Steady
from lonetable.games.levels import Levels

LEVELS = Levels.of(__name__)
BOX = Box(
    id="dungeon",
    package=__name__,
    game=PlayableDungeon,
    steps=STEPS,
    options=house_rules,
    read_pack=read_pack,
    sheet=KINDS,
    bots={"best": Best, "steady": Steady},
    presets={**PRESETS, **LEVELS.presets({})},
    levels=LEVELS,
    usual_games=2000,
    narrator=Chronicle,
    has_cards=True,
    roles=["hero"],
    foes_rolls=["foe-attacks", "foe-parries"],
)
