"""Who comes to a scene, and which of its groups each model joins."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.pieces import HIDDEN, RESERVE, UNPLACED, Model
from lonetable.games.dead_mans_hand.rules.roster import Cast, points_of
from lonetable.games.dead_mans_hand.rules.script import BAD, NO_GROUP, Clause, Group, Scene, find
from lonetable.games.dead_mans_hand.rules.state import Showdown, deck_for
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL

SMALLEST_GROUP: Final = 2
USUAL_BANDS: Final = 3
MOST_TO_DRAW: Final = 6  # models a side, where each must draw a card of a value that no other has
LATE_STATUSES: Final = {"hidden": HIDDEN, "arrives": HIDDEN, "called": RESERVE}
APART: Final[tuple[str, ...]] = ("held", "waits-for-loss", "waits-for-turn")


def carried(game: DeadMansHand, story: Story, scene: Scene, seat: i64) -> list[Clause]:
    """List what the story so far changes for a side in one of its scenes."""
    number, winners = game.scenes.index(scene) + 1, [verdict.winner for verdict in story.verdicts]

    def applies(clause: Clause) -> bool:
        if clause.word == "card":
            return number > 1 and (winners[-1:] if game.bonus_follows else winners[:1]) == [seat]
        if clause.number != number:
            return False
        return winners[-1:] == [seat] if clause.word == "more-points" else (int(seat), clause.role) in story.fallen

    return [clause for clause in game.plot.carry if applies(clause)]


def extra_cards(game: DeadMansHand, story: Story, seat: i64) -> i64:
    """Count a side's bonus cards in the scene that is on, or that comes next."""
    scene = game.scenes[min(len(story.verdicts), len(game.scenes) - 1)]
    return sum([int(clause.count) for clause in carried(game, story, scene, seat) if clause.word == "card"])


def cast_for(game: DeadMansHand, story: Story, scene: Scene, seat: i64) -> Cast:
    cast, clauses = Cast(game.gangs[seat]), scene.cast_of(seat)
    for clause in clauses:
        cast.narrow(clause)
    if game.points > 0 and find(clauses, "points") is not None:
        cast.points = game.points
    if seat == BAD and find(clauses, "points") is not None:
        cast.points += game.edge
    for clause in carried(game, story, scene, seat):
        if clause.word == "no-rank":
            cast.bar(clause.rank)
        elif clause.word != "card":
            cast.points += clause.count if clause.word == "more-points" else -clause.count
    for group in scene.groups_of(seat):
        cast.pistol_dude = cast.pistol_dude or group.who.word == "pistol-dude"
    for ending in scene.endings:  # whoever an ending names by rank must come
        groups = [group for group in scene.groups_of(seat) if group.role == ending.role]
        for rank in [ending.role] + [group.who.rank for group in groups] if ending.role and ending.is_for(seat) else []:
            if rank in cast.needs:
                cast.needs[rank] = max(1, cast.needs[rank])
    cast.most = min(cast.most, deck_for(scene).size() - scene.hand(seat) - 1)  # each needs an initiative card
    if scene.rule("lowest-card") is not None:
        cast.most = min(cast.most, MOST_TO_DRAW)
    if sum(cast.needs.values()) > cast.most:
        cast.needs["dude"] = 0  # a scene's cast overrides the minimums
    return cast


def present_cast(state: Showdown, seat: i64) -> Cast:
    return cast_for(state.game, state.story, state.scene, seat)


def choosing_groups(state: Showdown, seat: i64) -> list[Group]:
    return [group for group in in_picking_order(state.scene, seat) if group.has_choice()]


def open_choice(state: Showdown, seat: i64) -> Group | None:
    """Find the next group for which this side has yet to choose a number."""
    groups, chosen = choosing_groups(state, seat), len(state.sides[seat].sizes)
    return groups[chosen] if chosen < len(groups) else None


def sizes_for(group: Group, models: int) -> list[int]:
    """List the numbers that may be chosen for a group with so many models to draw on, the usual one first."""
    if group.who.word == "any-even":
        usual, sizes = min(USUAL_BANDS, models), list(range(1, models + 1))
    else:
        usual, sizes = max(SMALLEST_GROUP, models // 3), list(range(SMALLEST_GROUP, models // 2 + 1))
    return [max(1, usual)] + [size for size in sizes if size != usual]


def open_sizes(state: Showdown, seat: i64, group: Group) -> list[int]:
    """List the numbers that a side may choose for one of its groups."""
    order = in_picking_order(state.scene, seat)
    earlier = order[: order.index(group)]
    return sizes_for(group, len([model for model in state.gang_of(seat) if model.group not in earlier]))


def in_picking_order(scene: Scene, seat: i64) -> list[Group]:
    groups = scene.groups_of(seat)
    return [each for each in groups if not each.takes_the_rest()] + [each for each in groups if each.takes_the_rest()]


def sort_into_groups(state: Showdown, seat: i64) -> None:
    """Give each of a side's models its group and its role. Where a number is yet to be chosen, it is the usual one."""
    scene, gang, sizes = state.scene, state.gang_of(seat), state.sides[seat].sizes.copy()
    for model in gang:
        model.group, model.role = NO_GROUP, ""
    for group in in_picking_order(scene, seat):
        left = [model for model in gang if model.group is NO_GROUP] if group.where else gang
        size = 0 if not group.has_choice() else sizes.pop(0) if sizes else sizes_for(group, len(left))[0]
        bands = size if group.who.word == "any-even" else group.who.count if group.who.word == "even" else 1
        for place, model in enumerate(members(state, seat, group.who, left, size)):
            if group.where:
                model.group, model.band = group, place % max(1, bands)
            if not group.where or not model.role:
                model.role = group.role
    for model in gang:
        model.is_key = model.number == state.carrier or any(is_key_to(ending, model) for ending in scene.endings)


def is_key_to(ending: Clause, model: Model) -> bool:
    return ending.role != "" and ending.is_for(model.seat) and model.is_a(ending.role)


def members(state: Showdown, seat: i64, who: Clause, left: list[Model], size: int) -> list[Model]:
    """Pick a group's models from those that no other group has taken."""
    word = who.word
    if word == "rank":
        return [model for model in left if model.recruit.rank.id == who.rank]
    if word == "pistol-dude":
        return [model for model in left if model.recruit.rank.id == "dude" and model.recruit.weapon is PISTOL][-1:]
    if word == "best":
        return by_rank(left)[: who.count]
    if word == "one-in":
        return [model for place, model in enumerate(left) if place % who.count == 0]
    if word == "smaller":
        return left[-size:]
    if word == "last-third":
        return left[-max(SMALLEST_GROUP, len(left) // 3) :]
    if word == "all-but":
        taken = rep_of(state.gang_of(seat)) - rep_of(left)
        return all_but(by_rank(left), who.count, present_cast(state, seat).points - who.count - taken)
    return left


def by_rank(models: list[Model]) -> list[Model]:
    return sorted(models, key=lambda model: -int(model.recruit.rank.rep))


def rep_of(models: list[Model]) -> int:
    return points_of([model.recruit for model in models])


def all_but(models: list[Model], kept: i64, room: i64) -> list[Model]:
    """Take as many as fit into `room` points, and then more if over `kept` points would be left."""
    taken: list[Model] = []
    for model in models:
        if rep_of(taken + [model]) <= room:
            taken.append(model)
    for model in models[::-1]:
        if model not in taken and rep_of(models) - rep_of(taken) > kept:
            taken.append(model)
    return taken


def hold_back(state: Showdown, seat: i64) -> None:
    """Mark which of a side's models start apart from the fight, hidden or in reserve."""
    for model in state.gang_of(seat):
        word = model.group.enters.word
        model.is_apart = word in APART
        if not model.is_in():
            model.status = LATE_STATUSES.get(word, UNPLACED)
