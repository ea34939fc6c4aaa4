"""Puts a gunfight into words."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import Any, cast

from lonetable.common.wording import Facts, sentence, signed
from lonetable.core.actions import Action
from lonetable.core.events import EVERYONE, Event
from lonetable.core.state import State
from lonetable.games.dead_mans_hand.chances.duel import duel_odds
from lonetable.games.dead_mans_hand.house_rules import STANDOFF
from lonetable.games.dead_mans_hand.narration.chronicle import Chronicle, aliases
from lonetable.games.dead_mans_hand.narration.guide import guide_facts, outlook
from lonetable.games.dead_mans_hand.narration.offers import offer_facts
from lonetable.games.dead_mans_hand.narration.orders.facts import pointed
from lonetable.games.dead_mans_hand.narration.plans import lost_actions
from lonetable.games.dead_mans_hand.narration.reasons import reason_for
from lonetable.games.dead_mans_hand.narration.scene_text import text_of
from lonetable.games.dead_mans_hand.narration.stage import stage_facts
from lonetable.games.dead_mans_hand.narration.survey import after_move
from lonetable.games.dead_mans_hand.narration.terms import TermsNarrator
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan, Shoot
from lonetable.games.dead_mans_hand.rules.brawls import RollBlow, RollBlowBack
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand, SideDraw
from lonetable.games.dead_mans_hand.rules.duel import HIT, HitOrStand
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.initiative import DealCard, GiveCard, KeepEither
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove, Move
from lonetable.games.dead_mans_hand.rules.mustering import ChooseGang, Hire
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER, OUT
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, ChooseSize
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.replies import (
    DUCK_REACH,
    ChooseDuck,
    DuckMove,
    QuickShot,
    Reply,
    interruptions,
)
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.scenes.casting import present_cast
from lonetable.games.dead_mans_hand.rules.shooting import RollShot, result_of
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.tricks import MayCancel
from lonetable.games.dead_mans_hand.rules.view import closing_of
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL
from lonetable.kit.narrator import Odds, Offer, OutcomeMessage, Told
from lonetable.kit.options import Choice

LESSONS = ("shoot", "roll", "markers", "moving", "order", "cards", "closing", "replies")
TAUGHT = ("initiative", "activated", "shot", "marked", "choose-move", "choose-target")  # lessons replace their tips


class StreetNarrator(TermsNarrator):
    @cached_property
    def chronicle(self) -> Chronicle:
        return Chronicle(lambda: self.history(), lambda event: self.state_after(event))

    def called(self, facts: Facts, prefix: str, form: str = "") -> str:
        """Name a model. With no game to say who it is, or no name left for it, that is its rank and number."""
        who, alias = facts[f"{prefix}who"], facts.get(f"{prefix}alias")
        if who in self.game.pack.legends:
            return self.words.name(who, form)
        if alias and self.words.maybe(f"name-{alias}"):
            return self.words.name(alias, form)
        return f"{self.rank_name(facts[f'{prefix}gang'], who, form)} {facts[f'{prefix}model']}"

    def worded(self, facts: Facts) -> dict[str, Any]:
        """The facts, with the pieces of a sentence that Fluent can't make from lists and numbers."""
        words, more = self.words, dict(facts)
        for prefix in ("", "other_"):
            if f"{prefix}who" in facts:
                more[f"{prefix}name"] = self.called(facts, prefix)
                more[f"{prefix}acc"] = self.called(facts, prefix, "acc")
        for field in ("card", "taken"):
            if field in facts:
                more[f"{field}_name"] = words.say("card-name", card=f"c{facts[field]}", number=facts[field])
        if "card" in facts:
            more["card_acc"] = words.say("card-acc", card=f"c{facts['card']}", number=facts["card"])
        for field in ("length", "gap"):
            if field in facts:
                more["cm"] = facts[field] / 10
        if "modifier" in facts:
            more["added"] = f"+ {facts['modifier']}" if facts["modifier"] >= 0 else f"− {-facts['modifier']}"
        if "total" in facts:
            more["sum"] = str(facts["total"]).replace("-", "−")
        if "parts" in facts:
            more["reasons"] = [
                {"name": words.say(f"modifier-{name}"), "amount": amount} for name, amount in facts["parts"] if amount
            ]
            more["why"] = ", ".join(f"{signed(each['amount'])} {each['name']}" for each in more["reasons"])
            more["parts_count"] = len(more["reasons"])
        if "plan" in facts:
            more["actions"] = ", ".join(words.say(f"action-{kind}") for kind in facts["plan"])
            more["actions_count"] = len(facts["plan"])
        if "trick" in facts:
            more["rules"] = self.trick_text(self.tricks[facts["trick"]])
        return more

    def about(self, state: Showdown, facts: Facts) -> dict[str, Any]:
        """Adds the names of the models that the facts give by number."""
        named = dict(facts)
        if facts.get("model"):
            named |= state.facts_of(state.model(facts["model"]))
        if facts.get("other"):
            named |= state.facts_of(state.model(facts["other"]), "other_")
        named |= aliases(state, named)
        return self.worded(named | dict(facts))  # a prompt's own `gang` is the asked side's, not the model's

    def event(self, event: Event) -> Told:
        notes = dict(self.chronicle.notes_on(event)) if event.is_seen_by(EVERYONE) else {}
        run, is_minor = notes.pop("run", None), notes.pop("is_minor", False)
        told = super().event(Event(event.kind, event.facts | notes, event.seat))
        told["text"] = told["text"].strip().replace("  ", " ")  # a pack's scene may leave out some of its texts
        if told["text"] and run:
            told["text"] = self.run_text(told["facts"]["name"], run)
        if is_minor and not any(map(self.manual, self.brought_in(event) if told["text"] else [])):
            told["text"] = ""
        if self.is_lesson and event.kind in TAUGHT:
            told["tip"] = None
        # The last scene has just told its ending. Only a story that went by the scenes won has more to say.
        if event.kind == "over" and event.facts.get("reason") != "scenes-won":
            told["text"] = self.words.say("the-end")
        return told

    def run_text(self, name: str, run: Facts) -> str:
        first, second, *_ = [*map(self.words.name, run["threats"]), "", ""]
        facts = {**run, "name": name, "count": len(run["threats"]), "first": first, "second": second}
        return sentence(self.words.say("event-moved.run", facts))

    def event_facts(self, event: Event) -> Facts:
        # A correction that is only proposed, and an event that one seat alone sees, are of the present scene.
        present = None if "alias" in event.facts or "model" not in event.facts else self.state_after(None)
        facts = self.worded(event.facts | (aliases(present, event.facts) if present else {}))
        if event.kind in ("scene", "scene-over"):
            scene_text = self.scene_text(facts["scene"])
            facts["title"], facts["goal"] = scene_text.name, scene_text.goal()
            facts["story"] = (
                scene_text.opening if event.kind == "scene" else scene_text.closing(closing_of(self.game, event.seat))
            )
            facts["why"] = self.words.say(f"outcome-{facts['reason']}") if "reason" in facts else ""
        return facts | {"gangs": self.game.seats}

    def brought_in(self, event: Event) -> list[str]:
        fact = {"played": "trick", "placed": "who", "town": "town"}.get(event.kind)
        return [event.facts[fact]] if fact else []

    def question(self, state: Showdown) -> tuple[str, Facts]:
        step, act = state.step, state.act
        facts: dict[str, Any] = {"gang": state.sides[step.seat].gang.id, "model": act.model, "gangs": state.seats}
        kind = step.name()
        match step:
            case DealCard():
                kind, facts = "name-card", facts | {"to": "model", "model": step.model}
            case SideDraw():
                kind, facts = "name-card", facts | {"to": "hand" if isinstance(step, DrawToHand) else "table"}
            case _ if step.chance() == "card":
                kind = "name-lot"
            case RollNerve():
                kind, facts = "roll-nerve", facts | {"model": step.model, "needs": step.needs(state)}
            case RollShot():
                hits = (roll for roll in range(1, 21) if result_of(roll, roll + step.modifier()) != "miss")
                facts |= {"model": step.target, "modifier": step.modifier(), "needs": next(hits, None)}
            case RollBlow() | RollBlowBack():
                kind, facts = "roll-brawl", facts | {"model": step.model}
            case GiveCard() | MayCancel():
                facts["card"] = CARD_NAMES[step.card]
            case KeepEither():
                facts["model"] = step.model
            case ChoosePlace():
                facts["model"] = step.placement(state).model.number
            case ChooseGang():
                facts["points"] = present_cast(state, step.seat).points
            case ChooseSize():
                group = step.group(state)
                kind, facts = (
                    f"choose-{group.who.word}",
                    facts | {"role": text_of(group.texts, "name", self.words) or None},
                )
            case ChooseMove():
                facts["length"] = state.actor().stride()
            case ChooseDuck():
                facts |= {"model": act.target, "length": DUCK_REACH}
            case Reply():
                kind = "reply-shot" if act.path is None else "reply-charge" if act.target else "reply-move"
                facts |= {"other": act.target, "may_interrupt": bool(interruptions(state, step.seat))}
            case HitOrStand():
                facts["total"] = state.duel[step.seat].total()
        return kind, self.about(state, facts)

    @property
    def is_lesson(self) -> bool:
        return [scene.id for scene in self.game.scenes] == [STANDOFF]

    def prompt(self, state: State, seat: int, awaited: int) -> Told:
        """In the first gunfight, each of a side's activations has the next lesson as its tip."""
        told = super().prompt(state, seat, awaited)
        if self.is_lesson and told["kind"] == "choose-plan":
            done = sum(event.kind == "declared" and event.seat == seat for event in self.history())
            key = f"lesson-{LESSONS[min(done, len(LESSONS) - 1)]}"
            told["tip"], told["rule"] = self.words.say(key), self.words.say(f"{key}.rule")
        elif self.is_lesson and told["kind"] in TAUGHT:
            told["tip"] = None
        return told

    def offer_facts(self, state: Showdown, action: Action) -> Facts:
        facts = self.about(state, {**offer_facts(state, action), **stage_facts(state, action, self.words)})
        if isinstance(action, Hire):
            names = Counter(self.recruit_name(state.game.gangs[action.seat], each) for each in action.roster)
            facts["members"] = ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in names.items())
        return facts

    def offer_odds(self, state: Showdown, action: Action) -> Odds | None:
        if isinstance(action, Shoot | QuickShot):
            facts = offer_facts(state, action)
            outcomes = {outcome: facts[outcome] for outcome in ("one_marker", "two_markers", "out")}
            is_gamble = state.is_brawling(state.model(facts["other"]))
            return self.odds("shot", (100 - facts["miss"]) / 100, brawl=is_gamble, **outcomes)
        if isinstance(state.step, HitOrStand):
            odds, percent = duel_odds(state), self.words.percent
            if action is HIT:
                return self.odds("hit", odds.take.ahead, bust=percent(odds.take.bust))
            return self.odds("stand", odds.stand.ahead, level=percent(odds.stand.level))
        return None

    def reason(self, state: Showdown, action: Action, runner_up: Action | None) -> str | None:
        kind, facts = reason_for(state, action)
        return sentence(self.words.say(f"reason-{kind}", self.about(state, facts)))

    def guide(self, state: Showdown) -> Facts:
        return self.with_shots_worded(guide_facts(state))

    def preview(self, state: Showdown, action: Action) -> Offer:
        offer = self.offer(state, action)
        if isinstance(action, Move | DuckMove):
            seen = outlook(after_move(state, action.model, action.path), action.model)
            offer["facts"] = {**offer["facts"], **self.with_shots_worded(seen)}
        elif isinstance(action, Declare):  # too slow to work out for every offer
            lost = lost_actions(state)
            if (kind := lost.get(" ".join(action.words()[1:]))) and not all(lost.values()):
                offer["warning"] = self.words.say(f"warning-lost-{kind}")
        return offer

    def plan(self, state: Showdown, place: tuple[int, int] | None, piece: int | None, like: Action | None) -> Facts:
        if not isinstance(state.step, ChoosePlan):
            return {}
        found = pointed(state, place, piece, like if isinstance(like, Declare) else None)
        return found | {"orders": [self.with_shots_worded(self.worded(order)) for order in found["orders"]]}

    def with_shots_worded(self, facts: dict[str, Any]) -> Facts:
        for enemy in facts.get("enemies", []):
            enemy.update({key: self.worded(enemy[key]) for key in ("shot", "threat") if enemy[key]})
        return facts

    def recruit_name(self, gang: Gang, recruit: Recruit) -> str:
        name = self.words.name(recruit.legend.id) if recruit.legend else self.rank_name(gang.id, recruit.rank.id)
        return name if recruit.weapon is PISTOL else f"{name} ({self.words.name(recruit.weapon.id)})"

    def outcome_facts(self, state: Showdown) -> Facts:
        winners = state.outcome.winners if state.outcome else ()
        last = state.story.verdicts[-1].winner if state.story.verdicts else NO_WINNER
        ending = self.scene_text(state.scene.id).closing(closing_of(self.game, last))
        gang = state.sides[winners[0]].gang.id if winners else None
        loser = next((side.gang.id for side in state.sides if winners and side.seat not in winners), None)
        return {"gang": gang, "loser": loser, "gangs": state.seats, "rounds": state.round, "ending": ending}

    def score_parts(self, state: Showdown, seat: int) -> list[tuple[str, int, int]]:
        """Score the last scene, which is the one on the table."""
        fallen = sum(model.recruit.rep for model in state.models if model.seat != seat and model.status == OUT)
        standing = sum(model.recruit.rep for model in state.models if model.seat == seat and model.status != OUT)
        has_won = state.outcome is not None and seat in state.outcome.winners
        return [("fallen", fallen, 3), ("standing", has_won * standing, 2)]

    def role(self, state: Showdown, seat: int) -> str:
        return state.sides[seat].gang.id

    def outcome(self, state: State) -> OutcomeMessage | None:
        """Head the ending with its winner, and give the cause below."""
        outcome = super().outcome(state)
        if outcome:
            outcome["text"] = outcome["text"].strip()  # a pack's scene may have no closing words
            outcome["title"] = self.words.say("winner", self.outcome_facts(cast(Showdown, state)))
        return outcome

    def summary(self, state: Showdown) -> str:
        *others, last = (self.words.name(side.gang.id) for side in state.sides)
        title, names = self.scene_text(state.scene.id).name, {"others": ", ".join(others), "last": last}
        summary = self.words.say("summary", names, gangs=state.seats, title=title, round=state.round)
        outcome = self.outcome(state)
        return f"{summary}. {outcome['title']}" if outcome else summary

    def choice(self, option: Choice, value: str) -> tuple[str, str | None]:
        if option.name == "scene":
            return self.scene_text(value).name, self.scene_text(value).goal()
        if option.name == "story":
            texts = self.stories[value].texts
            return text_of(texts, "name", self.words), text_of(texts, "flavour", self.words) or None
        if option.name in ("good", "bad", "factions"):
            term = self.gang_term(self.game.pack.gangs[value])
            return term["name"], term["hint"]
        return super().choice(option, value)

    def choice_facts(self, option: Choice, value: str) -> Facts:
        if option.name in ("scene", "story"):
            scenes = self.stories[value].scenes if option.name == "story" else [self.scenes[value]]
            return {"scenes": [each.id for each in scenes], "most_gangs": min(each.most_gangs() for each in scenes)}
        return {"looks": self.game.pack.gangs[value].looks} if option.name in ("good", "bad", "factions") else {}
