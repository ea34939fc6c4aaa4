"""Dead & Alive set out with its house rules."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.common.errors import BadOption, nearest
from lonetable.core.actions import Action
from lonetable.core.game import Game
from lonetable.core.steps import NOTHING, Step
from lonetable.games.dead_and_alive.rules.city import Visit, cell_at, no_marks
from lonetable.games.dead_and_alive.rules.things import EMPTY, START, SURVIVOR, ZOMBIES, Character, Contents, Pack
from lonetable.games.dead_and_alive.rules.vocabulary import Holder
from lonetable.kit.options import AT_HAND, switch_of

ON_TRIAL: Final = 2  # enemies in the first building


class DeadAndAlive(Game):
    def __init__(self, options: dict[str, Any], pack: Pack) -> None:
        super().__init__(seats=1)
        self.pack = pack
        on_trial: str = options[AT_HAND.name]
        self.character = pack.characters[on_trial if on_trial in pack.characters else options["character"]]
        self.lives: i64 = max(1, options["lives"] + self.character.more_lives)
        self.size: i64 = options["size"]
        self.house_rules: list[Holder] = [rule for rule in pack.rules if options[switch_of(rule.id)]]
        self.bag: i64 = max(
            1, options["bag"] + sum([int(each.pockets()) for each in [self.character, *self.house_rules]])
        )
        self.kill_on: i64 = options["kill_on"]
        self.survivors: bool = options["survivors"]
        self.molotovs: bool = options["molotovs"]
        self.life_cap: bool = options["life_cap"]
        self.safe_exit: bool = options["safe_exit"]
        self.afar_is_safe: bool = options["afar_is_safe"]
        self.loud_guns: bool = options["loud_guns"]
        self.scouting: str = options["scouting"]
        self.scouts = self.scouting != "off"
        self.flee: bool = options["flee"]
        self.first_find = find_at_hand(pack, on_trial)
        self.first_building = pack.buildings.get(on_trial)
        self.first_bag = self.character.items + ([pack.items[on_trial]] if on_trial in pack.items else [])
        # Without extras the rules take short cuts.
        self.has_extras = (
            has_extras(pack, self.character, self.house_rules) or (self.first_find or self.first_building) is not None
        )
        self.is_beyond_solver = self.has_extras or self.scouts or self.flee
        self.usual_enemy = (pack.enemies_met() or [pack.enemies[ZOMBIES.id]])[0]

        self.first_visit = Visit(None, cell_at(self.size - 1, self.size - 1), START, None)
        self.no_marks = no_marks(self.size)
        self.first_cross = self.no_marks.plus(self.first_visit.cell)

        # play.py fills these in, since steps and actions need the state, and the state needs this class.
        self.explore: Step = NOTHING  # the choice between fights
        self.scout: Step = NOTHING
        # The commonest actions are made only once. Each list is in the order of `Item.index`.
        self.drops: list[Action] = []
        self.uses: list[Action] = []
        self.attacks: list[Action] = []
        self.shots: list[Action] = []

    def in_play(self, contents: Contents) -> Contents:
        """Return what a row of a building's table gives under these house rules."""
        return EMPTY if contents is SURVIVOR and not self.survivors else contents


def has_extras(pack: Pack, character: Character, rules: list[Holder]) -> bool:
    """Whether a game has anything besides the written rules' kinds of thing."""
    if character.abilities or any(rule.abilities for rule in rules):
        return True
    if any(item.abilities or item.armour > 0 for item in pack.items.values()):
        return True
    return any(each.trap or each.count or not each.enemy.is_usual() for each in pack.all_contents())


def find_at_hand(pack: Pack, name: str) -> Contents | None:
    """Return what the first building holds, if an enemy or a trap is on trial."""
    known = [*pack.buildings, *pack.traps, *[holder.id for holder in pack.holders]]
    if name and name not in known:
        raise BadOption("unknown-card", card=name, nearest=nearest(name, known))
    if name in pack.enemies:
        return Contents(ZOMBIES.id, ON_TRIAL, None, pack.enemies[name])
    if name not in pack.traps:
        return None
    contents = Contents(name)
    contents.trap = pack.traps[name]
    return contents
