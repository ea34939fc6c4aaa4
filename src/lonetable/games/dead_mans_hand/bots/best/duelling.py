"""The duel's chances: exact for this round's cards against a rival who draws to 17, and rough for later rounds."""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.chances.duel import next_cards, possible_holes
from lonetable.games.dead_mans_hand.chances.shot import THROWS, plain_shot_ways
from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, LOWEST_STAND, total_of
from lonetable.games.dead_mans_hand.rules.duel import HIT, ROUNDS, STAND, DuelShot, duel_modifiers
from lonetable.games.dead_mans_hand.rules.shooting import RollShot
from lonetable.games.dead_mans_hand.rules.state import Showdown

RIVAL_STANDS: Final = 17  # the bot's guess at its rival, and no rule
BUST: Final = BLACKJACK + 1
USUAL_TOTALS: Final = [(20, 17), (17, 20), (19, BUST), (BUST, 19)]
CHANCE_CACHE: Final[dict[tuple[int, ...], float]] = {}  # shared by all games: duellists differ only in hits and nerve


class DuelChances:
    """One seat's chances to win the duel, with a draw counted as `draw`."""

    def __init__(self, state: Showdown, seat: int, draw: float) -> None:
        self.models = [state.models[seat], state.models[1 - seat]]
        self.hits = [int(model.recruit.rank.hits) for model in self.models]
        self.nerves = [int(model.recruit.rank.nerve) for model in self.models]
        self.markers = [int(model.markers if model.is_in() else model.recruit.rank.hits) for model in self.models]
        self.draw = draw

    def before(self, rounds: int, own: int, other: int) -> float:
        """Return the chance to win with so many rounds to come, and so many markers on each duellist."""
        is_down, is_other_down = own >= self.hits[0], other >= self.hits[1]
        if is_down or is_other_down:
            return self.draw if is_down and is_other_down else 0.0 if is_down else 1.0
        if rounds == 0:
            return self.draw if own == other else 1.0 if own < other else 0.0
        key = tuple([rounds, own, other, int(100 * self.draw)] + self.hits + self.nerves)
        if key not in CHANCE_CACHE:
            chances = [self.showdown(rounds - 1, own, other, total, rival) for total, rival in USUAL_TOTALS]
            CHANCE_CACHE[key] = sum(chances) / len(chances)
        return CHANCE_CACHE[key]

    def showdown(self, rounds: int, own: int, other: int, total: int, rival: int) -> float:
        chance = 0.0
        for dealt, odds in self.shot(1, other, total, rival):
            for taken, rival_odds in self.shot(0, own, rival, total):
                is_spared = total > rival and dealt >= self.hits[1]
                is_silenced = rival > total and taken >= self.hits[0]
                after = self.before(rounds, own if is_spared else taken, other if is_silenced else dealt)
                chance += odds * rival_odds * after
        return chance

    def shot(self, target: int, markers: int, total: int, rival: int) -> list[tuple[int, float]]:
        """List the target's possible markers after a shot, with their chances."""
        if total > BLACKJACK:
            return [(markers, 1.0)]
        modifier, hits = sum([int(amount) for _, amount in duel_modifiers(total, rival)]), self.hits[target]
        ways = list(plain_shot_ways(modifier, self.nerves[target], markers, hits).values())
        return [(markers + more if more < 3 else hits, ways[more] / THROWS) for more in range(4) if ways[more] > 0]


class HandChances:
    """A seat's chances while the cards are being taken, from what it can see."""

    def __init__(self, state: Showdown, seat: int, draw: float) -> None:
        rival, holes = state.duel[1 - seat], possible_holes(state, 1 - seat)
        self.duel = DuelChances(state, seat, draw)
        self.rounds = int(ROUNDS - state.round)
        self.hand, self.deck = state.duel[seat].cards(), next_cards(state, seat)
        self.rivals: dict[int, float] = {}  # the totals that the rival may end on
        self.standing: dict[int, float] = {}
        if rival.is_done():
            holes = [hole for hole in holes if total_of(rival.shown + [hole]) >= RIVAL_STANDS - 2] or holes
        # The rival's deck is known only together with the face-down card, unless it has been reshuffled.
        is_fresh = state.sides[1 - seat].run_outs == 0
        deck = sorted(state.sides[1 - seat].deck.cards() + ([int(rival.hole)] if is_fresh else []))
        for hole in holes:
            cards = [] if rival.is_done() else [card for card in deck if card != hole]
            self.draw_for_rival(rival.shown + [hole], cards, 1.0 / len(holes))

    def draw_for_rival(self, hand: list[int], deck: list[int], chance: float) -> None:
        total = min(BUST, int(total_of(hand)))
        if total >= RIVAL_STANDS or not deck or len(hand) > 4:
            self.rivals[total] = self.rivals.get(total, 0.0) + chance
        else:
            for card in deck:
                self.draw_for_rival(hand + [card], [each for each in deck if each != card], chance / len(deck))

    def after(self, action: Action) -> float:
        return self.take(self.hand, self.deck) if action is HIT else self.stand(self.hand)

    def stand(self, hand: list[int]) -> float:
        total, duel = min(BUST, int(total_of(hand))), self.duel
        if total not in self.standing:
            own, other = duel.markers
            self.standing[total] = sum(
                [odds * duel.showdown(self.rounds, own, other, total, rival) for rival, odds in self.rivals.items()]
            )
        return self.standing[total]

    def take(self, hand: list[int], deck: list[int]) -> float:
        chance = 0.0
        for card in deck:
            longer, left = hand + [card], [each for each in deck if each != card]
            total, standing = total_of(longer), self.stand(longer)
            if left and (total < LOWEST_STAND or (total <= RIVAL_STANDS and len(longer) <= len(self.hand) + 2)):
                standing = max(standing if total >= LOWEST_STAND else 0.0, self.take(longer, left))
            chance += standing / len(deck)
        return chance


def duel_chance(state: Showdown, seat: int) -> float:
    if not state.duel:
        return 0.5
    duel, hand, rival = DuelChances(state, seat, 0.0), state.duel[seat], state.duel[1 - seat]
    rounds, total = int(ROUNDS - state.round), int(hand.total())
    own, other = duel.markers
    if not hand.shown or not rival.shown:
        return duel.before(rounds + 1, own, other)
    if not hand.is_open or not rival.is_open:
        hand_chances = HandChances(state, seat, 0.0)
        if hand.is_done():
            return hand_chances.after(STAND)
        return max(hand_chances.after(HIT), hand_chances.after(STAND) if total >= LOWEST_STAND else 0.0)
    shooters = [step.seat for step in [state.step] + state.later if isinstance(step, (RollShot, DuelShot))]
    if len(shooters) == 2:
        return duel.showdown(rounds, own, other, total, int(rival.total()))
    if shooters == [seat]:
        shot = duel.shot(1, other, total, int(rival.total()))
        return sum([odds * duel.before(rounds, own, dealt) for dealt, odds in shot])
    shot = duel.shot(0, own, int(rival.total()), total) if shooters else [(own, 1.0)]
    return sum([odds * duel.before(rounds, taken, other) for taken, odds in shot])
