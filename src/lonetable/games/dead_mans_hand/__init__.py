"""Dead Man's Hand: a gunfight on a Western street."""

from lonetable.games.box import Box
from lonetable.games.dead_mans_hand.best.bot import Best
from lonetable.games.dead_mans_hand.house_rules import PRESETS, SIDE_OPTIONS, house_rules
from lonetable.games.dead_mans_hand.narrator import DimeNovel
from lonetable.games.dead_mans_hand.play import PlayableDeadMansHand
from lonetable.games.dead_mans_hand.saved_names import STEPS
from lonetable.games.dead_mans_hand.schema import read_pack
from lonetable.games.dead_mans_hand.schema_sheet import KINDS
from lonetable.games.dead_mans_hand.steady.bot import Steady

BOX = Box(
    id="dead-mans-hand",
    package=__name__,
    game=PlayableDeadMansHand,
    steps=STEPS,
    options=house_rules,
    read_pack=read_pack,
    sheet=KINDS,
    bots={"steady": Steady, "best": Best},
    presets=PRESETS,
    usual_games=200,
    narrator=DimeNovel,
    has_cards=True,
    roles=SIDE_OPTIONS,
)
