"""The quests, the walking and the expected wounds that are left before a hero can win."""

from __future__ import annotations

from typing import Final

from lonetable.games.dungeon.bots.best.loadout import WORST_WOUND_COST, Loadout
from lonetable.games.dungeon.bots.best.paths import FAR, Paths
from lonetable.games.dungeon.bots.steady.worth import effects_worth
from lonetable.games.dungeon.rules.cards import ENTRANCE
from lonetable.games.dungeon.rules.pieces import FINALE_FOE, NO_ONE, QUEST_FOE, Hero, Quest, foe_key
from lonetable.games.dungeon.rules.quests import quests_done
from lonetable.games.dungeon.rules.scores import at_least
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import GLORY, LIFE, TREASURES

ROOMS_OF_A_QUEST: Final = 1.4  # on average, for a quest that is not yet drawn


class RemainingWork:
    def __init__(self, state: Delve, hero: Hero, paths: Paths) -> None:
        game, layout = state.game, state.layout
        self.quests = int(at_least(0, game.quests - quests_done(state, hero)))
        self.wounds = 0.0  # that the quests should cost
        self.hardest = 0.0
        self.rewards = 0.0
        self.glory_owed = 0
        self.treasures_owed = 0
        open_quests = [quest for quest in state.quests if quest.is_open_to(hero.seat)] if self.quests else []
        self.unknown = max(0, self.quests - len(open_quests))
        missing: list[int] = []
        trips: list[list[int]] = []  # rooms on the map, each list in its order
        for quest in open_quests:
            self.count(state, quest, paths.loadout)
            rooms = quest.sites()
            if quest.card.is_escort and quest.leader == NO_ONE:
                rooms.append(quest.rooms[1])
            missing.extend([room for room in rooms if not layout.has(room) and room not in missing])
            placed = [room for room in rooms if layout.has(room)]
            trips.extend([placed] if quest.card.is_escort and placed else [[room] for room in placed])
        deck = state.location_deck.size()
        self.missing = len(missing) + self.unknown * ROOMS_OF_A_QUEST * deck / len(layout.cells)
        self.draws = self.missing * (deck + 1) / (self.missing + 1)  # until the last of them turns up
        self.walk = round_trip(paths, int(hero.place), trips)

    def count(self, state: Delve, quest: Quest, loadout: Loadout) -> None:
        wound_cost, sacrifice = quest_wounds(state, quest, loadout), quest.card.sacrifice
        self.wounds += wound_cost
        self.hardest = max(self.hardest, wound_cost)
        self.rewards += float(effects_worth(quest.card.reward)) / 100
        if sacrifice is not None and sacrifice.measure == GLORY:
            self.glory_owed += int(sacrifice.amount)
        elif sacrifice is not None and sacrifice.measure == TREASURES:
            self.treasures_owed += 1


def quest_wounds(state: Delve, quest: Quest, loadout: Loadout) -> float:
    card = quest.card
    if card.monster is not None:
        foe = state.foes.get(foe_key(QUEST_FOE, card.index))
        return loadout.wound_costs[card.monster.index] * float(card.monster.life if foe is None else foe.life)
    if card.threat is not None:
        tries = len(quest.sites()) / max(0.1, loadout.chance_to_pass(card.threat))
        return min(2 * WORST_WOUND_COST, tries * loadout.threat_wounds(card.threat))
    return float(card.sacrifice.amount) if card.sacrifice is not None and card.sacrifice.measure == LIFE else 0.0


def finale_wounds(state: Delve, loadout: Loadout) -> tuple[float, int]:
    """Return the wounds that the rest of the finale should cost, and the life that its monsters have left."""
    wounds, lives = 0.0, 0
    foe = state.foes.get(foe_key(FINALE_FOE, 0))
    for card in state.game.finale[state.finale_slain :]:
        life = int(foe.life if foe is not None and foe.card is card else card.life)
        wounds += loadout.wound_costs[card.index] * life
        lives += life
    return wounds, lives


def round_trip(paths: Paths, place: int, trips: list[list[int]]) -> int:
    """Return the cost of walking always to the nearest room next, and at last to the Entrance."""
    walk = 0
    while trips:
        nearest, least = 0, 2 * FAR
        for number in range(len(trips)):
            if paths.cost(place, trips[number][0]) < least:
                nearest, least = number, paths.cost(place, trips[number][0])
        walk += least
        place = trips[nearest].pop(0)
        if not trips[nearest]:
            trips.pop(nearest)
    return walk + paths.cost(place, ENTRANCE)
