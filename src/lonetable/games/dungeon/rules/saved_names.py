"""The name under which each kind of step is saved. Stored games hold these names, so never change one."""

from typing import Final

from lonetable.core.steps import Step
from lonetable.games.dungeon.rules.building import DrawLocation, PlaceLocation
from lonetable.games.dungeon.rules.duels import ChoosePrize, RollChallenger, RollDefender
from lonetable.games.dungeon.rules.effects import DrawLoot, Loot
from lonetable.games.dungeon.rules.encounters import CheckPeril, DrawPeril, Encounter, RollPeril, RollTrap
from lonetable.games.dungeon.rules.fights import ChooseInFight, FallBack, FightOn, RollFoe, RollHero, Round
from lonetable.games.dungeon.rules.forks import ChooseEffect, ReachFork, RollTest
from lonetable.games.dungeon.rules.moving import (
    MeetHazard,
    RollClimb,
    RollDoor,
    RollHazard,
    RollLock,
    RollPit,
    StepThrough,
)
from lonetable.games.dungeon.rules.opening import (
    Begin,
    ChooseFirstCard,
    DealAtHand,
    DrawFirst,
    DrawHero,
    DrawPassage,
    LayPassage,
    SeatHeroes,
)
from lonetable.games.dungeon.rules.quests import DrawQuest, RollQuest
from lonetable.games.dungeon.rules.replies import ChooseReply
from lonetable.games.dungeon.rules.shop import DrawStock
from lonetable.games.dungeon.rules.trading import AnswerTrade
from lonetable.games.dungeon.rules.turn import Build, CarryOn, ChooseAction, StartTurn
from lonetable.games.dungeon.rules.upheavals import DrawUpheaval, Upheave

STEPS: Final[dict[str, type[Step]]] = {
    "answer-trade": AnswerTrade,
    "begin": Begin,
    "build": Build,
    "carry-on": CarryOn,
    "check-peril": CheckPeril,
    "choose-action": ChooseAction,
    "choose-effect": ChooseEffect,
    "choose-first-card": ChooseFirstCard,
    "choose-in-fight": ChooseInFight,
    "choose-prize": ChoosePrize,
    "choose-reply": ChooseReply,
    "deal-at-hand": DealAtHand,
    "draw-first": DrawFirst,
    "draw-hero": DrawHero,
    "draw-location": DrawLocation,
    "draw-loot": DrawLoot,
    "draw-passage": DrawPassage,
    "draw-peril": DrawPeril,
    "draw-quest": DrawQuest,
    "draw-stock": DrawStock,
    "draw-upheaval": DrawUpheaval,
    "encounter": Encounter,
    "fall-back": FallBack,
    "fight-on": FightOn,
    "lay-passage": LayPassage,
    "loot": Loot,
    "meet-hazard": MeetHazard,
    "place-location": PlaceLocation,
    "reach-fork": ReachFork,
    "roll-challenger": RollChallenger,
    "roll-climb": RollClimb,
    "roll-defender": RollDefender,
    "roll-door": RollDoor,
    "roll-foe": RollFoe,
    "roll-hazard": RollHazard,
    "roll-hero": RollHero,
    "roll-lock": RollLock,
    "roll-peril": RollPeril,
    "roll-pit": RollPit,
    "roll-quest": RollQuest,
    "roll-test": RollTest,
    "roll-trap": RollTrap,
    "round": Round,
    "seat-heroes": SeatHeroes,
    "start-turn": StartTurn,
    "step-through": StepThrough,
    "upheave": Upheave,
}
