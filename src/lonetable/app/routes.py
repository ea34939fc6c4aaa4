"""The use cases that the page may ask for. The server and the page's transport are both made from this list.

The page names one by its function. The path, the method and the status matter only over HTTP. A parameter called
`body` is JSON, `content` is a file's bytes, and any other that is not in the path goes in the query.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from lonetable.app import (
    advice,
    backups,
    boxes,
    companions,
    editors,
    friends,
    gangs,
    lab,
    packs,
    playing,
    presets,
    progress,
    receiving,
    results,
    saved_games,
    sending,
    workshop,
)
from lonetable.app.page_words import words


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST", "DELETE"]  # a GET changes nothing
    path: str
    use_case: Callable[..., Any]
    guests: bool = False  # whether anyone but the host may ask; the use case then checks their token
    creates: bool = False
    is_frequent: bool = False  # asked at every move, so worth answering with no hand-over between threads


GAME = "games/{game_id}"
ROUTES = [
    Route("GET", "words", words, guests=True),
    Route("GET", "door", friends.door, guests=True),
    Route("GET", "boards", boxes.boards, guests=True),
    Route("GET", "catalog", boxes.catalog),
    Route("GET", "catalog/{game}", boxes.packed_box),
    Route("GET", "rules/{game}", boxes.rules),
    Route("GET", "print/{game}", boxes.print_game),
    Route("POST", "setup", boxes.setup),
    Route("GET", f"{GAME}/box", boxes.box_of_game, guests=True),
    Route("GET", f"{GAME}/rules", boxes.rules_of_game, guests=True),
    # Playing.
    Route("POST", "games", playing.start_game, creates=True),
    Route("POST", f"{GAME}/again", playing.play_again, creates=True),
    Route("POST", f"{GAME}/open", playing.open_game, guests=True),
    Route("GET", GAME, playing.look, guests=True, is_frequent=True),
    Route("POST", f"{GAME}/actions", playing.act, guests=True, is_frequent=True),
    Route("POST", f"{GAME}/preview", playing.preview, guests=True),
    Route("POST", f"{GAME}/plan", playing.plan, guests=True),
    Route("POST", f"{GAME}/think", playing.think, guests=True),
    Route("POST", f"{GAME}/play-on", playing.play_on),
    Route("POST", f"{GAME}/undo", playing.undo, guests=True),
    Route("POST", f"{GAME}/answer", playing.answer, guests=True),
    Route("GET", f"{GAME}/dials", playing.dials, guests=True),
    Route("POST", f"{GAME}/dials", playing.try_corrections, guests=True),
    Route("POST", f"{GAME}/corrections", playing.correct, guests=True),
    Route("POST", f"{GAME}/hint", advice.hint, guests=True),
    Route("POST", f"{GAME}/review", advice.review, guests=True),
    Route("POST", f"{GAME}/retry", advice.retry, creates=True),
    # Friends.
    Route("GET", f"{GAME}/invitations", friends.invitations),
    Route("POST", f"{GAME}/spectators", friends.let_watch),
    Route("POST", f"{GAME}/seats/{{seat}}", friends.arrange_seat),
    Route("POST", f"{GAME}/seat", friends.arrange_own_seat, guests=True),
    # What is stored.
    Route("GET", "games", saved_games.saved_games),
    Route("GET", "store", saved_games.store_summary),
    Route("DELETE", GAME, saved_games.delete_game),
    Route("GET", f"{GAME}/replay", saved_games.replay, guests=True),
    Route("GET", f"{GAME}/frames", saved_games.replay_frames, guests=True),
    Route("GET", f"{GAME}/record", saved_games.download_record, guests=True),
    Route("POST", "records", saved_games.upload_record, creates=True),
    Route("GET", "backup", backups.download_backup),
    Route("POST", "backup", backups.merge_backup),
    Route("GET", "results", results.results),
    Route("GET", "presets/{game}", presets.saved_presets),
    Route("POST", "presets/{game}", presets.save_preset),
    Route("DELETE", "presets/{game}", presets.delete_preset),
    Route("GET", "gangs/{game}", gangs.saved_gangs),
    Route("POST", "gangs/{game}", gangs.save_gang),
    Route("DELETE", "gangs/{game}", gangs.delete_gang),
    # Packs.
    Route("GET", "packs", packs.packs),
    Route("GET", "packs/guides", packs.pack_guides),
    Route("POST", "packs/check", packs.check_pack),
    Route("POST", "packs", packs.add_pack, creates=True),
    Route("POST", "packs/{game}", packs.save_pack, creates=True),
    Route("GET", "packs/{game}/{pack}", packs.pack_report),
    Route("GET", "packs/{game}/{pack}/{kind}", packs.download_pack),
    Route("DELETE", "packs/{game}/{pack}", packs.delete_pack),
    Route("POST", "editors/{game}", editors.ask_editor),
    Route("POST", f"{GAME}/editor", editors.ask_editor_in_game, guests=True),
    # Daily deals, ladders and scores.
    Route("GET", "daily/{game}/{date}", progress.daily_page),
    Route("POST", "daily/{game}/{date}", progress.start_daily, creates=True),
    Route("GET", "daily/{game}/{date}/master", progress.masters_result),
    Route("GET", "ladders/{game}", progress.ladder),
    Route("GET", f"{GAME}/final-score", progress.final_score, guests=True),
    Route("POST", f"{GAME}/challenge", sending.send_challenge),
    Route("POST", f"{GAME}/challenge/file", sending.challenge_file),
    # The workshop.
    Route("GET", "workshop/{game}", workshop.start_draft),
    Route("POST", "workshop/{game}", workshop.check_draft),
    Route("POST", "workshop/{game}/cards", workshop.change_cards),
    Route("POST", "sending/link", sending.send_rules),
    Route("POST", "sending/file", sending.rules_file),
    Route("POST", "sending/preview", receiving.preview_rules),
    Route("POST", "sending/challenge", receiving.accept_challenge, creates=True),
    Route("POST", "sending/accept", receiving.accept_rules, creates=True),
    # The lab.
    Route("GET", "lab/build", lab.lab_build),
    Route("POST", "lab/estimate", lab.estimate),
    Route("POST", "lab/size", lab.search_size),
    Route("POST", "lab/runs", lab.start_lab_run, creates=True),
    Route("GET", "lab/runs/{run_id}", lab.lab_run),
    Route("POST", "lab/runs/{run_id}/stop", lab.stop_lab_run),
    Route("GET", "lab/runs/{run_id}/report", lab.lab_report),
    Route("GET", "lab/runs/{run_id}/csv", lab.lab_csv),
    # Play with real pieces.
    Route("GET", "companions", companions.companions),
    Route("POST", "companions", companions.start_companion, creates=True),
    Route("GET", "companions/{companion_id}", companions.look_at_companion),
    Route("POST", "companions/{companion_id}/taps", companions.tap_companion),
    Route("POST", "companions/{companion_id}/preview", companions.preview_in_companion),
    Route("POST", "companions/{companion_id}/undo", companions.undo_in_companion),
    Route("DELETE", "companions/{companion_id}", companions.delete_companion),
]
