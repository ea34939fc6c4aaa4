"""Which rule a newcomer needs at this moment. Each topic is a variant of a tip's message."""

from lonetable.games.dungeon.narration.offers import fight_facts
from lonetable.games.dungeon.rules.cards import ENTRANCE, Pack
from lonetable.games.dungeon.rules.duels import Duel
from lonetable.games.dungeon.rules.encounters import Ward
from lonetable.games.dungeon.rules.fights import retreats
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.shop import Buy
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import Trade

# A chance to ward passes soonest, so it comes first.
TOPICS = {Ward: "ward", Attempt: "quest", Buy: "shop", Duel: "duel", Trade: "trade"}


def turn_topic(state: Delve) -> str:
    hero = state.hero()
    if state.round == 1 and state.notes.visited == [ENTRANCE]:
        return "first-step"
    offered = {type(action) for action in state.legal()}
    return next((topic for kind, topic in TOPICS.items() if kind in offered), "step" if hero.points else "rest")


def placing_topic(state: Delve, location: int) -> str:
    is_wanted = any(location in quest.sites() for quest in state.quests if quest.is_open_to(state.seat))
    return "quest-room" if is_wanted else "placing"


def fight_topic(state: Delve) -> str:
    if not retreats(state, state.hero()):
        return "cornered"
    odds = fight_facts(state)
    return "outmatched" if odds["hurt"] > odds["hit"] else "rounds"


def retreat_topic(pack: Pack, monster: str) -> str:
    """Tell where the monster came from, which decides what becomes of it after a retreat."""
    card = pack.by_id[monster]
    if card in pack.monsters:
        return "deck"
    return "hazard" if any(place.hazard and place.hazard.monster is card for place in pack.locations) else "quest"
