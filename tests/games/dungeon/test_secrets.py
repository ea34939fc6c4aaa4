"""What is still in a deck shows nowhere, and no undo is free once it has been seen."""

import json
import random
import re

import pytest

import lonetable
from lonetable.core.snapshots import take_snapshot
from lonetable.games.dungeon import BOX
from lonetable.table.table import Table
from support.delves import delve, small_game
from support.playing import choices, play
from support.serving import served, sit_down


def shown(state, events=()):
    """The view, the choices and the log."""
    narrator = BOX.narrate(state.game, "en")
    offers = [narrator.offer(state, action) for action in state.legal()]
    return json.dumps([state.view(0), offers, [narrator.event(event) for event in events]])


def test_decks_with_other_cards_in_another_order_look_the_same():
    one = delve("gate hall", at="hall", unbuilt=["cave", "den", "shrine"], perils=["rat", "darts"], variant="boss")
    other = delve("gate hall", at="hall", unbuilt=["cave", "oily", "chasm"], perils=["imp", "spin"], variant="boss")
    other.quest_pile.deck.shuffled.pop()
    other.glory_pile.deck.put_under(other.glory_pile.deck.shuffled.pop(0))
    for step in ("draw cave", "place east upright"):
        news = [state.do_aloud(state.read(step)) for state in (one, other)]
        assert shown(one, news[0]) == shown(other, news[1])


def test_the_hidden_quest_is_not_even_in_a_snapshot():
    state = play(small_game(variant="boss").start(), "draw hall", "draw lane", "draw path", "draw road")
    snapshot = take_snapshot(play(state, "draw hunt", "draw seek"))["state"]
    assert (len(snapshot["quests"]), len(snapshot["piles"]["quest"]["shuffled"])) == (2, 7)
    assert snapshot["piles"]["quest"]["shuffled"] == sorted(snapshot["piles"]["quest"]["shuffled"])


@pytest.mark.parametrize("seed", range(4))
def test_no_card_is_named_before_it_is_drawn_and_no_free_undo_crosses_a_draw(seed):
    game, rng = small_game(variant="boss", life=12, turn_limit=8), random.Random(seed)
    table, pack = Table.open(game, ["human"], "computer", seed=seed), game.pack
    undos_across_chance = []
    while table.awaited is not None:
        drawn = {entry.action.removeprefix("draw ") for entry in table.record.entries}
        printed = {pack.locations[room].id for quest in pack.quests if quest.id in drawn for room in quest.rooms}
        decks = [*pack.locations[1:], *pack.quests, *pack.perils, *pack.gear]
        unseen = {card.id for card in decks} - drawn - printed - {card.id for card in game.finale}
        log = [event.facts for _, event in table.record.events(0)]
        words = set(re.findall(r'"([a-z]+)"(?!:)', json.dumps([table.state.view(0), log])))
        assert not words & unseen

        before = table.steps
        table.act(0, rng.choice(table.choices(0)).text())
        if any(entry.chance and not entry.forced for entry in table.record.entries[before:]):
            undos_across_chance.append(table.undo_kind(0))
    assert undos_across_chance
    assert "free" not in undos_across_chance


def test_no_route_names_a_card_that_is_still_in_a_deck():
    game, rng = lonetable.load("dungeon", variant="boss"), random.Random(1)
    pack = game.pack
    decks = {card.id for card in [*pack.locations[1:], *pack.quests, *pack.perils, *pack.gear]}
    decks -= {card.id for card in game.finale}
    with served() as client:
        seat = sit_down(client, "dungeon", options={"variant": "boss"}, dice="real-cards")[0]
        state, drawn = game.start(), set()
        while state.outcome is None and state.round < 4:
            if state.actions():  # at a draw, real cards are named from a list of the whole deck
                rooms = {pack.locations[room].id for quest in pack.quests if quest.id in drawn for room in quest.rooms}
                replies = [seat.see(frames=True), seat.post("preview", action=state.actions()[0]).json()]
                assert not set(re.findall(r'"([a-z-]+)"(?!:)', json.dumps(replies))) & (decks - drawn - rooms)
            action = rng.choice(choices(state))
            drawn.add(action.removeprefix("draw "))
            state.apply(action)
            seat.act(action)
