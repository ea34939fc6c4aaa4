"""The page is killed in the middle of play, as a phone kills a tab that is out of sight."""

import json
import os
import random
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error
from playwright.sync_api import TimeoutError as TimedOut

from lonetable.table.record_files import import_record
from page.site_player import MODULE, SitePlayer
from support.chromium import launch_options

KILLS = 50
LOAD_MS = 30_000
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
NOTE_WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
  constructor(...how) {
    super(...how);
    workers.push(this);
  }
};
"""
# Plays without end, and logs each answer. A kill from outside comes some milliseconds after an answer, by when a late
# save would be over. So with `stopAt` the workers are ended at the very moment of an answer.
PLAY = f"""async ([game, seed, stopAt]) => {{
  {MODULE}
  const {{ request }} = await shell("transport.js");
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  async function play() {{
    let sight = game && (await request("look", {{ game_id: game.id }}, game));
    for (let count = 1; ; count++) {{
      if (!sight || sight.outcome) {{
        const body = {{ game: "dead-and-alive", dice: "computer", options: {{ lives: 40 }} }};
        const {{ id, tokens }} = await request("start_game", {{ body }});
        game = {{ id, token: tokens[0] }};
        sight = await request("look", {{ game_id: id }}, game);
      }}
      const [at, action] = [sight.steps, pick(sight.actions)];
      sight = await request("act", {{ game_id: game.id, body: {{ revision: sight.revision, action }} }}, game);
      if (count === stopAt) workers.forEach((worker) => worker.terminate());
      console.info(JSON.stringify({{ ...game, at, action, steps: sight.steps, view: sight.view }}));
    }}
  }}
  play();
}}"""


def kill(profile, whole: bool) -> None:
    """End the processes of this test's own browser: those of its pages, or all."""
    processes = profile.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in processes:
        if whole or process["type"] == "renderer":
            with suppress(ProcessLookupError):
                os.kill(process["id"], KILL)


def play_a_while(tab: SitePlayer, answered: list, rng: random.Random, stops: bool) -> None:
    def note(message):
        if message.type == "info":
            answered.append(json.loads(message.text))

    count, before = rng.randint(1, 6), len(answered)
    tab.page.on("console", note)
    game = answered and {key: answered[-1][key] for key in ("id", "token")}
    tab.page.evaluate(PLAY, [game or None, rng.randrange(1, 2**31 - 1), stops and count])
    while len(answered) < before + count:
        assert tab.errors == []
        tab.page.wait_for_timeout(5)
    tab.page.wait_for_timeout(rng.uniform(0, 60))


@pytest.mark.timeout(1500)
def test_fifty_kills_lose_no_answered_action(browser, host, tmp_path):
    def launch():
        return browser.browser_type.launch_persistent_context(tmp_path / "profile", **launch_options())

    def restart():
        nonlocal profile
        profile.close()
        profile = launch()

    def open_tab():
        tab = SitePlayer(profile.new_page(), host.url)
        tab.page.add_init_script(NOTE_WORKERS)
        tab.page.set_default_navigation_timeout(LOAD_MS)
        tab.leave()
        return tab

    def come_back():
        try:
            tab = open_tab()
        except TimedOut:
            # Rarely, the first page after a kill never loads. The browser is started again, and must have lost nothing.
            restart()
            tab = open_tab()
        if answered:
            last = answered[-1]
            tab.id, tab.token = last["id"], last["token"]
            sight = tab.sight()
            assert sight["steps"] > last["steps"] or (sight["steps"], sight["view"]) == (last["steps"], last["view"])
        return tab

    rng, answered, profile = random.Random(17), [], launch()
    try:
        for number in range(KILLS):
            tab = come_back()
            play_a_while(tab, answered, rng, stops=number % 3 == 1)
            is_whole = number % 12 == 6
            with suppress(Error), tab.page.expect_event("close" if is_whole else "crash"):
                kill(profile, is_whole)
            if is_whole:
                profile = launch()
            else:
                tab.page.close()

        tab = come_back()
        for game in {each["id"] for each in answered}:
            record = tab.reply("download_record", {"game_id": game}).text()
            entries = import_record(record.encode()).record.entries  # which replays it
            made = [each for each in answered if each["id"] == game]
            assert [str(entries[each["at"]].action) for each in made] == [each["action"] for each in made]
        assert len(answered) >= KILLS
    finally:
        profile.close()
