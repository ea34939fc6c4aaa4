"""A game in progress. People act through it, and it plays the dice and the bots in between."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any, Literal

from lonetable.bots.bot import Bot
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, IllegalAction, listing
from lonetable.common.languages import LANGUAGES
from lonetable.core.actions import PASS, Action, Adjustment
from lonetable.core.adjusting import Correction, is_correction, read_correction
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.core.rng import Rng, seed_from
from lonetable.core.state import State
from lonetable.core.steps import CHANCE
from lonetable.kit.narrator import Narrator
from lonetable.table.consent import Change, Consent
from lonetable.table.deal import Deal
from lonetable.table.own_bots import BotFailed, ImportableBot, is_own_bot, make_bot
from lonetable.table.players import SPECTATOR
from lonetable.table.record import DICE, HUMAN, Entry, Maker, Record
from lonetable.table.record_format import record_json
from lonetable.table.undo import find_undo

KEPT_STATES = 4
Mind = Callable[["Table", Thinker, int], Action]
"""Makes a thinking bot's decision from a seed: here, under a clock, or in another process."""


def think_here(table: "Table", bot: Thinker, seed: int) -> Action:
    return bot.decide(table.state, Rng(seed))


class Table:
    def __init__(self, record: Record, state: State, seed: int | None = None, revision: int = 1) -> None:
        self.record = record
        self.state = state
        self.seed = secrets.randbits(62) if seed is None else seed  # never shown, and never in a record
        self.revision = revision
        self.game = record.game
        self.box = find_box(self.game.id)
        self.bots = self.seat_bots()
        self.asks_always = False  # a script names every step, so the table passes for nobody
        self.mind: Mind = think_here
        self.consent = Consent()
        self.narrators: dict[str, Narrator] = {}
        self.kept: dict[int, State] = {}  # recent states by step, so that undo and frames seldom replay
        self.placed: list[tuple[Entry, str]] = []  # the first steps after `record.first`, each with its place

    @classmethod
    def open(
        cls,
        game: Game,
        seats: Sequence[str] | None = None,
        dice: str = "computer",
        seed: int | None = None,
        asks_always: bool = False,
        mind: Mind = think_here,
        pauses: bool = False,
        deal: Deal | None = None,
    ) -> "Table":
        """Start a game, and play on to the first thing that a person must do."""
        players = [HUMAN] * game.seats if seats is None else list(seats)
        check_seating(game, players, dice)
        state, opening = game.start_aloud()
        table = cls(Record(game, players, dice, opening, deal=deal), state, None if seed is None else seed_from(seed))
        table.asks_always, table.mind = asks_always, mind
        table.advance(pauses)
        return table

    def seat_bots(self) -> dict[int, Bot]:
        return {
            seat: make_bot(self.box, name, self.game) for seat, name in enumerate(self.record.seats) if name != HUMAN
        }

    def hand_seat(self, seat: int, player: str, pauses: bool = False) -> None:
        """Give a seat to a bot or to a person, as one revision."""
        seats = [player if each == seat else old for each, old in enumerate(self.record.seats)]
        if seats == self.record.seats:
            return
        check_seating(self.game, seats, self.record.dice, self.record.seats)
        if self.state.outcome is not None:
            raise IllegalAction("seats-are-final")
        if HUMAN not in seats:
            raise IllegalAction("last-person")
        self.record.seats = seats
        self.bots = self.seat_bots()
        self.begin_revision()
        self.advance(pauses)

    @property
    def steps(self) -> int:
        return len(self.record.entries)

    @property
    def awaited(self) -> int | None:
        """The person who must act, or name a roll or a card. None when the table can go on, or all is over."""
        step, people, dice = self.state.step, self.record.people, self.record.dice
        if self.state.outcome is not None or not people:
            return None
        if step.turn != CHANCE:
            return step.seat if step.seat in people else None
        is_card = step.chance() == "card"
        if dice == "computer" or (is_card and dice != "real-cards"):
            return None
        if step.seat in people:
            return step.seat
        # A bot rolls its own dice, but a shared real deck needs a hand to turn it. Where there are secrets
        # the computer deals for the bot, since listing what its deck could bring would betray its hand.
        return people[0] if step.seat not in self.bots or (is_card and not self.game.has_secrets) else None

    @property
    def thinking(self) -> int | None:
        """The bot before whose decision the table has paused."""
        return self.state.step.seat if self.state.outcome is None and self.awaited is None else None

    def narrator(self, lang: str) -> Narrator:
        if lang not in self.narrators:
            self.narrators[lang] = self.box.narrate(self.game, lang)
            self.narrators[lang].history = self.record.public_events
            self.narrators[lang].state_after = self.state_after
        return self.narrators[lang]

    def view(self, seat: int, state: State) -> dict[str, Any]:
        """Return what a seat or a spectator sees of the present state or an earlier one."""
        if seat != SPECTATOR:
            return state.view(seat)
        return self.game.show_public(state) if self.game.has_secrets else state.view(0)

    def check_person(self, seat: int) -> None:
        if seat in self.bots:
            raise IllegalAction("bot-has-the-seat")

    def choices(self, seat: int) -> list[Action]:
        """List what this seat may send now, real rolls too."""
        if seat != self.awaited:
            return []
        return self.state.choices() or [action for action, _ in self.state.step.results(self.state)]

    def card_names(self, seat: int) -> dict[str, list[str]]:
        """Return the names, in every language, of each card that this seat may name now."""
        cards = self.choices(seat) if self.state.step.chance() == "card" else []
        return {
            card.text(): [self.narrator(lang).offer(self.state, card)["label"] for lang in LANGUAGES] for card in cards
        }

    def read(self, seat: int, text: str) -> Action:
        self.check_person(seat)
        awaited = self.awaited if self.thinking is None else self.thinking
        may_interrupt = self.thinking is None and is_correction(text)
        if awaited is not None and seat != awaited and not may_interrupt:
            raise IllegalAction("not-your-turn", action=text, player=awaited + 1)
        try:
            return self.state.read(text)
        except IllegalAction as error:
            raise error.worded_by(self.box.package) from None

    def act(self, seat: int, text: str, pauses: bool = False, unasked: bool = False) -> None:
        """Make a person's step and all that follows from it, as one revision.

        A decision that is `unasked` carries out what they ordered earlier. It is the table's, so undo passes over it.
        """
        action = self.read(seat, text)
        if isinstance(action, Adjustment):
            self.correct(seat, [text], pauses)
            return
        self.begin_revision()
        self.make(action, "table" if unasked and not self.state.step.chance() else "person", seat)
        self.advance(pauses)

    def correct(self, seat: int, texts: Sequence[str], pauses: bool = False) -> None:
        """Propose corrections. They are made once every person has sent them, and until then the revision stays."""
        self.read(seat, texts[0])
        change = Change(tuple(correction.text() for correction in self.tried(texts)))
        proposer = self.agree(seat, change)
        if proposer is not None:
            self.begin_revision()
            for text in change.corrections:
                self.make(self.state.read(text), "person", proposer)
            self.advance(pauses)

    def tried(self, texts: Sequence[str]) -> Iterator[Correction]:
        """Make corrections in order on a copy, and yield each."""
        state = self.state.copy()
        for text in texts:
            correction = read_correction(state, text)
            yield correction
            state.make(correction)

    def agree(self, seat: int, change: Change) -> int | None:
        """Record a seat's consent. Return the proposer if every person has now agreed."""
        seats = self.consent.give(self.revision, seat, change)
        return seats[0] if set(seats) >= set(self.record.people) else None

    def answer(self, seat: int, text: str, agrees: bool, pauses: bool = False) -> None:
        """Say yes or no to what someone has proposed. One no ends it, the proposer's too."""
        self.check_person(seat)
        change = next((change for change in self.consent.proposals(self.revision) if change.text == text), None)
        if change is None:
            raise IllegalAction("not-proposed")
        if not agrees:
            self.consent.drop(change)
        elif change.take_back is None:
            self.correct(seat, change.corrections, pauses)
        elif self.agree(seat, change) is not None:
            self.undo(change.take_back, take_back=True)

    def think(self, seconds: float | None = None) -> bool:
        """Go on from a pause as one revision: to a person's turn, or to the first pause after so many seconds."""
        if self.thinking is None:
            return False
        self.begin_revision()
        started = perf_counter()
        while self.thinking is not None:
            self.make_own_step()
            self.advance(pauses=True)
            if seconds is not None and perf_counter() - started >= seconds:
                break
        return True

    def advance(self, pauses: bool = False) -> None:
        """Play the dice and the bots until a person is needed. With `pauses`, stop before a bot's long thought."""
        state = self.state
        while state.outcome is None:
            awaited = self.awaited
            if awaited is not None:
                if not self.passes_unasked():
                    return
                self.make(PASS, "table", awaited)
            elif pauses and self.thinker() and PASS not in state.legal():  # a pause at a reply would betray a card
                return
            else:
                self.make_own_step()

    def thinker(self) -> Thinker | None:
        """Return the bot that has something to think about now."""
        bot = self.bots.get(self.state.step.turn)
        return bot if isinstance(bot, Thinker) and len(self.state.legal()) > 1 else None

    def make_own_step(self) -> None:
        state, step = self.state, self.state.step
        if step.turn == CHANCE and self.record.deal:
            place = self.game.place_of(state)
            earlier = sum(each == place for _, each in self.places())
            self.make(self.record.deal.result(place, earlier, step.results(state)), "table", step.seat)
            self.placed.append((self.record.entries[-1], place))
        elif step.turn == CHANCE:
            self.make(step.sample(state, Rng(self.seed_for("dice"))), "table", step.seat)
        elif thinker := self.thinker():
            self.make(self.mind(self, thinker, self.seed_for("bot")), "bot", step.seat)
        else:
            try:
                self.make(self.bots[step.seat].decide(state, Rng(self.seed_for("bot"))), "bot", step.seat)
            except BotFailed as failure:
                failure.record = record_json(self.record, state)
                raise

    def places(self) -> list[tuple[Entry, str]]:
        """List the steps, each with its place in a deal. A decision has none."""
        placed, entries = self.placed, self.record.entries[self.record.first :]
        while placed and (len(placed) > len(entries) or placed[-1][0] is not entries[len(placed) - 1]):
            placed.pop()  # it was undone
        while len(placed) < len(entries) and not entries[len(placed)].chance:
            placed.append((entries[len(placed)], ""))
        for steps, state in self.states(self.record.first + len(placed), self.steps - 1):
            entry = self.record.entries[steps]
            placed.append((entry, self.game.place_of(state) if entry.chance else ""))
        return placed

    def deal_so_far(self) -> Deal:
        """Return a deal that brings what this game has brought, and that goes on by itself where it left off."""
        if self.record.deal and self.record.dice == "computer":
            return self.record.deal
        fixed: dict[str, list[str]] = {}
        for entry, place in self.places():
            if place:
                fixed.setdefault(place, []).append(entry.action)
        return Deal(f"{self.record.checksum(self.steps):x}", fixed=fixed)

    def passes_unasked(self) -> bool:
        """Tell whether the table itself passes for a lone person who can do nothing else.

        This is part of the record and of /api, and so is the same for every game. Any other step that needs no asking
        is named by `lonetable.app.pacing`, and sent by the front end.
        """
        return not self.asks_always and len(self.record.people) == 1 and self.state.legal() == [PASS]

    def seed_for(self, purpose: str) -> int:
        # A take-back changes the stream, so that having seen the rolls is no help. A deal's rolls stay as they are.
        return seed_from(
            self.record.deal.key if self.record.deal else self.seed, purpose, self.record.take_backs, self.steps
        )

    def make(self, action: Action, by: Maker, seat: int) -> None:
        self.record.entries.append(make_entry(self.state, action, by, seat, self.revision))

    def undo(self, seat: int, take_back: bool = False) -> None:
        """Go back to just before this seat's last real choice. A take-back waits for the other people's word."""
        self.check_person(seat)
        undo = find_undo(self.record, seat)
        if undo is None:
            raise IllegalAction("nothing-to-undo")
        if not undo.is_free and not take_back:
            raise IllegalAction("needs-take-back")
        if not undo.is_free and self.agree(seat, Change(take_back=seat)) is None:
            return
        self.state = self.state_at(undo.steps)
        del self.record.entries[undo.steps :]
        self.kept = {steps: state for steps, state in self.kept.items() if steps <= undo.steps}
        self.record.take_backs += not undo.is_free
        self.revision += 1
        self.advance()  # a roll that a person once named may be the computer's now

    def branch(self, steps: int) -> "Table":
        """Start a new game from an earlier step of this one, with other dice to come. That counts as a take-back."""
        record = self.record
        if not record.first <= steps < self.steps:
            raise BadOption("bad-number", option="steps", value=str(steps), low=record.first, high=self.steps - 1)
        entries = [replace(entry, revision=1) for entry in record.entries[:steps]]
        hints = [asked for asked in record.hints if asked <= steps]
        twin = Table(
            replace(record, entries=entries, take_backs=record.take_backs + 1, hints=hints), self.state_at(steps)
        )
        twin.mind = self.mind
        return twin

    def undo_kind(self, seat: int) -> Literal["free", "take-back"] | None:
        undo = find_undo(self.record, seat) if seat in self.record.people else None
        return None if undo is None else "free" if undo.is_free else "take-back"

    def begin_revision(self) -> None:
        self.revision += 1
        self.kept[self.steps] = self.state.copy()
        if len(self.kept) > KEPT_STATES:
            del self.kept[min(self.kept)]

    def abandon_revision(self) -> None:
        """Unmake the steps of the revision that was last begun, and go back to the one before."""
        self.revision -= 1
        steps = self.record.steps_at(self.revision)
        self.state = self.state_at(steps)
        del self.record.entries[steps:]

    def state_at(self, steps: int) -> State:
        """Return a copy of the state after so many steps."""
        known = max((kept for kept in self.kept if kept <= steps), default=None)
        state = self.record.first_state() if known is None else self.kept[known].copy()
        for entry in self.record.entries[self.record.first if known is None else known : steps]:
            state.apply(entry.action)
        return state

    def state_after(self, event: Event | None) -> State:
        """Return, only to be read, the state after an event's step or the nearest that can be rebuilt; or else now."""
        entries, steps = self.record.entries, self.steps
        while event is not None and steps > self.record.first and event not in entries[steps - 1].events:
            steps -= 1
        return self.state if steps == self.steps else self.state_at(steps)

    def states(self, start: int, stop: int) -> Iterator[tuple[int, State]]:
        """Yield the states after `start` to `stop` steps, as far as they exist. Each is good until the next."""
        start, stop = max(start, self.record.first), min(stop, self.steps)
        if start > stop:
            return
        state = self.state_at(start)
        yield start, state
        for steps in range(start, stop):
            state.apply(self.record.entries[steps].action)
            yield steps + 1, state


def make_entry(state: State, action: Action, by: Maker, seat: int, revision: int = 1) -> Entry:
    """Make a step in the state, and write it down."""
    if isinstance(action, Adjustment):
        return Entry(action.text(), seat, "person", "", False, state.do_aloud(action), revision)
    chance = state.step.chance()
    forced = len(state.step.results(state) if chance else state.choices()) == 1
    return Entry(action.text(), seat, by, chance, forced, state.do_aloud(action), revision)


def check_seating(game: Game, seats: Sequence[str], dice: str, recorded: Sequence[str] = ()) -> None:
    """Check a game's players and dice. An own bot may sit if it was typed as a flag, or is among the `recorded`."""
    if len(seats) != game.seats:
        raise BadOption("seat-count", seats=game.seats, given=len(seats))
    players = [HUMAN, *find_box(game.id).bot_names]
    for player in seats:
        is_own = isinstance(player, ImportableBot) or (player in recorded and is_own_bot(player))
        if player not in players and not is_own:
            raise BadOption("unknown-bot", bot=player, bots=listing(players))
    if dice not in DICE:
        raise BadOption("unknown-dice", dice=dice, choices=listing(DICE))
