"""What changes on the table: the models, the sides' cards, and the activation under way."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.core.decks import Deck
from lonetable.core.events import NOBODY
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.script import NO_GROUP
from lonetable.games.dead_mans_hand.rules.things import ACE, DRAWS, JOKER, NO_CARD
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Path, Spot

NO_MODEL: Final = 0  # models are numbered from 1, seat by seat
NO_WINNER: Final = -1

STATUSES: Final[tuple[str, ...]] = ("unplaced", "in", "out", "hidden", "reserve", "escaped")
UNPLACED: Final = 0
IN_PLAY: Final = 1
OUT: Final = 2
HIDDEN: Final = 3
RESERVE: Final = 4
ESCAPED: Final = 5

# A gun's state is the number of reloads that it needs.
GUN_STATES: Final[tuple[str, ...]] = ("loaded", "empty", "jammed")
LOADED: Final = 0
EMPTY: Final = 1
JAMMED: Final = 2
NO_SPARE: Final = -1

KINDS: Final[tuple[str, ...]] = ("move", "aim", "shoot", "reload", "recover", "free", "take")
MOVE: Final = 0
AIM: Final = 1
SHOOT: Final = 2
RELOAD: Final = 3
RECOVER: Final = 4
FREE: Final = 5
TAKE: Final = 6
TASKS: Final[tuple[int, ...]] = (FREE, TAKE)  # those that only some scenes have

ACTIONS: Final = 3  # in one activation
DRUNK_ACTIONS: Final = 2
FLEET_STRIDE: Final = 150
RIDING_STRIDE: Final = 200
PER_MARKER: Final = -1  # to a model's shots, nerve tests and brawls
OFF_TABLE: Final = Spot(-1000, -1000)


@mypyc_attr(acyclic=True)
class Model:
    def __init__(self, number: i64, seat: i64, recruit: Recruit) -> None:
        self.number = number
        self.seat = seat
        self.recruit = recruit
        self.status: i64 = UNPLACED
        self.spot = OFF_TABLE
        self.markers: i64 = 0
        self.gun: i64 = LOADED
        self.spare: i64 = NO_SPARE
        self.is_mounted = False
        self.is_apart = False  # on the table, but gets no card and can't be attacked
        self.hurt_by: i64 = NOBODY  # the last rival to harm it, who scores it if there are several
        # Its part in the scene. It follows from the rosters, and so is not saved.
        self.group = NO_GROUP
        self.band: i64 = 0  # which of the smaller groups, if its group makes several
        self.role = ""  # such as "prisoner" or "duellist"
        self.is_key = False  # an ending hangs on it
        # The rest lasts one turn.
        self.card: i64 = NO_CARD  # the real card that lies by it
        self.initiative: i64 = 0  # that card's value, unless a rule changed it
        self.is_ready = False  # it has yet to act
        self.is_surprised = False
        self.moves: i64 = 0
        self.shots: i64 = 0
        self.aims: i64 = 0
        self.brawl_bonus: i64 = 0

    def copy(self) -> Model:
        twin = Model(self.number, self.seat, self.recruit)
        twin.status = self.status
        twin.spot = self.spot
        twin.markers = self.markers
        twin.gun = self.gun
        twin.spare = self.spare
        twin.is_mounted = self.is_mounted
        twin.is_apart = self.is_apart
        twin.hurt_by = self.hurt_by
        twin.group = self.group
        twin.band = self.band
        twin.role = self.role
        twin.is_key = self.is_key
        twin.card = self.card
        twin.initiative = self.initiative
        twin.is_ready = self.is_ready
        twin.is_surprised = self.is_surprised
        twin.moves = self.moves
        twin.shots = self.shots
        twin.aims = self.aims
        twin.brawl_bonus = self.brawl_bonus
        return twin

    def is_in(self) -> bool:
        return self.status == IN_PLAY

    def is_active(self) -> bool:
        """Say whether it is on the table and takes part."""
        return self.status == IN_PLAY and not self.is_apart

    def is_gone(self) -> bool:
        return self.status in (OUT, ESCAPED)

    def is_held(self) -> bool:
        """Say whether it waits for a friend to free it."""
        return self.is_apart and self.group.enters.word == "held"

    def is_a(self, role: str) -> bool:
        """Say whether a scene's phrase that names this role, or this rank, means this model."""
        return role in (self.role, self.group.role, self.recruit.rank.id)

    def has(self, knack: str) -> bool:
        return self.recruit.knack == knack

    def stride(self) -> i64:
        return RIDING_STRIDE if self.is_mounted else FLEET_STRIDE if self.has("fleet") else STRIDE

    def marker_modifier(self, markers: i64) -> i64:
        return 0 if self.has("tough") else PER_MARKER * markers

    def reloads_needed(self) -> i64:
        """Count the actions before it can fire. Changing to a loaded spare takes one."""
        return min(self.gun, EMPTY) if self.spare == LOADED else self.gun

    def forget_turn(self) -> None:
        self.card = self.initiative = self.moves = self.shots = self.aims = self.brawl_bonus = 0
        self.is_ready = self.is_surprised = False


def new_deck(is_half: bool, has_joker: bool) -> Deck:
    cards = list(range(JOKER if has_joker else 2, ACE + 1)) + ([] if is_half else list(range(2, 11)))
    return Deck(DRAWS, sorted(cards), [])


class Side:
    def __init__(self, seat: i64, gang: Gang, deck: Deck) -> None:
        self.seat = seat
        self.gang = gang
        self.deck = deck
        self.hand: list[int] = []  # sorted, so that its order tells nothing
        self.known: i64 = NO_CARD  # a hand card that the others saw go there
        self.discards: list[int] = []
        self.run_outs: i64 = 0
        self.is_drunk = False
        self.has_traded = False  # once a game
        self.sizes: list[int] = []  # what it chose for each of its groups that has a choice
        self.turns_held: i64 = 0  # in a row, of the building that it must hold
        # The rest lasts one turn.
        self.first: i64 = NO_MODEL  # who was given the turned-up card
        self.has_played = False
        self.has_swapped = False
        self.has_redrawn = False
        self.has_used_rule = False  # SHIFTY or GRIT; a faction with both has one use of either

    def copy(self) -> Side:
        twin = Side(self.seat, self.gang, self.deck.copy())
        twin.hand = self.hand.copy()
        twin.known = self.known
        twin.discards = self.discards.copy()
        twin.run_outs = self.run_outs
        twin.is_drunk = self.is_drunk
        twin.has_traded = self.has_traded
        twin.sizes = self.sizes
        twin.turns_held = self.turns_held
        twin.first = self.first
        twin.has_played = self.has_played
        twin.has_swapped = self.has_swapped
        twin.has_redrawn = self.has_redrawn
        twin.has_used_rule = self.has_used_rule
        return twin

    def actions(self) -> i64:
        """Count the actions that each of its models declares."""
        return DRUNK_ACTIONS if self.is_drunk else ACTIONS

    def take(self, card: i64) -> None:
        self.hand = sorted(self.hand + [int(card)])

    def give_up(self, card: i64) -> None:
        self.hand.remove(card)
        if self.known == card:
            self.known = NO_CARD

    def spend(self, card: i64) -> None:
        self.give_up(card)
        self.discards.append(card)
        self.has_played = True

    def shuffle_discards_in(self) -> None:
        self.deck.shuffle_in(self.discards)
        self.discards = []

    def redeal(self, rng: Rng) -> None:
        """Deal afresh what the others have not seen of this hand."""
        known = [] if self.known == NO_CARD else [int(self.known)]
        hidden = self.hand.copy()
        for card in known:
            hidden.remove(card)
        self.deck.shuffle_in(hidden)
        self.hand = known
        for _ in hidden:
            drawn = self.deck.top(rng).card
            self.deck.remove(drawn)
            self.take(drawn)

    def forget_turn(self) -> None:
        self.first = NO_MODEL
        self.has_played = self.has_swapped = self.has_redrawn = self.has_used_rule = False


class Activation:
    def __init__(self, model: i64) -> None:
        self.model = model
        self.plan: list[int] = []  # the declared actions that are still to come
        self.bonus: i64 = 0  # to its shots, from cards
        self.ignores_cover = False
        self.was_quick_shot = False
        self.is_over = False  # its remaining actions are lost
        # The move or the shot that awaits a reply.
        self.path: Path | None = None
        self.target: i64 = NO_MODEL  # shot at, or charged
        self.gap: i64 = 0  # the range when the shot was called
        self.both_barrels = False
        self.spoiled: i64 = 0
        self.was_answered = False  # by a card

    def copy(self) -> Activation:
        twin = Activation(self.model)
        twin.plan = self.plan.copy()
        twin.bonus = self.bonus
        twin.ignores_cover = self.ignores_cover
        twin.was_quick_shot = self.was_quick_shot
        twin.is_over = self.is_over
        twin.path = self.path
        twin.target = self.target
        twin.gap = self.gap
        twin.both_barrels = self.both_barrels
        twin.spoiled = self.spoiled
        twin.was_answered = self.was_answered
        return twin

    def clear_pending(self) -> None:
        self.path = None
        self.target = self.gap = self.spoiled = 0
        self.both_barrels = self.was_answered = False


class Verdict:
    """How a scene ended. It never changes."""

    def __init__(self, winner: i64, reason: str) -> None:
        self.winner = winner
        self.reason = reason


def fewest_wins(scores: dict[int, int], reason: str) -> Verdict:
    """Give the win to the seat with the lowest score. If several share it, or there is none, it is a draw."""
    best = [seat for seat, score in scores.items() if score == min(scores.values())]
    return Verdict(best[0] if len(best) == 1 else NO_WINNER, reason)
