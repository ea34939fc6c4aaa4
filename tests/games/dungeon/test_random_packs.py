"""Whatever a pack says, its games end, lose no card and keep the map whole. LONETABLE_PACKS sets how many are tried."""

import json
import os
from collections import Counter
from math import sqrt

import pytest

import lonetable
from lonetable import CHANCE
from lonetable.bots.playout import play_games
from lonetable.core.rng import Rng
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.bots.best.bot import Best
from lonetable.games.dungeon.chances.fight import FightOdds
from lonetable.games.dungeon.chances.lookahead import after
from lonetable.games.dungeon.rules.forks import awaits_rescue
from lonetable.games.dungeon.rules.pieces import SITTING
from lonetable.packs.loading import load_with_pack
from support.delves import asked
from support.depth import by_depth
from support.playing import check_open
from support.random_packs import PackMaker

PACKS = int(os.environ.get("LONETABLE_PACKS") or by_depth(brief=6, usual=24, full=200))
MODES = [("classic", "solo"), ("classic", "coop"), ("classic", "versus"), ("boss", "solo"), ("boss", "coop")]
LONGEST_TURN = 3000
TRIALS = 60


def cards_in_play(state):
    """Every card of the four decks, wherever it is."""
    cards = [*state.location_deck.cards(), *state.layout.places[1:], *(card for _, card in state.spoils)]
    for pile in (state.peril_pile, state.glory_pile, state.quest_pile):
        cards += pile.deck.cards() + pile.discards
    held = [*state.shop, *(quest.card for quest in state.quests)]
    held += [foe.card for foe in state.foes.values() if foe.role == SITTING]
    held += [card for _, index in state.attached if (card := state.card(index)).is_in_deck]
    for hero in state.heroes:
        held += hero.gear + [curse.card for curse in hero.curses]
    cards += [state.step.card] if asked(state) == "place-location" else []
    return sorted(cards + [card.index for card in held])


def is_saving(state):
    return any(awaits_rescue(state, hero) for hero in state.heroes)


def check_position(state, box_of_cards):
    view = state.view(0)
    assert cards_in_play(state) == box_of_cards
    places, reached = {place["id"]: place for place in view["map"]}, [view["map"][0]["id"]]
    for name in reached:
        reached += {door.get("to") for door in places[name]["doors"]} - {None, *reached}
    assert len(reached) == len({(place["x"], place["y"]) for place in view["map"]}) == len(places)
    for hero in view["heroes"]:
        assert (0 < hero["life"] <= hero["full_life"]) != hero["dead"] or state.outcome or is_saving(state)
        assert min(hero["glory"], hero["peril"], hero["points"], hero["wards"]) >= 0
    assert asked(state) != "choose-action" or not view["fight"], "a fight was left unfinished"
    assert asked(state) != "choose-action" or not view["heroes"][view["seat"]]["dead"]


def play_checked(game, bot_name, seed):
    bot, narrator = BOX.bot(bot_name, game), BOX.narrate(game, ("en", "ru")[seed % 2])
    state, dice, bot_rng = game.start(), Rng(seed, 0), Rng(seed, 1)
    box_of_cards, turn, steps, met = cards_in_play(state), None, 0, set()
    while state.outcome is None:
        steps = steps + 1 if turn == (state.round, state.seat) else 0
        turn = state.round, state.seat
        assert steps < LONGEST_TURN, f"the turn does not end: {state.actions()}"
        action = state.step.sample(state, dice) if state.turn == CHANCE else bot.decide(state, bot_rng)
        assert action.text() in check_open(state)
        if (kind := (asked(state), action.words()[0])) in met:
            state.do(action)
        else:
            met.add(kind)
            snapshot = take_snapshot(state)
            assert take_snapshot(restore_snapshot(game, json.loads(json.dumps(snapshot)))) == snapshot
            assert narrator.offer(state, action)["label"]
            assert all(narrator.event(event)["text"] for event in state.do_aloud(action))
        if state.turn != CHANCE and steps % 3 == 0:
            check_position(state, box_of_cards)
    check_position(state, box_of_cards)


@pytest.mark.parametrize("seed", range(PACKS))
def test_a_random_pack_plays_to_an_end(seed):
    maker, (variant, mode) = PackMaker(seed), MODES[seed % len(MODES)]
    options = {"variant": variant, "mode": mode, "players": 1 if mode == "solo" else maker.randint(2, 4)}
    options |= {"quests": 2, "turn_limit": 10, "ties": maker.choice(("none", "both")), "shop_size": maker.randint(1, 3)}
    game = load_with_pack("dungeon", options, maker.pack())
    legend = BOX.narrate(game, ("en", "ru")[seed % 2]).legend()["cards"]
    assert {term["name"] for term in legend.values()} == {"Card"}
    for bot in ("random", "steady"):
        play_checked(game, bot, seed)
    if seed % 3 == 0:
        play_games(game, [Best(game)] * game.seats, seed, 0, 1)


def fought_out(state, odds, dice):
    """Play a fight to its end through the rules, with the choices that its odds assume."""
    while (ending := odds.ending(state)) is None:
        if state.turn == CHANCE:
            state.do(state.step.sample(state, dice))
            continue
        choices = [each for each in state.legal() if each.words()[0] in ("fight", "counter", "keep", "choose")]
        rated = [(odds.odds(after(state, each)), each) for each in choices]
        (wins, _), choice = max(rated, key=lambda each: (round(each[0][0], 9), -each[0][1]))
        if wins == 0 and asked(state) == "choose-in-fight":
            return 0.0, 0.0
        state.do(choice)
    return ending


@pytest.mark.parametrize("seed", range(PACKS))
def test_a_random_packs_shown_odds_agree_with_the_rules(seed):
    game = load_with_pack("dungeon", {"variant": "boss", "quests": 2, "turn_limit": 15}, PackMaker(seed).pack())
    narrator, bot, state, dice = BOX.narrate(game, "en"), BOX.bot("steady", game), game.start(), Rng(seed)
    checked = Counter()
    while state.outcome is None:
        for action in state.legal():
            verb = action.words()[0]
            if checked[verb] < (1 if verb in ("fight", "counter") else 3) and (
                odds := narrator.offer_odds(state, action)
            ):
                checked[verb] += 1
                check_odds(state, action, odds["chance"], dice)
        state.do(state.step.sample(state, dice) if state.turn == CHANCE else bot.decide(state, dice))


def check_odds(state, action, shown, dice):
    begun = after(state, action)
    fighting = state if asked(state) == "choose-in-fight" else begun
    if asked(state) != "choose-reply" and fighting.hero().foe != -1:
        odds = FightOdds(fighting, False, 10**6)
        wins = sum(fought_out(begun.copy(), odds, dice)[0] for _ in range(TRIALS))
        assert abs(wins / TRIALS - shown) <= 4 * sqrt(shown * (1 - shown) / TRIALS) + 1 / TRIALS
    else:
        assert shown == pytest.approx(untroubled(begun, is_move=action.words()[0] == "move"))


def untroubled(state, is_move):
    """The share of the dice that bring no failure and no encounter, by the events that the rules tell."""
    total = 0
    for roll, _ in state.step.results(state):
        twin = state.copy()
        event = twin.do_aloud(roll)[0]
        if event.kind not in ("failed", "would-fail", "encounter") and event.facts.get("result") != "hurt":
            goes_on = is_move and event.kind != "quiet" and twin.step.chance() == "d6"
            total += untroubled(twin, is_move) if goes_on else 1
    return total / 6


@pytest.mark.parametrize(("variant", "mode"), MODES)
def test_so_does_the_standard_pack(variant, mode):
    for bot in ("random", "steady"):
        play_checked(lonetable.load("dungeon", variant=variant, mode=mode, turn_limit=30), bot, seed=1)
