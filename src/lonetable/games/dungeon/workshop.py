"""Dungeon's cards as the workshop's forms."""

from typing import Any, ClassVar

from lonetable.common.wording import sentence
from lonetable.games.dungeon.narration.narrator import DungeonNarrator
from lonetable.games.dungeon.pack.grammar import GRAMMAR
from lonetable.games.dungeon.pack.phrases import condition_of, read_ability
from lonetable.games.dungeon.pack.schema import check_ability, effects_of
from lonetable.games.dungeon.rules import vocabulary as terms
from lonetable.games.dungeon.rules.cards import Monster
from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.kit.phrases import NUMBER, Term
from lonetable.kit.sheets import Column, Kind
from lonetable.kit.workshop import SAMPLE, MenuEntry, Workshop

FOE = {"breed": "beast", "life": 2, "melee": 2}
# The fields that a quest or a hazard has only for some of its kinds: those kinds, and the value to start with.
OF_QUESTS: dict[str, tuple[list[str], Any]] = {
    "guardian": (["slay"], None),
    "threat": (["search", "threat"], "die 4"),
    "fail": (["search", "threat"], None),
    "sacrifice": (["sacrifice"], "3 glory"),
    "life": (["escort"], 2),
    "abilities": (["escort"], None),
}
OF_HAZARDS: dict[str, tuple[list[str], Any]] = {
    "guardian": (["fight"], None),
    "threat": (["pit", "trap"], "speed 6"),
    "fail": (["pit", "trap"], "wound 1"),
}
KINDS_OF_CARD = {"monsters": "monster", "guardians": "monster", "locations": "room", "quests": "quest"}


class CardWorkshop(Workshop):
    grammar = GRAMMAR
    limited = ("use", "miss")
    neutral = ("glory +1", "damage +1")
    blanks: ClassVar = {
        "rules": {"abilities": ["turn if every 5: peril +1"]},
        "heroes": {"melee": [2, 3, 3, 4], "magic": [2, 2, 3, 3], "speed": [3, 3, 4, 4], "treasures": 3, "boons": 2},
        "locations": {"kind": "room", "glory": 2, "peril": 2, "doors": ["open"] * 4},
        "quests": {"kind": "search", "threat": "die 4", "reward": "loot"},
        "guardians": FOE,
        "monsters": FOE,
        "traps": {"threat": "speed 6", "fail": "wound 1"},
        "curses": {"turns": 2, "abilities": ["always: melee -1"]},
        "shifts": {"effect": "shift-turn"},
        "warps": {"effect": "warp-any"},
        "treasures": {"price": 3, "abilities": ["always: melee +1"]},
        "boons": {"price": 3, "abilities": ["kill once: heal 1"]},
        "attachments": {"to": "monster", "abilities": ["fight once: foe-melee +1"]},
    }
    narrator: DungeonNarrator

    @classmethod
    def check(cls, section: str, text: str) -> None:
        if ":" in text:
            check_ability(text, read_ability(text), section, is_limited=False)
        else:
            effects_of((), text)

    def blank(self, section: str) -> Any:
        return self.blanks[section] | ({"rooms": self.cards("locations")[-1:]} if section == "quests" else {})

    def trigger_label(self, section: str, trigger: str) -> str:
        label = self.words.say(f"trigger-{trigger}", of=KINDS_OF_CARD.get(section, ""), saves=True)
        return self.words.say(f"field-{trigger}") if trigger in ("always", "use") else label

    def term_label(self, term: Term, is_condition: bool) -> str:
        text = self.narrator.text
        return (
            text.condition(condition_of(term)) if is_condition else text.effect(term.word, term.number, card=term.name)
        )

    def cards(self, section: str) -> list[str]:
        return [card for card in super().cards(section) if card in self.narrator.game.pack.by_id]

    def ability_texts(self, card: str) -> list[str]:
        found = self.narrator.game.pack.by_id[card]
        return [self.narrator.text.ability(found, ability) for ability in found.abilities]

    def trial(self, section: str, card: str) -> dict[str, Any]:
        pack, options = self.narrator.game.pack, super().trial(section, card)
        found = pack.by_id.get(card)
        if section in ("shifts", "warps") and pack.bosses:  # the classic variant plays neither
            return options | {"variant": "boss"}
        if isinstance(found, Monster) and found.is_boss and len(pack.bosses) > 1:
            return options | {"boss": card}
        return {"entrance": card} if card in pack.by_entrance else options

    def own_field(self, kind: Kind, column: Column) -> dict[str, Any]:
        field = self.control(column)
        shown_by, only = {"quests": ("type", OF_QUESTS), "locations": ("hazard", OF_HAZARDS)}.get(
            kind.section, ("", {})
        )
        if column.name in only:
            kinds, first = only[column.name]
            first = next(iter(self.cards("guardians")), None) if column.name == "guardian" else first
            field |= {"shown_by": shown_by, "shown_for": kinds, "first": first}
        return field

    def control(self, column: Column) -> dict[str, Any]:
        nothing: MenuEntry = {"template": "", "label": "—"}
        if column.cell == "numbers":
            levels = [self.words.say("field-level", level=level + 1) for level in range(HIGHEST_LEVEL)]
            return {"control": "numbers", "parts": levels, "low": 0, "high": 12}
        match column.name:
            case "fail" | "reward" | "effect":
                return {"control": "outcome"}
            case "doors":
                return {"control": "terms", "parts": [self.name(side) for side in SIDES], "entries": self.doors()}
            case "rooms":
                return {"control": "terms", "high": 2, "entries": self.card_entries("locations")}
            case "guardian":
                return {"entries": self.card_entries("guardians")}
            case "threat":
                return {"entries": self.test_entries()}
            case "sacrifice":
                amounts = [
                    self.counted(f"{NUMBER} {each}", self.cost_label(each)) for each in ("glory", "life", "peril")
                ]
                return {
                    "entries": [*amounts, {"template": "1 treasure", "label": sentence(self.cost_label("treasures"))}]
                }
            case "breed":
                return {"entries": self.entries(terms.BREEDS, "breed-name")}
            case "terrain":
                return {"entries": [nothing, *self.entries(terms.TERRAINS, "terrain-name")]}
            case "category":
                return {"entries": [nothing, *self.entries(terms.CATEGORIES, "category-name")]}
            case "type" | "hazard" | "to":
                entries = self.entries(column.words[0].russian, "field-choice")
                return {"entries": [nothing, *entries] if column.name == "hazard" else entries}
        return {}

    def doors(self) -> list[MenuEntry]:
        plain = self.entries(("open", "wall"), "field-choice")
        labels = {kind: self.words.say("field-door", name=kind, target=SAMPLE) for kind in ("locked", "trapped")}
        return plain + [self.counted(f"{kind} {NUMBER}", label) for kind, label in labels.items()]


WORKSHOP = CardWorkshop
