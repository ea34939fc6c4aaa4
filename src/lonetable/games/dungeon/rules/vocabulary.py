"""The closed vocabulary that cards are written in. A word's code is its place in its list."""

from typing import Final

from mypy_extensions import i64

TRIGGERS: Final[tuple[str, ...]] = (
    "always", "use", "gain", "turn", "enter", "quiet", "fight", "hit",
    "hurt", "tie", "kill", "retreat", "pass", "fail", "quest", "dying",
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

# Conditions: measures are compared with a number, "vs" takes a breed, and the rest stand alone.
MEASURES: Final[tuple[str, ...]] = ("life", "glory", "peril", "points", "level", "treasures")
SITUATIONS: Final[tuple[str, ...]] = (
    "fighting", "attacking", "defending", "foe-wounded", "wounded", "cursed",
    "escorting", "warded", "in-room", "in-passage", "at-entrance",
)  # fmt: skip
CONDITIONS: Final[tuple[str, ...]] = (*MEASURES, "vs", *SITUATIONS)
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

EFFECTS: Final[tuple[str, ...]] = (*MODIFIERS, "no-retreat", *GAINS, *BLOWS, *DEEDS, *WARPS, *SHIFTS)


class Condition:
    def __init__(self, code: i64, negated: bool = False, low: i64 = 0, high: i64 = NO_LIMIT, breed: str = "") -> None:
        self.code = code
        self.negated = negated
        self.low = low
        self.high = high
        self.breed = breed


class Effect:
    def __init__(self, code: i64, amount: i64) -> None:
        self.code = code
        self.amount = amount

    def is_modifier(self) -> bool:
        return self.code <= NO_RETREAT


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
