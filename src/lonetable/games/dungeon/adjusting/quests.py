"""Corrections to the quests: which are open, how far each has come, and which are done."""

from __future__ import annotations

from typing import Final, cast

from lonetable.core.adjusting import Dial, Pick
from lonetable.games.dungeon.adjusting.piles import exchange
from lonetable.games.dungeon.adjusting.timing import make_setter
from lonetable.games.dungeon.rules.bookkeeping import remove_foe
from lonetable.games.dungeon.rules.building import move_stranded_quests
from lonetable.games.dungeon.rules.cards import NOWHERE, QuestCard
from lonetable.games.dungeon.rules.pieces import NO_ONE, QUEST_FOE, Hero, Quest, foe_key
from lonetable.games.dungeon.rules.quests import close_quest
from lonetable.games.dungeon.rules.state import Delve

NONE: Final = "none"


def quest_dials(state: Delve) -> list[Dial]:
    """The form sends them in this order, so a quest's progress is set before the quest can go."""
    escorts = [escort_dial(state, quest) for quest in state.quests if quest.card.is_escort]
    halves = [halfway_dial(state, quest) for quest in state.quests if len(quest.rooms) > 1 and not quest.card.is_escort]
    cards = [card_dial(state, quest) for quest in state.quests]
    return [*escorts, *halves, *cards, *(done_dial(state, hero) for hero in state.heroes if not hero.is_dead)]


def escort_dial(state: Delve, quest: Quest) -> Dial:
    heroes = [hero.card.id for hero in state.heroes if not hero.is_dead]
    now = NONE if quest.leader == NO_ONE else state.heroes[quest.leader].card.id
    name = quest.card.id
    return Pick("escort", name, {"quest": name}, make_setter(state, set_leader, state, quest), [NONE, *heroes], now)


def set_leader(state: Delve, quest: Quest, name: str) -> None:
    """With no leader the escort is back in its first room. A personal quest goes with its escort, as after a duel."""
    quest.leader = next((hero.seat for hero in state.heroes if hero.card.id == name), NO_ONE)
    quest.left_at = NOWHERE
    if quest.leader == NO_ONE:
        quest.escort_life = quest.card.escort_life
    elif quest.owner != NO_ONE:
        quest.owner = quest.leader


def halfway_dial(state: Delve, quest: Quest) -> Dial:
    rooms = [state.location(room).id for room in quest.rooms if state.layout.has(room)]
    now = state.location(quest.rooms[quest.done.index(True)]).id if True in quest.done else NONE
    name = quest.card.id
    return Pick("halfway", name, {"quest": name}, make_setter(state, set_halfway, state, quest), [NONE, *rooms], now)


def set_halfway(state: Delve, quest: Quest, name: str) -> None:
    rooms = [state.location(room).id for room in quest.rooms]
    quest.done = [False] * len(rooms)
    if name in rooms:
        quest.done[rooms.index(name)] = True


def card_dial(state: Delve, quest: Quest) -> Dial:
    name, others = quest.card.id, [state.card(card).id for card in sorted(state.quest_pile.deck.cards())]
    return Pick("quest", name, {"quest": name}, make_setter(state, replace_quest, state, quest), [name, *others], name)


def replace_quest(state: Delve, quest: Quest, name: str) -> None:
    card = cast(QuestCard, state.game.pack.by_id[name])
    dismiss_monster(state, quest)
    exchange(state.quest_pile, card, quest.card)
    state.quests[state.quests.index(quest)] = Quest(card, quest.owner, card.rooms.copy())
    move_stranded_quests(state)


def done_dial(state: Delve, hero: Hero) -> Dial:
    whose, quests = hero.card.id, [quest.card.id for quest in state.quests if quest.is_open_to(hero.seat)]
    return Pick("done", whose, {"hero": whose}, make_setter(state, count_as_done, state, hero), quests)


def count_as_done(state: Delve, hero: Hero, name: str) -> None:
    """Mark a quest as done, with no level or reward. The turn goes on."""
    quest = state.quest(state.game.pack.by_id[name].index)
    dismiss_monster(state, quest)
    close_quest(state, hero, quest)


def dismiss_monster(state: Delve, quest: Quest) -> None:
    if foe := state.foes.get(foe_key(QUEST_FOE, quest.card.index)):
        remove_foe(state, foe)
