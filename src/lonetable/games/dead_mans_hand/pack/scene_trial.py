"""Sets a scene up, to find what its phrases alone don't show: a cast that can't be hired, or no room to stand."""

from typing import Any

from lonetable.common.errors import BadOption, BadPack, listing
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.house_rules import house_rules
from lonetable.games.dead_mans_hand.pack.built_in import our_sections
from lonetable.games.dead_mans_hand.rules.fitting import lack_of
from lonetable.games.dead_mans_hand.rules.ground import Placement
from lonetable.games.dead_mans_hand.rules.opening import OPEN_SCENE, Begin
from lonetable.games.dead_mans_hand.rules.pieces import HIDDEN, RESERVE
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, rules_in_force
from lonetable.games.dead_mans_hand.rules.play import PlayableDeadMansHand
from lonetable.games.dead_mans_hand.rules.roster import Cast
from lonetable.games.dead_mans_hand.rules.scenes.casting import cast_for
from lonetable.games.dead_mans_hand.rules.scenes.places import placement_of
from lonetable.games.dead_mans_hand.rules.script import BAD, GOOD, Scene
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import UNTOLD
from lonetable.games.dead_mans_hand.rules.things import Pack
from lonetable.games.dead_mans_hand.rules.town.town import Town
from lonetable.kit.options import read_options
from lonetable.kit.schemas import Faults, fault, placed

COUNTING_MODELS = ("losses", "get-away", "reach-building", "reach-end")


def game_of(pack: Pack, kind: str, name: str) -> PlayableDeadMansHand:
    """Build the game of a scene or a story, with the usual gangs. What would refuse it is a fault of the pack."""
    try:
        return PlayableDeadMansHand(read_options(house_rules(pack), {kind: name}), pack)
    except BadOption as refusal:
        where = ("scenes", name, "cast") if kind == "scene" else ("stories", name)
        raise placed(where, BadPack(refusal.cause, **refusal.facts)) from None


def check_additions(data: dict[str, Any], pack: Pack) -> None:
    """Try out the scenes and stories that a pack has added or changed."""
    faults = Faults()
    for name in changed(data, "scenes"):
        with faults:
            check_scene(pack, pack.scenes[name])
    faults.check()
    for name in changed(data, "stories"):
        with faults:
            game_of(pack, "story", name)
    faults.check()


def changed(data: dict[str, Any], section: str) -> list[str]:
    return [name for name, fields in data.get(section, {}).items() if fields != our_sections()[section].get(name)]


def check_scene(pack: Pack, scene: Scene) -> None:
    """Refuse a scene whose gangs can't be hired, whose ending they can't bring about, or that suits no town."""
    where = ("scenes", scene.id)
    for number, name in enumerate(scene.towns):
        if name not in pack.towns:
            raise fault((*where, "towns", number), "pack-choice", value=name, choices=listing(pack.towns))
        if cause := set_up_fault(pack, scene, pack.towns[name]):
            raise fault((*where, "towns", number), "scene-not-in-town", town=name, fault=cause)
    if not scene.towns and all(set_up_fault(pack, scene, town) for town in pack.towns.values()):
        name, town = next(iter(pack.towns.items()))
        raise fault(where, "scene-in-no-town", town=name, fault=set_up_fault(pack, scene, town))
    game = game_of(pack, "scene", scene.id)
    for number, ending in enumerate(scene.endings):
        most = max(most_models(cast_for(game, UNTOLD, scene, seat)) for seat in (GOOD, BAD) if ending.is_for(seat))
        if ending.word in COUNTING_MODELS and ending.count > most:
            raise fault((*where, "endings", number), "scene-too-few-models", rule=ending.text, most=most)


def most_models(cast: Cast) -> int:
    """Count the models of the largest gang that a cast allows."""
    ranks = cast.gang.ranks
    count, points = sum(cast.needs.values()), cast.points - sum(cast.needs[each] * ranks[each].rep for each in ranks)
    for rank in sorted(ranks.values(), key=lambda each: each.rep):
        more = min(cast.allows[rank.id] - cast.needs[rank.id], points // rank.rep)
        count, points = count + more, points - more * rank.rep
    return min(count, cast.most)


def set_up_fault(pack: Pack, scene: Scene, town: Town) -> BadPack | None:
    """Say which of a scene's rules can't be kept in a town, with the usual gangs at either end of it."""
    if lack := lack_of(scene, town):
        return lack
    game = game_of(pack, "scene", scene.id)
    return placing_fault(game, town, [0, 1]) and placing_fault(game, town, [1, 0])


def placing_fault(game: PlayableDeadMansHand, town: Town, ends: list[int]) -> BadPack | None:
    state, rng = game.blank(), Rng(0)
    state.town_id, state.bare_town, state.ends = "trial", town, ends
    state.push(OPEN_SCENE)
    state.settle()
    while any(isinstance(step, Begin) for step in state.later):
        if isinstance(state.step, ChoosePlace) and (cause := no_room(state, state.step.placement(state))):
            return cause
        state.do(state.step.sample(state, rng) if state.turn == CHANCE else state.legal()[0])
    late = (no_room(state, placement_of(state, model)) for model in state.models if model.status in (HIDDEN, RESERVE))
    return next(filter(None, late), None) or empty_role(state)


def no_room(state: Showdown, placement: Placement) -> BadPack | None:
    broken = placement.rules[len(rules_in_force(state, placement)) :]
    return BadPack("scene-no-room", rule=broken[0].text) if broken else None


def empty_role(state: Showdown) -> BadPack | None:
    for ending in state.scene.endings:
        if ending.role and not any(model.is_a(ending.role) for model in state.gang_of(ending.side)):
            return BadPack("scene-empty-role", rule=ending.text, role=ending.role)
    return None


def scene_notes(data: dict[str, Any], pack: Pack) -> list[BadPack]:
    """Warn of each town that lacks what some scenes need. They are not offered there."""
    notes = []
    for name, town in pack.towns.items():
        lacks: dict[str, tuple[BadPack, list[str]]] = {}
        for scene in pack.scenes.values():
            if not scene.towns and (lack := lack_of(scene, town)):
                lacks.setdefault(f"{lack.cause} {lack.facts['building']}", (lack, []))[1].append(scene.id)
        notes += [fault(("towns", name), "town-lacks", scenes=listing(ids), fault=lack) for lack, ids in lacks.values()]
    return notes
