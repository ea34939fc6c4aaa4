"""The bookkeeper for play with miniatures: the game's own rules, without its map."""

from dataclasses import dataclass
from typing import Any, Self

from lonetable.games.dead_mans_hand.companion.calculator import pairing
from lonetable.games.dead_mans_hand.companion.session import Notes, Session
from lonetable.games.dead_mans_hand.companion.taps import gang_faults, is_mere_tick, make_tap
from lonetable.games.dead_mans_hand.companion.view import narrator_of, show_session, terms
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.kit.companion import Companion
from lonetable.kit.narrator import Offer


@dataclass
class Miniatures:
    session: Session

    @classmethod
    def open(cls, game: DeadMansHand, real_cards: bool) -> Self:
        return cls(Session.open(game, real_cards))

    @classmethod
    def restore(cls, state: Showdown, notes: dict[str, Any]) -> Self:
        session = Session(state, Notes.model_validate(notes))
        # Version 0.1.0 stored the shooter's cards and the enemy's as one figure.
        if (cards := notes.get("line", {}).get("bonus")) and (pair := pairing(session)):
            session.notes.bonuses[pair.shooter.number], session.notes.line.spoiled = max(0, cards), max(0, -cards)
        return cls(session)

    @property
    def state(self) -> Showdown:
        return self.session.state

    def notes(self) -> dict[str, Any]:
        return self.session.notes.model_dump()

    def tap(self, text: str) -> bool:
        make_tap(self.session, text)
        return not is_mere_tick(text)

    def preview(self, text: str, lang: str) -> Offer:
        if faults := gang_faults(self.session, text):
            raise faults[0]
        return narrator_of(self.session, lang).offer(self.state, self.state.read(text))

    def show(self, lang: str, with_terms: bool) -> dict[str, Any]:
        return show_session(self.session, lang) | ({"terms": terms(self.session, lang)} if with_terms else {})

    def summary(self, lang: str) -> str:
        return narrator_of(self.session, lang).summary(self.state)


COMPANION: type[Companion] = Miniatures
