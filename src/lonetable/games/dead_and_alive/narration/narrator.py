"""Supplies the facts for the game's messages: labels, warnings, the legend and the rulebook's tables."""

import json
from functools import cached_property
from typing import Any

from lonetable.common.wording import Facts, Names, sentence, wording
from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.games.dead_and_alive.bots.best.route import NO_WAY, buildings_left
from lonetable.games.dead_and_alive.chances.fire import fire_risk
from lonetable.games.dead_and_alive.chances.rolls import TABLE_ROWS, faces_from
from lonetable.games.dead_and_alive.narration.advice import OfferOdds, reason_for
from lonetable.games.dead_and_alive.narration.companions import companion_name, number_in
from lonetable.games.dead_and_alive.narration.numbers import numbered_wording
from lonetable.games.dead_and_alive.pacing import FEW_LIVES
from lonetable.games.dead_and_alive.rules.bag import BagAction, Drop, Load, Take, Use
from lonetable.games.dead_and_alive.rules.city import can_reach_exit, position
from lonetable.games.dead_and_alive.rules.explore import Explore, Move
from lonetable.games.dead_and_alive.rules.fight import Attack, ChooseAttack, RollAttack, makes_noise
from lonetable.games.dead_and_alive.rules.fire import Burn, RollFire, fuel_of
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, TABLE_ROLLS, Building, Character, Contents, Item
from lonetable.kit.narrator import Narrator, Odds, RuleTable, Term
from lonetable.kit.options import Choice

PACKAGE = "lonetable.games.dead_and_alive"
FIGURES = ("lives", "bag", "diagonals", "zombie", "companion", "exit", "burnt", "kills")


class Notebook(Narrator):
    sections = ("city", "buildings", "fights", "guns", "noise", "bag", "companions", "fire", "characters")
    game: DeadAndAlive

    def __init__(self, game: DeadAndAlive, lang: str, package: str) -> None:
        super().__init__(game, lang, package)
        self.words = numbered_wording(lang, package, json.dumps(self.words.names))

    def names(self) -> Names:
        """Collect the pack's names. One given in a single language serves both, unless the game's text has its own."""
        own = wording(self.lang, PACKAGE)
        names: dict[str, dict[str, str]] = {}
        for thing, given in self.game.pack.names.items():
            if name := given.get(self.lang) or (
                not own.maybe(f"name-{thing}") and (given.get("en") or given.get("ru"))
            ):
                forms: dict[str, str] = {
                    form: given[form] for form in ("acc", "ins", "gender") if form in given and self.lang == "ru"
                }
                names[thing] = {"": name, **forms}
        for item in self.game.pack.items.values():
            if item.loaded and (item.loaded.id in names or not own.maybe(f"name-{item.id}")):
                forms = names.get(item.loaded.id, {"": item.loaded.id})
                names[item.id] = {
                    form: text if form == "gender" else own.say("pack-empty-weapon", weapon=text)
                    for form, text in forms.items()
                }
        return names

    def event_facts(self, event: Event) -> Facts:
        facts = self.with_companion(event.facts)
        if "weapon" in facts:
            facts["supply"] = supply_of(self.game.pack.items.get(facts["weapon"], FISTS))
        if event.kind in ("found", "killed", "missed"):
            item = self.game.pack.items.get(facts["item" if event.kind == "found" else "weapon"], FISTS)
            facts["item_kind"] = "supply" if item.burns and not self.game.molotovs else kind_of(item)
        if event.kind == "used":
            facts["renamed"] = facts["item"] in self.game.pack.names
        return facts | {"kill_on": self.game.kill_on}

    def change(self, facts: Facts) -> str:
        return super().change(self.with_companion(facts))

    def with_companion(self, facts: Facts) -> dict[str, Any]:
        """Copy an event's facts, adding the name of the companion that it concerns."""
        if "companion" in facts or not facts.get("who"):
            return dict(facts)
        return {**facts, "companion": companion_name(self.words, number_in(self.history(), facts))}

    def fighter(self, state: Crossing, who: int) -> dict[str, Any]:
        if who == HERO:
            return {"who": who}
        return {"who": who, "companion": companion_name(self.words, state.companions[who - 1].number)}

    def brought_in(self, event: Event) -> list[str]:
        if event.kind == "start":
            return list(dict.fromkeys(item.id for item in self.game.character.items))
        return [event.facts["item"]] if event.kind in ("found", "used") else []

    def question(self, state: Crossing) -> tuple[str, Facts]:
        step, fight = state.step, state.fight
        if isinstance(step, Explore):
            return ("overfull" if state.is_overfull() else "explore"), {"bag": self.game.bag, "lesson": lesson(state)}
        if isinstance(step, ChooseAttack):
            facts = {"zombies": fight.standing(), "kill_on": self.game.kill_on}
            return "attack", self.fighter(state, fight.attacker) | facts
        if isinstance(step, RollAttack):
            return step.name(), self.fighter(state, fight.attacker) | {"needs": step.needs(state)}
        if isinstance(step, RollFire):
            return step.name(), {"own": step.towards() == state.visit.cell}
        return step.name(), {}

    def offer_facts(self, state: Crossing, action: Action) -> Facts:
        if isinstance(action, Move):
            cell = action.cell(state)
            return {"position": position(cell), "safe": state.is_safe(cell)}
        if isinstance(action, Burn):
            return {"position": position(action.cell(state)), "item": (fuel_of(state) or FISTS).id}
        if isinstance(action, Attack):
            weapon, who, needs = action.weapon, state.fight.attacker, action.needs(state)
            # Russian names our own guns in a case that packs don't give.
            gun = None if not weapon.is_gun else "renamed" if weapon.id in self.game.pack.names else weapon.id
            return {"weapon": weapon.id, "gun": gun, "who": who, "needs": needs, "noisy": action.is_noisy(state)}
        if isinstance(action, BagAction):
            return self.bag_facts(state, action) | self.fighter(state, action.who)
        return {}

    def bag_facts(self, state: Crossing, action: BagAction) -> dict[str, Any]:
        if isinstance(action, Take):
            return {"weapon": action.item.id}
        if isinstance(action, Load):
            supply = supply_of(action.item)
            item = action.item.id if action.who == HERO else supply
            return {"item": item, "weapon": action.weapon().id, "supply": supply}
        if isinstance(action, Use):
            renamed = action.item.id in self.game.pack.names
            return {"item": action.item.id, "healed": action.healing(state), "renamed": renamed}
        return {"item": action.item.id}

    def warning(self, state: Crossing, action: Action) -> str | None:
        if isinstance(action, Burn) and not state.burnt.has(state.visit.cell):
            return self.words.say("warning-own-fire")
        if isinstance(action, Move) and walls_off_exit(state, action):
            return self.words.say("warning-walled-off")
        return None

    @cached_property
    def known_odds(self) -> OfferOdds:
        return OfferOdds(self)

    def offer_odds(self, state: Crossing, action: Action) -> Odds | None:
        return self.known_odds.odds(state, action)

    def reason(self, state: Crossing, action: Action, runner_up: Action | None) -> str:
        if buildings_left(state) == NO_WAY:
            return self.words.say("reason-no-way")
        if isinstance(runner_up, Drop) and not state.is_overfull() and isinstance(action, Move):
            return self.words.say("reason-keep", item=runner_up.item.id)
        facts = {**self.offer_facts(state, action), "left": buildings_left(state)}
        if isinstance(action, Attack):
            facts["kills"] = faces_from(facts["needs"])
        if isinstance(action, Burn):
            facts["risk"] = self.words.percent(fire_risk(state, action))
        reason = sentence(self.words.say(f"reason-{reason_for(state, action)}", facts))
        is_outshone = isinstance(action, Attack) and self.known_odds.has_safer(state, action)
        return f"{reason} {self.words.say('reason-whole-game')}" if is_outshone else reason

    def outcome_facts(self, state: Crossing) -> Facts:
        return {
            "character": self.game.character.id,
            "buildings": len(state.visit.route()) - 1,
            "kills": state.kills,
            "lives": state.hero.lives,
            "left": sum(position(state.visit.cell)),
        }

    def summary(self, state: Crossing) -> str:
        facts = self.outcome_facts(state)
        if state.outcome:
            return self.words.say(
                "summary-over", {**facts, "ending": self.words.say(f"outcome-{state.outcome.reason}")}
            )
        return sentence(self.words.say("summary", facts))

    def choice(self, option: Choice, value: str) -> tuple[str, str | None]:
        return sentence(self.words.name(value)), self.kit(self.game.pack.characters[value])

    def legend(self) -> dict[str, dict[str, Term]]:
        pack = self.game.pack
        figures = {"bag": self.game.bag, "few": FEW_LIVES, "letters": self.words.say("companion-letters")}
        return {
            "items": {item.id: self.item_term(item) for item in (FISTS, *pack.items.values())},
            "buildings": {name: self.building_term(building) for name, building in pack.buildings.items()}
            | {name: self.term(name, f"about-{name}") for name in ("start", "burnt", "exit")},
            "characters": {
                name: self.term(name, "about-character", {"kit": self.kit(character)})
                for name, character in pack.characters.items()
            },
            "figures": {name: self.term(name, f"about-{name}", figures) for name in FIGURES},
        }

    def item_term(self, item: Item) -> Term:
        facts: dict[str, Any] = {"bonus": item.bonus, "heals": item.heals, "supply": supply_of(item)}
        facts["noisy"] = makes_noise(self.game, item)
        facts |= {"kill_on": self.game.kill_on, "kind": kind_of(item)}
        term = self.term(item.id, f"about-{kind_of(item)}", facts)
        is_inert = kind_of(item) == "supply" and all(each.supply is not item for each in self.game.pack.items.values())
        manual = self.manual((item.loaded or item).id)
        term["hint"] = manual if manual and is_inert else f"{term['hint']} {manual}".strip()
        return term

    def building_term(self, building: Building) -> Term:
        danger = sum(chance for chance, row in zip(TABLE_ROWS, building.contents, strict=True) if row.zombies)
        most = max(contents.zombies for contents in building.contents)
        facts = {"percent": round(100 * danger), "most": most, "rolls": list(TABLE_ROLLS)}
        return self.term(building.id, "about-building", facts)

    def kit(self, character: Character) -> str:
        parts = [self.item_line(item) for item in character.items]
        if character.diagonals:
            parts.append(self.words.say("kit-diagonals", count=character.diagonals))
        return sentence(", ".join(parts) or self.words.say("kit-nothing"))

    def item_line(self, item: Item) -> str:
        name = self.words.name(item.id)
        if item.heals:
            return self.words.say("line-healing", name=name, heals=item.heals)
        return f"{name} +{item.bonus}" if item.works else name

    def contents_line(self, contents: Contents) -> str:
        if contents.zombies:
            return self.words.say("line-zombies", count=contents.zombies)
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
        if section == "bag":
            terms = [self.item_term(item) for item in pack.items.values() if item.loaded is None]
            return [self.term_table("items", terms)]
        if section == "characters":
            return [self.term_table("characters", list(self.legend()["characters"].values()))]
        return []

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


def lesson(state: Crossing) -> str:
    """What the tip between fights is about. The very first is always the goal."""
    if state.visit.before is None:
        return "goal"
    if any(isinstance(action, Load) for action in state.legal()):
        return "load"
    return "skate" if state.hero.diagonals > 0 else "goal"


def supply_of(item: Item) -> str | None:
    return item.supply.id if item.supply else None


def kind_of(item: Item) -> str:
    if item is FISTS:
        return "fists"
    if item.is_weapon:
        return "empty" if item.loaded else "gun" if item.is_gun else "engine" if item.supply else "hand-weapon"
    return "healing" if item.heals else "fuel" if item.burns else "supply"


def walls_off_exit(state: Crossing, move: Move) -> bool:
    cell, diagonals = move.cell(state), state.hero.diagonals
    after = can_reach_exit(cell, state.visited, diagonals - move.direction.is_diagonal)
    return not after and can_reach_exit(state.visit.cell, state.visited, diagonals)
