"""A user's card has one picture, which the board and the printout both take from the legend."""

import re

from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.narration.pictures import STAND_INS
from lonetable.games.dungeon.rules.vocabulary import BREEDS
from lonetable.kit.printing.art import Artwork
from lonetable.printing.document import printout
from support.delves import monster, small_game


def test_every_stand_in_is_drawn():
    art = Artwork(BOX.folder / "board/art", False, ())
    assert set(BREEDS) <= set(STAND_INS)
    assert all(art.has(*stand_in) for stand_in in STAND_INS.values())


def test_a_users_monster_is_printed_with_the_picture_that_the_board_is_given():
    game = small_game({"monsters": {"wyrm": monster(1, melee=1, breed="dragon")}})
    stand_in = BOX.narrate(game, "en").legend()["cards"]["wyrm"]["facts"]["stand_in"]
    card = printout(game, "en", "a4", False).html.split('data-card="wyrm"')[1]
    assert re.search(r'href="#((?:monsters|cards)-[\w-]+)"', card)[1] == "-".join(stand_in) == "monsters-great-eel"
