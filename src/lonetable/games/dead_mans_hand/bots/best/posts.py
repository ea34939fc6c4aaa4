"""The spots that one model could get to, and what it would gain and risk at each."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.bots.thinker import Effort
from lonetable.games.dead_mans_hand.bots.best.forecast import OUT_OF_REACH, Fighter, Flanks, Forecast
from lonetable.games.dead_mans_hand.bots.best.temper import Temper
from lonetable.games.dead_mans_hand.bots.steady.goals import errand_of, goal_of, is_holding_out
from lonetable.games.dead_mans_hand.rules.footing import blockers_for, crowding, open_paths
from lonetable.games.dead_mans_hand.rules.modifiers import IN_COVER, PER_AIM, Shot, repeat_modifier
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import path_fault, walk
from lonetable.games.dead_mans_hand.rules.town.sight import COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Path, Spot
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK

PATIENCE: Final = 5  # turns, after which it takes ever more risk to bring on the end
SLACK: Final = 3  # for rounding, when a path is cut into moves


class Mark:
    """A shot that can be taken from a post, before aims, earlier shots and running."""

    def __init__(self, target: Fighter, modifier: i64, is_point_blank: bool) -> None:
        self.target = target
        self.modifier = modifier
        self.is_point_blank = is_point_blank


class Post:
    def __init__(self, path: Path, moves: i64, distance: i64) -> None:
        self.path = path  # from the post before
        self.spot = path.end
        self.moves = moves  # in this turn, once it is there
        self.distance = distance  # to its goal
        self.is_surveyed = False
        self.danger = 0.0
        self.rest = 0.0  # the worth of ending the activation there
        self.marks: list[Mark] | None = None
        self.onward: dict[int, list[Post]] = {}  # by the number of moves


class Survey:
    """It works on a copy of the state, in which it moves the model about. Each post costs a step of the effort."""

    def __init__(self, real: Showdown, number: i64, temper: Temper, flanks: Flanks, effort: Effort) -> None:
        self.state = state = real.twin()
        self.model = model = state.model(number)
        self.forecast = Forecast(state, temper, flanks, model)
        self.fighter = self.forecast.fighter(number)
        self.foes = self.forecast.sides[1 - model.seat]
        self.temper = temper
        self.effort = effort
        self.goal = goal_of(state, model)
        self.is_errand = errand_of(state, model) is not None
        lateness = 1.0 + temper.impatience * float(max(0, state.round - PATIENCE))
        self.caution = (2.0 if is_holding_out(state, model) else 1.0) / lateness
        self.push = (temper.errand if self.is_errand else temper.push) * lateness / STRIDE
        self.start = Post(Path([model.spot]), model.moves, walk(state.town, model.spot, self.goal, model.is_mounted))
        self.heats: dict[int, float] = {}

    def post(self, path: Path, moves: i64) -> Post:
        self.effort.spent += 1
        return Post(path, moves, walk(self.state.town, path.end, self.goal, self.model.is_mounted))

    def onward(self, post: Post, moves: i64) -> list[Post]:
        """The posts that so many moves lead to."""
        posts = post.onward.get(moves)
        if posts is None:
            reach = moves * (self.fighter.stride - SLACK) + SLACK
            self.model.spot = post.spot
            paths = open_paths(self.state, self.model, reach) + self.approaches(reach)
            self.model.spot = self.start.spot
            posts = post.onward[moves] = [self.post(path, post.moves + moves) for path in paths]
        return posts

    def approaches(self, reach: i64) -> list[Path]:
        """Straight to the edge of point blank, which the usual moves would miss."""
        start, paths = self.model.spot, []
        for foe in self.foes:
            aim = foe.model.spot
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

    def marks(self, post: Post) -> list[Mark]:
        marks, model = post.marks, self.model
        if marks is None:
            marks = post.marks = []
            for foe in self.foes:
                shot = Shot(model, post.spot, foe.model, foe.model.spot)
                shot.moves, shot.ignores_cover = 0, self.state.act.ignores_cover
                view = NO_SIGHT if foe.is_brawling else shot.view(self.state)
                if view != NO_SIGHT:
                    so_far = repeat_modifier(model, model.shots) + PER_AIM * model.aims
                    modifier = shot.modifiers(self.state, view).total - so_far
                    marks.append(Mark(foe, modifier, shot.gap <= POINT_BLANK))
        return marks

    def heat(self, foe: Fighter) -> float:
        """An enemy that has yet to act is worth more, since its fall saves what it would do."""
        if not foe.model.is_ready:
            return 1.0
        heat = self.heats.get(foe.model.number)
        if heat is None:
            forecast = self.forecast
            line = forecast.line(foe, self.start.spot, foe.model.recruit.weapon.long)
            threat = max(forecast.threat(foe).now, forecast.harm(foe, self.fighter, line, line.modifier(1)))
            heat = self.heats[foe.model.number] = 1.0 + self.temper.heat * threat / foe.worth
        return heat

    def rest(self, post: Post) -> float:
        if post.is_surveyed:
            return post.rest
        forecast, fighter, temper = self.forecast, self.fighter, self.temper
        danger = hope = 0.0
        for foe in self.foes:
            if foe.is_brawling:
                continue
            line = forecast.line(foe, post.spot, max(foe.model.recruit.weapon.long, self.model.recruit.weapon.long))
            later = forecast.harm(foe, fighter, line, line.cover)
            if later > 0.0:
                others = forecast.threat(foe)
                danger += temper.dread * added(later, others.later, temper.decoy)
                if foe.model.is_ready:
                    now = forecast.harm(foe, fighter, line, line.modifier(post.moves))
                    danger += temper.fear * added(now, others.now, temper.decoy)
            cover = line.cover
            if line.standing != OUT_OF_REACH:
                cover = IN_COVER if sight(self.state.town, post.spot, foe.model.spot) == COVER else 0
            hope = max(hope, forecast.harm(fighter, foe, line, cover))
        post.danger = self.caution * danger / (1.0 + danger / fighter.worth)  # it can fall only once
        post.rest = temper.ambition * hope - post.danger + self.progress(post)
        post.is_surveyed = True
        return post.rest

    def progress(self, post: Post) -> float:
        return self.push * float(self.start.distance - post.distance)


def added(harm: float, otherwise: float, decoy: float) -> float:
    return harm - decoy * min(harm, otherwise)


def along(start: Spot, end: Spot, length: i64, whole: i64) -> Spot:
    x, y = (end.x - start.x) * length + whole // 2, (end.y - start.y) * length + whole // 2
    return Spot(start.x + x // whole, start.y + y // whole, start.level)


def cut(path: Path, length: i64) -> Path:
    spots = [path.spots[0]]
    for spot in path.spots[1:]:
        leg = spots[-1].distance(spot)
        if leg > length:
            return Path(spots + [along(spots[-1], spot, length, leg)] if length > SLACK else spots)
        spots.append(spot)
        length -= leg
    return path
