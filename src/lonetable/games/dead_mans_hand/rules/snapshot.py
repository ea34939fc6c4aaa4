"""The state as JSON, and back. A change to this shape needs a migration in the game's box."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, Final

from lonetable.core.figures import figure, figures_of, set_figures
from lonetable.games.dead_mans_hand.rules.blackjack import DuelHand
from lonetable.games.dead_mans_hand.rules.ground import ENDS
from lonetable.games.dead_mans_hand.rules.pieces import Model, Verdict
from lonetable.games.dead_mans_hand.rules.roster import read_recruit
from lonetable.games.dead_mans_hand.rules.scenes.casting import sort_into_groups
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.town.spots import Path, Spot
from lonetable.games.dead_mans_hand.rules.town.town import build_town

FURTHEST: Final = 10_000  # mm; the way to a damaged spot would take minutes to look along
FIGURES: Final = ("town_id", "ends", "round", "initiative", "first_placer", "road", "carrier")
SIDE_FIGURES: Final = (
    "hand", "known", "discards", "run_outs", "is_drunk", "has_traded", "sizes", "turns_held",
    "first", "has_played", "has_swapped", "has_redrawn", "has_used_rule",
)  # fmt: skip
MODEL_FIGURES: Final = (
    "status", "markers", "gun", "spare", "is_mounted", "is_apart", "hurt_by",
    "card", "initiative", "is_ready", "is_surprised", "moves", "shots", "aims", "brawl_bonus",
)  # fmt: skip
ACT_FIGURES: Final = (
    "model", "plan", "bonus", "ignores_cover", "was_quick_shot", "is_over",
    "target", "gap", "both_barrels", "spoiled", "was_answered",
)  # fmt: skip
DUEL_FIGURES: Final = ("hole", "shown", "has_stood", "is_open")


def save_showdown(state: Showdown) -> dict[str, Any]:
    story, path = state.story, state.act.path
    is_ours = state.town_id == "" or state.town_id in state.game.pack.towns
    return figures_of(state, FIGURES) | {
        "scene": state.scenes.index(state.scene),
        "verdicts": [[verdict.winner, verdict.reason] for verdict in story.verdicts],
        "fallen": [[seat, role] for seat, role in story.fallen],
        "recorded": spots_data(state.recorded),
        # A dealt town is kept whole, so that a better generator never changes a saved game.
        "dealt_town": None if is_ours else deepcopy(state.bare_town.data),
        "changed_town": None if state.town is state.bare_town else deepcopy(state.town.data),
        "sides": [figures_of(side, SIDE_FIGURES) | {"deck": side.deck.snapshot()} for side in state.sides],
        "models": [
            figures_of(model, MODEL_FIGURES) | {"seat": model.seat, "as": model.recruit.word(), "at": model.spot.data()}
            for model in state.models
        ],
        "act": figures_of(state.act, ACT_FIGURES) | {"path": None if path is None else spots_data(path.spots)},
        "duel": [figures_of(hand, DUEL_FIGURES) | {"row": hand.row.snapshot()} for hand in state.duel],
        "horses": spots_data(state.horses),
        "brawls": [[first, second] for first, second in state.brawls],
        "fought": [[first, second] for first, second in state.fought],
    }


def spots_data(spots: list[Spot]) -> list[list[int]]:
    return [spot.data() for spot in spots]


def spots_from(data: list[list[int]]) -> list[Spot]:
    for spot in data:
        if not all(isinstance(figure, int) and abs(figure) <= FURTHEST for figure in spot):
            raise ValueError("a spot is far off the table")
    return [Spot(x, y, level) for x, y, level in data]


def load_showdown(state: Showdown, saved: dict[str, Any]) -> None:
    game = state.game
    set_figures(state, FIGURES, saved)
    state.scene = state.scenes[saved["scene"]]
    verdicts = [Verdict(figure(winner), str(reason)) for winner, reason in saved["verdicts"]]
    state.story = Story(verdicts, [(figure(seat), str(role)) for seat, role in saved["fallen"]])
    state.recorded = spots_from(saved["recorded"])
    if len(set(state.ends) & set(range(len(ENDS)))) != len(state.ends) or len(state.ends) != state.seats:
        raise ValueError("each side needs an end of its own")
    dealt, changed = deepcopy(saved["dealt_town"]), deepcopy(saved["changed_town"])
    town = build_town(dealt) if dealt else game.pack.towns[state.town_id] if state.town_id else game.any_town
    state.bare_town = town.under_rule(game.solid_obstacles)
    state.town = build_town(changed, game.solid_obstacles) if changed else state.bare_town
    for side, each in zip(state.sides, saved["sides"], strict=True):
        set_figures(side, SIDE_FIGURES, each)
        side.deck.restore(each["deck"])
    for number, each in enumerate(saved["models"], start=1):
        model = Model(number, each["seat"], read_recruit(each["as"], game.gangs[each["seat"]], game.pack))
        set_figures(model, MODEL_FIGURES, each)
        model.spot = spots_from([each["at"]])[0]
        state.models.append(model)
    for side in state.sides:
        sort_into_groups(state, side.seat)
    set_figures(state.act, ACT_FIGURES, saved["act"])
    state.act.path = Path(spots_from(saved["act"]["path"])) if saved["act"]["path"] else None
    for each in saved["duel"]:
        hand = DuelHand()
        set_figures(hand, DUEL_FIGURES, each)
        hand.row.restore(each["row"])
        state.duel.append(hand)
    state.horses = spots_from(saved["horses"])
    state.brawls = [(first, second) for first, second in saved["brawls"]]
    state.fought = [(first, second) for first, second in saved["fought"]]
