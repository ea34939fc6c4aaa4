"""What follows by itself from any step: a monster is slain, a hero falls, the game is won."""

from __future__ import annotations

from lonetable.core.events import Outcome
from lonetable.games.dungeon.rules.attaching import strip_monster
from lonetable.games.dungeon.rules.bookkeeping import discard, disengage, remove_foe
from lonetable.games.dungeon.rules.cards import ENTRANCE
from lonetable.games.dungeon.rules.effects import trigger
from lonetable.games.dungeon.rules.encounters import reward
from lonetable.games.dungeon.rules.forks import awaits_rescue
from lonetable.games.dungeon.rules.pieces import FINALE_FOE, NO_ONE, QUEST_FOE, SITTING, Foe, Hero, foe_key
from lonetable.games.dungeon.rules.quests import finish_quest, has_done_enough
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import ON_ARRIVE, ON_DYING, ON_KILL


def settle_aftermath(state: Delve) -> None:
    if state.notes.has_arrived:
        greet_arrival(state)
    for hero in state.heroes:
        if hero.life == 0 and is_falling(state, hero):
            trigger(state, hero, ON_DYING)
    for hero in state.heroes:
        foe = state.foe_of(hero)
        if foe is not None and foe.life == 0 and (hero.seat == state.seat or state.hero().foe != foe.key):
            slay(state, hero, foe)
    if state.notes.has_arrived and state.outcome is None:  # one of those abilities has moved the hero
        settle_aftermath(state)
    if state.outcome is None:
        bury_the_fallen(state)
    if state.outcome is None and state.finished and not state.game.is_boss:
        let_heroes_out(state)


def greet_arrival(state: Delve) -> None:
    while state.notes.has_arrived:
        state.notes.has_arrived = False
        if not state.hero().is_dead:
            trigger(state, state.hero(), ON_ARRIVE)


def is_falling(state: Delve, hero: Hero) -> bool:
    """Tell whether a hero with no life left is about to die."""
    return not hero.is_dead and not awaits_rescue(state, hero)


def slay(state: Delve, hero: Hero, foe: Foe) -> None:
    if state.heard:
        state.tell_of(hero, "slain", monster=foe.card.id)
    if foe.role == SITTING and hero.life > 0:
        reward(state, hero)
    was_alive = hero.life > 0
    trigger(state, hero, ON_KILL)
    rescue(state, hero, was_alive)
    remove_foe(state, foe)
    if foe.role == QUEST_FOE:
        was_alive = hero.life > 0
        finish_quest(state, hero, state.quest(foe.owner))
        rescue(state, hero, was_alive)
    elif foe.role == FINALE_FOE:
        state.finale_slain += 1
        if state.finale_slain == len(state.game.finale):
            state.finish(Outcome(state.game.all_seats, "boss-slain"))


def rescue(state: Delve, hero: Hero, was_alive: bool) -> None:
    """Trigger `dying` for a hero who has lost their last life since `settle_aftermath` checked."""
    if was_alive and hero.life == 0:
        trigger(state, hero, ON_DYING)


def bury_the_fallen(state: Delve) -> None:
    has_anyone_fallen = False
    for hero in state.heroes:
        if hero.life == 0 and is_falling(state, hero):
            bury(state, hero)
            has_anyone_fallen = True
    if not has_anyone_fallen:
        return
    alive = tuple([int(hero.seat) for hero in state.heroes if not hero.is_dead])
    if not alive:
        state.finish(Outcome((), "killed"))
    elif state.game.last_alive_wins and len(alive) == 1:
        state.finish(Outcome(alive, "last-alive"))
    elif state.round > 0 and state.hero().is_dead:
        state.cut_turn_short()


def bury(state: Delve, hero: Hero) -> None:
    """Take a dead hero out of play. Treasures and escorts stay on the spot, and a rival's own quests are discarded."""
    hero.is_dead = True
    disengage(state, hero)
    for card in hero.gear:
        if card.is_boon:
            discard(state, card)
        else:
            state.spoils.append((int(hero.place), int(card.index)))
    for curse in hero.curses:
        discard(state, curse.card)
    hero.gear, hero.curses, hero.spent = [], [], []
    for quest in state.escorts_of(hero):
        quest.leader, quest.left_at = NO_ONE, hero.place
    for quest in [quest for quest in state.quests if quest.owner == hero.seat]:
        state.quests.remove(quest)
        state.quest_pile.discards.append(quest.card.index)
        state.foes.pop(foe_key(QUEST_FOE, quest.card.index), None)
        strip_monster(state, foe_key(QUEST_FOE, quest.card.index))
    if state.heard:
        state.tell_of(hero, "died", location=state.location(hero.place).id)


def let_heroes_out(state: Delve) -> None:
    for hero in state.heroes:
        if hero.place == ENTRANCE and hero.life > 0 and has_done_enough(state, hero):
            state.finish(Outcome((int(hero.seat),) if state.game.is_versus else state.game.all_seats, "escaped"))
            return
