"""What the page's town editor asks of the rules: the towns to start from, a draft's faults, and the scenes it suits."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lonetable.common.errors import BadOption, BadPack
from lonetable.common.letters import slug
from lonetable.common.wording import sentence
from lonetable.games.dead_mans_hand.narration.terms import TermsNarrator
from lonetable.games.dead_mans_hand.pack import town_fields as fields
from lonetable.games.dead_mans_hand.pack import town_schema as schema
from lonetable.games.dead_mans_hand.pack.scene_trial import set_up_fault
from lonetable.games.dead_mans_hand.rules.choosing_town import LayTown
from lonetable.games.dead_mans_hand.rules.script import Scene
from lonetable.games.dead_mans_hand.rules.town import buildings
from lonetable.games.dead_mans_hand.rules.town.generator import PLANS, deal_town
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, LARGEST_TABLE
from lonetable.games.dead_mans_hand.rules.town.town import Town
from lonetable.kit.editor import KeptPack

Data = dict[str, Any]
MEASURES = {
    "base": BASE,
    "door": buildings.DOOR,
    "window": buildings.WINDOW,
    "balcony": buildings.BALCONY,
    "landing": buildings.LANDING,
    "post": schema.POST,
    "room": schema.SHALLOWEST_ROOM,
    "street": schema.NARROWEST_STREET,
    "buildings": PLANS,
    "obstacles": buildings.SIZES,
    "tall": buildings.TALL,
    "most": fields.MOST,
    "ranges": {
        "table": (fields.SMALLEST_TABLE, LARGEST_TABLE),
        "buildings": (fields.SMALLEST_BUILDING, fields.LARGEST_BUILDING),
        "obstacles": (fields.THINNEST_OBSTACLE, LARGEST_TABLE),
        "doors": (schema.NARROWEST_DOOR, fields.WIDEST_OPENING),
        "windows": (fields.NARROWEST_OPENING, fields.WIDEST_OPENING),
    },
}


class TownEditor:
    def __init__(self, terms: TermsNarrator, library: Callable[[], list[KeptPack]]) -> None:
        self.terms, self.game, self.words, self.library = terms, terms.game, terms.words, library

    def answer(self, ask: str, draft: Data, about: str) -> Data:
        match ask:
            case "shelf":
                return self.shelf()
            case "deal" if about.isascii() and about.isdigit():
                return {"town": in_full(schema.read_town((), deal_town(int(about))))}
            case "faults":
                return verdict(town_in(json.dumps(draft)))
            case "scenes":
                scenes = self.game.scenes if about == "this-game" else self.game.pack.scenes.values()
                return {"scenes": [self.suitability(scene, town_in(json.dumps(draft))) for scene in scenes]}
        raise BadOption("bad-request", field="ask")

    def shelf(self) -> Data:
        """List the measures and names of the pieces, and the towns that may be opened, the player's own first."""
        kept = [entry for pack in self.library() for entry in towns_of(pack)]
        played = [{"id": name, "town": in_full(town), "pack": None} for name, town in self.game.pack.towns.items()]
        seen = [entry["town"] for entry in kept]
        return {
            "measures": MEASURES,
            "names": {kind: sentence(self.words.name(kind)) for kind in (*PLANS, *buildings.SIZES)},
            "blank": in_full(schema.read_town((), {"name": {}})),
            "towns": kept + [entry for entry in played if entry["town"] not in seen],
        }

    def suitability(self, scene: Scene, town: Town) -> Data:
        """Set a scene up in a town, and say what stands in the way. A scene that names its towns takes no other."""
        scene_text, why = self.terms.scene_text(scene.id), None
        if fault := BadPack("scene-other-town") if scene.towns else set_up_fault(self.game.pack, scene, town):
            rules = [rule for group in scene.groups for rule in group.where if rule.text == fault.facts.get("rule")]
            where = scene_text.say(f"where-{rules[0].word}", rules[0]) if rules else None
            why = self.words.say("editor-misfit", fault.facts, cause=fault.cause, where=where)
        return {"id": scene.id, "name": scene_text.name, "fault": why}


@lru_cache(maxsize=4)  # its ways are searched once for all the questions about one draft
def town_in(draft: str) -> Town:
    return schema.read_town(("town",), json.loads(draft))


def in_full(town: Town) -> Data:
    """Return a town's data with the table's defaults written out."""
    table = {"width": town.width, "length": town.length, "street": [town.street.left, town.street.right]}
    return {"buildings": [], "obstacles": [], "horses": []} | town.data | table


def towns_of(pack: KeptPack) -> Iterator[Data]:
    """Yield a pack's towns. Its id goes with a town only if saving over it or deleting it would lose nothing else."""
    towns = pack.data.get("towns")
    if isinstance(towns, dict):
        is_alone = pack.is_own and len(towns) == 1 and pack.data.keys() <= {"game", "format", "name", "towns"}
        for name, data in towns.items():
            with suppress(BadPack):
                yield {"id": name, "town": in_full(schema.read_town((), data)), "pack": pack.id if is_alone else None}


def verdict(town: Town) -> Data:
    """List a draft's faults, each with the path to its piece. A sound one has an id for a pack, and an action."""
    faults = [
        {"path": fault.path, "cause": fault.facts["fault"].cause, "facts": fault.facts["fault"].facts}
        for fault in schema.town_faults((), town)
    ]
    name = slug(next(iter(town.data["name"].values()), "")) or "town"
    return {"faults": faults, "id": f"my-{name}", "action": None if faults else LayTown(town).text()}


EDITOR = TownEditor
