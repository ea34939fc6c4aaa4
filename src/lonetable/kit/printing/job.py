"""What all the pages of one printout share: the game's words, its art and the paper's size."""

from dataclasses import dataclass
from typing import Any

from lonetable.common.wording import sentence, wording
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.kit.printing.art import Artwork
from lonetable.kit.rulebook import Section, pack_rules, section

PACKAGE = "lonetable.kit.printing"
MARGIN = 12
FOOTER = 5


@dataclass(frozen=True)
class PaperSize:
    width: float
    height: float


PAPERS = {"a4": PaperSize(210, 297), "letter": PaperSize(215.9, 279.4)}


class PrintJob:
    def __init__(
        self, box: Box, game: Game, lang: str, paper: PaperSize, art: Artwork, has_standard_pack: bool
    ) -> None:
        self.game = game
        self.box = box
        self.has_standard_pack = has_standard_pack
        self.narrator = self.box.narrate(game, lang)
        self.words = self.narrator.words  # the game's own
        self.legend = self.narrator.legend()
        self.game_pack = box.parse_pack(game.pack_data)
        self.art = art
        self.width = paper.width - 2 * MARGIN
        self.height = paper.height - 2 * MARGIN - FOOTER

    def say(self, key: str, /, **facts: Any) -> str:
        return wording(self.words.lang, PACKAGE, f"{self.box.package}:printing").say(key, facts)

    def name(self, thing: str) -> str:
        return sentence(self.words.name(thing))

    def pack_rules(self) -> Section | None:
        return pack_rules(self.narrator, self.box.options(self.game_pack))

    def section(self, name: str) -> Section:
        return section(self.narrator, name, [])
