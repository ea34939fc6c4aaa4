"""A card's rules text. It is made from the data that the rules read, so the two always agree."""

from typing import Any

from lonetable.common.wording import Wording, manual_line, sentence, signed
from lonetable.games.dungeon.rules import vocabulary as terms
from lonetable.games.dungeon.rules.cards import (
    DIE_ALONE,
    Card,
    Curse,
    Gear,
    Hazard,
    HeroCard,
    Location,
    Monster,
    Pack,
    QuestCard,
    Threat,
    Trap,
    Upheaval,
)
from lonetable.games.dungeon.rules.vocabulary import Ability, Condition, Cost, Effect


class CardText:
    def __init__(self, pack: Pack, words: Wording) -> None:
        self.pack = pack
        self.words = words

    def lines(self, card: Card) -> list[str]:
        """Word a card's rules, a sentence or two to a line. The numbers that it shows as signs are in `figures`."""
        manual = manual_line(self.words, self.pack.names[card.id])
        lines = self.own_lines(card) + [self.ability(card, ability) for ability in card.abilities]
        return [*lines, manual] if manual else lines

    def own_lines(self, card: Card) -> list[str]:
        say = self.words.say
        match card:
            case Trap():
                return [self.threat(card.threat)]
            case Curse(turns=turns) if turns:
                return [say("card-lasts", turns=turns)]
            case Upheaval():
                return [sentence(self.effects(card.effects)) + "."]
            case Gear(is_consumable=True):
                return [say("card-consumable")]
            case Monster(is_double=True):
                return [say("card-double")]
            case Location(hazard=Hazard() as hazard):
                return [self.hazard(hazard)]
            case QuestCard():
                reward = [say("card-reward", effects=self.effects(card.reward))] if card.reward else []
                return [self.task(card), *reward]
        return []

    def figures(self, card: Card) -> str:
        say = self.words.say
        match card:
            case HeroCard():
                scores = {word: "/".join(map(str, card.scores[code])) for code, word in enumerate(terms.SCORES)}
                return say("figures-hero", scores, life=card.life, treasures=card.treasures, boons=card.boons)
            case Monster():
                scores = {word: str(card.attacks[code]) for code, word in enumerate(terms.SCORES)}
                attacks = [f"{self.words.name(word)} {score}" for word, score in scores.items() if score != "-1"]
                return sentence(", ".join([say("figures-monster", breed=card.breed, life=card.life), *attacks])) + "."
            case Location():
                return say("figures-location", glory=card.glory, peril=card.peril)
            case Gear():
                return say("figures-gear", price=card.cost)
        return ""

    def hazard(self, hazard: Hazard) -> str:
        if hazard.monster is not None:
            return self.words.say("card-hazard-fight", monster=hazard.monster.id)
        assert hazard.threat is not None
        return self.words.say(f"card-hazard-{hazard.kind}", threat=self.threat(hazard.threat))

    def threat(self, threat: Threat) -> str:
        score = None if threat.score == DIE_ALONE else terms.SCORES[threat.score]
        text = self.words.say("card-threat", score=score, target=threat.target)
        if threat.failure:
            text += " " + self.words.say("card-failure", effects=self.effects(threat.failure))
        return text

    def task(self, card: QuestCard) -> str:
        rooms = [self.pack.locations[room].id for room in card.rooms]
        facts: dict[str, Any] = {"first": rooms[0], "second": rooms[-1], "rooms": len(rooms)}
        if card.monster is not None:
            facts["monster"] = card.monster.id
        if card.threat is not None:
            facts["threat"] = self.threat(card.threat)
        if card.sacrifice is not None:
            facts["cost"] = self.cost(card.sacrifice)
        is_mortal = any(effect.code == terms.WOUND_ESCORT for each in card.abilities for effect in each.effects)
        task = "test" if card.task == "threat" else card.task
        return self.words.say(f"card-{task}", facts, life=card.escort_life if is_mortal else 0)

    def ability(self, card: Card, ability: Ability) -> str:
        say = self.words.say
        head = [say(f"trigger-{terms.TRIGGERS[ability.trigger]}", of=card.kind)]
        if ability.once:
            head.append(say("card-once"))
        head += [self.condition(condition) for condition in ability.conditions]
        if ability.cost is not None:
            head.append(say("card-pay", cost=self.cost(ability.cost)))
        effects = self.effects(ability.effects, lasting=ability.trigger == terms.ALWAYS)
        opening = ", ".join(part for part in head if part)
        return sentence(f"{opening}: {effects}." if opening else f"{effects}.")

    def condition(self, condition: Condition) -> str:
        word = terms.CONDITIONS[condition.code]
        if word not in terms.MEASURES:
            return self.words.say(f"condition-{word}", negated=condition.negated, breed=condition.breed)
        is_floor = condition.low > 0
        limit = condition.low if is_floor else condition.high
        return self.words.say("condition-measure", measure=word, floor=is_floor, limit=limit)

    def cost(self, cost: Cost) -> str:
        return self.words.say(f"cost-{terms.MEASURES[cost.measure]}", amount=cost.amount)

    def effects(self, effects: list[Effect], lasting: bool = False) -> str:
        """`lasting` modifiers hold as long as their card; others say that they end with the turn."""
        texts = [self.effect(terms.EFFECTS[effect.code], effect.amount) for effect in effects]
        is_timed = [effect.is_modifier() and not lasting for effect in effects] + [False]
        for place, text in enumerate(texts):
            if is_timed[place] and not is_timed[place + 1]:
                texts[place] = self.words.say("card-this-turn", effects=text)
        return ", ".join(texts)

    def effect(self, word: str, amount: int) -> str:
        return self.words.say(f"effect-{word}", amount=abs(amount), signed=signed(amount), up=amount > 0)
