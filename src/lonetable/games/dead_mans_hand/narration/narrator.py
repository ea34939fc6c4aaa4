"""Puts a gunfight into words."""

from __future__ import annotations

from typing import Any, cast

from lonetable.common.wording import Facts, sentence, signed
from lonetable.core.actions import Action
from lonetable.core.events import NOBODY, Event
from lonetable.core.state import State
from lonetable.games.dead_mans_hand.chances.duel import duel_odds
from lonetable.games.dead_mans_hand.house_rules import SIDE_OPTIONS
from lonetable.games.dead_mans_hand.narration.guide import guide_facts, outlook
from lonetable.games.dead_mans_hand.narration.offers import offer_facts
from lonetable.games.dead_mans_hand.narration.orders.facts import pointed
from lonetable.games.dead_mans_hand.narration.plans import lost_actions
from lonetable.games.dead_mans_hand.narration.reasons import reason_for
from lonetable.games.dead_mans_hand.narration.stage import stage_facts
from lonetable.games.dead_mans_hand.narration.survey import after_move
from lonetable.games.dead_mans_hand.narration.terms import Almanac
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan, Shoot
from lonetable.games.dead_mans_hand.rules.brawls import RollBlow, RollBlowBack
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.gangs import GANGS
from lonetable.games.dead_mans_hand.rules.initiative import GiveCard, KeepEither
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove, Move
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve
from lonetable.games.dead_mans_hand.rules.opening import ChooseGang, Hire
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.replies import DUCK_REACH, ChooseDuck, DuckMove, QuickShot, Reply
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.scenes.duel import HIT, HitOrStand
from lonetable.games.dead_mans_hand.rules.shooting import RollShot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.tricks import MayCancel
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL
from lonetable.kit.narrator import Odds, Offer, OutcomeMessage, Told
from lonetable.kit.options import Choice


class DimeNovel(Almanac):
    def called(self, who: str, number: int, form: str = "") -> str:
        """Name a model: a legend by name, and any other by its rank and number."""
        name = self.words.name(who, form)
        return name if who in self.game.pack.legends else f"{name} {number}"

    def worded(self, facts: Facts) -> dict[str, Any]:
        """The facts, with the pieces of a sentence that Fluent can't make from lists and numbers."""
        words, more = self.words, dict(facts)
        for prefix in ("", "other_"):
            if f"{prefix}who" in facts:
                who, number = facts[f"{prefix}who"], facts[f"{prefix}model"]
                more[f"{prefix}name"], more[f"{prefix}acc"] = self.called(who, number), self.called(who, number, "acc")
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
        return self.worded(named | dict(facts))  # a prompt's own `gang` is the asked side's, not the model's

    def event(self, event: Event) -> Told:
        told = super().event(event)
        # The last scene has just told its ending. Only a story that went by the scenes won has more to say.
        if event.kind == "over" and event.facts.get("reason") != "scenes-won":
            told["text"] = self.words.say("the-end")
        return told

    def event_facts(self, event: Event) -> Facts:
        facts = self.worded(event.facts)
        if event.kind in ("scene", "scene-over"):
            scene = f"scene-{facts['scene']}"
            winner = "draw" if event.seat == NOBODY else SIDE_OPTIONS[event.seat]
            facts["title"] = self.words.say(scene)
            facts["story"] = self.words.say(f"{scene}.opening" if event.kind == "scene" else f"{scene}.{winner}")
            facts["goal"] = self.words.say(f"{scene}.goal")
            facts["why"] = self.words.say(f"outcome-{facts['reason']}") if "reason" in facts else ""
        return facts

    def brought_in(self, event: Event) -> list[str]:
        fact = {"played": "trick", "placed": "who", "town": "town"}.get(event.kind)
        return [event.facts[fact]] if fact else []

    def question(self, state: Showdown) -> tuple[str, Facts]:
        step, act = state.step, state.act
        facts: dict[str, Any] = {"gang": state.sides[step.seat].gang.id, "model": act.model}
        kind = step.name()
        match step:
            case _ if step.chance() == "card":
                kind = "name-card" if isinstance(step, SideDraw) else "name-lot"
            case RollNerve():
                kind, facts = "roll-nerve", facts | {"model": step.model, "needs": step.needs(state)}
            case RollShot():
                facts |= {"model": step.target, "modifier": step.modifier()}
            case RollBlow() | RollBlowBack():
                kind, facts = "roll-brawl", facts | {"model": step.model}
            case GiveCard() | MayCancel():
                facts["card"] = CARD_NAMES[step.card]
            case KeepEither():
                facts["model"] = step.model
            case ChoosePlace():
                facts["model"] = step.placement(state).model.number
            case ChooseGang():
                facts["points"] = state.scene.cast(state.story, step.seat).points
            case ChooseMove():
                facts["length"] = state.actor().stride()
            case ChooseDuck():
                facts |= {"model": act.target, "length": DUCK_REACH}
            case Reply():
                kind = "reply-shot" if act.path is None else "reply-charge" if act.target else "reply-move"
                facts["other"] = act.target
            case HitOrStand():
                facts["total"] = state.duel[step.seat].total()
        return kind, self.about(state, facts)

    def offer_facts(self, state: Showdown, action: Action) -> Facts:
        facts = self.about(state, {**offer_facts(state, action), **stage_facts(state, action, self.words)})
        if isinstance(action, Hire):
            facts["members"] = ", ".join(self.recruit_name(recruit) for recruit in action.roster)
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

    def recruit_name(self, recruit: Recruit) -> str:
        name = self.words.name(recruit.legend.id if recruit.legend else recruit.rank.id)
        return name if recruit.weapon is PISTOL else f"{name} ({self.words.name(recruit.weapon.id)})"

    def outcome_facts(self, state: Showdown) -> Facts:
        winners = state.outcome.winners if state.outcome else ()
        last = state.story.verdicts[-1].winner if state.story.verdicts else NO_WINNER
        ending = self.words.say(f"scene-{state.scene.id}.{'draw' if last == NO_WINNER else SIDE_OPTIONS[last]}")
        gang, loser = (state.sides[seat].gang.id for seat in (winners[0], 1 - winners[0])) if winners else (None, None)
        return {"gang": gang, "loser": loser, "rounds": state.round, "ending": ending}

    def outcome(self, state: State) -> OutcomeMessage | None:
        """Head the ending with its winner, and give the cause below."""
        outcome = super().outcome(state)
        if outcome:
            outcome["title"] = self.words.say("winner", self.outcome_facts(cast(Showdown, state)))
        return outcome

    def summary(self, state: Showdown) -> str:
        good, bad = (side.gang.id for side in state.sides)
        title = self.words.say(f"scene-{state.scene.id}")
        summary = self.words.say("summary", good=good, bad=bad, title=title, round=state.round)
        outcome = self.outcome(state)
        return f"{summary}. {outcome['title']}" if outcome else summary

    def choice(self, option: Choice, value: str) -> tuple[str, str | None]:
        if option.name == "scene":
            return self.words.say(f"scene-{value}"), self.words.say(f"scene-{value}.goal")
        if value in GANGS:
            return sentence(self.words.name(value)), self.words.say(f"gang-{value}")
        return super().choice(option, value)
