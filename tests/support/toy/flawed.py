"""The toy, broken on purpose in one way at a time."""

from dataclasses import replace

from lonetable.common.errors import IllegalAction
from lonetable.core.steps import Decision
from lonetable.kit.narrator import Narrator
from support.toy.box import BOX
from support.toy.rules import CARDS, Ambush, ChooseGait, Field


class DeadEnd(Field):
    def finish(self, outcome):
        self.push(Decision(0))


class Endless(Field):
    def finish(self, outcome):
        self.push(ChooseGait(0))


class Doubled(Field):
    def legal(self):
        return Field.legal(self) * 2


class TupleInView(Ambush):
    def show(self, state, seat):
        return Ambush.show(self, state, seat) | {"gold": tuple(state.gold)}


class LentList(Ambush):
    def show(self, state, seat):
        return Ambush.show(self, state, seat) | {"gold": state.gold}


class SharedPawns(Field):
    def twin(self):
        twin = Field.twin(self)
        twin.pawns = self.pawns
        return twin


class FinedForTrying(Field):
    def read(self, action):
        try:
            return Field.read(self, action)
        except IllegalAction:
            self.gold[0] -= 1
            raise


class PaidWhenHeard(Field):
    def settle(self):
        self.gold[0] += self.heard
        Field.settle(self)


class SilentDice(Field):
    def listen(self):
        Field.listen(self)
        return []


class Forgetful(Ambush):
    def blank(self):
        field = Ambush.blank(self)
        field.twin = lambda: self.copy_of(field)
        return field

    def load(self, state, saved):
        Ambush.load(self, state, saved | {"hands": [[], []]})

    def copy_of(self, state):
        twin = self.blank()
        Ambush.load(self, twin, state.save())
        return twin


class NeverRedealt(Field):
    def redeal(self, seat, rng):
        pass


class OpenHands(Ambush):
    def show(self, state, seat):
        return Ambush.show(self, state, seat) | {"hands": [hand.copy() for hand in state.hands]}


class HashOrdered(Ambush):
    def show(self, state, seat):
        return Ambush.show(self, state, seat) | {"cards": list(set(CARDS))}


class Wordless(Narrator):
    def event_facts(self, event):
        return {}


class Untranslated(Narrator):
    def names(self):
        return {card: {"": card} for card in CARDS}


def played_on(field):
    class Flawed(Ambush):
        def blank(self):
            return field(self)

    return Flawed


GAMES = {game: game for game in Ambush.__subclasses__()}
GAMES |= {field: played_on(field) for field in Field.__subclasses__()}
FLAWED = {flaw: replace(BOX, id=flaw.__name__, game=game) for flaw, game in GAMES.items()} | {
    narrator: replace(BOX, id=narrator.__name__, narrator=narrator) for narrator in (Wordless, Untranslated)
}
