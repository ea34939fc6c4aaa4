"""The name under which each kind of step is saved. Stored games hold these names, so never change one."""

from typing import Final

from lonetable.core.steps import Step
from lonetable.games.dead_mans_hand.rules.activation import AskPlan, ChoosePlan, ChooseTarget, EndActivation, NextAction
from lonetable.games.dead_mans_hand.rules.arrivals import MayAppear, MayCall, Reinforce
from lonetable.games.dead_mans_hand.rules.brawls import RollBlow, RollBlowBack
from lonetable.games.dead_mans_hand.rules.choosing_town import ChooseTown, DealTown, DrawOurTown
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.duel import (
    DrawHole,
    DrawShown,
    DuelRound,
    DuelShot,
    HitOrStand,
    TakeTurns,
)
from lonetable.games.dead_mans_hand.rules.initiative import (
    BreakTie,
    ChoosePreparation,
    CompareCards,
    DealCard,
    DealRest,
    DrawSecond,
    GiveCard,
    KeepEither,
    Prepare,
    TurnUp,
)
from lonetable.games.dead_mans_hand.rules.moving import Arrive, ChooseMove, GetAway, RollBreakOff
from lonetable.games.dead_mans_hand.rules.mustering import ChooseGang, Muster
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve
from lonetable.games.dead_mans_hand.rules.opening import Begin, ChooseEnd, DrawChooser, Intermission, NewTown, OpenScene
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, ChooseSize, Deploy
from lonetable.games.dead_mans_hand.rules.prologue import (
    ChooseRoad,
    DrawFirstPlacer,
    DrawPlacingCard,
    Prologue,
    ShuffleBack,
)
from lonetable.games.dead_mans_hand.rules.replies import ChooseDuck, Fall, OpenWindow, Reply, RollKeepCard
from lonetable.games.dead_mans_hand.rules.shooting import DrawVictim, FireShot, RollShot
from lonetable.games.dead_mans_hand.rules.tricks import MayCancel, TakeEffect
from lonetable.games.dead_mans_hand.rules.turn import (
    ChooseModel,
    ChooseRelief,
    CloseTurn,
    DealInitiative,
    DrawCards,
    NextModel,
    RollBigNerve,
    StartTurn,
    TestGangs,
)

STEPS: Final[dict[str, type[Step]]] = {
    "arrive": Arrive,
    "ask-plan": AskPlan,
    "begin": Begin,
    "break-tie": BreakTie,
    "choose-duck": ChooseDuck,
    "choose-end": ChooseEnd,
    "choose-gang": ChooseGang,
    "choose-model": ChooseModel,
    "choose-move": ChooseMove,
    "choose-place": ChoosePlace,
    "choose-plan": ChoosePlan,
    "choose-preparation": ChoosePreparation,
    "choose-relief": ChooseRelief,
    "choose-road": ChooseRoad,
    "choose-size": ChooseSize,
    "choose-target": ChooseTarget,
    "choose-town": ChooseTown,
    "close-turn": CloseTurn,
    "compare-cards": CompareCards,
    "deal-card": DealCard,
    "deal-initiative": DealInitiative,
    "deal-rest": DealRest,
    "deal-town": DealTown,
    "deploy": Deploy,
    "draw-cards": DrawCards,
    "draw-chooser": DrawChooser,
    "draw-first-placer": DrawFirstPlacer,
    "draw-hole": DrawHole,
    "draw-our-town": DrawOurTown,
    "draw-placing-card": DrawPlacingCard,
    "draw-second": DrawSecond,
    "draw-shown": DrawShown,
    "draw-to-hand": DrawToHand,
    "draw-victim": DrawVictim,
    "duel-round": DuelRound,
    "duel-shot": DuelShot,
    "end-activation": EndActivation,
    "fall": Fall,
    "fire-shot": FireShot,
    "get-away": GetAway,
    "give-card": GiveCard,
    "hit-or-stand": HitOrStand,
    "intermission": Intermission,
    "keep-either": KeepEither,
    "may-appear": MayAppear,
    "may-call": MayCall,
    "may-cancel": MayCancel,
    "muster": Muster,
    "new-town": NewTown,
    "next-action": NextAction,
    "next-model": NextModel,
    "open-scene": OpenScene,
    "open-window": OpenWindow,
    "prepare": Prepare,
    "prologue": Prologue,
    "reinforce": Reinforce,
    "reply": Reply,
    "roll-big-nerve": RollBigNerve,
    "roll-blow": RollBlow,
    "roll-blow-back": RollBlowBack,
    "roll-break-off": RollBreakOff,
    "roll-keep-card": RollKeepCard,
    "roll-nerve": RollNerve,
    "roll-shot": RollShot,
    "shuffle-back": ShuffleBack,
    "start-turn": StartTurn,
    "take-effect": TakeEffect,
    "take-turns": TakeTurns,
    "test-gangs": TestGangs,
    "turn-up": TurnUp,
}
