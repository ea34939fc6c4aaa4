"""Two real browsers at a shared table, over plain HTTP and so without secure-context features."""

import json
import re

import pytest
from playwright.sync_api import expect

from page.fit import PHONES
from page.friends import SharedTable, shown_link

NAME = "<img src=x> Аня"
AS_SENT = {"ensure_ascii": False, "separators": (",", ":")}
WANTED = ("stand", "hit", "pass")
COUNT_NOTES = """() => {
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (time) { window.hasRung = true; start.call(this, time); };
}"""
# Whether a complaint lies below the players' strip, and over whatever else is there.
IS_COMPLAINT_CLEAR = """async () => {
  (await import("/static/shell/ui/toast.js")).complain("A complaint ".repeat(20));
  const toast = document.querySelector(".toast");
  const { x, y, width, height } = toast.getBoundingClientRect();
  const isOnTop = document.elementFromPoint(x + width / 2, y + height - 4) === toast;
  return isOnTop && y >= document.querySelector(".players").getBoundingClientRect().bottom;
}"""


@pytest.fixture
def table(browser, home):
    table = SharedTable(browser, home)
    yield table
    assert table.close() == []


def lamps(player):
    return player.page.locator(".players [data-presence=present]")


def restart(table, *players):
    table.stop()
    for player in players:
        expect(player.page.locator(".players.lost")).to_be_visible()
    table.start()
    for player in players:
        expect(lamps(player)).to_have_count(2)


def end_turn(table, players):
    """The hero whose turn it is stays put, and anything that befalls them is met by the first means."""
    sight = table.settled(*players)
    seat = sight["seat"]
    players[seat].click("end")
    while "end" not in (sight := table.settled(*players))["actions"]:
        players[sight["seat"]].click(sight["actions"][0])
    return seat


def test_two_friends_delve_together_through_a_reload_and_a_restart(table):
    host = table.host()
    link = table.invite(host, "dungeon", mode="coop", players=2, life=30)
    host.button("Copy the link").click()
    host.dialog.get_by_role("textbox", name="Your name").press("Control+V")
    expect(host.dialog.get_by_role("textbox", name="Your name")).to_have_value(link[:24])
    host.dialog.get_by_role("textbox", name="Your name").fill("")
    host.page.evaluate(COUNT_NOTES)
    host.dialog.get_by_role("switch").check()
    assert host.serious_faults() == []
    host.button("To the table").click()

    guest = table.join(link, NAME, phone=True, locale="ru-RU")
    players = [host, guest]
    expect(lamps(host).last).to_contain_text(NAME)
    assert guest.token not in guest.page.url
    for width, height in PHONES:
        guest.page.set_viewport_size({"width": width, "height": height})
        expect(guest.page.locator(".players-open")).to_be_in_viewport(ratio=1)
        guest.page.locator(".players-open").tap(trial=True)
        expect(guest.page.locator(".frame")).to_be_in_viewport(ratio=1)
    while "end" not in (sight := table.settled(*players))["actions"] or sight["seat"] == 1:
        table.ask(
            f"/api/games/{host.id}/actions",
            players[sight["seat"]].token,
            revision=sight["revision"],
            action=sight["actions"][-1],
        )

    host.page.evaluate("window.hasRung = false")
    assert end_turn(table, players) == 0
    expect(host.prompt).to_have_text(f"Waiting for {NAME}")
    assert ("Ваш ход" in guest.page.title(), "Your turn" in host.page.title()) == (True, False)
    guest.page.reload()
    assert end_turn(table, players) == 1
    assert (host.page.evaluate("window.hasRung"), "Your turn" in host.page.title()) == (True, True)
    host.button("Undo").click()
    host.button("Take back").click()
    expect(guest.page.locator(".proposal")).to_be_visible()
    assert host.page.evaluate(IS_COMPLAINT_CLEAR)
    restart(table, *players)
    expect(host.page.locator(".toast")).to_contain_text("lapsed")
    assert end_turn(table, players) == 0
    assert end_turn(table, players) == 1

    story, steps = host.log.inner_text(), table.sight(host)["steps"]
    host.page.reload()
    table.settled(*players)
    assert host.log.inner_text() == story  # so nothing was missed on the way
    for answer in ("Нет", "Согласиться"):
        host.button("Undo").click()
        host.button("Take back").click()
        expect(guest.page.locator(".proposal")).to_be_visible()
        expect(host.page.locator(".proposal")).to_contain_text("This is undone, with all that followed")
        assert (table.sight(host)["steps"], guest.serious_faults()) == (steps, [])
        guest.button(answer).click()
        expect(host.page.locator(".proposal")).to_be_hidden()
        if answer == "Нет":
            expect(host.page.locator(".toast")).to_contain_text("Not everyone agreed")
    assert (table.settled(*players)["seat"], table.sight(guest)["take_backs"]) == (0, 1)

    host.page.locator(".players-open").click()
    host.button("New link").click()
    host.page.keyboard.press("KeyY")
    expect(guest.page.locator(".trouble")).to_contain_text("заменена")
    guest.expect_refusal(403)


def test_a_scene_is_played_to_its_end_and_nobody_is_sent_the_others_secrets(table):
    host = table.host()
    link = table.invite(host, "dead-mans-hand", scene="feud-1", setup="quick")
    host.button("Make a link for spectators").click()
    expect(host.dialog.locator(".invitation")).to_have_count(2)
    watcher = table.come(shown_link(host))
    host.button("To the table").click()
    guest = table.join(link, NAME)
    players = [host, guest]
    secrets = [set(), set()]

    for turn in range(400):
        sight = table.settled(*players)
        for seat, player in enumerate(players):
            own = table.sight(player)
            secrets[seat] |= {
                json.dumps(event, **AS_SENT) for event in own["events"] if event["kind"].endswith("-seen")
            }
            secrets[seat] |= {json.dumps(own["view"]["hand"], **AS_SENT)} - {"[]"}
        if sight["outcome"]:
            break
        if turn == 1:
            guest.page.reload()
        if turn == 2:
            restart(table, *players)
        mover = players[sight["seat"]]
        mover.wait_to_be_asked()
        if (opening := mover.page.locator("[data-stage=begin]")).count():
            opening.click()
        elif action := next(
            (each for each in WANTED if each in sight["actions"] and mover.control(each).is_visible()), None
        ):
            mover.click(action)
        else:
            action = next((each for each in sight["actions"] if "shoot" in each), sight["actions"][0])
            table.ask(f"/api/games/{host.id}/actions", mover.token, revision=sight["revision"], action=action)

    for player in (host, guest, watcher):
        expect(player.page.locator(".ending")).to_be_visible()
    [winner] = sight["outcome"]["winners"]
    line = f"Winner: {('Player 1', NAME)[winner]}"
    for seat, player in enumerate((host, guest, watcher)):
        expect(player.page.locator(".ending-winners")).to_have_text(line + " (you)" * (seat == winner))
    sent = ["".join(text for _, text in player.received) for player in (host, guest, watcher)]
    for seat, others in enumerate([sent[1:], sent[::2]]):
        assert any(secret in sent[seat] for secret in secrets[seat])
        assert [secret for secret in secrets[seat] - secrets[1 - seat] if secret in "".join(others)] == []
    assert [set(re.findall(r'"view":{"seat":(\w+)', text)) for text in sent] == [{"0"}, {"1"}, {"null"}]
    assert [host.token in "".join(sent[1:]), table.key in "".join(sent), guest.token in sent[2]] == [False] * 3

    host.button("Play again").click()
    for player in (guest, watcher):
        expect(player.page).not_to_have_url(re.compile(host.id))
        player.wait_to_be_asked()


def test_a_friend_who_was_away_is_led_to_the_next_game_and_a_seventh_tab_loads(table):
    def start():
        return table.ask("/page/games", table.key, game="dead-and-alive", seats=["human"], away=[0])

    def link(game):
        return f"{table.address}/#/join/{game['id']}/{game['tokens'][0]}"

    first = start()
    second = table.ask(f"/page/games/{first['id']}/again", table.key, _=0)["id"]
    table.stop()
    table.start()
    guest = table.come(link(first))
    expect(guest.page).to_have_url(re.compile(f"play/{second}"))
    keep_pass = "([id, token]) => import('/static/shell/passes.js').then((passes) => passes.keepPass(id, token))"
    guest.page.evaluate(keep_pass, [first["id"], first["tokens"][0]])
    guest.page.evaluate("(id) => (location.hash = `#/play/${id}`)", first["id"])
    expect(guest.page).to_have_url(re.compile(f"play/{second}"))

    for _ in range(6):
        game, tab = start(), guest.page.context.new_page()
        tab.goto(link(game))
        expect(tab.locator(".players [data-presence=present]")).to_have_count(1)
    seat = f"/api/games/{game['id']}"
    seen = table.ask(seat, game["tokens"][0])
    moved = table.ask(f"{seat}/actions", game["tokens"][0], revision=seen["revision"], action=seen["actions"][0])
    tab.wait_for_function(f"() => document.querySelector('.table').dataset.revision >= {moved['revision']}")
