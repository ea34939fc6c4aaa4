"""A descent as JSON, and back. A change to this shape needs a migration in the game's box.

A card is saved as its index, which holds because a record carries its own pack. What only some packs
bring about, such as charges, is saved only when it is there.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, cast

from lonetable.core.figures import figure, figures_of, set_figures
from lonetable.games.dungeon.rules.cards import NOWHERE, Card, Curse, Gear, HeroCard, Monster, QuestCard
from lonetable.games.dungeon.rules.layout import cell_at, x_of, y_of
from lonetable.games.dungeon.rules.pieces import NO_GROWTH, Affliction, Foe, Hero, Pile, Quest
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import EFFECTS, Effect

HERO_FIGURES: Final = (
    "full_life", "life", "wards", "glory", "peril", "level", "points", "quests",
    "place", "came_from", "foe", "in_pit", "is_dead",
)  # fmt: skip
QUEST_FIGURES: Final = ("rooms", "done", "leader", "left_at", "escort_life")
NOTES: Final = (
    "visited", "fled", "opened", "used", "declined", "drawn", "wardable",
    "has_attempted", "has_duelled", "may_counter", "is_over",
)  # fmt: skip
FIGURES: Final = (
    "wards", "quests_hidden", "quests_owed", "finale_slain", "round", "first_seat", "seat", "fleeing_visits",
)  # fmt: skip


def piles_of(state: Delve) -> dict[str, Pile]:
    return {"peril": state.peril_pile, "glory": state.glory_pile, "quest": state.quest_pile}


def save_delve(state: Delve) -> dict[str, Any]:
    layout = state.layout
    rare = {
        "attached": [[host, card] for host, card in state.attached],
        "at_hand": [] if state.at_hand == NOWHERE else [int(state.at_hand)],
        "growth": [[key, *foe.growth] for key, foe in state.foes.items() if foe.growth is not NO_GROWTH],
    }
    return (
        figures_of(state, FIGURES)
        | those_in_use(rare)
        | {
            "map": [[at, x_of(layout.cells[at]), y_of(layout.cells[at]), layout.turned[at]] for at in layout.places],
            "heroes": [save_hero(hero) for hero in state.heroes],
            "foes": [[key, foe.card.index, foe.life] for key, foe in state.foes.items()],
            "quests": [
                {"card": quest.card.index, "owner": quest.owner} | figures_of(quest, QUEST_FIGURES)
                for quest in state.quests
            ],
            "finished": [[card, seat] for card, seat in state.finished],
            "shop": [int(card.index) for card in state.shop],
            "spoils": [[place, card] for place, card in state.spoils],
            "locations": state.location_deck.snapshot(),
            "piles": {
                name: pile.deck.snapshot() | {"discards": pile.discards.copy()}
                for name, pile in piles_of(state).items()
            },
            "notes": figures_of(state.notes, NOTES),
        }
    )


def those_in_use(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def save_hero(hero: Hero) -> dict[str, Any]:
    return (
        figures_of(hero, HERO_FIGURES)
        | those_in_use({"shield": hero.shield, "spent": hero.spent.copy()})
        | {
            "card": hero.card.index,
            "gear": [int(card.index) for card in hero.gear],
            "curses": [[curse.card.index, curse.turns] for curse in hero.curses],
            "boosts": [[EFFECTS[effect.code], effect.amount] for effect in hero.boosts],
        }
    )


def load_delve(state: Delve, saved: dict[str, Any]) -> None:
    cards = state.game.pack.cards
    set_figures(state, FIGURES, saved)
    set_figures(state.notes, NOTES, saved["notes"])
    for place, x, y, turned in saved["map"]:
        state.layout = state.layout.moved(place, cell_at(x, y), bool(turned))
    state.heroes = [load_hero(cards, seat, hero) for seat, hero in enumerate(saved["heroes"])]
    state.foes = {figure(key): Foe(key, cast(Monster, cards[card]), figure(life)) for key, card, life in saved["foes"]}
    for key, melee, magic, speed, life in saved.get("growth", []):
        state.foes[key].growth = (int(melee), int(magic), int(speed), int(life))
    state.attached = [(int(host), int(card)) for host, card in saved.get("attached", [])]
    state.at_hand = cards[saved["at_hand"][0]].index if "at_hand" in saved else NOWHERE
    for each in saved["quests"]:
        quest = Quest(cast(QuestCard, cards[each["card"]]), figure(each["owner"]), [])
        set_figures(quest, QUEST_FIGURES, each)
        state.quests.append(quest)
    state.finished = [(figure(card), figure(seat)) for card, seat in saved["finished"]]
    state.shop = [cast(Gear, cards[card]) for card in saved["shop"]]
    state.spoils = [(figure(place), figure(card)) for place, card in saved["spoils"]]
    state.location_deck.restore(saved["locations"])
    for name, pile in piles_of(state).items():
        pile.deck.restore(saved["piles"][name])
        pile.discards = pile.deck.checked(saved["piles"][name]["discards"])
    check_kinds(state)


def check_kinds(state: Delve) -> None:
    """Refuse a save with a card in another kind's place, which would otherwise fail only when it comes into play."""
    pack, piles = state.game.pack, piles_of(state)
    dealt = {name: [pack.cards[card] for card in pile.deck.cards() + pile.discards] for name, pile in piles.items()}
    gear: list[Card] = [*dealt["glory"], *state.shop, *[card for hero in state.heroes for card in hero.gear]]
    check_among(gear, pack.gear)
    check_among(dealt["peril"], [*pack.perils, *pack.gear])
    check_among([*dealt["quest"], *[quest.card for quest in state.quests]], pack.quests)
    check_among([pack.cards[card] for card in state.location_deck.cards()], pack.locations)
    check_among([hero.card for hero in state.heroes], pack.heroes)
    check_among([curse.card for hero in state.heroes for curse in hero.curses], of_kind(pack.cards, Curse))
    check_among([foe.card for foe in state.foes.values()], of_kind(pack.cards, Monster))
    check_among([pack.cards[card] for _, card in state.attached], pack.attachments)


def of_kind(cards: list[Card], kind: type[Card]) -> list[Card]:
    return [card for card in cards if isinstance(card, kind)]


def check_among(cards: Sequence[Card], allowed: Sequence[Card]) -> None:
    if not set(cards) <= set(allowed):
        raise ValueError("a card is out of place")


def load_hero(cards: list[Card], seat: int, saved: dict[str, Any]) -> Hero:
    hero = Hero(seat, cast(HeroCard, cards[saved["card"]]), 0, 0)
    set_figures(hero, HERO_FIGURES, saved)
    hero.gear = [cast(Gear, cards[card]) for card in saved["gear"]]
    hero.curses = [Affliction(cast(Curse, cards[card]), figure(turns)) for card, turns in saved["curses"]]
    hero.boosts = [Effect(EFFECTS.index(word), figure(amount)) for word, amount in saved["boosts"]]
    hero.shield, hero.spent = int(saved.get("shield", 0)), [int(card) for card in saved.get("spent", [])]
    return hero
