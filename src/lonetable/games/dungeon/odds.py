"""The chances of an encounter, a threat or a whole fight in Dungeon, for the hero that the flags describe."""

from collections.abc import Iterable
from typing import TypeVar

from lonetable.common.errors import BadOption
from lonetable.common.terminal import Terminal
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.chances.fight import FightOdds, TooLarge
from lonetable.games.dungeon.chances.rolls import chance_to_pass, encounter_chance
from lonetable.games.dungeon.rules.bookkeeping import has_room
from lonetable.games.dungeon.rules.cards import ENTRANCE, Card, Curse, Gear, Monster, QuestCard, Threat, Trap
from lonetable.games.dungeon.rules.effects import trigger
from lonetable.games.dungeon.rules.encounters import is_safe
from lonetable.games.dungeon.rules.fights import engage
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.layout import cell_at
from lonetable.games.dungeon.rules.pieces import HAZARD_FOE, HIGHEST_LEVEL, SITTING, Affliction, Foe, Hero, foe_key
from lonetable.games.dungeon.rules.scores import turn_points
from lonetable.games.dungeon.rules.state import Delve, blank_delve
from lonetable.games.dungeon.rules.turn import CARRY_ON
from lonetable.games.dungeon.rules.vocabulary import ON_ENTER
from lonetable.kit.terminal.odds_flags import Flags, chosen, dashed

HERO_FLAGS = ("hero", "level", "wounds", "item", "glory", "peril")
SUBJECTS = {"monster": ("monster-wounds", "points", "at"), "threat": ("at",), "encounter": ()}
MOST_POSITIONS = 6000
MOST_COUNT = 99

Kind = TypeVar("Kind", bound=Card)
Answer = tuple[Card, dict[str, float]]  # what was asked about, and its chances


def answer(terminal: Terminal, game: Dungeon, flags: Flags, as_json: bool) -> None:
    subject = next(filter(flags.has, SUBJECTS), None)
    if subject is None:
        raise BadOption("odds-no-question", flags=dashed(SUBJECTS))
    flags.check_beside(subject, (subject, *HERO_FLAGS, *SUBJECTS[subject]))
    state = build_state(game, flags)
    card, chances = {"monster": fight, "threat": threat, "encounter": encounter}[subject](state, flags)
    if as_json:
        terminal.write_json({**chances, "exact": True})
        return
    name = BOX.narrate(game, terminal.lang).words.name
    terminal.tell(f"odds-{subject}", hero=name(state.hero().card.id), card=name(card.id))
    for result, chance in chances.items():
        if chance > 0 or result != "break_off":
            terminal.tell(f"odds-{subject}.{result}", chance=terminal.say("percent", value=100 * chance))


def by_id(cards: Iterable[Kind]) -> dict[str, Kind]:
    return {card.id: card for card in cards}


def build_state(game: Dungeon, flags: Flags) -> Delve:
    state, card = blank_delve(game), flags.choice("hero", by_id(game.pack.heroes), game.chosen_heroes[0])
    hero = game.new_hero(0, card)
    hero.level = flags.number("level", 1, HIGHEST_LEVEL, 1)
    hero.life -= flags.number("wounds", 0, hero.life - 1, 0)
    hero.glory = flags.number("glory", 0, MOST_COUNT, hero.glory)
    hero.peril = flags.number("peril", 0, MOST_COUNT, hero.peril)
    state.heroes, state.quests_owed, state.round = [hero], 0, 1
    items = by_id(card for card in game.pack.cards if isinstance(card, Gear | Curse))
    for text in flags.texts("item"):
        give_item(state, hero, chosen("--item", text, items))
    if flags.has("at"):
        place_hero(state, flags.choice("at", by_id(game.pack.locations)))
    return state


def give_item(state: Delve, hero: Hero, card: Gear | Curse) -> None:
    deck = (state.glory_pile if card.index in state.game.glory_cards else state.peril_pile).deck
    if card.index not in deck.shuffled or any(curse.card is card for curse in hero.curses):
        raise BadOption("odds-item-again", item=card.id)
    deck.remove(card.index)
    if isinstance(card, Curse):
        hero.curses.append(Affliction(card, card.turns))
    elif has_room(state, hero, card):
        hero.gear.append(card)
    else:
        raise BadOption("odds-no-room", item=card.id, treasures=hero.card.treasures, boons=hero.card.boons)


def place_hero(state: Delve, location: Card) -> None:
    if location.index != ENTRANCE:
        state.layout = state.layout.moved(location.index, cell_at(1, 0), False)
    state.hero().place = location.index


def fight(state: Delve, flags: Flags) -> Answer:
    game, hero = state.game, state.hero()
    card = flags.choice("monster", by_id(card for card in game.pack.cards if isinstance(card, Monster)))
    hero.points = flags.number("points", 0, 9, turn_points(state, hero) - 1)
    # Only a monster from the deck can be banished.
    key = foe_key(SITTING, hero.place) if card.index in game.peril_cards else foe_key(HAZARD_FOE, 0)
    state.foes[key] = Foe(key, card, card.life - flags.number("monster-wounds", 0, card.life - 1, 0))
    hero.foe = key
    odds = FightOdds(state, True, MOST_POSITIONS)
    state.push(CARRY_ON)
    engage(state, key, card)
    state.settle()
    try:
        wins, dies = odds.odds(state)
    except TooLarge:
        raise BadOption("odds-fight-too-large", most=MOST_POSITIONS) from None
    return card, {"win": wins, "die": dies, "break_off": max(0.0, round(1 - wins - dies, 12))}


def threat(state: Delve, flags: Flags) -> Answer:
    pack = state.game.pack
    threats: dict[str, tuple[Card, Threat]] = {}
    threats |= {card.id: (card, card.threat) for card in pack.perils if isinstance(card, Trap)}
    threats |= {card.id: (card, card.threat) for card in pack.quests if card.threat}
    for location in pack.locations:
        if location.hazard and location.hazard.threat:
            threats[location.id] = location, location.hazard.threat
    card, asked = flags.choice("threat", threats)
    if card in pack.locations:
        place_hero(state, card)
    elif isinstance(card, QuestCard) and not flags.has("at"):
        place_hero(state, state.location(card.rooms[0]))
    return card, {"pass": chance_to_pass(state, asked)}


def encounter(state: Delve, flags: Flags) -> Answer:
    location, hero = flags.choice("encounter", by_id(state.game.pack.locations)), state.hero()
    place_hero(state, location)
    trigger(state, hero, ON_ENTER)
    return location, {"encounter": 0.0 if is_safe(state, location.index) else encounter_chance(state)}
