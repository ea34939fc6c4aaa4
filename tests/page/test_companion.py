"""The companion for miniatures, on a phone."""

import pytest
from playwright.sync_api import expect

from page.fit import PHONES
from page.player import Player
from support.clubs import CLUB

SMALL_TARGETS = """() => [...document.querySelectorAll(".mini button")]
  .filter((key) => key.checkVisibility() && !key.matches(".rule-link"))
  .filter((key) => Math.min(key.offsetWidth, key.offsetHeight) < 42).map((key) => key.dataset.tap)"""


def tap(player: Player, *taps: str) -> None:
    for each in taps:
        player.page.locator(f'[data-tap="{each}"]:visible').tap()
        expect(player.page.locator(".mini[aria-busy]")).to_have_count(0)


def muster(player: Player, *more: str) -> None:
    for gang in ("Lawmen", "Outlaws", *more):
        expect(player.page.locator(".stage-builder h2")).to_contain_text(gang)
        player.page.locator('[data-stage="muster"]').tap()


def check_fit(player: Player) -> None:
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390
    assert player.page.evaluate(SMALL_TARGETS) == []


def test_a_turn_a_shot_and_a_carry_over(new_player):
    player = new_player(phone=True)
    page = player.page
    page.goto("/")
    page.locator("[data-game=dead-mans-hand] .box-more").tap()
    player.link("With miniatures").tap()
    page.get_by_label("What to play").select_option(label="Story: Jailbreak")
    page.get_by_role("switch", name="We draw from real decks").tap()
    player.button("Muster the gangs").tap()
    muster(player)

    tap(player, "set-up 0")
    expect(page.get_by_role("checkbox", name="Lay out a town")).to_be_checked()
    check_fit(player)
    tap(player, "begin", "draw 9", "give 1", "draw q", "give 4", "draw 3", "draw 2", "pass")
    expect(page.locator(".mini-order strong")).to_have_text(["Lefty", "Abel", "Burke", "Crow"])
    check_fit(player)

    tap(player, "tab shot", "set line target 2", "set line band point-blank", "line cover", "4 aims plus")
    expect(page.locator(".mini-sum li")).to_have_text(["+2 point blank", "+1 aim", "−1 cover"])
    expect(page.locator(".mini-odds dd")).to_have_text(["40%", "32%", "8%", "20%"])
    check_fit(player)
    assert player.serious_faults() == []
    tap(player, "enter", "fire 13")
    expect(page.locator(".mini-news")).to_contain_text("13 + 2 = 15")

    page.reload()
    expect(page.locator(".mini-question")).to_contain_text("Burke's nerve: 5 or more holds", ignore_case=True)
    tap(player, "roll 4", "tab gangs", "model 2")
    expect(page.locator('[data-model="2"]')).to_contain_text("2 of 4")
    check_fit(player)
    player.button("Undo").tap()
    expect(page.locator('[data-model="2"]')).to_contain_text("1 of 4")

    tap(player, "roll 5", "tab turn", "done", "done", "done", "done", "end-turn")
    expect(page.locator(".mini-question")).to_contain_text("Lawmen")
    expect(page.get_by_role("heading", name="Turn 2")).to_be_visible()
    tap(player, "ending", "winner bad")
    expect(page.locator(".mini-carried")).to_have_text("The Outlaws start with 1 more card in hand.")
    tap(player, "next-scene")
    muster(player)
    expect(page.locator(".mini-checklist")).to_contain_text("The Outlaws draw a hand of 4 cards")

    page.goto("/#/companion/")
    expect(page.locator(".mini-begun li")).to_contain_text(["The street fight"])
    player.button("Delete").tap()
    player.dialog.get_by_role("button", name="Delete").tap()
    expect(page.locator(".mini-begun li")).to_have_count(0)


def test_three_gangs_are_picked_and_the_third_is_given_a_kill_and_the_win(new_player):
    player = new_player(phone=True)
    page = player.page
    player.visit("companion")
    page.get_by_role("radio", name="Any 3").tap()
    player.button("Muster the gangs").tap()
    muster(player, "Cowboys")
    tap(player, "tab gangs", "model 1", "set 1 status out", "set 1 credit third")
    expect(page.get_by_text("Reputation removed:")).to_contain_text([": 0.", ": 0.", ": 6."])
    check_fit(player)
    tap(player, "tab scene", "begin", "tab turn", "ending")
    check_fit(player)
    tap(player, "winner third")
    expect(page.get_by_role("heading", name="The Cowboys take the scene")).to_be_visible()


def test_an_objective_that_names_a_rank_finds_its_model(new_player):
    player = new_player(phone=True)
    page = player.page
    pack = page.request.post("/page/packs/dead-mans-hand", data={"data": CLUB}).json()
    options = {"pack": pack["pack"], "scene": "walkout", "good": "miners", "setup": "quick"}
    made = page.request.post("/page/companions", data={"options": options, "real_cards": True}).json()
    player.visit("companion", made["id"])
    tap(player, "begin")
    expect(page.locator(".mini-objectives")).to_contain_text("Boss: at large.<b>Foreman</b> 1 leaves by the road")
    page.request.delete(f"/page/packs/dead-mans-hand/{pack['id']}")


def open_companion(player: Player) -> str:
    """Start a gunfight, and return its address on the server."""
    made = player.page.request.post("/page/companions", data={"options": {}, "real_cards": False}).json()
    player.page.goto(f"/#/companion/{made['id']}")
    return f"/page/companions/{made['id']}"


@pytest.mark.parametrize("phone", [True, False], ids=["by touch", "by mouse"])
def test_a_double_press_is_one_tap_except_on_a_stepper(new_player, phone):
    player = new_player(phone=phone)
    page, address = player.page, open_companion(player)

    def settled():
        expect(page.locator(".mini[aria-busy]")).to_have_count(0)

    def double(selector):
        player.double(page.locator(f"{selector}:visible"), settled)
        settled()
        return page.request.get(address).json()

    assert double("[data-stage=muster]")["phase"] == "muster"
    expect(page.locator(".stage-builder h2")).to_contain_text("Outlaws")
    double("[data-stage=muster]")
    view = double("[data-tap=begin]")
    while view["question"]:
        answer = {"revision": view["revision"], "tap": view["question"]["offers"][0]["action"]}
        view = page.request.post(f"{address}/taps", data=answer).json()
    page.reload()
    assert [model["ready"] for model in double("[data-tap=done]")["models"]].count(False) == 1
    if phone:
        tap(player, "tab shot")
    assert double('[data-tap="line spoiled plus"]')["dials"]["line"]["spoiled"]["value"] == "2"
    before = page.request.get(address).json()["revision"]
    view = double("[data-tap=fire]")
    assert (view["revision"], sum(model["shots"] for model in view["models"])) == (before + 1, 1)


def test_a_second_tap_while_the_server_is_slow_does_not_accept_the_next_gang(player):
    page, held = player.page, []
    address = open_companion(player)
    page.route("**/taps", lambda route: held.append(route), times=1)
    for _ in range(2):
        page.locator("[data-stage=muster]").click()
    held[0].continue_()
    expect(page.locator(".mini[aria-busy]")).to_have_count(0)
    assert page.request.get(address).json()["phase"] == "muster"


def test_a_gang_being_built_outlives_a_reload_and_is_saved_with_the_truth(new_player):
    player = new_player(phone=True)
    page = player.page
    open_companion(player)
    player.button("Dismiss all").tap()
    expect(page.locator(".gang-verdict p")).to_have_text(["Hire someone first."])
    page.locator('[data-hire="dude:rifle"]').tap()
    page.reload()
    expect(page.locator(".member")).to_have_count(1)
    expect(page.locator("[data-stage=muster]")).to_be_disabled()
    page.get_by_label("The gang’s name").fill("Unfinished")
    player.button("Save").tap()
    expect(page.get_by_text("can’t be fielded in this scene")).to_be_in_viewport(ratio=0.9)
    player.button("Delete Unfinished").tap()
    player.dialog.get_by_role("button", name="Delete").tap()
    expect(page.locator(".saved-gang")).to_have_count(0)


# Chromium without a screen refuses every lock. This one grants them, and drops them as a browser does.
WAKE_LOCK = """
window.locks = new Set();
navigator.wakeLock.request = async (type) => {
  const lock = { type, release: async () => locks.delete(lock) };
  locks.add(lock);
  return lock;
};
window.setHidden = (hidden) => {
  if (hidden) locks.clear();
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def test_the_screen_stays_awake_only_while_the_companion_is_shown(player):
    def locks_after(script: str = "") -> list[str]:
        player.page.evaluate(script)
        return player.page.evaluate("[...locks].map((lock) => lock.type)")

    player.page.add_init_script(WAKE_LOCK)
    player.visit("companion")
    player.button("Muster the gangs").click()
    expect(player.page.locator(".stage-builder")).to_be_visible()
    assert locks_after() == ["screen"]
    assert locks_after("setHidden(true)") == []
    assert locks_after("setHidden(false)") == ["screen"]
    player.visit("home")
    assert locks_after() == locks_after("setHidden(false)") == []


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.wakeLock",
        "navigator.wakeLock.request = () => Promise.reject(new DOMException('', 'NotAllowedError'))",
    ],
    ids=["missing", "refused"],
)
def test_the_companion_works_without_a_wake_lock(player, script):
    player.page.add_init_script(script)
    open_companion(player)
    player.page.locator("[data-stage=muster]").click()
    expect(player.page.locator(".stage-builder h2")).to_contain_text("Outlaws")


def test_its_styles_do_not_follow_the_player_into_another_game(player):
    open_companion(player)
    expect(player.page.locator(".stage")).to_have_css("position", "fixed")
    player.create("dungeon", dice="computer")
    player.sit_down()
    expect(player.page.locator(".stage").first).to_have_css("position", "static")
    player.click(player.sight()["actions"][0])


def test_the_gang_builder_needs_no_scrolling_to_reach_its_button(new_player):
    player = new_player(phone=True)
    player.visit("companion")
    player.button("Muster the gangs").tap()
    size = player.page.viewport_size
    for width, height in PHONES:
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player.page.locator('[data-stage="muster"]')).to_be_in_viewport(ratio=1)
    player.page.set_viewport_size(size)
