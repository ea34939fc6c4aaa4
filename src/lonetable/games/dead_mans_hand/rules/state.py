"""The state of a gunfight."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction
from lonetable.core.actions import Action
from lonetable.core.decks import Deck
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.core.steps import NOTHING, Step
from lonetable.games.dead_mans_hand.rules.blackjack import DuelHand
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, NO_WINNER, Activation, Model, Side, Verdict, new_deck
from lonetable.games.dead_mans_hand.rules.script import GOOD, Scene
from lonetable.games.dead_mans_hand.rules.story import UNTOLD
from lonetable.games.dead_mans_hand.rules.things import Trick
from lonetable.games.dead_mans_hand.rules.town.spots import Spot


class Showdown(State):
    def __init__(self, game: DeadMansHand, scenes: list[Scene], sides: list[Side]) -> None:
        super().__init__(game)
        self.game = game
        self.story = UNTOLD
        self.scenes = scenes  # all of the story's, in order
        self.scene = scenes[0]
        self.town_id = ""  # until one is chosen
        self.bare_town = game.any_town  # without a scene's herd
        self.town = game.any_town
        self.ends = list(range(len(sides)))  # by seat, each its place in ENDS. A change makes a new list.
        self.sides = sides
        self.models: list[Model] = []
        self.round: i64 = 0  # the rules call it a turn
        self.initiative: i64 = GOOD
        self.first_placer: i64 = GOOD
        self.road: i64 = -1  # the end that models may leave by
        self.carrier: i64 = NO_MODEL  # the last to take the loot. If that one is out, the loot lies by it.
        self.recorded: list[Spot] = []  # the places still to come in a quick set-up that version 0.1 made
        self.act = Activation(NO_MODEL)
        self.duel: list[DuelHand] = []
        self.horses: list[Spot] = []  # the loose ones
        self.brawls: list[tuple[int, int]] = []
        self.fought: list[tuple[int, int]] = []  # this turn
        self.see_boss: list[int] | None = None  # with no map, the players say which models do
        # Paths are expensive to find, so a step's choices are cached until the next step is made.
        self.listed_for: Step | None = None
        self.listed: list[Action] = []

    def model(self, number: i64) -> Model:
        return self.models[number - 1]

    def actor(self) -> Model:
        return self.models[self.act.model - 1]

    def active(self, seat: i64) -> list[Model]:
        return [model for model in self.models if model.seat == seat and model.is_active()]

    def enemies(self, seat: i64) -> list[Model]:
        """List the active models of every other side."""
        return [model for model in self.models if model.seat != seat and model.is_active()]

    def gang_of(self, seat: i64) -> list[Model]:
        """List all of a side's models, with those that are out or yet to come."""
        return [model for model in self.models if model.seat == seat]

    def seats_from(self, seat: i64) -> list[int]:
        """List all the seats, round the table from this one."""
        return [int((seat + step) % self.seats) for step in range(self.seats)]

    def has_map(self) -> bool:
        """Say whether the models have places here. At a real table they don't."""
        return self.town_id != ""

    def boss_of(self, seat: i64) -> Model | None:
        for model in self.models:
            if model.seat == seat and model.recruit.is_boss and model.is_active():
                return model
        return None

    def has_rule(self, seat: i64, rule: str) -> bool:
        """Say whether a faction's special rule is in force for a seat. The duel has none."""
        return rule in self.sides[seat].gang.rules and not self.scene.is_duel

    def trick(self, seat: i64, card: i64) -> Trick:
        return self.game.tricks[seat][card]

    def is_brawling(self, model: Model) -> bool:
        for first, second in self.brawls:
            if model.number in (first, second):
                return True
        return False

    def brawling_with(self, model: Model) -> list[Model]:
        number = int(model.number)
        return [self.model(first + second - number) for first, second in self.brawls if number in (first, second)]

    def leave_brawls(self, model: Model) -> None:
        self.brawls = [(first, second) for first, second in self.brawls if model.number not in (first, second)]

    def remember(self, step: Step, legal: list[Action]) -> None:
        self.listed_for, self.listed = step, legal

    def alias_of(self, model: Model) -> str:
        """Return the id of a model's name. It goes by gang, rank and order, so a story's scenes have the same cast."""
        recruit = model.recruit
        if recruit.legend is not None:
            return recruit.legend.id
        place = 1
        for other in self.models[: model.number - 1]:
            if other.seat == model.seat and other.recruit.legend is None and other.recruit.rank.id == recruit.rank.id:
                place += 1
        return f"{self.sides[model.seat].gang.id}-{recruit.rank.id}-{place}"

    def facts_of(self, model: Model, prefix: str = "") -> dict[str, Any]:
        """Return an event's facts about a model: enough to name it after its scene is over."""
        recruit = model.recruit
        who = recruit.legend.id if recruit.legend is not None else recruit.rank.id
        return {f"{prefix}model": model.number, f"{prefix}who": who, f"{prefix}gang": self.sides[model.seat].gang.id}

    def tell_of(self, model: Model, kind: str, other: Model | None = None, /, **facts: Any) -> None:
        others = {} if other is None else self.facts_of(other, "other_")
        self.tell(kind, model.seat, **self.facts_of(model), **others, **facts)

    def clear_table(self) -> None:
        """Reset the table for the next scene."""
        self.scene = self.scenes[len(self.story.verdicts)]
        self.sides = new_sides(self.game, self.scene)
        self.town = self.bare_town
        self.horses = self.town.horses.copy()
        self.models, self.duel, self.brawls, self.fought = [], [], [], []
        self.round, self.road, self.carrier, self.act = 0, -1, NO_MODEL, Activation(NO_MODEL)

    def ends_by(self, verdict: Verdict | None) -> bool:
        """End the scene if there is a verdict, and say whether there was."""
        if verdict is None:
            return False
        self.story = self.story.after(verdict, self.models, self.scene)
        if self.heard:
            winner = None if verdict.winner == NO_WINNER else self.sides[verdict.winner].gang.id
            self.tell("scene-over", verdict.winner, scene=self.scene.id, gang=winner, reason=verdict.reason)
        if len(self.story.verdicts) == len(self.scenes):
            self.finish(self.story.outcome())
        else:
            self.step, self.later = NOTHING, []
            self.game.lead_on(self)
        return True

    def read(self, action: object) -> Action:
        try:
            return super().read(action)
        except IllegalAction as refusal:
            raise refusal.worded_by(self.rules.package) from None

    def do(self, action: Action) -> None:
        self.listed_for = None
        super().do(action)

    def settle(self) -> None:
        super().settle()
        while self.game.handle_short_deck(self):
            super().settle()

    def twin(self) -> Showdown:
        twin = Showdown(self.game, self.scenes, [side.copy() for side in self.sides])
        twin.story = self.story
        twin.scene = self.scene
        twin.town_id = self.town_id
        twin.bare_town = self.bare_town
        twin.town = self.town
        twin.ends = self.ends
        twin.models = [model.copy() for model in self.models]
        twin.round = self.round
        twin.initiative = self.initiative
        twin.first_placer = self.first_placer
        twin.road = self.road
        twin.carrier = self.carrier
        twin.recorded = self.recorded
        twin.act = self.act.copy()
        twin.duel = [hand.copy() for hand in self.duel]
        twin.horses = self.horses.copy()
        twin.brawls = self.brawls.copy()
        twin.fought = self.fought.copy()
        twin.see_boss = self.see_boss
        return twin

    def redeal(self, seat: int, rng: Rng) -> None:
        for other in self.seats_from(seat)[1:]:
            self.sides[other].redeal(rng)
            if self.duel:
                self.duel[other].redeal(self.sides[other], rng)


def deck_for(scene: Scene) -> Deck:
    return new_deck(scene.half_decks, has_joker=not scene.is_duel)


def new_sides(game: DeadMansHand, scene: Scene) -> list[Side]:
    return [Side(seat, gang, deck_for(scene)) for seat, gang in enumerate(game.gangs)]
