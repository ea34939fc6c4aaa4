"""Roll a die as often as you dare. A 1 loses the turn's points. Bank the goal within three turns."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.events import Outcome
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.core.steps import Decision, DiceRoll


class Twenty(Game):
    def __init__(self, options: dict[str, Any], pack: None) -> None:
        super().__init__(seats=1)
        self.goal: int = options["goal"]

    def blank(self) -> State:
        return Score(self)

    def set_up(self, state: Score) -> None:
        state.push(Throw())

    def save(self, state: Score) -> dict[str, Any]:
        return {"banked": state.banked, "at_stake": state.at_stake, "turns_left": state.turns_left}

    def load(self, state: Score, saved: dict[str, Any]) -> None:
        state.banked, state.at_stake, state.turns_left = saved["banked"], saved["at_stake"], saved["turns_left"]

    def show(self, state: Score, seat: int) -> dict[str, Any]:
        return self.save(state)


class Score(State):
    def __init__(self, game: Twenty) -> None:
        super().__init__(game)
        self.game = game
        self.banked, self.at_stake, self.turns_left = 0, 0, 3

    def twin(self) -> State:
        twin = Score(self.game)
        twin.banked, twin.at_stake, twin.turns_left = self.banked, self.at_stake, self.turns_left
        return twin

    def end_turn(self) -> None:
        self.banked, self.at_stake, self.turns_left = self.banked + self.at_stake, 0, self.turns_left - 1
        if self.banked >= self.game.goal:
            self.finish(Outcome((0,), "made-it"))
        elif self.turns_left == 0:
            self.finish(Outcome((), "fell-short"))
        else:
            self.push(Throw())


class Throw(DiceRoll):
    def __init__(self) -> None:
        super().__init__(0, D6)

    def rolled(self, state: Score, roll: i64) -> None:
        state.at_stake = 0 if roll == 1 else state.at_stake + int(roll)
        state.tell("thrown", 0, roll=roll, at_stake=state.at_stake)
        if roll == 1 or state.banked + state.at_stake >= state.game.goal:
            state.end_turn()
        else:
            state.push(DareOrBank(seat=0))


class DareOrBank(Decision):
    def legal(self, state: Score) -> list[Action]:
        return [DARE, BANK]


class Dare(Action):
    def words(self) -> list[str]:
        return ["dare"]

    def do(self, state: Score) -> None:
        state.push(Throw())


class Bank(Action):
    def words(self) -> list[str]:
        return ["bank"]

    def do(self, state: Score) -> None:
        state.end_turn()


DARE: Final = Dare()
BANK: Final = Bank()


class Steady(Bot):
    def choose(self, state: Score, rng: Rng) -> Action:
        return BANK if state.at_stake >= 15 and state.turns_left > 1 else DARE
