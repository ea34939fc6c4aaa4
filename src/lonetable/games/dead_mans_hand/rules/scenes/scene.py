"""The base class of scenes. The rules call its hooks, and never ask which scene it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import ENEMIES_APART, FromModels, Placement, Rule
from lonetable.games.dead_mans_hand.rules.pieces import (
    OUT,
    UNPLACED,
    Model,
    Side,
    Verdict,
    fewer_wins,
    loser_is,
    new_deck,
)
from lonetable.games.dead_mans_hand.rules.roster import Cast
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL

if TYPE_CHECKING:  # a state holds its scene, and a scene's hooks read the state
    from lonetable.games.dead_mans_hand.rules.state import Showdown

NO_LIMIT: Final = 99


def losses(state: Showdown, seat: i64) -> int:
    return len([model for model in state.models if model.seat == seat and model.status == OUT])


def strength(state: Showdown, seat: i64) -> int:
    """Count a side's models, with the hidden, reserve and jailed ones."""
    return len([model for model in state.models if model.seat == seat])


def half_strength(state: Showdown, seat: i64) -> int:
    return (strength(state, seat) + 1) // 2


def rep_lost(state: Showdown, seat: i64) -> int:
    return sum([int(model.recruit.rep) for model in state.models if model.seat == seat and model.status == OUT])


def markers_on(state: Showdown, seat: i64) -> int:
    return sum([int(model.markers) for model in state.models if model.seat == seat and model.is_in()])


def by_reputation(state: Showdown, reason: str) -> Verdict:
    return fewer_wins(rep_lost(state, GOOD), rep_lost(state, BAD), reason)


def unplaced(state: Showdown, seat: i64) -> list[Model]:
    return [model for model in state.models if model.seat == seat and model.status == UNPLACED]


def spots_of(state: Showdown, seat: i64, role: str | None = None) -> list[Spot]:
    placed = [model for model in state.models if model.seat == seat and model.is_in()]
    return [model.spot for model in placed if role is None or model.role == role]


def last_pistol_dude(state: Showdown, seat: i64) -> Model:
    dudes = [model for model in unplaced(state, seat) if model.recruit.rank.id == "dude"]
    return [model for model in dudes if model.recruit.weapon is PISTOL][-1]


def clear_of_enemies(state: Showdown, seat: i64, least: i64 = ENEMIES_APART) -> Rule:
    return FromModels("enemy", spots_of(state, 1 - seat), least)


def around(spot: Spot, step: i64) -> list[Spot]:
    return [spot, Spot(spot.x - step, spot.y), Spot(spot.x + step, spot.y), Spot(spot.x, spot.y + step)]


class Scene:
    def __init__(self, id: str, points: i64, hand: int, half_decks: bool = False, big_nerve: bool = False) -> None:
        self.id = id
        self.points = points
        self.hands = [hand, hand]
        self.half_decks = half_decks
        self.big_nerve = big_nerve
        self.is_duel = False

    # Set-up.

    def cast(self, story: Story, seat: i64) -> Cast:
        return Cast(self.points)

    def deck(self) -> Deck:
        return new_deck(self.half_decks, has_joker=not self.is_duel)

    def prepare(self, state: Showdown) -> None:
        """Hand out roles once the gangs are chosen, and push the steps that come before placing."""

    def next_placement(self, state: Showdown) -> Placement | None:
        return None

    # A turn.

    def start_turn(self, state: Showdown) -> None:
        """Run before initiative is dealt."""

    def gets_card(self, state: Showdown, model: Model) -> bool:
        return self.card_limit(state, model.seat) > 0

    def card_limit(self, state: Showdown, seat: i64) -> i64:
        return NO_LIMIT

    def after_dealing(self, state: Showdown, seat: i64) -> None:
        """Handle the models that the limit left without a card."""

    def after_initiative(self, state: Showdown) -> None:
        """Run once the initiative cards are settled, before anyone acts."""

    def counts_as_aces(self, state: Showdown) -> bool:
        """Say whether the good side's cards count as aces, which gives it the initiative."""
        return False

    def draws_two(self, state: Showdown, model: Model) -> bool:
        return False

    def is_one_shot(self, state: Showdown) -> bool:
        """Say whether each model takes just one shot this turn, with no cards or interruptions."""
        return False

    def may_try_freeing(self, state: Showdown, model: Model) -> bool:
        return False

    def free_prisoner(self, state: Showdown, model: Model) -> bool:
        return False

    def exit_for(self, state: Showdown, model: Model) -> i64:
        """Return the y at which a model touches the end of the street that it may leave by, or -1."""
        return -1

    def end_turn(self, state: Showdown) -> None:
        """Run before cards are drawn and Big Nerve is tested."""

    # The end.

    def losses_to_lose(self, state: Showdown, seat: i64) -> int:
        return strength(state, seat)

    def verdict(self, state: Showdown) -> Verdict | None:
        """Return how the scene has ended, or None. It is called after every action."""
        good, bad = losses(state, GOOD), losses(state, BAD)
        if good + bad == 0:
            return None
        is_wiped_out = good == strength(state, GOOD) or bad == strength(state, BAD)
        good_lost, bad_lost = good >= self.losses_to_lose(state, GOOD), bad >= self.losses_to_lose(state, BAD)
        return loser_is(good_lost, bad_lost, "wiped-out" if is_wiped_out else "losses")

    def tests_nerve(self, state: Showdown, seat: i64) -> bool:
        return self.big_nerve and losses(state, seat) >= half_strength(state, seat)

    def after_flight(self, state: Showdown, good_fled: bool, bad_fled: bool) -> Verdict | None:
        return loser_is(good_fled, bad_fled, "big-nerve")

    def after_run_out(self, state: Showdown, side: Side) -> Verdict | None:
        """Return the verdict when a deck runs out, or None to reshuffle it."""
        return None
