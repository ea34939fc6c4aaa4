"""Stranger: one against three drunks, the ambush, and the showdown."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import PASS, Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import (
    LINK,
    ByAWall,
    FromBuilding,
    FromEnd,
    FromModels,
    FromPoint,
    Indoors,
    InOpen,
    Placement,
    Rule,
    from_end,
    off_end,
)
from lonetable.games.dead_mans_hand.rules.pieces import (
    HIDDEN,
    NO_WINNER,
    RESERVE,
    UNPLACED,
    Model,
    Side,
    Verdict,
    loser_is,
)
from lonetable.games.dead_mans_hand.rules.placing import DEPLOY
from lonetable.games.dead_mans_hand.rules.roster import Cast, fixed_cast
from lonetable.games.dead_mans_hand.rules.scenes.scene import (
    NO_LIMIT,
    Scene,
    around,
    clear_of_enemies,
    losses,
    spots_of,
    unplaced,
)
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.things import ACE, CARD_NAMES, JACK
from lonetable.games.dead_mans_hand.rules.town.spots import ANY_DISTANCE, LENGTH, Spot
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE
from lonetable.games.dead_mans_hand.rules.tricks import put_down

STRANGER: Final = "stranger"
HUDDLE: Final = 50
AT_THE_CENTRE: Final = 100
LOWEST_CALL: Final = JACK  # the lowest card that calls the reserve
LAST_CALL: Final = 3  # the turn after which the reserve comes without a call


def mark_stranger(state: Showdown) -> None:
    for model in unplaced(state, GOOD):
        if model.recruit.rank.id == "gunhand":
            model.role = STRANGER


class Welcome(Scene):
    def __init__(self, id: str) -> None:
        super().__init__(id, points=6, hand=2, half_decks=True)
        self.hands[BAD] = 1

    def cast(self, story: Story, seat: i64) -> Cast:
        return fixed_cast("gunhand", 1) if seat == GOOD else fixed_cast("dude", 3)

    def prepare(self, state: Showdown) -> None:
        mark_stranger(state)
        state.sides[BAD].is_drunk = True

    def next_placement(self, state: Showdown) -> Placement | None:
        town, end, drunks = state.town, state.end_of(BAD), spots_of(state, BAD)
        for model in unplaced(state, BAD):
            together = FromModels("friend", drunks, 0, HUDDLE, every=True)
            rules = [FromEnd("own-end", end, LENGTH // 4), together, InOpen(town), ByAWall(town, 100)]
            return Placement(model, rules, around(drunks[0] if drunks else off_end(end, CENTRE.x, 200), 40))
        for model in unplaced(state, GOOD):
            anchor = off_end(end, CENTRE.x, from_end(drunks[0], end) + 260)
            rules = [FromModels("enemy", drunks, 150, 250), InOpen(town)]
            return Placement(model, rules, around(anchor, 70), may_ride=True)
        return None

    def draws_two(self, state: Showdown, model: Model) -> bool:
        return model.seat == GOOD and len(state.active(BAD)) > 1

    def tests_nerve(self, state: Showdown, seat: i64) -> bool:
        return seat == BAD and len(state.active(BAD)) == 1

    def after_flight(self, state: Showdown, good_fled: bool, bad_fled: bool) -> Verdict | None:
        return loser_is(good_fled, bad_fled, "ran")

    def after_run_out(self, state: Showdown, side: Side) -> Verdict | None:
        return Verdict(NO_WINNER, "deck-out") if side.seat == GOOD else None


def group_of(state: Showdown, model: Model) -> int:
    """Return a model's group. They fill by turns in roster order, and the good side's first is indoors."""
    members = [
        each for each in state.models if each.seat == model.seat and (each.seat == GOOD or not each.recruit.is_boss)
    ]
    return members.index(model) % (4 if model.seat == GOOD else 3)


def group_spots(state: Showdown, seat: i64, groups: list[int]) -> list[Spot]:
    placed = [model for model in state.models if model.seat == seat and model.is_in() and not model.is_apart]
    return [model.spot for model in placed if group_of(state, model) in groups]


class Ambush(Scene):
    def cast(self, story: Story, seat: i64) -> Cast:
        return Cast(self.points, gunhand=seat == BAD or not story.stranger_fell, fewest=4)

    def prepare(self, state: Showdown) -> None:
        mark_stranger(state)
        for model in unplaced(state, BAD):
            model.is_apart = model.recruit.is_boss

    def next_placement(self, state: Showdown) -> Placement | None:
        good, bad = unplaced(state, GOOD), unplaced(state, BAD)
        if good:
            return place_townsfolk(state, min(good, key=lambda model: group_of(state, model)))
        if bad:
            return place_plotter(state, min(bad, key=lambda model: -1 if model.is_apart else group_of(state, model)))
        return None

    def start_turn(self, state: Showdown) -> None:
        for model in state.models:
            if model.is_apart and losses(state, BAD) > 0:
                model.is_apart = False
                if state.heard:
                    state.tell_of(model, "stirred")

    def card_limit(self, state: Showdown, seat: i64) -> i64:
        return 3 if state.round == 1 and seat == GOOD else NO_LIMIT

    def after_dealing(self, state: Showdown, seat: i64) -> None:
        for model in state.active(seat):
            if not model.is_ready:
                model.is_ready = model.is_surprised = True
                if state.heard:
                    state.tell_of(model, "surprised")

    def losses_to_lose(self, state: Showdown, seat: i64) -> int:
        return 3 if seat == GOOD else 2


def place_townsfolk(state: Showdown, model: Model) -> Placement:
    town, group = state.town, group_of(state, model)
    own = group_spots(state, GOOD, [group])
    together = FromModels("friend", own, 0, LINK)
    if group == 0:
        home = town.building_at(own[0]) if own else None
        indoors = Indoors("indoors", town, town.buildings if home is None else [home])
        anchors = around(own[0], 30) if own else [building.centre for building in [town.saloon] + town.buildings]
        return Placement(model, [indoors, together], anchors)
    others = group_spots(state, GOOD, [other for other in (1, 2, 3) if other != group])
    rules = [FromModels("indoor-group", group_spots(state, GOOD, [0]), 200), FromModels("group", others, 301)]
    anchor = own[0] if own else off_end(state.good_end, CENTRE.x, (0, 150, 1050, 600)[group])
    return Placement(model, rules + [InOpen(town), together], around(anchor, 40))


def place_plotter(state: Showdown, model: Model) -> Placement:
    town, enemies = state.town, clear_of_enemies(state, BAD)
    indoors = [town.building_at(spot) for spot in spots_of(state, GOOD)]
    if model.is_apart:
        empty = [building for building in town.buildings if building not in indoors]
        return Placement(model, [enemies, Indoors("empty", town, empty)], [each.centre for each in empty] + [CENTRE])
    group = group_of(state, model)
    own, prey = group_spots(state, BAD, [group]), group_spots(state, GOOD, [1 + group % 2]) or [CENTRE]
    rules: list[Rule] = [
        FromBuilding("occupied", each, 150, ANY_DISTANCE) for each in town.buildings if each in indoors
    ]
    anchor = own[0] if own else Spot(CENTRE.x + 40 * (group - 1), prey[0].y + (200 if prey[0].y < CENTRE.y else -200))
    return Placement(model, rules + [enemies, FromModels("friend", own, 0, LINK)], around(anchor, 40))


def with_status(state: Showdown, status: i64) -> list[Model]:
    return [model for model in state.models if model.status == status]


class LastStand(Scene):
    def cast(self, story: Story, seat: i64) -> Cast:
        return Cast(self.points, gunhand=seat == BAD or not story.stranger_fell, fewest=3 if seat == GOOD else 4)

    def prepare(self, state: Showdown) -> None:
        mark_stranger(state)
        good = sorted(unplaced(state, GOOD), key=lambda model: -int(model.recruit.rank.rep))
        good[2].status = HIDDEN
        for model in good[3:]:
            model.status = RESERVE
        bad = unplaced(state, BAD)
        for model in bad[-max(2, len(bad) // 3) :]:
            model.role, model.is_apart = "rear", True

    def next_placement(self, state: Showdown) -> Placement | None:
        town, far_end = state.town, state.end_of(BAD)
        for model in unplaced(state, BAD):
            own = spots_of(state, BAD, model.role)
            together = FromModels("friend", own, 0, HUDDLE)
            if model.is_apart:
                anchor = own[0] if own else off_end(far_end, CENTRE.x, 80)
                return Placement(model, [FromEnd("far-end", far_end, 100), together], around(anchor, 40))
            return Placement(
                model, [FromPoint("centre", CENTRE, AT_THE_CENTRE), InOpen(town), together], around(CENTRE, 40)
            )
        for model in unplaced(state, GOOD):
            if state.round == 0:
                rules = [clear_of_enemies(state, GOOD), FromModels("big-group", spots_of(state, BAD, ""), 200, 300)]
                rules += [FromEnd("own-end", state.good_end, LENGTH // 2), InOpen(town)]
                x = CENTRE.x + (50 if spots_of(state, GOOD) else -50)
                return Placement(model, rules, around(off_end(state.good_end, x, 260), 70))
            if model.role == "hidden":
                anchors = [building.centre for building in town.buildings]
                anchors.sort(key=lambda spot: int(spot.squared(CENTRE)))
                return Placement(model, [clear_of_enemies(state, GOOD, 200)], anchors)
            anchor = off_end(far_end, CENTRE.x + 40 * (model.number % 3 - 1), 80)
            rules = [clear_of_enemies(state, GOOD), FromEnd("far-end", far_end, 100)]
            return Placement(model, rules, around(anchor, 90), may_ride=True)
        return None

    def start_turn(self, state: Showdown) -> None:
        if state.round > 1:
            for model in state.models:
                model.is_apart = False
            if with_status(state, HIDDEN):
                state.push(MayAppear(GOOD))

    def counts_as_aces(self, state: Showdown) -> bool:
        return state.round == 1

    def card_limit(self, state: Showdown, seat: i64) -> i64:
        return 0 if state.round == 1 and seat == GOOD else NO_LIMIT

    def after_dealing(self, state: Showdown, seat: i64) -> None:
        for model in state.active(seat):
            model.initiative, model.is_ready = ACE, True
        if state.heard:
            state.tell("aces", seat, gang=state.sides[seat].gang.id)

    def end_turn(self, state: Showdown) -> None:
        if not with_status(state, RESERVE):
            return
        if state.round >= LAST_CALL:
            state.push(Reinforce())
        elif state.sides[GOOD].hand:
            state.push(MayCall(GOOD))


class MayAppear(Decision):
    """The hidden man may step out, and must if no friend is on the table. Until then he has no place."""

    def legal(self, state: Showdown) -> list[Action]:
        return [Appear(), PASS] if state.active(self.seat) else [Appear()]


class Appear(Action):
    def words(self) -> list[str]:
        return ["appear"]

    def do(self, state: Showdown) -> None:
        for model in with_status(state, HIDDEN):
            model.status, model.role = UNPLACED, "hidden"
        state.push(DEPLOY)


class MayCall(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        legal: list[Action] = [PASS]
        return legal + [CallHelp(card) for card in state.sides[self.seat].hand if card >= LOWEST_CALL]


class CallHelp(Action):
    def __init__(self, card: i64) -> None:
        self.card = card

    def words(self) -> list[str]:
        return ["call", CARD_NAMES[self.card]]

    def do(self, state: Showdown) -> None:
        if state.heard:
            state.reveal("called", GOOD, gang=state.sides[GOOD].gang.id, card=CARD_NAMES[self.card])
        state.push(Reinforce())
        put_down(state, GOOD, self.card)


class Reinforce(Procedure):
    def run(self, state: Showdown) -> None:
        for model in with_status(state, RESERVE):
            model.status = UNPLACED
        if state.heard:
            state.tell("reinforced", GOOD, gang=state.sides[GOOD].gang.id)
        state.push(DEPLOY)


STRANGER_STORY: Final[list[Scene]] = [
    Welcome("stranger-1"),
    Ambush("stranger-2", points=21, hand=5),
    LastStand("stranger-3", points=21, hand=5, big_nerve=True),
]
