"""What a player may correct by hand: lives, the bag, the position and a fight's zombies."""

from __future__ import annotations

from functools import partial

from lonetable.common.errors import IllegalAction
from lonetable.core.adjusting import Dial, Figure, Pick, Point, Sketch
from lonetable.core.steps import NOTHING
from lonetable.games.dead_and_alive.rules.city import EXIT, Visit, cell_at, position
from lonetable.games.dead_and_alive.rules.endings import has_way_on, look_around
from lonetable.games.dead_and_alive.rules.explore import Explore
from lonetable.games.dead_and_alive.rules.fight import ChooseAttack, RollArmour, RollAttack, start_round, wound
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES, HERO
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import EMPTY, RUINS

MOST_LIVES = 99
MOST_ZOMBIES = 20


def crossing_dials(state: Crossing) -> list[Dial]:
    game, hero, is_fighting = state.game, state.hero, state.fight.round > 0
    items, most = game.pack.items, game.lives if game.life_cap else max(game.lives, MOST_LIVES)
    here = [*position(state.visit.cell), 0]
    dials = [
        Figure("lives", "", {}, lambda lives: wound(state, HERO, hero.lives - lives), hero.lives, 0, most),
        Pick("remove", "", {}, lambda item: hero.lose(items[item]), [item.id for item in hero.bag]).checked(
            partial(check_not_in_use, state)
        ),
        Pick("add", "", {}, lambda item: hero.bag.append(items[item]), list(items)).checked(partial(check_room, state)),
        Point("position", "", {}, partial(put_hero, state), here, partial(sketch_city, state))
        .checked(partial(check_square, state))
        .only_if(isinstance(state.step, Explore), "adjust-between-buildings"),
    ]
    most = COMPANION_LIVES if game.life_cap else MOST_LIVES
    for who, companion in enumerate(state.companions, start=1):
        # In a fight the order of attack counts on everyone keeping their place.
        turn = partial(set_companion, state, who)
        dials.append(Figure("companion", str(who), {"who": who}, turn, companion.lives, int(is_fighting), most))
    if is_fighting:
        dials.insert(1, Figure("zombies", "", {}, partial(set_zombies, state), state.fight.zombies(), 0, MOST_ZOMBIES))
    return dials


def set_companion(state: Crossing, who: int, lives: int) -> None:
    state.companions[who - 1].lives = lives
    if lives == 0:
        state.companions.pop(who - 1)


def check_room(state: Crossing, item: str) -> None:
    if len(state.hero.bag) >= state.bag_size():
        raise IllegalAction("adjust-bag-full")


def check_not_in_use(state: Crossing, item: str) -> None:
    fight = state.fight
    if isinstance(state.step, RollAttack) and fight.attacker == HERO and fight.weapon.id == item:
        raise IllegalAction("adjust-in-use")
    if isinstance(state.step, RollArmour) and state.game.pack.items[item].armour:
        raise IllegalAction("adjust-in-use")


def set_zombies(state: Crossing, zombies: int) -> None:
    """Change the number of zombies. Once a round has begun, new ones join the next. The newest are removed first."""
    fight = state.fight
    change = zombies - fight.zombies()
    if change > 0 and isinstance(state.step, ChooseAttack) and fight.attacker == HERO:
        fight.unattacked += change
    elif change > 0:
        fight.coming += change
    else:
        fight.missed = min(fight.missed, zombies)
        fight.unattacked = min(fight.unattacked, zombies - fight.missed)
        fight.coming = zombies - fight.standing()
    if zombies == 0:
        state.later, state.step = [], NOTHING  # the step is dropped, with all that waited for it
        start_round(state)


def check_square(state: Crossing, point: list[int]) -> None:
    if max(point) >= state.game.size:
        raise IllegalAction("adjust-off-city", last=state.game.size - 1)
    cell = cell_at(point[0], point[1])
    if cell != EXIT and not has_way_on(state, cell):
        raise IllegalAction("adjust-walled-in")


def put_hero(state: Crossing, point: list[int]) -> None:
    """Move the hero to a square and cross it, with no roll for it."""
    cell = cell_at(point[0], point[1])
    known = {visit.cell: visit.building for visit in state.visit.route()}
    state.visit = Visit(state.visit, cell, RUINS if state.burnt.has(cell) else known.get(cell), EMPTY)
    state.visited = state.visited.plus(cell)
    state.pop()
    look_around(state)


def sketch_city(state: Crossing) -> Sketch:
    sketch = Sketch(state.game.size, state.game.size, is_grid=True)
    for marks, tone in ((state.burnt, "warm"), (state.visited, "dark")):
        sketch.boxes += [(column, row, 1, 1, tone) for row, column in marks.positions()]
    sketch.boxes.append((0, 0, 1, 1, "cool"))
    return sketch
