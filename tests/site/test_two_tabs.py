"""Two tabs of one browser. Each has its own Python, and both keep their games in the same storage."""

from playwright.sync_api import expect

from page.positions import BAT, FRUIT, GAME, walk
from page.site_player import MODULE

# Each waits for one signal, so that the tabs' requests overlap.
ON_THE_SIGNAL = f"""async ([game_id, token, revision, actions]) => {{
  {MODULE}
  const {{ request }} = await shell("transport.js");
  window.signals = new BroadcastChannel("test");
  window.status_ = new Promise((go) => (signals.onmessage = go)).then(async () => {{
    for (const action of actions) {{
      ({{ revision }} = await request("act", {{ game_id, body: {{ revision, action }} }}, {{ token }}));
    }}
    return 200;
  }}).catch((error) => error.status);
}}"""


def at_once(plans):
    """Have each tab make its steps. Return the status that each ends with."""
    for tab, steps in plans.items():
        tab.page.evaluate(ON_THE_SIGNAL, [tab.id, tab.token, tab.sight()["revision"], steps])
    tab.page.evaluate("new BroadcastChannel('test').postMessage('go')")
    return [tab.page.evaluate("status_") for tab in plans]


def test_on_one_game_each_follows_the_other_and_only_one_of_two_moves_counts(tab, new_tab):
    tab.create(GAME)
    other = new_tab(beside=tab)
    for each in (tab, other):
        each.sit_down()
    tab.click("move up", *BAT)
    other.page.bring_to_front()
    expect(other.log).to_contain_text("bat")
    other.click("move up", *FRUIT)
    tab.page.bring_to_front()
    expect(tab.log).to_contain_text("apple")

    for _ in range(3):
        row, column = tab.sight()["view"]["position"]
        statuses = at_once({tab: ["move up"], other: ["move left"]})
        assert sorted(statuses) == [200, 409]
        winner, loser = (tab, other) if statuses[0] == 200 else (other, tab)
        loser.expect_refusal(409)
        loser.send(*walk("up")[1:])
        assert tab.sight() == other.sight()
        assert tab.sight()["view"]["position"] == ([row - 1, column] if winner is tab else [row, column - 1])


def test_on_two_games_neither_overwrites_the_other(tab, new_tab):
    other = new_tab(beside=tab)
    for each in (tab, other):
        each.create(GAME)
    assert at_once({tab: walk("up " * 3), other: walk("left " * 3)}) == [200, 200]
    for each in (tab, other):
        each.page.close()

    later = new_tab(beside=tab)
    for each, position in ((tab, [8, 11]), (other, [11, 8])):
        later.id, later.token = each.id, each.token
        assert (later.sight()["steps"], later.sight()["view"]["position"]) == (9, position)
