"""Going from building to building, and what is found in them."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6, TWO_D6
from lonetable.core.steps import Decision, DiceRoll
from lonetable.games.dead_and_alive.rules.abilities import RollTest, Trigger, recruit
from lonetable.games.dead_and_alive.rules.bag import offer_bag
from lonetable.games.dead_and_alive.rules.city import DIAGONAL, STRAIGHT, Direction, Visit, column_of, row_of
from lonetable.games.dead_and_alive.rules.endings import look_around
from lonetable.games.dead_and_alive.rules.fight import leave_building, start_fight
from lonetable.games.dead_and_alive.rules.fire import offer_molotovs
from lonetable.games.dead_and_alive.rules.party import SEAT
from lonetable.games.dead_and_alive.rules.state import NONE_USED, Crossing
from lonetable.games.dead_and_alive.rules.things import EMPTY, RUINS, SAFE_EXIT, SURVIVOR, Building, Contents
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, ON_ENTER, ON_FIND


class Explore(Decision):
    """Between fights: move on, or see to the bag first."""

    def legal(self, state: Crossing) -> list[Action]:
        if not state.hero.bag and not state.companions and state.hero.diagonals == 0:
            return OPEN_MOVES[state.visited.around(state.visit.cell)]  # the commonest case needs no new list
        legal: list[Action] = []
        if not state.is_overfull():
            legal.extend(OPEN_MOVES[state.visited.around(state.visit.cell)])
            for move in DIAGONAL_MOVES if state.hero.diagonals > 0 else NO_MOVES:
                if move.is_open(state):
                    legal.append(move)
        offer_molotovs(state, legal)
        offer_bag(state, legal)
        return legal

    def do(self, state: Crossing, action: Action) -> None:
        if not isinstance(action, Move):
            state.push(self)
        action.do(state)


class Move(Action):
    def __init__(self, direction: Direction) -> None:
        self.direction = direction

    def words(self) -> list[str]:
        return ["move", self.direction.id]

    def cell(self, state: Crossing) -> i64:
        return state.visit.cell + self.direction.offset

    def is_open(self, state: Crossing) -> bool:
        return not state.visited.has(self.cell(state))

    def do(self, state: Crossing) -> None:
        cell = self.cell(state)
        state.visited = state.visited.plus(cell)
        if self.direction.is_diagonal:
            state.hero.diagonals -= 1
        if state.heard:
            state.tell("moved", SEAT, direction=self.direction.id, row=row_of(cell), column=column_of(cell))
        if state.game.has_extras:
            state.used, state.fight.enemy = NONE_USED, state.game.usual_enemy
        if state.is_safe(cell):
            is_burnt = state.burnt.has(cell)
            state.visit = Visit(state.visit, cell, RUINS if is_burnt else SAFE_EXIT, EMPTY)
            if is_burnt and state.heard:
                state.tell("ruins", SEAT)
            look_around(state)
        else:
            state.visit = Visit(state.visit, cell, None, None)
            if state.game.scouts and cell in state.scouted:
                enter(state, state.scouted[cell], 0)
            else:
                state.push(ROLL_BUILDING)


def moves_of(state: Crossing) -> list[Move]:
    return SKATER_MOVES if state.hero.diagonals > 0 else MOVES


class RollBuilding(DiceRoll):
    def __init__(self) -> None:
        super().__init__(SEAT, TWO_D6)

    def rolled(self, state: Crossing, roll: i64) -> None:
        enter(state, state.game.pack.streets[roll - self.dice.lowest], roll)


def enter(state: Crossing, building: Building, roll: i64) -> None:
    """Go into a building. The roll is 0 if it was scouted."""
    if state.game.first_building is not None and is_first_visit(state):
        building = state.game.first_building
    state.visit = Visit(state.visit.before, state.visit.cell, building, None)
    if state.heard and roll > 0:
        state.tell("building", SEAT, roll=roll, building=building.id)
    elif state.heard:
        state.tell("entered", SEAT, building=building.id)
    state.push(ROLL_CONTENTS)
    if state.game.has_extras:
        state.push(Trigger(ON_ENTER))


def is_first_visit(state: Crossing) -> bool:
    return state.visit.before is state.game.first_visit


class RollContents(DiceRoll):
    def __init__(self) -> None:
        super().__init__(SEAT, TWO_D6)

    def rolled(self, state: Crossing, roll: i64) -> None:
        building = state.visit.building
        assert building is not None
        contents = state.game.in_play(building.contents[roll - self.dice.lowest])
        if state.game.first_find is not None and is_first_visit(state):
            contents = state.game.first_find
        if contents.count is not None:
            if state.heard:
                state.tell("crowd", SEAT, roll=roll, dice=contents.count.text(), **contents.enemy.facts)
            state.push(RollCount(roll - self.dice.lowest, contents.count.dice))
        else:
            come_upon(state, contents, roll)


class RollCount(DiceRoll):
    def __init__(self, row: i64, dice: i64) -> None:
        super().__init__(SEAT, D6 if dice == 1 else TWO_D6)
        self.row = row

    def saved(self) -> list[Any]:
        return [self.row, self.dice.lowest]

    def contents(self, state: Crossing) -> Contents:
        assert state.visit.building is not None
        return state.visit.building.contents[self.row]

    def rolled(self, state: Crossing, roll: i64) -> None:
        contents = self.contents(state)
        assert contents.count is not None
        come_upon(state, Contents(contents.id, contents.count.of(roll), None, contents.enemy), roll)


def come_upon(state: Crossing, contents: Contents, roll: i64) -> None:
    state.visit = Visit(state.visit.before, state.visit.cell, state.visit.building, contents)
    if contents.zombies > 0:
        if state.heard:
            state.tell("zombies", SEAT, roll=roll, count=contents.zombies, **contents.enemy.facts)
        start_fight(state, contents.zombies, contents.enemy)
    elif contents.item is not None:
        state.hero.bag.append(contents.item)
        if state.heard:
            state.tell("found", SEAT, roll=roll, item=contents.id)
        leave_building(state, ON_FIND)
    elif contents.trap is not None:
        if state.heard:
            state.tell("trap", SEAT, roll=roll, thing=contents.id)
        leave_building(state, ALWAYS)
        state.push(RollTest(contents.trap.test.index))
    else:
        if contents is SURVIVOR:
            recruit(state)
        if state.heard:
            state.tell(contents.id, SEAT, roll=roll)
        leave_building(state, ALWAYS)


MOVES: Final = [Move(direction) for direction in STRAIGHT]
OPEN_MOVES: Final[list[list[Action]]] = [
    [move for side, move in enumerate(MOVES) if not crossed >> side & 1] for crossed in range(16)
]
DIAGONAL_MOVES: Final = [Move(direction) for direction in DIAGONAL]
SKATER_MOVES: Final = MOVES + DIAGONAL_MOVES
NO_MOVES: Final[list[Move]] = []
EXPLORE: Final = Explore(SEAT)
ROLL_BUILDING: Final = RollBuilding()
ROLL_CONTENTS: Final = RollContents()
