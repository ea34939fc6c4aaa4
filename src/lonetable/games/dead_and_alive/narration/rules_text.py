"""The rules text of abilities, enemies and traps. It is made from the data that the rules read."""

from lonetable.common.wording import Wording, sentence, signed
from lonetable.core.dice import D6
from lonetable.games.dead_and_alive.pack.phrases import COMPARED
from lonetable.games.dead_and_alive.rules.things import Enemy, Item, Trap
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, TRIGGERS, Ability, Condition, Effect, Holder, Test


class RulesText:
    def __init__(self, words: Wording) -> None:
        self.words = words

    def abilities(self, holder: Holder) -> str:
        return " ".join(self.ability(holder, ability) for ability in holder.abilities)

    def ability(self, holder: Holder, ability: Ability) -> str:
        say, kind = self.words.say, "weapon" if isinstance(holder, Item) and holder.is_weapon else holder.kind
        is_bag = ability.trigger == ALWAYS and all(effect.word == "bag" for effect in ability.effects)
        head = ["" if is_bag else say(f"trigger-{TRIGGERS[ability.trigger]}", of=kind)]
        head += [say("ability-once")] * ability.once + [self.condition(each) for each in ability.conditions]
        opening, effects = ", ".join(filter(None, head)), self.effects(ability.effects)
        return sentence(f"{opening}: {effects}." if opening else f"{effects}.")

    def condition(self, condition: Condition) -> str:
        word, is_floor = condition.word, condition.low > 0
        if word not in COMPARED:
            return self.words.say(f"condition-{word}", negated=condition.negated, thing=condition.name)
        limit = condition.low if is_floor else condition.high
        is_face = word == "die" and limit == (D6.highest if is_floor else D6.lowest)
        return self.words.say(
            "condition-face" if is_face else "condition-measure", measure=word, floor=is_floor, limit=limit
        )

    def effects(self, effects: list[Effect]) -> str:
        return ", ".join(self.test(each) if isinstance(each, Test) else self.effect(each) for each in effects)

    def effect(self, effect: Effect) -> str:
        facts = {"amount": abs(effect.amount), "signed": signed(effect.amount), "item": effect.name}
        return self.words.say(f"effect-{effect.word}", facts)

    def test(self, test: Test) -> str:
        sides = (("test-passed", test.passed), ("test-failed", test.failed))
        results = [
            self.words.say(key, needs=test.amount, below=test.amount - 1, effects=self.effects(effects))
            for key, effects in sides
            if effects
        ]
        return ". ".join([self.words.say("test-roll"), *results])

    def enemy(self, enemy: Enemy) -> str:
        say = self.words.say
        lines = [say("about-toughness", by=abs(enemy.toughness), up=enemy.toughness > 0)] * bool(enemy.toughness)
        return " ".join([*lines, say("about-enemy", bite=enemy.wounds), self.abilities(enemy)]).strip()

    def trap(self, trap: Trap) -> str:
        return sentence(self.test(trap.test)) + "."
