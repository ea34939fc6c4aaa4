"""Ambush: a toy for two seats, with a hidden hand, a reply out of turn and a move to a point.

Each seat draws two cards from its own deck in secret, and seat 1 turns up the weather for all to see.
In a turn you walk or run, name a point, and get there unless the other seat springs its trap.
Then you may dig for a die's worth of gold. Gold and the way made east decide who wins.
"""

import re

from lonetable import Game, IllegalAction, Outcome, State
from lonetable.kit import PASS, Action, CardDraw, Decision, Deck, Dice, DiceRoll, Draw, Procedure

CARDS = ["snare", "ruby", "opal", "jade", "pitfall", "pearl", "amber", "onyx", "sun", "rain"]
DRAWS = [Draw(card, name) for card, name in enumerate(CARDS)]
DECKS = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 8, 9]]
TRAPS = [0, 4]
WEATHER = 2
D6 = Dice(1, 6)
REACH = {"walk": 2, "run": 5}


class Ambush(Game):
    def __init__(self, options, pack):
        super().__init__(seats=2, has_rivals=True, has_secrets=True)
        self.rounds = options["rounds"]

    def blank(self):
        return Field(self)

    def set_up(self, state):
        state.tell("start", -1)
        for step in (ChooseGait(0), TurnUp(1), Deal(1), Deal(1), Deal(0), Deal(0)):
            state.push(step)

    def show(self, state, seat):
        return {
            "hand": [CARDS[card] for card in state.hands[seat]],
            "held": [len(hand) for hand in state.hands],
            "pawns": [pawn.copy() for pawn in state.pawns],
            "gold": state.gold.copy(),
        }

    def show_public(self, state):
        return self.show(state, 0) | {"hand": []}

    def save(self, state):
        return {
            "decks": [deck.snapshot() for deck in state.decks],
            "hands": [hand.copy() for hand in state.hands],
            "pawns": [pawn.copy() for pawn in state.pawns],
            "gold": state.gold.copy(),
            "turns": state.turns,
        }

    def load(self, state, saved):
        for deck, snapshot in zip(state.decks, saved["decks"], strict=True):
            deck.restore(snapshot)
        state.hands = [list(hand) for hand in saved["hands"]]
        state.pawns = [list(pawn) for pawn in saved["pawns"]]
        state.gold = list(saved["gold"])
        state.turns = saved["turns"]


class Field(State):
    def __init__(self, game):
        super().__init__(game)
        self.game = game
        self.decks = [Deck(DRAWS, cards.copy(), []) for cards in DECKS]
        self.hands = [[], []]
        self.pawns = [[0, 0], [0, 0]]
        self.gold = [0, 0]
        self.turns = 0

    def twin(self):
        twin = self.game.blank()
        self.game.load(twin, self.save())
        return twin

    def redeal(self, seat, rng):
        deck, hand = self.decks[1 - seat], self.hands[1 - seat]
        deck.shuffle_in(hand)
        for place in range(len(hand)):
            hand[place] = deck.top(rng).card
            deck.remove(hand[place])


class Deal(CardDraw):
    def deck(self, state):
        return state.decks[self.seat]

    def seen_by(self):
        return self.seat

    def drawn(self, state, card):
        state.hands[self.seat].append(card)
        state.tell("dealt", self.seat)
        state.whisper("drew", self.seat, card=CARDS[card])


class TurnUp(CardDraw):
    def deck(self, state):
        return state.decks[WEATHER]

    def drawn(self, state, card):
        state.reveal("weather", self.seat, card=CARDS[card])


class Word(Action):
    """An action that its step carries out."""

    def __init__(self, *words):
        self.said = words

    def words(self):
        return list(self.said)


class ChooseGait(Decision):
    def legal(self, state):
        return [Word(gait) for gait in REACH]

    def do(self, state, action):
        state.push(ChoosePoint(self.seat, REACH[action.text()]))


class ChoosePoint(Decision):
    def __init__(self, seat, reach):
        super().__init__(seat)
        self.reach = reach

    def saved(self):
        return [self.seat, self.reach]

    def legal(self, state):
        x, y = state.pawns[self.seat]
        return [Word("move", f"{x + self.reach},{y}"), Word("move", f"{x},{y + self.reach}")]

    def read(self, state, text):
        point = re.fullmatch(r"move ([0-9]{1,3}),([0-9]{1,3})", text)
        if point is None:
            return Decision.read(self, state, text)
        x, y = state.pawns[self.seat]
        if abs(int(point[1]) - x) + abs(int(point[2]) - y) > self.reach:
            raise IllegalAction("too-far", reach=self.reach).worded_by(__package__)
        return Word("move", f"{int(point[1])},{int(point[2])}")

    def do(self, state, action):
        x, y = map(int, action.words()[1].split(","))
        state.tell("heading", self.seat, x=x, y=y)
        state.push(Arrive(self.seat, x, y))
        state.push(Reply(1 - self.seat))


class Reply(Decision):
    """The window opens whatever the hand holds."""

    def legal(self, state):
        trap = TRAPS[self.seat]
        return [Word("play", CARDS[trap]), PASS] if trap in state.hands[self.seat] else [PASS]

    def do(self, state, action):
        if action is not PASS:
            state.hands[self.seat].remove(TRAPS[self.seat])
            state.reveal("sprung", self.seat, card=action.words()[1])
            state.pop()
            state.push(EndTurn())


class Arrive(Procedure):
    def __init__(self, mover, x, y):
        super().__init__()
        self.mover, self.x, self.y = mover, x, y

    def saved(self):
        return [self.mover, self.x, self.y]

    def run(self, state):
        state.pawns[self.mover] = [self.x, self.y]
        state.push(EndTurn())
        state.push(DigOrRest(self.mover))


class DigOrRest(Decision):
    def legal(self, state):
        return [Word("dig"), Word("rest")]

    def do(self, state, action):
        if action.text() == "dig":
            state.push(RollGold(self.seat))


class RollGold(DiceRoll):
    def __init__(self, seat):
        super().__init__(seat, D6)

    def saved(self):
        return [self.seat]

    def rolled(self, state, roll):
        state.gold[self.seat] += roll
        state.tell("dug", self.seat, roll=roll)


class EndTurn(Procedure):
    def run(self, state):
        state.turns += 1
        if state.turns < 2 * state.game.rounds:
            state.push(ChooseGait(state.turns % 2))
            return
        first, second = (gold + x for gold, (x, _) in zip(state.gold, state.pawns, strict=True))
        state.finish(Outcome((), "level") if first == second else Outcome((int(second > first),), "ahead"))


STEPS = {
    "deal": Deal,
    "turn-up": TurnUp,
    "choose-gait": ChooseGait,
    "choose-point": ChoosePoint,
    "reply": Reply,
    "arrive": Arrive,
    "dig-or-rest": DigOrRest,
    "roll-gold": RollGold,
    "end-turn": EndTurn,
}
