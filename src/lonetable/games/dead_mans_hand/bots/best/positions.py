"""The spots that one model could get to, and what it would gain and risk at each."""

from __future__ import annotations

from math import log
from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.bots.thinker import Budget
from lonetable.games.dead_mans_hand.bots.best.forecast import OUT_OF_REACH, Fighter, FlankCache, Forecast
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.bots.steady.goals import goal_of, is_holding_out, objective_of, post_of
from lonetable.games.dead_mans_hand.rules.footing import blockers_for, crowding, open_paths
from lonetable.games.dead_mans_hand.rules.modifiers import IN_COVER, PER_AIM, Shot, repeat_modifier
from lonetable.games.dead_mans_hand.rules.scenes.objectives import has_reached
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import path_fault, walk
from lonetable.games.dead_mans_hand.rules.town.sight import COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Path, Spot
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK

PATIENCE: Final = 5  # after so many turns the bot takes ever more risk, so that the game ends
DESERTING: Final = 8.0  # the cost of leaving a building that an ending counts the model in
REACHING: Final = ["reach-building", "reach-end", "hold"]
SLACK: Final = 3  # for rounding, when a path is cut into moves


@mypyc_attr(acyclic=True)
class ShotOption:
    """A shot that can be taken from a position. Its modifier leaves out aims, earlier shots and running."""

    def __init__(self, target: Fighter, modifier: i64, is_point_blank: bool) -> None:
        self.target = target
        self.modifier = modifier
        self.is_point_blank = is_point_blank


@mypyc_attr(acyclic=True)
class Position:
    """A spot that the model could move to, with what has been worked out about it."""

    def __init__(self, path: Path, moves: i64, distance: i64) -> None:
        self.path = path  # from the position before
        self.spot = path.end
        self.moves = moves  # in this turn, once it is there
        self.distance = distance  # to its goal
        self.is_scored = False
        self.danger = 0.0
        self.end_worth = 0.0  # the worth of ending the activation there
        self.shot_options: list[ShotOption] | None = None
        self.onward: dict[int, list[Position]] = {}  # by the number of moves


class PositionScorer:
    """Scores positions by moving the model about in a copy of the state. Each costs one step of the effort."""

    def __init__(self, real: Showdown, number: i64, tuning: Tuning, flanks: FlankCache, budget: Budget) -> None:
        self.state = state = real.twin()
        self.model = model = state.model(number)
        self.forecast = Forecast(state, tuning, flanks, model)
        self.fighter = self.forecast.fighter(number)
        self.enemies = self.forecast.enemies(model.seat)
        self.tuning = tuning
        self.budget = budget
        self.goal = goal_of(state, model)
        objective = objective_of(state, model)
        self.has_objective = objective is not None and objective.kind != "hiding"
        self.is_leaving = objective is not None and objective.kind == "road"
        self.post = post_of(state, model)
        lateness = 1.0 + tuning.impatience * float(max(0, state.round - PATIENCE))
        self.caution = (2.0 if is_holding_out(state, model) else 1.0) / lateness
        self.advance = (tuning.objective if self.has_objective else tuning.advance) * lateness / STRIDE
        self.start = Position(
            Path([model.spot]), model.moves, walk(state.town, model.spot, self.goal, model.is_mounted)
        )
        self.priorities: dict[int, float] = {}

    def position(self, path: Path, moves: i64) -> Position:
        self.budget.spent += 1
        return Position(path, moves, walk(self.state.town, path.end, self.goal, self.model.is_mounted))

    def onward(self, position: Position, moves: i64) -> list[Position]:
        """List the positions that so many moves lead to."""
        positions = position.onward.get(moves)
        if positions is None:
            reach = moves * (self.fighter.stride - SLACK) + SLACK
            self.model.spot = position.spot
            paths = open_paths(self.state, self.model, reach) + self.approaches(reach)
            self.model.spot = self.start.spot
            positions = position.onward[moves] = [self.position(path, position.moves + moves) for path in paths]
        return positions

    def approaches(self, reach: i64) -> list[Path]:
        """List the straight paths to the edge of point blank, which the usual moves would miss."""
        start, paths = self.model.spot, []
        for enemy in self.enemies:
            aim = enemy.model.spot
            length, whole = start.gap(aim) - POINT_BLANK + SLACK, start.distance(aim)
            if SLACK < length <= reach - SLACK and aim.level == start.level:
                paths.append(Path([start, along(start, aim, length, whole)]))
        return [path for path in paths if self.is_open(path, reach)]

    def is_open(self, path: Path, reach: i64) -> bool:
        state, model = self.state, self.model
        is_free = path.length <= reach and crowding(state, model, path.end) is None
        return is_free and not path_fault(state.town, path, blockers_for(state, model), model.is_mounted)

    def first_move(self, path: Path) -> Path | None:
        stride = self.fighter.stride
        for length in (stride - 2, stride - 15, stride - 30):
            part = cut(path, length)
            if self.is_open(part, stride):
                return part
        return None

    def shot_options(self, position: Position) -> list[ShotOption]:
        shot_options, model = position.shot_options, self.model
        if shot_options is None:
            shot_options = position.shot_options = []
            for enemy in self.enemies:
                shot = Shot(model, position.spot, enemy.model, enemy.model.spot)
                shot.moves, shot.ignores_cover = 0, self.state.act.ignores_cover
                view = NO_SIGHT if enemy.is_brawling else shot.view(self.state)
                if view != NO_SIGHT:
                    so_far = repeat_modifier(model, model.shots) + PER_AIM * model.aims
                    modifier = shot.modifiers(self.state, view).total - so_far
                    shot_options.append(ShotOption(enemy, modifier, shot.gap <= POINT_BLANK))
        return shot_options

    def priority(self, enemy: Fighter) -> float:
        """Return the factor on harm to this enemy. It is above 1 if its fall would also stop its activation."""
        if not enemy.model.is_ready:
            return 1.0
        priority = self.priorities.get(enemy.model.number)
        if priority is None:
            forecast = self.forecast
            line = forecast.line(enemy, self.start.spot, enemy.model.recruit.weapon.long)
            threat = max(forecast.threat(enemy).now, forecast.harm(enemy, self.fighter, line, line.modifier(1)))
            priority = self.priorities[enemy.model.number] = 1.0 + self.tuning.priority * threat / enemy.worth
        return priority

    def end_worth(self, position: Position) -> float:
        """Return the worth of ending the activation here: progress and future shots, less danger."""
        if position.is_scored:
            return position.end_worth
        forecast, fighter, tuning = self.forecast, self.fighter, self.tuning
        danger = hope = 0.0
        for enemy in self.enemies:
            if enemy.is_brawling:
                continue
            reach = max(enemy.model.recruit.weapon.long, self.model.recruit.weapon.long)
            line = forecast.line(enemy, position.spot, reach)
            later = forecast.harm(enemy, fighter, line, line.cover)
            if later > 0.0:
                others = forecast.threat(enemy)
                danger += tuning.danger_next * extra_danger(later, others.later, tuning.overlap)
                if enemy.model.is_ready:
                    now = forecast.harm(enemy, fighter, line, line.modifier(position.moves))
                    danger += tuning.danger_now * extra_danger(now, others.now, tuning.overlap)
            cover = line.cover
            if line.standing != OUT_OF_REACH:
                cover = IN_COVER if sight(self.state.town, position.spot, enemy.model.spot) == COVER else 0
            hope = max(hope, forecast.harm(fighter, enemy, line, cover))
        position.danger = self.caution * danger / (1.0 + danger / fighter.worth)  # it can fall only once
        position.end_worth = tuning.harm_next * hope - position.danger + self.progress(position)
        position.is_scored = True
        return position.end_worth

    def progress(self, position: Position) -> float:
        if self.post is not None and self.state.town.building_at(position.spot) is not self.post:
            return -DESERTING
        gain = self.advance * float(self.start.distance - position.distance)
        if not self.has_objective:
            return gain
        for ending in self.state.scene.objectives:
            is_own = ending.side == self.model.seat and ending.word in REACHING
            gain += self.tuning.arrival if is_own and has_reached(self.state, ending, position.spot) else 0.0
        closer = float(self.start.distance + 2 * STRIDE) / float(position.distance + 2 * STRIDE)
        return gain + self.tuning.nearing * log(closer)


def extra_danger(harm: float, otherwise: float, overlap: float) -> float:
    """Discount the harm to this model by what the enemy would otherwise do to a friend."""
    return harm - overlap * min(harm, otherwise)


def along(start: Spot, end: Spot, length: i64, whole: i64) -> Spot:
    x, y = (end.x - start.x) * length + whole // 2, (end.y - start.y) * length + whole // 2
    return Spot(start.x + x // whole, start.y + y // whole, start.level)


def cut(path: Path, length: i64) -> Path:
    """Return the start of a path, up to this length."""
    spots = [path.spots[0]]
    for spot in path.spots[1:]:
        leg = spots[-1].distance(spot)
        if leg > length:
            return Path(spots + [along(spots[-1], spot, length, leg)] if length > SLACK else spots)
        spots.append(spot)
        length -= leg
    return path
