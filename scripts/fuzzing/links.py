"""Fuzzes the reader of sent rules and challenges, as links and as files."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

from fuzzing.parts import Source, change_bytes, change_value, check_json, check_refusal, pick, places_in, play_on
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.application import App, Call
from lonetable.app.jobs import InlineJobs
from lonetable.app.open_games import Notifier
from lonetable.app.receiving import accept_challenge, accept_rules, preview_rules
from lonetable.app.sending import challenge_of
from lonetable.common.errors import LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.packs.bundles import Bundle
from lonetable.packs.loading import load_game
from lonetable.table.table import Table

RULE = {"game": "dungeon", "format": 1, "rules": {"rest": {"name": {"en": "Rest"}, "abilities": ["quiet: heal 1"]}}}
RULES = [
    Bundle(game="dead-and-alive", options={"lives": 20, "axe.bonus": 3, "scouting": "near"}),
    Bundle(game="dungeon", options={"variant": "boss", "rest.on": True}, packs=["standard", RULE]),
    Bundle(game="dungeon", packs=["standard", "wilds"]),
    Bundle(game="dead-mans-hand", options={"factions": "lawmen,outlaws,cowboys", "points": 15}),
]
FINISHED = {"dead-and-alive": {}, "dungeon": {"life": 2}, "dead-mans-hand": {"scene": "feud-1", "setup": "quick"}}


class Links:
    """Changes a few values or letters of a sound link or file. What is accepted must start and play."""

    def __init__(self) -> None:
        self.app = App(SqliteStore(), InlineJobs(), Notifier())
        self.valid = [bundle.model_dump_json() for bundle in [*RULES, *map(self.challenge, FINISHED)]]
        self.given = b""

    def challenge(self, game: str) -> Bundle:
        table, rng = Table.open(load_game(game, FINISHED[game]), seed=1), Random(1)
        while table.awaited is not None:
            table.act(table.awaited, rng.choice(table.choices(table.awaited)).text())
        return challenge_of(Call(self.app), self.app.games.add(table).id)

    def try_one(self, source: Source) -> None:
        fields, call = json.loads(pick(source, self.valid)), Call(self.app, pick(source, LANGUAGES))
        for _ in range(changes := pick(source, [1, 1, 1, 2, 3, 0])):
            change_value(source, *pick(source, list(places_in(fields))))
        self.given = json.dumps(fields).encode()
        if source.ConsumeBool():
            self.given = b"https://example.org/#/open/1." + urlsafe_b64encode(zlib.compress(self.given)).rstrip(b"=")
        if not changes:
            self.given = change_bytes(source, self.given)
        try:
            check_json(preview := preview_rules(call, self.given))
            if preview["challenge"] is None:
                accepted = accept_rules(call, self.given)
                table = Table.open(load_game(accepted["game"], accepted["options"]), pauses=True)
            else:
                table = self.app.store.load(accept_challenge(call, self.given)["id"]).table
        except LonetableError as refusal:
            check_refusal(refusal)
            return
        play_on(source, table, call.lang)
