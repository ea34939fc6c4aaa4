"""What holds after every step of any gunfight: room for each base, the count of cards, and secrets."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from lonetable import CHANCE
from lonetable.common.errors import IllegalAction
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.footing import is_in_contact
from lonetable.games.dead_mans_hand.rules.pieces import new_deck
from support.gunfights import asked, gunfight, refusal
from support.playing import choices
from support.serving import served, sit_down

GAMES = [
    (good, bad, bot, seed)
    for seed, (good, bad) in enumerate([(g, b) for g in ("lawmen", "cowboys") for b in ("outlaws", "desperados")])
    for bot in ("random", "steady")
]
WORDS = "move charge climb at to via both roof play gang boss 0 1 3 9 -1 01 ٣ ² , 1, ,1 0,0 450,600 -5,9 9999,9999"
SCRAPS = [*WORDS.split(), "9" * 30, "450,600,1", "\0", "{x}", ""]
every_game = pytest.mark.parametrize("which", GAMES, ids=lambda which: "-".join(which[:3]))


@cache
def steps_of(good, bad, bot_name, seed):
    """Each state of one game, with the step that was made there. The states are shared: copy one to change it."""
    game = gunfight(good=good, bad=bad, setup="quick", turn_limit=6)
    state, bot, rng, steps = game.start(), BOX.bot(bot_name, game), Rng(seed), []
    while state.outcome is None:
        action = state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng)
        steps.append((state.copy(), action.text()))
        state.do(action)
    return steps


def check_ground(state):
    standing = [model for model in state.models if model.is_in()]
    assert [model.number for model in standing if state.town.fault_at(model.spot, model.is_mounted)] == []
    for one, other in combinations(standing, 2):
        assert one.spot.level != other.spot.level or not one.spot.is_nearer(other.spot, 0)
        if one.seat != other.seat and state.act.path is None:
            assert is_in_contact(state, one.spot, other) == ((one.number, other.number) in state.brawls)


def check_cards(state):
    for side in state.sides:
        cards = side.deck.cards() + side.hand + side.discards
        cards += [model.card for model in state.models if model.seat == side.seat and model.card]
        if asked(state) in ("give-card", "keep-either") and state.turn == side.seat:
            cards.append(state.step.card)
        assert Counter(cards) == Counter(new_deck(False, True).cards())


@every_game
def test_no_base_is_in_a_wall_or_on_another_and_no_card_is_made_or_lost(which):
    for state, _ in steps_of(*which):
        check_ground(state)
        check_cards(state)


@every_game
def test_any_text_is_a_step_or_a_refusal(which):
    rng, steps = Random(1), steps_of(*which)
    for before, made in rng.sample(steps, min(len(steps), 120)):
        state = before.copy()
        for _ in range(3):
            words = made.split()
            place = rng.randrange(len(words) + 1)
            near = [f"{m.spot.x + rng.randint(-60, 60)},{m.spot.y + rng.randint(-60, 60)}" for m in state.models]
            mover = near[state.act.model - 1 : state.act.model]
            words[place : place + rng.randrange(2)] = rng.choices(SCRAPS + near + mover * 30, k=rng.randrange(3))
            try:
                state.apply(" ".join(words))
            except IllegalAction:
                refusal(state, " ".join(words))
                assert (state.step, state.view(0)) == (before.step, before.view(0))
            else:
                check_ground(state)
                break


def shown_to(seat, state, narrator):
    shown = [state.turn, asked(state), state.view(seat)]
    if state.turn == seat:
        shown += [narrator.prompt(state, seat, seat), state.actions(), narrator.offer(state, state.legal()[-1])]
        with pytest.raises(IllegalAction) as caught:
            state.apply("play nothing")
        shown.append(caught.value.facts)
    return shown


@every_game
def test_another_hand_changes_nothing_that_a_seat_sees_nor_where_the_game_stops(which):
    rng, steps = Random(2), steps_of(*which)
    narrator = BOX.narrate(steps[0][0].game, "en")
    for before, made in rng.sample(steps, min(len(steps), 100)):
        seat = rng.randrange(2)
        states = [before.copy(), before.imagine(seat, rng)]
        assert shown_to(seat, states[0], narrator) == shown_to(seat, states[1], narrator)
        if made in choices(states[1]):
            logs = [state.do_aloud(state.read(made)) for state in states]
            seen = [[(event.kind, event.facts) for event in log if event.is_seen_by(seat)] for log in logs]
            assert seen[0] == seen[1]
            assert shown_to(seat, states[0], narrator) == shown_to(seat, states[1], narrator)


def test_no_route_shows_the_other_hand():
    shown = []
    with served() as client:
        for their_hand in ("2 7 9 10 a", "3 4 5 6 k"):
            seats = sit_down(client, "dead-mans-hand", dice="real-cards", options={"setup": "quick"})
            deal = [f"draw {card}" for card in f"2 3 4 5 6 {their_hand}".split()]
            sight = seats[0].see()
            while not sight["view"]["models"] or any(model["spot"] is None for model in sight["view"]["models"]):
                seat = seats[sight["awaited"]]
                seat.act(seat.see()["actions"][0])
                sight = seats[0].see()
            seats[0].act(*deal[:5])
            seats[1].act(*deal[5:])
            seats[0].act("draw 8", "give 1")
            guesses = [seats[0].post("preview", action=guess).json() for guess in ("draw 7", "draw k", "play 7")]
            shown.append(json.dumps([seats[0].see(frames=True) | {"id": None}, guesses]))
    assert shown[0] == shown[1]
