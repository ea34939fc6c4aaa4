"""The closed vocabulary that cards are written in. A word's code is its place in its list.

Saved games hold some codes, so a new word goes at the end of its list.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

TRIGGERS: Final[tuple[str, ...]] = (
    "always", "use", "gain", "turn", "enter", "quiet", "fight", "hit",
    "hurt", "tie", "kill", "retreat", "pass", "fail", "quest", "dying", "arrive", "miss",
)  # fmt: skip
ALWAYS: Final = 0
ON_USE: Final = 1
ON_GAIN: Final = 2
ON_TURN: Final = 3
ON_ENTER: Final = 4
ON_QUIET: Final = 5
ON_FIGHT: Final = 6
ON_HIT: Final = 7
ON_HURT: Final = 8
ON_TIE: Final = 9
ON_KILL: Final = 10
ON_RETREAT: Final = 11
ON_PASS: Final = 12
ON_FAIL: Final = 13
ON_QUEST: Final = 14
ON_DYING: Final = 15
ON_ARRIVE: Final = 16
ON_MISS: Final = 17

# Conditions. pack/grammar.py says what follows each.
MEASURES: Final[tuple[str, ...]] = ("life", "glory", "peril", "points", "level", "treasures")
SITUATIONS: Final[tuple[str, ...]] = (
    "fighting", "attacking", "defending", "foe-wounded", "wounded", "cursed",
    "escorting", "warded", "in-room", "in-passage", "at-entrance",
)  # fmt: skip
COUNTS: Final[tuple[str, ...]] = ("round", "die", "foe-die")
COMPARED: Final[tuple[str, ...]] = (*MEASURES, *COUNTS)
CONDITIONS: Final[tuple[str, ...]] = (*MEASURES, "vs", *SITUATIONS, *COUNTS, "every", "using", "in", "with")
TERRAINS: Final[tuple[str, ...]] = (
    "forest", "swamp", "mountain", "water", "desert", "plain", "snow", "cave", "ruins", "road",
)  # fmt: skip
CATEGORIES: Final[tuple[str, ...]] = (
    "weapon", "armour", "shield", "helmet", "cloak", "boots", "ring", "amulet", "mount", "familiar",
)  # fmt: skip
BREEDS: Final[tuple[str, ...]] = ("undead", "beast", "spirit", "construct", "human", "demon", "dragon", "giant")
LIFE: Final = 0
GLORY: Final = 1
PERIL: Final = 2
POINTS: Final = 3
LEVEL: Final = 4
TREASURES: Final = 5
VERSUS: Final = 6
FIGHTING: Final = 7
ATTACKING: Final = 8
DEFENDING: Final = 9
FOE_WOUNDED: Final = 10
WOUNDED: Final = 11
CURSED: Final = 12
ESCORTING: Final = 13
WARDED: Final = 14
IN_ROOM: Final = 15
IN_PASSAGE: Final = 16
AT_ENTRANCE: Final = 17
ROUND_NUMBER: Final = 18
DIE: Final = 19
FOE_DIE: Final = 20
EVERY: Final = 21
USING: Final = 22
IN_TERRAIN: Final = 23
CARRYING: Final = 24
AT_EASE: Final = -1  # the stance of a hero who is neither ATTACKING nor DEFENDING
PAYABLE: Final = MEASURES[:LEVEL]
NO_LIMIT: Final = 1_000_000_000

# Modifiers hold while an `always` ability does; under any other trigger they last until the turn ends.
SCORES: Final[tuple[str, ...]] = ("melee", "magic", "speed")
MODIFIERS: Final[tuple[str, ...]] = (
    *SCORES,
    "locks",
    "traps",
    "pits",
    "quests",
    "danger",
    "damage",
    "harm",
    "price",
    "bounty",
)
MELEE: Final = 0
MAGIC: Final = 1
SPEED: Final = 2
LOCKS: Final = 3
TRAPS: Final = 4
PITS: Final = 5
QUESTS: Final = 6
DANGER: Final = 7
DAMAGE: Final = 8
HARM: Final = 9
PRICE: Final = 10
BOUNTY: Final = 11
NO_RETREAT: Final = 12
NO_MODIFIER: Final = -1

GAINS: Final[tuple[str, ...]] = ("glory", "peril", "points", "wards")  # take a signed number
GAIN_GLORY: Final = 13
GAIN_PERIL: Final = 14
GAIN_POINTS: Final = 15
GAIN_WARDS: Final = 16

BLOWS: Final[tuple[str, ...]] = ("heal", "wound", "strike", "mend", "escort-wound")  # take a count
HEAL: Final = 17
WOUND: Final = 18
STRIKE: Final = 19
MEND: Final = 20
WOUND_ESCORT: Final = 21

DEEDS: Final[tuple[str, ...]] = ("banish", "cleanse", "loot", "lose-treasure", "restock", "discard", "recall")
BANISH: Final = 22
CLEANSE: Final = 23
LOOT: Final = 24
LOSE_TREASURE: Final = 25
RESTOCK: Final = 26
DISCARD: Final = 27
RECALL: Final = 28

WARPS: Final[tuple[str, ...]] = ("warp-any", "warp-room", "warp-passage")
WARP_ANY: Final = 29
WARP_ROOM: Final = 30
WARP_PASSAGE: Final = 31

SHIFTS: Final[tuple[str, ...]] = ("shift-turn", "shift-move", "shift-swap")
SHIFT_TURN: Final = 32
SHIFT_MOVE: Final = 33
SHIFT_SWAP: Final = 34

SLOTS: Final[tuple[str, ...]] = ("treasure-slots", "boon-slots")  # these are modifiers too
TREASURE_SLOTS: Final = 35
BOON_SLOTS: Final = 36

FOE_SCORES: Final[tuple[str, ...]] = ("foe-melee", "foe-magic", "foe-speed")
FOE_MELEE: Final = 37
FOE_MAGIC: Final = 38
FOE_SPEED: Final = 39

OTHERS: Final[tuple[str, ...]] = (
    "foe-life", "mend-waiting", "prevent", "reroll", "set-ward", "lift-ward", "portal", "attach", "detach",
)  # fmt: skip
FOE_LIFE: Final = 40
MEND_WAITING: Final = 41
PREVENT: Final = 42
REROLL: Final = 43
SET_WARD: Final = 44
LIFT_WARD: Final = 45
PORTAL: Final = 46
ATTACH: Final = 47
DETACH: Final = 48

FORKS: Final[tuple[str, ...]] = ("test", "choice")
TEST: Final = 49
CHOICE: Final = 50

EFFECTS: Final[tuple[str, ...]] = (
    *MODIFIERS, "no-retreat", *GAINS, *BLOWS, *DEEDS, *WARPS, *SHIFTS, *SLOTS, *FOE_SCORES, *OTHERS, *FORKS,
)  # fmt: skip


class Throw:
    """What conditions may ask about the roll at hand. A die that is not known is 0, and no score is -1."""

    def __init__(self, score: i64, die: i64, foe_die: i64) -> None:
        self.score = score
        self.die = die
        self.foe_die = foe_die


NO_THROW: Final = Throw(-1, 0, 0)
BY_SCORE: Final = [Throw(score, 0, 0) for score in range(3)]  # before the dice fall


class Condition:
    def __init__(self, code: i64, negated: bool = False, low: i64 = 0, high: i64 = NO_LIMIT, name: str = "") -> None:
        self.code = code
        self.negated = negated
        self.low = low
        self.high = high
        self.name = name  # a breed, a score, a terrain or a category


class Effect:
    def __init__(self, code: i64, amount: i64, name: str = "") -> None:
        self.code = code
        self.amount = amount
        self.name = name  # the id of a portal's location, or of the card to attach

    def is_modifier(self) -> bool:
        return self.code <= NO_RETREAT or TREASURE_SLOTS <= self.code <= BOON_SLOTS

    def moves_hero_or_map(self) -> bool:
        return RECALL <= self.code <= SHIFT_SWAP or self.code == PORTAL


class Fork(Effect):
    """A choice between two lists of effects, or a test that leads to the first if it is passed, else to the second."""

    def __init__(self, code: i64, first: list[Effect], second: list[Effect], score: i64, target: i64) -> None:
        super().__init__(code, target)
        self.first = first
        self.second = second
        self.score = score
        self.trigger: i64 = -1  # of its ability, if it is in one
        # Its pack fills these in.
        self.index: i64 = 0
        self.card: i64 = 0


def all_effects(effects: list[Effect]) -> list[Effect]:
    """List these effects, and those on both sides of a fork."""
    found = effects.copy()
    for effect in effects:
        if isinstance(effect, Fork):
            found += effect.first + effect.second
    return found


class Cost:
    def __init__(self, measure: i64, amount: i64) -> None:
        self.measure = measure
        self.amount = amount


class Ability:
    """When the trigger comes and every condition holds, the effects happen in order."""

    def __init__(
        self, trigger: i64, conditions: list[Condition], cost: Cost | None, once: bool, effects: list[Effect]
    ) -> None:
        self.trigger = trigger
        self.conditions = conditions
        self.cost = cost
        self.once = once  # a turn
        self.effects = effects
        for effect in effects:
            if isinstance(effect, Fork):
                effect.trigger = trigger
