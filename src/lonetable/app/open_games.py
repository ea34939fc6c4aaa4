"""The games that are in memory. Every change to a game is saved here, and nowhere else."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from lonetable.app.jobs import JobPending
from lonetable.app.store import GameDamaged, NoSuchGame, SavedGame, Store
from lonetable.common.errors import LonetableError
from lonetable.table.players import Players
from lonetable.table.table import Mind, Table

MOST_OPEN = 256


class Notifier:
    """Tells a game's other screens to look again. This one has nobody to tell."""

    def announce(self, game_id: str, revision: int, players: Players, again: str | None = None) -> None:
        """Report a change that has been saved. `again` is the id of the same people's next game."""


class OpenGames:
    def __init__(self, store: Store, notifier: Notifier, mind: Mind) -> None:
        self.store = store
        self.notifier = notifier
        self.mind = mind
        self.cached: OrderedDict[str, SavedGame] = OrderedDict()

    @contextmanager
    def open(self, game_id: str) -> Iterator[SavedGame]:
        """Lend a game to one caller, then save and announce any change. If the caller fails, its change is dropped."""
        with self.store.lock(game_id):
            saved = self.cached.pop(game_id, None)
            # Another process, such as a terminal, may have played on in the meantime.
            if saved is None or saved.table.revision != self.store.revision_of(game_id):
                saved = self.store.load(game_id)
            saved.table.mind = self.mind
            before, revision = fingerprint(saved), saved.table.revision
            try:
                yield saved
            except (LonetableError, JobPending) as error:
                # The same use case will come again, and loading a long game takes longer than a bot's thought.
                if isinstance(error, JobPending) and saved.table.revision == revision + 1:
                    saved.table.abandon_revision()
                if fingerprint(saved) == before:
                    self.cache(saved)
                raise
            if fingerprint(saved) != before:
                self.store.save(saved)
                self.notifier.announce(saved.id, saved.table.revision, saved.players)
            self.cache(saved)

    def add(self, table: Table, players: Players | None = None) -> SavedGame:
        saved = self.store.add(table, players)
        self.cache(saved)
        return saved

    def delete(self, game_id: str) -> None:
        self.store.delete(game_id)
        for each in list(self.cached.values()):  # the store has changed any that led to it
            if game_id in (each.id, each.players.next_game):
                self.cached.pop(each.id, None)
        self.notifier.announce(game_id, 0, Players(places=[]))

    def players_of(self, game_id: str) -> Players:
        """Read a game's players without loading it or waiting for its lock."""
        saved = self.cached.get(game_id)
        return saved.players if saved else self.store.players_of(game_id)

    def is_quick(self, game_id: str) -> bool:
        """Tell whether a move needs no wait: the game is in memory as it was stored, and has no bot.

        Nor may it have a pack of one's own or a correction, whose figures can make the odds slow to work out.
        """
        saved = self.cached.get(game_id)
        if saved is None or saved.table.bots or saved.table.record.is_adjusted or not saved.has_our_pack:
            return False
        return saved.table.revision == self.store.revision_of(game_id)

    def latest_after(self, saved: SavedGame, token: str | None = None) -> str | None:
        """Follow "Play again" to the same people's latest game, as far as the token, if one is given, is good."""
        games, players = [saved.id], saved.players
        with suppress(NoSuchGame, GameDamaged):
            while (following := players.next_game) and following not in games:
                players = self.store.players_of(following)
                if token is not None and players.seat_of(token) is None:
                    break
                games.append(following)
        return games[-1] if games[1:] else None

    def cache(self, saved: SavedGame) -> None:
        self.cached[saved.id] = saved
        if len(self.cached) > MOST_OPEN:
            self.cached.popitem(last=False)


def fingerprint(saved: SavedGame) -> object:
    """Sum up all that a use case can change."""
    table = saved.table
    proposals = table.consent.proposals(table.revision)
    hints = len(table.record.hints), len(table.record.advice)
    return (
        table.revision,
        table.steps,
        table.record.take_backs,
        tuple(table.record.seats),
        hints,
        proposals,
        saved.players.model_dump_json(),
    )
