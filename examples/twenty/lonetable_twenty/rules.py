"""Roll a die as often as you dare. A 1 loses the turn's points. Bank the goal within three turns."""

from __future__ import annotations

from typing import Any

from lonetable import Game, Outcome, State
from lonetable.kit import Action, Bot, Decision, Dice, DiceRoll, Rng

PLAYER = 0
TURNS = 3
DIE = Dice(count=1, sides=6)


class Twenty(Game):
    """What never changes during a game."""

    def __init__(self, options: dict[str, Any], pack: None) -> None:
        super().__init__(seats=1)
        self.goal: int = options["goal"]

    def blank(self) -> Score:
        return Score(self)

    def set_up(self, state: Score) -> None:
        state.push(Throw())

    def show(self, state: Score, seat: int) -> dict[str, Any]:
        return self.save(state) | {"goal": self.goal}

    def save(self, state: Score) -> dict[str, Any]:
        return {"banked": state.banked, "at_stake": state.at_stake, "turns_left": state.turns_left}

    def load(self, state: Score, saved: dict[str, Any]) -> None:
        state.banked, state.at_stake, state.turns_left = saved["banked"], saved["at_stake"], saved["turns_left"]


class Score(State):
    """A game at one moment."""

    def __init__(self, game: Twenty) -> None:
        super().__init__(game)
        self.game = game
        self.banked, self.at_stake, self.turns_left = 0, 0, TURNS

    def twin(self) -> Score:
        twin = Score(self.game)
        twin.banked, twin.at_stake, twin.turns_left = self.banked, self.at_stake, self.turns_left
        return twin

    def bank(self) -> None:
        self.banked += self.at_stake
        self.tell("banked", PLAYER, points=self.at_stake, banked=self.banked)
        self.end_turn()

    def end_turn(self) -> None:
        self.at_stake = 0
        self.turns_left -= 1
        if self.banked >= self.game.goal:
            self.finish(Outcome((PLAYER,), "made-it"))
        elif self.turns_left == 0:
            self.finish(Outcome((), "fell-short"))
        else:
            self.push(Throw())


class Throw(DiceRoll):
    def __init__(self) -> None:
        super().__init__(PLAYER, DIE)

    def rolled(self, state: Score, roll: int) -> None:
        if roll == 1:
            state.tell("bust", PLAYER, roll=roll, lost=state.at_stake)
            state.end_turn()
            return
        state.at_stake += roll
        state.tell("thrown", PLAYER, roll=roll, at_stake=state.at_stake)
        if state.banked + state.at_stake >= state.game.goal:
            state.bank()
        else:
            state.push(DareOrBank(PLAYER))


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
        state.bank()


DARE, BANK = Dare(), Bank()


class Steady(Bot):
    """Banks 15 points or more, unless this is the last turn."""

    def choose(self, state: Score, rng: Rng) -> Action:
        return BANK if state.at_stake >= 15 and state.turns_left > 1 else DARE
