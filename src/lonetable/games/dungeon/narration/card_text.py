"""A card's rules text. It is made from the data that the rules read, so the two always agree."""

from typing import Any

from lonetable.common.wording import Wording, manual_line, sentence, signed
from lonetable.core.dice import D6
from lonetable.games.dungeon.pack.slips import IN_FIGHT, is_on_monster, saves_life, why_idle, why_idle_alone, why_never
from lonetable.games.dungeon.rules import vocabulary as terms
from lonetable.games.dungeon.rules.cards import (
    DIE_ALONE,
    Attachment,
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
from lonetable.games.dungeon.rules.vocabulary import Ability, Condition, Cost, Effect, Fork, all_effects


class CardText:
    def __init__(self, pack: Pack, words: Wording) -> None:
        self.pack = pack
        self.words = words

    def lines(self, card: Card) -> list[str]:
        """Word a card's rules, a sentence or two to a line. The numbers that it shows as signs are in `figures`."""
        manual = manual_line(self.words, self.pack.names[card.id])
        lines = self.own_lines(card) + self.tags(card) + [self.ability(card, ability) for ability in card.abilities]
        return [*lines, manual] if manual else lines

    def own_lines(self, card: Card) -> list[str]:
        say = self.words.say
        match card:
            case Trap():
                return [self.threat(card.threat)]
            case Curse(turns=turns) if turns:
                return [say("card-lasts", turns=turns)]
            case Upheaval():
                return [sentence(self.plain_effects(card.effects)) + "."]
            case Attachment():
                return [say("card-attaches", to_monster=card.is_for_monster)]
            case Gear(is_consumable=True, charges=0):
                lasting = [ability.trigger == terms.ALWAYS for ability in card.abilities]
                return [
                    say("card-consumable", lasting="none" if not any(lasting) else "all" if all(lasting) else "some")
                ]
            case Monster(is_double=True):
                return [say("card-double")]
            case Location(hazard=Hazard() as hazard):
                return [self.hazard(hazard)]
            case QuestCard():
                reward = self.plain_effects(card.reward, ends_turn=True)
                return [self.task(card), say("card-reward", effects=reward)] if reward else [self.task(card)]
        return []

    def tags(self, card: Card) -> list[str]:
        """Word a card's terrain, category and charges."""
        say, tags = self.words.say, []
        if isinstance(card, Location) and card.terrain:
            tags.append(say("card-terrain", name=card.terrain))
        if isinstance(card, Gear) and card.category:
            tags.append(say("card-category", name=card.category))
        if card.charges:
            tags.append(say("card-charges", charges=card.charges, of=card.kind))
        return [sentence(tag) for tag in tags]

    def figures(self, card: Card) -> str:
        say = self.words.say
        match card:
            case HeroCard():
                scores = {word: "/".join(map(str, card.scores[code])) for code, word in enumerate(terms.SCORES)}
                return say("figures-hero", scores, life=card.life, treasures=card.treasures, boons=card.boons)
            case Monster():
                scores = {word: str(card.attacks[code]) for code, word in enumerate(terms.SCORES)}
                attacks = [f"{self.words.name(word)} {score}" for word, score in scores.items() if score != "-1"]
                return sentence(", ".join([say("figures-monster", name=card.breed, life=card.life), *attacks])) + "."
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
            text += " " + self.words.say("card-failure", effects=self.plain_effects(threat.failure))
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
        is_mortal = any(
            effect.code == terms.WOUND_ESCORT for each in card.abilities for effect in all_effects(each.effects)
        )
        task = "test" if card.task == "threat" else card.task
        return self.words.say(f"card-{task}", facts, life=card.escort_life if is_mortal else 0)

    def ability(self, card: Card, ability: Ability) -> str:
        say = self.words.say
        kind = "consumable" if isinstance(card, Gear) and card.is_consumable else card.kind
        if isinstance(card, Attachment):
            kind = "on-monster" if card.is_for_monster else "on-location"
        head = [say("trigger-always", of=kind)] if needs_scope(card, ability.trigger) else []
        head.append(say(f"trigger-{terms.TRIGGERS[ability.trigger]}", of=kind, saves=saves_life(ability)))
        if ability.once:
            head.append(say("card-once"))
        head += [self.condition(condition) for condition in ability.conditions]
        if ability.cost is not None:
            head.append(say("card-pay", cost=self.cost(ability.cost)))
        effects, opening = self.ability_effects(card, ability), ", ".join(part for part in head if part)
        text = sentence(f"{opening}: {effects}." if opening else f"{effects}.")
        return f"{text} {say('card-never')}" if why_never(self.pack, card, ability) else text

    def ability_effects(self, card: Card, ability: Ability) -> str:
        can_fire = why_never(self.pack, card, ability) is None
        idle = [
            effect for effect in all_effects(ability.effects) if can_fire and why_idle(self.pack, card, ability, effect)
        ]
        return self.effects(ability.effects, idle, ability.trigger == terms.ALWAYS, is_on_monster(card))

    def plain_effects(self, effects: list[Effect], ends_turn: bool = False) -> str:
        """Word effects that belong to no ability."""
        return self.effects(effects, [effect for effect in all_effects(effects) if why_idle_alone(effect, ends_turn)])

    def condition(self, condition: Condition) -> str:
        word = terms.CONDITIONS[condition.code]
        if word not in terms.COMPARED:
            facts = {"negated": condition.negated, "name": condition.name, "number": condition.low}
            return self.words.say(f"condition-{word}", facts)
        is_floor = condition.low > 0
        limit = condition.low if is_floor else condition.high
        if condition.code in (terms.DIE, terms.FOE_DIE) and limit == (D6.highest if is_floor else D6.lowest):
            return self.words.say("condition-face", measure=word, limit=limit)
        return self.words.say("condition-measure", measure=word, floor=is_floor, limit=limit)

    def cost(self, cost: Cost) -> str:
        return self.words.say(f"cost-{terms.MEASURES[cost.measure]}", amount=cost.amount)

    def effects(
        self, effects: list[Effect], idle: list[Effect], lasting: bool = False, on_monster: bool = False
    ) -> str:
        """`lasting` modifiers hold as long as their card; others say that they end with the turn."""
        texts = [
            self.fork(effect, idle, on_monster)
            if isinstance(effect, Fork)
            else self.effect(terms.EFFECTS[effect.code], effect.amount, on_monster, effect.name)
            for effect in effects
        ]
        is_timed = [effect.is_modifier() and not lasting for effect in effects] + [False]
        for place, text in enumerate(texts):
            if is_timed[place] and not is_timed[place + 1]:
                texts[place] = self.words.say("card-this-turn", effects=text)
            if effects[place] in idle:
                texts[place] = self.words.say("card-idle", effect=texts[place])
        return ", ".join(texts)

    def fork(self, fork: Fork, idle: list[Effect], on_monster: bool) -> str:
        say = self.words.say
        first, second = (self.effects(side, idle, False, on_monster) for side in (fork.first, fork.second))
        if fork.code == terms.CHOICE:
            return say("card-choice", first=first, second=second)
        score = None if fork.score == DIE_ALONE else terms.SCORES[fork.score]
        results = [
            say(key, effects=text) for key, text in (("card-if-passed", first), ("card-if-failed", second)) if text
        ]
        return ". ".join([say("card-fork-test", score=score, target=fork.amount), *results])

    def effect(self, word: str, amount: int, on_monster: bool = False, card: str = "") -> str:
        """Word an effect. On a monster's card, one that could be read as the monster's says that it is the hero's."""
        facts = {"amount": abs(amount), "signed": signed(amount), "up": amount > 0, "card": card}
        if isinstance(named := self.pack.by_id.get(card), Attachment):
            facts["to_monster"] = named.is_for_monster
        yours = self.words.maybe(f"effect-{word}.yours", facts) if on_monster else None
        return yours or self.words.say(f"effect-{word}", facts)


def needs_scope(card: Card, trigger: int) -> bool:
    """Whether the trigger's words alone would promise more than the time in which the card is in force."""
    match card:
        case Monster():
            return trigger not in (terms.ALWAYS, terms.ON_USE, *IN_FIGHT)
        case Location():
            return trigger not in (terms.ALWAYS, terms.ON_USE, terms.ON_ENTER, terms.ON_ARRIVE)
        case Attachment():
            return trigger != terms.ALWAYS
    return isinstance(card, QuestCard) and trigger != terms.ALWAYS
