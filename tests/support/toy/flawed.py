"""The toy, broken on purpose in one way at a time."""

from dataclasses import replace

from lonetable.core.errors import IllegalAction
from lonetable.core.narrator import Narrator
from lonetable.core.steps import Decision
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


class TupleInView(Field):
    def show(self, seat):
        return Field.show(self, seat) | {"gold": tuple(self.gold)}


class LentList(Field):
    def show(self, seat):
        return Field.show(self, seat) | {"gold": self.gold}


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


class Forgetful(Field):
    def load(self, saved):
        Field.load(self, saved | {"hands": [[], []]})

    def twin(self):
        twin = self.game.blank()
        Field.load(twin, self.save())
        return twin


class NeverRedealt(Field):
    def redeal(self, seat, rng):
        pass


class OpenHands(Field):
    def show(self, seat):
        return Field.show(self, seat) | {"hands": [hand.copy() for hand in self.hands]}


class HashOrdered(Field):
    def show(self, seat):
        return Field.show(self, seat) | {"cards": list(set(CARDS))}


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


FIELDS = Field.__subclasses__()
FLAWED = {field: replace(BOX, id=field.__name__, game=played_on(field)) for field in FIELDS} | {
    narrator: replace(BOX, id=narrator.__name__, narrator=narrator) for narrator in (Wordless, Untranslated)
}
