"""Explains the game's things: the legend, and the rulebook's tables."""

import json
from collections import Counter
from typing import Any

from lonetable.common.wording import Names, sentence
from lonetable.games.dead_and_alive.chances.rolls import TABLE_ROWS
from lonetable.games.dead_and_alive.narration.naming import pack_names, usual_foe
from lonetable.games.dead_and_alive.narration.numbers import numbered_wording
from lonetable.games.dead_and_alive.narration.rules_text import RulesText
from lonetable.games.dead_and_alive.pacing import FEW_LIVES
from lonetable.games.dead_and_alive.rules.fight import (
    makes_noise,
)
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.things import (
    FISTS,
    TABLE_ROLLS,
    Building,
    Character,
    Contents,
    Item,
)
from lonetable.kit.narrator import Narrator, RuleTable, Term

FIGURES = ("lives", "bag", "diagonals", "zombie", "companion", "exit", "burnt", "kills")
FINDS = ("weapon", "healing", "supply", "survivor", "trap")


class TermsNarrator(Narrator):
    sections: tuple[str, ...] = (
        "city",
        "buildings",
        "fights",
        "guns",
        "noise",
        "bag",
        "companions",
        "fire",
        "characters",
    )
    game: DeadAndAlive

    def __init__(self, game: DeadAndAlive, lang: str, package: str) -> None:
        super().__init__(game, lang, package)
        pack = game.pack
        usual: dict[str, Any] = {
            "foe": usual_foe(pack),
            "themed": pack.is_themed,
            "sampled": game.is_beyond_solver,
            "bite": 1,
        }
        usual["has_story"] = "story" in pack.names
        self.words = numbered_wording(lang, package, json.dumps(self.words.names), json.dumps(usual))
        self.text = RulesText(self.words)
        self.sections = (*self.sections, *["scouting"] * game.scouts, *["fleeing"] * game.flee)

    def names(self) -> Names:
        return pack_names(self.game.pack, self.lang)

    def rule_text(self, rule: str) -> str:
        found = next(each for each in self.game.pack.rules if each.id == rule)
        return self.with_manual(rule, self.text.abilities(found))

    def legend(self) -> dict[str, dict[str, Term]]:
        pack = self.game.pack
        figures: dict[str, Any] = {
            "bag": self.game.bag,
            "few": FEW_LIVES,
            "letters": self.words.say("companion-letters"),
        }
        figures |= {"themed": pack.is_themed, "nouns": self.nouns(usual_foe(pack))}
        return {
            "items": {item.id: self.item_term(item) for item in (FISTS, *pack.items.values())},
            "buildings": {name: self.building_term(building) for name, building in pack.buildings.items()}
            | {name: self.term(name, f"about-{name}") for name in ("start", "burnt", "exit")},
            "characters": {
                name: self.term(name, "about-character", {"kit": self.kit(character)})
                for name, character in pack.characters.items()
            },
            "figures": {name: self.term(name, f"about-{name}", figures) for name in FIGURES},
            "enemies": {
                name: self.plain_term(
                    name, self.text.enemy(enemy), "fights", nouns=self.nouns(name), wounds=enemy.wounds
                )
                for name, enemy in pack.enemies.items()
            },
            "traps": {
                name: self.plain_term(name, self.text.trap(trap), "buildings") for name, trap in pack.traps.items()
            },
            "rules": {rule.id: self.plain_term(rule.id, self.rule_text(rule.id), None) for rule in pack.rules},
            "pictures": {name: self.plain_term(name, None, None, image=image) for name, image in pack.pictures.items()},
        }

    def plain_term(self, thing: str, hint: str | None, rule: str | None, **facts: Any) -> Term:
        return {"name": sentence(self.words.name(thing)), "hint": hint, "rule": rule, "facts": facts}

    def nouns(self, enemy: str) -> dict[str, str]:
        """Return an enemy's name as it stands after a number, for the board's own messages."""
        return {form: self.words.name(enemy, form) for form in ("one", "few", "several", "plural")}

    def item_term(self, item: Item) -> Term:
        facts: dict[str, Any] = {"bonus": item.bonus, "heals": item.heals, "supply": supply_of(item)}
        facts["noisy"] = makes_noise(self.game, item)
        facts |= {"kill_on": self.game.kill_on, "kind": kind_of(item), "armour": item.armour}
        term = self.term(item.id, f"about-{kind_of(item)}", facts)
        is_inert = kind_of(item) == "supply" and all(each.supply is not item for each in self.game.pack.items.values())
        armour = self.words.say("about-armour", facts) if item.armour else ""
        own = " ".join(filter(None, [armour, self.text.abilities(item), self.manual((item.loaded or item).id)]))
        term["hint"] = own if own and is_inert else f"{term['hint']} {own}".strip()
        return term

    def building_term(self, building: Building) -> Term:
        danger = sum(chance for chance, row in zip(TABLE_ROWS, building.contents, strict=True) if row.zombies)
        most = max(contents.zombies for contents in building.contents)
        facts: dict[str, Any] = {"percent": round(100 * danger), "most": most, "rolls": list(TABLE_ROLLS)}
        facts["lines"] = [self.contents_line(contents) for contents in building.contents]
        shares = Counter[str]()
        for chance, row in zip(TABLE_ROWS, map(self.game.in_play, building.contents), strict=True):
            shares[kind_of_find(row)] += round(3600 * chance)
        facts["holds"] = {kind: round(shares[kind] / 36) for kind in FINDS if shares[kind]}
        crowds = [(chance, row.zombies) for chance, row in zip(TABLE_ROWS, building.contents, strict=True)]
        facts["crowd"] = max(range(most + 1), key=lambda size: sum(p for p, each in crowds if each == size > 0))
        term = self.term(building.id, "about-building", facts)
        if self.game.scouts:
            finds = [self.words.say("holds", kind=kind, percent=share) for kind, share in facts["holds"].items()]
            term["hint"] = f"{term['hint']} {sentence(', '.join(finds))}." if finds else term["hint"]
        return term

    def kit(self, character: Character) -> str:
        parts = [self.item_line(item) for item in character.items]
        if character.diagonals:
            parts.append(self.words.say("kit-diagonals", count=character.diagonals))
        parts = parts or [self.words.say("kit-nothing")]
        if more := character.more_lives:
            parts.append(self.words.say("kit-lives", count=abs(more), up=more > 0))
        kit, abilities = sentence(", ".join(parts)), self.text.abilities(character)
        return f"{kit}. {abilities}" if abilities else kit

    def item_line(self, item: Item) -> str:
        name = self.words.name(item.id)
        if item.heals:
            return self.words.say("line-healing", name=name, heals=item.heals)
        return f"{name} +{item.bonus}" if item.works else name

    def contents_line(self, contents: Contents) -> str:
        if contents.count:
            return self.words.say("line-crowd", dice=contents.count.text(), foe=contents.enemy.id)
        if contents.zombies:
            return self.words.say("line-zombies", count=contents.zombies, foe=contents.enemy.id)
        return sentence(self.item_line(contents.item) if contents.item else self.words.name(contents.id))

    def rule_tables(self, section: str) -> list[RuleTable]:
        pack = self.game.pack
        if section == "buildings":
            streets = [sentence(self.words.name(building.id)) for building in pack.streets]
            return [self.dice_table(self.words.say("table-buildings"), "head-building", streets)] + [
                self.dice_table(
                    sentence(self.words.name(name)), "head-inside", list(map(self.contents_line, building.contents))
                )
                for name, building in pack.buildings.items()
            ]
        if section == "fights":
            return [self.term_table(group, terms) for group, terms in self.dangers().items() if terms]
        if section == "bag":
            terms = [self.item_term(item) for item in pack.items.values() if item.loaded is None]
            return [self.term_table("items", terms)]
        if section == "characters":
            return [self.term_table("characters", list(self.legend()["characters"].values()))]
        return []

    def dangers(self) -> dict[str, list[Term]]:
        """List the traps, and the enemies unless all are as the rules describe them."""
        legend, met = self.legend(), self.game.pack.enemies_met()
        enemies = [] if all(enemy.is_usual() for enemy in met) else [legend["enemies"][enemy.id] for enemy in met]
        return {"enemies": enemies, "traps": list(legend["traps"].values())}

    def dice_table(self, title: str, head: str, cells: list[str]) -> RuleTable:
        rows = [[str(roll), cell] for roll, cell in zip(TABLE_ROLLS, cells, strict=True)]
        return {"title": title, "head": [self.words.say("head-roll"), self.words.say(head)], "rows": rows}

    def term_table(self, name: str, terms: list[Term]) -> RuleTable:
        say = self.words.say
        rows = [[term["name"], term["hint"] or ""] for term in terms]
        return {
            "title": say(f"table-{name}"),
            "head": [say(f"table-{name}.name"), say(f"table-{name}.hint")],
            "rows": rows,
        }


def kind_of_find(contents: Contents) -> str:
    if contents.item is None:
        return "trap" if contents.trap else contents.id
    return "weapon" if contents.item.works else "healing" if contents.item.heals else "supply"


def supply_of(item: Item) -> str | None:
    return item.supply.id if item.supply else None


def kind_of(item: Item) -> str:
    if item is FISTS:
        return "fists"
    if item.is_weapon:
        return "empty" if item.loaded else "gun" if item.is_gun else "engine" if item.supply else "hand-weapon"
    return "healing" if item.heals else "fuel" if item.burns else "supply"
