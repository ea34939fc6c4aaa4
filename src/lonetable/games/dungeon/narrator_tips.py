"""Which rule a newcomer needs as they choose an action. Each topic is a variant of the message `turn-tip`."""

from lonetable.games.dungeon.cards import ENTRANCE
from lonetable.games.dungeon.duels import Duel
from lonetable.games.dungeon.encounters import Ward
from lonetable.games.dungeon.quests import Attempt
from lonetable.games.dungeon.shop import Buy
from lonetable.games.dungeon.state import Delve
from lonetable.games.dungeon.trading import Trade

# A chance to ward passes soonest, so it comes first.
TOPICS = {Ward: "ward", Attempt: "quest", Buy: "shop", Duel: "duel", Trade: "trade"}


def tip_topic(state: Delve) -> str:
    hero = state.hero()
    if state.round == 1 and state.notes.visited == [ENTRANCE]:
        return "goal"
    offered = {type(action) for action in state.legal()}
    return next((topic for kind, topic in TOPICS.items() if kind in offered), "step" if hero.points else "rest")
