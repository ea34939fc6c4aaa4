"""Dead & Alive's tables, things and house rules as the workshop's forms."""

from typing import Any, ClassVar

from lonetable.games.dead_and_alive.narration.narrator import CityNarrator
from lonetable.games.dead_and_alive.pack.phrases import GRAMMAR, condition_of, read_ability, read_effects
from lonetable.games.dead_and_alive.pack.schema import RESERVED
from lonetable.games.dead_and_alive.rules.things import SURVIVOR, TABLE_ROLLS
from lonetable.games.dead_and_alive.rules.vocabulary import Effect
from lonetable.kit.phrases import NUMBER, Term
from lonetable.kit.sheets import Column, Kind
from lonetable.kit.workshop import SAMPLE, MenuEntry, Workshop

HOLDERS = {"items": "item", "enemies": "enemy", "rules": "rule", "characters": "character"}
DICE = ("1d3", "1d6", "2d6")


class CityWorkshop(Workshop):
    grammar = GRAMMAR
    neutral = ("heal 1", "attack +1")
    blanks: ClassVar = {
        "rules": {"abilities": ["kill: test die 5 then heal 1"]},
        "characters": {},
        "items": {"bonus": 1},
        "contents": ["zombies:1"] * len(TABLE_ROLLS),
        "enemies": {},
        "traps": {"avoid_on": 4, "fail": "wound 1"},
        "theme": {},
    }
    narrator: CityNarrator

    @classmethod
    def check(cls, section: str, text: str) -> None:
        if ":" in text:
            read_ability(text, is_item=section == "items")
        else:
            read_effects(text)

    def is_reserved(self, card: str) -> bool:
        return card in RESERVED or super().is_reserved(card)

    def cards(self, section: str) -> list[str]:
        return list(self.narrator.game.pack.enemies) if section == "enemies" else super().cards(section)

    def trigger_label(self, section: str, trigger: str) -> str:
        label = self.words.say(f"trigger-{trigger}", of=HOLDERS.get(section, ""))
        return self.words.say(f"field-{trigger}") if trigger in ("always", "use") else label

    def term_label(self, term: Term, is_condition: bool) -> str:
        text = self.narrator.text
        return (
            text.condition(condition_of(term))
            if is_condition
            else text.effect(Effect(term.word, term.number, term.name))
        )

    def ability_texts(self, card: str) -> list[str]:
        holders = [holder for holder in self.narrator.game.pack.holders if holder.id == card]
        return [self.narrator.text.ability(holder, ability) for holder in holders[:1] for ability in holder.abilities]

    def own_field(self, kind: Kind, column: Column) -> dict[str, Any]:
        if column.name.startswith("roll_"):
            return {"entries": self.card_entries("contents") if kind.section == "buildings" else self.finds()}
        match column.name:
            case "fail":
                return {"control": "outcome"}
            case "items":
                return {"control": "terms", "high": 8, "entries": self.card_entries("items")}
            case "supply":
                return {"entries": [{"template": "", "label": "—"}, *self.card_entries("items")]}
            case "gender":
                return {
                    "entries": [{"template": "", "label": "—"}, *self.entries("mfn", "field-genders")],
                    "is_rare": True,
                }
            case "name_plural" | "name_ru_plural" | "name_gen" | "name_gen_plural":
                return {"is_rare": (column.name == "name_plural") != (self.words.lang == "en")}
        return {}

    def finds(self) -> list[MenuEntry]:
        """List all that a building may hold."""
        say, found = self.words.say, list[MenuEntry]()
        for enemy in self.cards("enemies"):
            counts = [self.counted(f"{enemy}:{NUMBER}", say("line-zombies", count=SAMPLE, foe=enemy), high=9)]
            counts += [
                {"template": f"{enemy}:{dice}", "label": say("line-crowd", dice=dice, foe=enemy)} for dice in DICE
            ]
            found += [{**entry, "group": say("table-enemies")} for entry in counts]
        found.append({"template": SURVIVOR.id, "label": self.name(SURVIVOR.id)})
        for section in ("traps", "items"):
            found += [{**entry, "group": say(f"table-{section}")} for entry in self.card_entries(section)]
        return found


WORKSHOP = CityWorkshop
