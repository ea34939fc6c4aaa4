"""The closed vocabulary of abilities and house rules. A trigger's code is its place in its list, and is saved."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

TRIGGERS: Final[tuple[str, ...]] = ("always", "start", "enter", "find", "fight", "kill", "miss", "hurt", "clear", "use")
ALWAYS: Final = 0
ON_START: Final = 1
ON_ENTER: Final = 2
ON_FIND: Final = 3
ON_FIGHT: Final = 4
ON_KILL: Final = 5
ON_MISS: Final = 6
ON_HURT: Final = 7
ON_CLEAR: Final = 8
ON_USE: Final = 9

MODIFIERS: Final = ("attack", "bag")
MOST_USES: Final = 20  # in one building, of an ability that could otherwise keep the game from ending


class Condition:
    def __init__(self, word: str, negated: bool, low: i64, high: i64, name: str) -> None:
        self.word = word
        self.negated = negated
        self.low = low
        self.high = high
        self.name = name  # the id of an enemy, a building or an item


class Effect:
    def __init__(self, word: str, amount: i64, name: str = "") -> None:
        self.word = word
        self.amount = amount
        self.name = name  # an item's id


class Test(Effect):
    """A die that must reach `amount`, with effects for passing and for failing."""

    def __init__(self, target: i64, passed: list[Effect], failed: list[Effect]) -> None:
        super().__init__("test", target)
        self.passed = passed
        self.failed = failed
        # Its pack fills these in.
        self.index: i64 = 0
        self.source = ""


def all_effects(effects: list[Effect]) -> list[Effect]:
    found = effects.copy()
    for effect in effects:
        if isinstance(effect, Test):
            found += effect.passed + effect.failed
    return found


class Ability:
    """When the trigger comes and every condition holds, the effects happen in order."""

    def __init__(self, trigger: i64, conditions: list[Condition], once: bool, effects: list[Effect]) -> None:
        self.trigger = trigger
        self.conditions = conditions
        self.once = once  # in a building
        self.effects = effects
        adds_pieces = any(effect.word in ("lure", "recruit", "find") for effect in all_effects(effects))
        self.most_uses: i64 = 1 if once else MOST_USES if adds_pieces else 0  # 0: they need no counting
        self.index: i64 = 0  # its pack fills it in


class Holder:
    """Anything that can have abilities."""

    def __init__(self, id: str, kind: str) -> None:
        self.id = id
        self.kind = kind
        self.abilities: list[Ability] = []

    def pockets(self) -> i64:
        """Return what it adds to the bag's size."""
        return sum([int(each.amount) for ability in self.abilities for each in ability.effects if each.word == "bag"])
