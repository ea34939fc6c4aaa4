"""Dead Man's Hand: a gunfight on a Western street."""

from lonetable.games.dead_mans_hand.bots.best.bot import Best
from lonetable.games.dead_mans_hand.bots.novice import Novice
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.house_rules import DAILY, LADDER, PRESETS, SIDE_OPTIONS, house_rules
from lonetable.games.dead_mans_hand.migrations import MIGRATIONS
from lonetable.games.dead_mans_hand.narration.tape import TapeNarrator
from lonetable.games.dead_mans_hand.pack.scene_trial import scene_notes
from lonetable.games.dead_mans_hand.pack.schema import PackFields, read_pack
from lonetable.games.dead_mans_hand.pack.sheet import KINDS
from lonetable.games.dead_mans_hand.rules.play import PlayableDeadMansHand
from lonetable.games.dead_mans_hand.rules.saved_names import STEPS
from lonetable.kit.box import Box

BOX = Box(
    id="dead-mans-hand",
    package=__name__,
    order=3,
    game=PlayableDeadMansHand,
    steps=STEPS,
    options=house_rules,
    read_pack=read_pack,
    pack_notes=scene_notes,
    sheet=KINDS,
    schema=PackFields,
    bots={"steady": Steady, "best": Best, "novice": Novice},
    presets=PRESETS,
    usual_games=200,
    ladder=LADDER,
    daily=DAILY,
    narrator=TapeNarrator,
    has_cards=True,
    roles=SIDE_OPTIONS,
    migrations=MIGRATIONS,
)
