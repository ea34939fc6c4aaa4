"""Supplies the facts for the game's messages: events, prompts, labels and warnings."""

from functools import cached_property
from typing import Any

from lonetable.common.wording import Facts, sentence, signed
from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.games.dead_and_alive.bots.best.route import NO_WAY, buildings_left
from lonetable.games.dead_and_alive.chances.fire import fire_risk
from lonetable.games.dead_and_alive.chances.rolls import faces_from
from lonetable.games.dead_and_alive.narration.advice import OfferOdds, reason_for
from lonetable.games.dead_and_alive.narration.companions import companion_name, number_in
from lonetable.games.dead_and_alive.narration.terms import TermsNarrator, kind_of, supply_of
from lonetable.games.dead_and_alive.rules.abilities import RollTest
from lonetable.games.dead_and_alive.rules.bag import BagAction, Drop, Load, Take, Use
from lonetable.games.dead_and_alive.rules.city import can_reach_exit, position
from lonetable.games.dead_and_alive.rules.endings import ESCAPED
from lonetable.games.dead_and_alive.rules.explore import Explore, Move, RollCount
from lonetable.games.dead_and_alive.rules.fight import (
    Attack,
    ChooseAttack,
    Flee,
    RollArmour,
    RollAttack,
    armour_of,
)
from lonetable.games.dead_and_alive.rules.fire import Burn, RollFire, fuel_of
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.scouting import RollScouted
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import (
    FISTS,
    ZOMBIES,
    Enemy,
)
from lonetable.kit.narrator import Odds, Offer
from lonetable.kit.options import Choice

MOST_KILLS_SCORED = 30  # so that roaming the city for more does not pay
FOE_EVENTS = ("zombies", "crowd", "killed", "missed", "mauled", "noise", "quiet", "turned", "lured", "slain", "fled")


class CityNarrator(TermsNarrator):
    def event_facts(self, event: Event) -> Facts:
        facts = self.with_companion(event.facts)
        if "weapon" in facts:
            facts["supply"] = supply_of(self.game.pack.items.get(facts["weapon"], FISTS))
        if event.kind in ("found", "killed", "missed"):
            item = self.game.pack.items.get(facts["item" if event.kind == "found" else "weapon"], FISTS)
            facts["item_kind"] = "supply" if item.burns and not self.game.molotovs else kind_of(item)
        if event.kind == "used":
            facts["renamed"] = facts["item"] in self.game.pack.names
        if event.kind == "scouted":
            facts = self.sighting(facts)
        if event.kind == "trap":
            facts["rules"] = self.text.trap(self.game.pack.traps[facts["thing"]])
        if event.kind == "used":
            facts["is_usable"] = self.game.pack.items[facts["item"]].is_usable
        enemy = self.game.pack.enemies[facts.get("foe", ZOMBIES.id)]
        if event.kind == "zombies" and not enemy.is_usual():
            facts["rules"] = self.text.enemy(enemy)
        if event.kind in FOE_EVENTS:
            facts |= self.foe_facts(enemy) | {"lost": facts.get("count", 1) * enemy.wounds}
        return {"kill_on": self.game.kill_on, "rules": None, "aided": signed(facts.get("aid", 0)), "aid": 0} | facts

    def sighting(self, facts: Facts) -> dict[str, Any]:
        return {**facts, "row": facts["row"] + 1, "column": facts["column"] + 1}

    def foe_facts(self, enemy: Enemy) -> dict[str, Any]:
        return {"foe": enemy.id, "bite": enemy.wounds, "kill_on": self.game.kill_on + enemy.toughness}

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
            return list(dict.fromkeys(item.id for item in self.game.first_bag))
        return [event.facts["item"]] if event.kind in ("found", "used", "gained") else []

    def question(self, state: Crossing) -> tuple[str, Facts]:
        step, fight = state.step, state.fight
        if isinstance(step, Explore):
            return ("overfull" if state.is_overfull() else "explore"), {
                "bag": state.bag_size(),
                "lesson": lesson(state),
            }
        if isinstance(step, ChooseAttack):
            facts = {"zombies": fight.standing()} | self.foe_facts(fight.enemy)
            return "attack", self.fighter(state, fight.attacker) | facts
        if isinstance(step, RollAttack):
            return step.name(), self.fighter(state, fight.attacker) | {"needs": step.needs(state)}
        if isinstance(step, RollScouted):
            return step.name(), self.sighting(step.facts(state))
        if isinstance(step, RollFire):
            return step.name(), {"own": step.towards() == state.visit.cell}
        if isinstance(step, RollTest):
            return step.name(), {"thing": step.test(state).source, "needs": step.test(state).amount}
        if isinstance(step, RollArmour) and (armour := armour_of(state)):
            return step.name(), {"item": armour.id, "needs": armour.armour}
        if isinstance(step, RollCount) and (count := step.contents(state).count):
            return step.name(), {"dice": count.dice}
        return step.name(), {"foe": fight.enemy.id} if fight.round > 0 else {}

    def offer_facts(self, state: Crossing, action: Action) -> Facts:
        if isinstance(action, Move):
            cell = action.cell(state)
            known = {"building": state.scouted[cell].id} if cell in state.scouted and not state.is_safe(cell) else {}
            return {"position": position(cell), "safe": state.is_safe(cell)} | known
        if isinstance(action, Flee):
            return {"item": action.item.id, "foe": state.fight.enemy.id}
        if isinstance(action, Burn):
            return {"position": position(action.cell(state)), "item": (fuel_of(state) or FISTS).id}
        if isinstance(action, Attack):
            weapon, who, needs = action.weapon, state.fight.attacker, action.needs(state)
            # Russian names our own guns in a case that packs don't give.
            gun = None if not weapon.is_gun else "renamed" if weapon.id in self.game.pack.names else weapon.id
            facts = {"weapon": weapon.id, "gun": gun, "who": who, "needs": needs, "noisy": action.is_noisy(state)}
            return facts | {"bite": state.fight.enemy.wounds}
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

    def offer(self, state: Any, action: Action) -> Offer:
        offer = super().offer(state, action)
        if isinstance(action, Use) and action.item.is_usable and action.who == HERO:
            offer["hint"] = self.item_term(action.item)["hint"]
        if isinstance(action, Move) and (building := offer["facts"].get("building")):
            term = self.building_term(self.game.pack.buildings[building])
            offer["label"] += f": {self.words.name(building)}"
            offer["hint"] = term["hint"]
        return offer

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

    def score_parts(self, state: Crossing, seat: int) -> list[tuple[str, int, int]]:
        is_out, size = state.outcome is ESCAPED, self.game.size
        return [
            ("way", 2 * (size - 1) - sum(position(state.visit.cell)), 3),
            ("kills", min(state.kills, MOST_KILLS_SCORED), 1),
            ("lives", is_out * min(state.hero.lives, 2 * self.game.lives), 3),
            ("companions", is_out * len(state.companions), 5),
        ]

    def role(self, state: Crossing, seat: int) -> str:
        return self.game.character.id

    def summary(self, state: Crossing) -> str:
        facts = self.outcome_facts(state)
        if state.outcome:
            return self.words.say(
                "summary-over", {**facts, "ending": self.words.say(f"outcome-{state.outcome.reason}")}
            )
        return sentence(self.words.say("summary", facts))

    def choice(self, option: Choice, value: str) -> tuple[str, str | None]:
        if option.name != "character":
            return super().choice(option, value)
        return sentence(self.words.name(value)), self.kit(self.game.pack.characters[value])

    def choice_facts(self, option: Choice, value: str) -> Facts:
        return {"image": self.game.pack.pictures[value]} if value in self.game.pack.pictures else {}


def lesson(state: Crossing) -> str:
    """What the tip between fights is about. The very first is always the goal."""
    if state.visit.before is None:
        return "scout" if state.game.scouts else "goal"
    if any(isinstance(action, Load) for action in state.legal()):
        return "load"
    return "skate" if state.hero.diagonals > 0 else "scout" if state.game.scouts else "goal"


def walls_off_exit(state: Crossing, move: Move) -> bool:
    cell, diagonals = move.cell(state), state.hero.diagonals
    after = can_reach_exit(cell, state.visited, diagonals - move.direction.is_diagonal)
    return not after and can_reach_exit(state.visit.cell, state.visited, diagonals)
