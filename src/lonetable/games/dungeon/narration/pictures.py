"""Which picture in board/art/ a card gets, on the screen and on paper."""

import re
from functools import cache
from importlib.resources import files

from lonetable.games.dungeon.rules.cards import Card, Monster, QuestCard

SHEETS = {"hero": "heroes", "monster": "monsters", "entrance": "locations", "passage": "locations", "room": "locations"}
WILDS_SHEET = "late-wilds"
# By a monster's breed, or else by kind. The rest get their sheet's `unknown`.
STAND_INS = {
    "entrance": ["locations", "water-gate"],
    "passage": ["locations", "cloister-walk"],
    "undead": ["monsters", "bone-warden"],
    "beast": ["monsters", "bilge-rats"],
    "spirit": ["monsters", "corpse-candle"],
    "construct": ["monsters", "bell-golem"],
    "human": ["cards", "vow-of-silence"],
    "demon": ["monsters", "gargoyle"],
    "dragon": ["monsters", "great-eel"],
    "giant": ["monsters", "bloated-cellarer"],
    "trap": ["cards", "portcullis"],
    "curse": ["cards", "marked"],
    "attachment": ["cards", "clinging-weed"],
    "rule": ["cards", "tide-scroll"],
    "shift": ["cards", "subsidence"],
    "warp": ["cards", "whirlpool"],
    "consumable": ["cards", "abbey-cordial"],
    "boon": ["cards", "back-glory"],
}


@cache
def wilds_cards() -> frozenset[str]:
    """List the ids in the second box, all of which are drawn in its sheet."""
    # The static site has no sheet at hand, and parsing the whole pack would slow every game's first page.
    text = (files("lonetable.games.dungeon") / "pack/boxes/wilds.toml").read_text(encoding="utf-8")
    return frozenset(re.findall(r"^\[\w+\.([\w-]+)\]$", text, re.MULTILINE))


def picture_facts(card: Card, kind: str) -> dict[str, list[str]]:
    """Name the card's own picture, and the one that stands in if it has none. Each is a sheet and a symbol."""
    sheet = SHEETS.get(kind, "cards")
    own = [sheet, card.task if isinstance(card, QuestCard) else card.id]
    return {
        "picture": [WILDS_SHEET, card.id] if card.id in wilds_cards() else own,
        "stand_in": STAND_INS.get(card.breed if isinstance(card, Monster) else kind, [sheet, "unknown"]),
    }
