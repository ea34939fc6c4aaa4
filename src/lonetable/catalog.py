"""The one list of games."""

from lonetable.core.errors import UnknownGame, listing
from lonetable.games import dead_and_alive, dead_mans_hand, dungeon
from lonetable.games.box import Box

BOXES: dict[str, Box] = {box.id: box for box in [dead_and_alive.BOX, dungeon.BOX, dead_mans_hand.BOX]}


def find_box(game: str) -> Box:
    if game not in BOXES:
        raise UnknownGame("unknown-game", game=str(game), games=listing(BOXES))
    return BOXES[game]
