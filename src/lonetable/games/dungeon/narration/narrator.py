"""Puts a descent into words."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from lonetable.common.wording import Facts, Names, names_in, sentence
from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.games.dungeon.bots.best.evaluator import Evaluator, stored_evaluations
from lonetable.games.dungeon.house_rules import USUAL_QUESTS
from lonetable.games.dungeon.narration.card_text import CardText
from lonetable.games.dungeon.narration.consequences import consequences
from lonetable.games.dungeon.narration.draws import draw_facts
from lonetable.games.dungeon.narration.odds import OfferOdds
from lonetable.games.dungeon.narration.offers import offer_facts, threat_facts
from lonetable.games.dungeon.narration.pictures import picture_facts, wilds_cards
from lonetable.games.dungeon.narration.reasons import reason_for
from lonetable.games.dungeon.narration.tips import fight_topic, placing_topic, retreat_topic, turn_topic
from lonetable.games.dungeon.rules.building import PlaceLocation
from lonetable.games.dungeon.rules.cards import Attachment, Card, Gear, HeroCard, Location, Monster, QuestCard, Rule
from lonetable.games.dungeon.rules.encounters import RollPeril, danger_for
from lonetable.games.dungeon.rules.fights import ChooseInFight, Fight, Retreat, RollFoe, RollHero
from lonetable.games.dungeon.rules.forks import Choose, ChooseEffect
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.moving import Move
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.games.dungeon.rules.quests import has_done_enough, quests_done, starts_finale
from lonetable.games.dungeon.rules.replies import ChooseReply
from lonetable.games.dungeon.rules.shop import GearAction
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.trading import AnswerTrade, Trade
from lonetable.games.dungeon.rules.turn import ChooseAction
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import SCORES
from lonetable.kit.narrator import Narrator, Odds, Offer, RuleTable, Term
from lonetable.kit.options import Choice

MARKS = (
    "life", "glory", "peril", "points", "level", "melee", "magic", "speed", "ward", "quest", "escort",
    "door-open", "door-locked", "door-trapped", "pit", "trap", "curse", "treasure", "boon", "consumable", "shop",
    "hidden-quest", "finale", "door-free", "door-blocked", "fight", "visited", "spoils", "round",
    "deck-location", "deck-peril", "deck-glory", "shield", "rules",
)  # fmt: skip

# For each event that brings a card into play, the fact that names it.
BRINGS_IN = {"hero": "hero", "moved": "location", "warped": "location", "fight": "monster"}
BRINGS_IN |= dict.fromkeys(("quest-shown", "quest-dealt", "quest-done"), "quest")
BRINGS_IN |= dict.fromkeys(("trap-drawn", "curse-drawn", "shift-drawn", "warp-drawn"), "card")
BRINGS_IN |= dict.fromkeys(("attachment-drawn", "attached"), "card")
BRINGS_IN |= dict.fromkeys(("picked", "found", "bought", "taken", "traded", "used"), "card")
CARD_CHOICES = ("hero", "boss", "entrance")  # the options whose values are cards
PAR_ROUNDS = 30  # the message `score-rounds` names it


class DungeonNarrator(Narrator):
    sections = (
        "goal", "turn", "building", "doors", "entering", "fights", "quests", "gear", "boss", "coop", "versus", "cards",
    )  # fmt: skip
    game: Dungeon

    @cached_property
    def text(self) -> CardText:
        return CardText(self.game.pack, self.words)

    @cached_property
    def exact_odds(self) -> OfferOdds:
        return OfferOdds()

    def names(self) -> Names:
        return names_in(self.lang, self.game.pack.names)

    def event_facts(self, event: Event) -> Facts:
        facts = dict(event.facts)
        if "bonus" in facts:
            aids = facts.get("aids", ())
            facts["added"] = addend(facts["bonus"] - sum(amount for _, amount in aids))
            facts["aided"] = "".join(f" {self.words.say('aid', card=card, added=addend(by))}" for card, by in aids)
        if event.kind == "ability":
            facts["of"] = self.game.pack.by_id[facts["card"]].kind
        if event.kind in ("boosted", "grew"):
            facts["boost"] = self.text.effect(facts["effect"], facts["amount"])
        if event.kind == "retreated":
            facts["topic"] = retreat_topic(self.game.pack, facts["monster"])
        if event.kind in ("curse-drawn", "found", "attachment-drawn", "attached"):
            facts["rules"] = " ".join(self.text.lines(self.game.pack.by_id[facts["card"]]))
        return facts

    def brought_in(self, event: Event) -> list[str]:
        return [event.facts[BRINGS_IN[event.kind]]] if event.kind in BRINGS_IN else []

    def question(self, state: Delve) -> tuple[str, Facts]:
        step = state.step
        if step.chance() == "card":
            return "name-card", draw_facts(state)
        hero = state.heroes[step.seat]
        facts: dict[str, Any] = {"hero": hero.card.id, "points": hero.points}
        match step:
            case ChooseAction():
                is_homeward = has_done_enough(state, hero)
                kind = "spent" if hero.points == 0 else "in-pit" if hero.in_pit else "homeward" if is_homeward else ""
                return kind or step.name(), facts | {"topic": turn_topic(state)}
            case PlaceLocation():
                location = state.card(step.card)
                facts |= {"location": location.id, "topic": placing_topic(state, location.index)}
            case AnswerTrade():
                other = state.heroes[state.seat].card.id
                trade, is_giving = step.trade(state), step.seat == step.giver
                facts |= {"card": trade.card.id, "price": trade.price, "other": other, "giving": is_giving}
            case RollThreat():
                return "roll-threat", facts | threat_facts(state, step.threat(state), hero)
            case ChooseReply():
                facts["roll"] = step.roll
            case ChooseEffect():
                facts["card"] = state.card(self.game.pack.forks[step.fork].card).id
            case RollPeril():
                facts["danger"] = danger_for(state, hero)
            case RollHero():
                facts |= {"score": SCORES[step.score], "against": step.against}
            case ChooseInFight():
                facts |= {"monster": state.foe().card.id, "topic": fight_topic(state)}
            case RollFoe():
                facts["monster"] = state.foe().card.id
        return step.name(), facts

    def offer_facts(self, state: Delve, action: Action) -> Facts:
        fired = consequences(state, action).abilities
        costs = [
            self.words.say("sets-off", card=card.id, effects=self.text.ability_effects(card, ability))
            for card, ability in fired
        ]
        facts = offer_facts(state, action)
        if isinstance(action, Choose):
            facts["effects"] = self.text.effects(action.effects, [])
        if isinstance(action, Use) and not isinstance(state.step, ChooseInFight) and self.offer_odds(state, action):
            facts["is_one_roll"] = True  # its odds are those of a roll, and not of a fight
        if isinstance(action, Retreat | Fight):
            facts["free"] = not fired
        return facts | {"sets_off": [sentence(cost) for cost in costs]} if fired else facts

    def offer(self, state: Any, action: Action) -> Offer:
        offer = super().offer(state, action)
        if isinstance(action, Move):
            offer["hint"] = self.move_hint(offer["facts"])
        elif isinstance(action, Use):
            offer["hint"] = self.with_manual(action.card.id, self.text.ability(action.card, action.ability))
        elif isinstance(action, GearAction | Trade) and offer["hint"] is None:
            offer["hint"] = " ".join(self.text.lines(action.card))
        if (sets_off := offer["facts"].get("sets_off")) and not isinstance(action, GearAction):
            offer["hint"] = " ".join([offer["hint"] or "", *sets_off]).strip()
        return offer

    def offer_odds(self, state: Delve, action: Action) -> Odds | None:
        figure = self.exact_odds.figure(state, action)
        if figure is None:
            return None
        kind, chance, others = figure
        return self.odds(kind, chance, 0.0, **{name: self.words.percent(other) for name, other in others.items()})

    def reason(self, state: Delve, action: Action, runner_up: Action | None) -> str:
        kind, facts = reason_for(Evaluator(self.game, stored_evaluations()), state, action)
        return sentence(self.words.say(f"reason-{kind}", facts))

    def move_hint(self, facts: Facts) -> str:
        say = self.words.say
        # Each figure is the chance of the bad result, as on the map.
        ahead = [facts[part] for part in ("door", "hazard") if facts[part]]
        parts = [say(f"ahead-{each['kind']}", each, risk=100 - each.get("chance", 0)) for each in ahead]
        kind = "finale" if facts["finale"] else "monster" if facts["monster"] else "encounter"
        behind = [say(f"behind-{facts['way_back']}")] if facts["way_back"] else []
        return " ".join([*parts, say(f"ahead-{kind}", facts), *behind])

    def warning(self, state: Delve, action: Action) -> str | None:
        follows = consequences(state, action)
        if follows.kills_hero:
            return self.words.say("warning-death")
        warnings = [self.words.say("warning-escort")] if follows.kills_escort else []
        if isinstance(action, Move):
            hero = state.hero()
            if starts_finale(state, hero, state.layout.link(hero.place, action.side)):
                warnings.append(self.words.say("warning-finale", boss=self.game.finale[-1].id))
        return " ".join(warnings) or None

    def outcome_facts(self, state: Delve) -> Facts:
        winners = state.outcome.winners if state.outcome else ()
        hero = state.heroes[winners[0]] if self.game.is_versus and winners else state.hero()
        foe = state.sitting_at(hero.place)
        return {
            "hero": hero.card.id,
            "location": state.location(hero.place).id,
            "monster": foe.card.id if foe else None,
            "mode": self.game.options["mode"],
            "rounds": state.round,
            "quests": max(quests_done(state, each) for each in state.heroes),
            "needed": self.game.quests,
            "boss": self.game.finale[-1].id if self.game.finale else None,
        }

    def score_parts(self, state: Delve, seat: int) -> list[tuple[str, int, int]]:
        hero, has_won = state.heroes[seat], state.outcome is not None and seat in state.outcome.winners
        return [
            ("quests", quests_done(state, hero), 20),
            ("levels", hero.level - 1, 5),
            ("life", has_won * hero.life, 3),
            ("rounds", has_won * (PAR_ROUNDS - state.round), 2),
        ]

    def role(self, state: Delve, seat: int) -> str:
        return state.heroes[seat].card.id

    def summary(self, state: Delve) -> str:
        if len(state.heroes) < self.game.seats:
            return self.words.say("summary-setting-out")
        heroes = ", ".join(self.words.name(hero.card.id) for hero in state.heroes)
        return self.words.say("summary", self.outcome_facts(state), heroes=heroes)

    def choice(self, option: Choice, value: str) -> tuple[str, str | None]:
        card = self.game.pack.by_id.get(value) if option.name in CARD_CHOICES else None
        return (self.words.name(value), self.describe(card)) if card else super().choice(option, value)

    def choice_facts(self, option: Choice, value: str) -> Facts:
        card = self.game.pack.by_id.get(value) if option.name in CARD_CHOICES else None
        is_plain = option.name == "hero" and value not in self.game.pack.pictures and value not in wilds_cards()
        return self.pictures(card, card.kind) if card and not is_plain else {}

    def pictures(self, card: Card, kind: str) -> dict[str, Any]:
        own = self.game.pack.pictures.get(card.id)
        return picture_facts(card, kind) | ({"image": own} if own else {})

    def rule_text(self, rule: str) -> str:
        return self.describe(self.game.pack.by_id[rule])

    def describe(self, card: Card) -> str:
        return " ".join([self.text.figures(card), *self.text.lines(card)]).strip()

    def legend(self) -> dict[str, dict[str, Term]]:
        return {
            "cards": {card.id: self.card_term(card) for card in self.game.pack.cards},
            "marks": {mark: self.mark_term(mark) for mark in MARKS},
        }

    def mark_term(self, mark: str) -> Term:
        say, key = self.words.say, f"mark-{mark}"
        hint = say(f"{key}.hint", highest_level=HIGHEST_LEVEL)
        return {"name": say(key), "hint": hint, "rule": self.words.maybe(f"{key}.rule"), "facts": {}}

    def card_term(self, card: Card) -> Term:
        kind = "consumable" if isinstance(card, Gear) and card.is_consumable else card.kind
        facts = {
            "kind": kind,
            "kind_name": self.words.say(f"kind-{kind}"),
            "flavour": self.game.pack.names[card.id][f"flavour.{self.lang}"],
            "lines": self.text.lines(card),
        }
        rule = self.words.maybe(f"kind-{kind}.rule")
        return {
            "name": self.words.name(card.id),
            "hint": self.describe(card),
            "rule": rule,
            "facts": facts | printed(card) | self.pictures(card, kind),
        }

    def rule_facts(self) -> Facts:
        game, options = self.game, self.game.options
        lives = {game.full_life(hero) for hero in game.pack.heroes}
        return options | {
            "life": lives.pop() if len(lives) == 1 else 0,
            "quests": game.quests,
            "quests_set": options["quests"] or 0,
            "rival_quests": options["quests"] or USUAL_QUESTS,
            "own_quests": (options["quests"] or USUAL_QUESTS) - 1,
        }

    def rule_tables(self, section: str) -> list[RuleTable]:
        if section != "cards":
            return []
        pack = self.game.pack
        groups: dict[str, Iterable[Card]] = {
            "heroes": pack.heroes,
            "locations": pack.locations,
            "quests": pack.quests,
            "monsters": [card for card in pack.cards if isinstance(card, Monster)],
            "perils": [card for card in pack.perils if not isinstance(card, Monster | Attachment)],
            "gear": pack.gear,
        }
        if pack.attachments:
            groups["attachments"] = pack.attachments
        say = self.words.say
        return [
            {
                "title": say(f"table-{group}"),
                "head": [say("head-card"), say("head-rules")],
                "rows": [[sentence(self.words.name(card.id)), self.describe(card)] for card in cards],
            }
            for group, cards in groups.items()
        ]


def addend(amount: int) -> str:
    return f"+ {amount}" if amount >= 0 else f"− {-amount}"


def printed(card: Card) -> dict[str, Any]:
    """The figures that the board draws on a card."""
    match card:
        case HeroCard():
            limits = {"life": card.life, "treasures": card.treasures, "boons": card.boons}
            return limits | dict(zip(SCORES, card.scores, strict=True))
        case Monster():
            scores = {score: attack for score, attack in zip(SCORES, card.attacks, strict=True) if attack >= 0}
            return {"life": card.life, "scores": scores, "peril": card.cost, "breed": card.breed, "boss": card.is_boss}
        case Location():
            return {"glory": card.glory, "peril": card.peril, "hazard": card.hazard.kind if card.hazard else None}
        case QuestCard():
            return {"task": card.task}
        case Gear():
            return {"price": card.cost}
        case Rule() | Attachment(is_in_deck=False):
            return {}
    return {"peril": card.cost}
