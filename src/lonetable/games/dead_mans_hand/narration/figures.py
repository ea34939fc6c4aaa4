"""The rules' numbers, as the variables of the messages that list them."""

from lonetable.common.wording import Facts, signed
from lonetable.games.dead_mans_hand.rules.brawls import BRAWLER
from lonetable.games.dead_mans_hand.rules.modifiers import (
    AT_A_BOSS,
    BOTH_BARRELS,
    IN_COVER,
    IN_THE_WAY,
    LONG_RANGE,
    PER_AIM,
    PER_EARLIER_SHOT,
    PER_TARGET_MOVE,
    QUICK_DRAW,
    RIDING,
    RUNNING,
    SLIPPERY,
)
from lonetable.games.dead_mans_hand.rules.notation import centimetres
from lonetable.games.dead_mans_hand.rules.pieces import FLEET_STRIDE, PER_MARKER
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK, Weapon

MODIFIERS = {
    name: signed(amount)
    for name, amount in {
        "both_barrels": BOTH_BARRELS,
        "long_range": LONG_RANGE,
        "aim": PER_AIM,
        "second_shot": PER_EARLIER_SHOT,
        "third_shot": 2 * PER_EARLIER_SHOT,
        "quick_draw": QUICK_DRAW,
        "running": RUNNING,
        "riding": RIDING,
        "per_marker": PER_MARKER,
        "target_move": PER_TARGET_MOVE,
        "cover": IN_COVER,
        "in_the_way": IN_THE_WAY,
        "boss": AT_A_BOSS,
        "slippery": SLIPPERY,
        "brawler": BRAWLER,
    }.items()
}
KNACK_FIGURES = {**MODIFIERS, "fleet_cm": centimetres(FLEET_STRIDE)}


def range_figures(weapon: Weapon) -> Facts:
    return {
        **MODIFIERS,
        "point_blank": signed(weapon.point_blank),
        "point_blank_cm": centimetres(POINT_BLANK),
        "close_cm": centimetres(weapon.close),
        "long_cm": centimetres(weapon.long),
    }
