"""Dead Man's Hand's standing orders on the page."""

from playwright.sync_api import expect

from page.fit import PHONES, misfits
from page.player import Player

GAME = "dead-mans-hand"
ROUTINE = {"give-card", "choose-preparation", "choose-model"}


def begin(player: Player) -> None:
    """Start a first gunfight, and stop at its opening."""
    player.create(GAME, preset="first-gunfight", dice="computer", seats=["human", "steady"])
    player.sit_down()


def read_opening(player: Player) -> None:
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".stage-sheet")).to_have_count(0)
    player.wait_to_be_asked()


def order(player: Player, *orders: str) -> None:
    player.page.keyboard.press("o")
    for each in orders:
        player.dialog.locator(f"input[value={each}]").check()
    player.page.keyboard.press("Escape")


def asked(player: Player) -> str:
    return player.sight()["prompt"]["kind"]


def test_initiative_is_settled_unasked_once_the_opening_is_read(player: Player):
    begin(player)
    assert asked(player) == "give-card"
    with player.moving():
        read_opening(player)
    assert asked(player) not in ROUTINE


def test_orders_are_remembered_and_a_new_one_answers_the_question_in_hand(player: Player):
    begin(player)
    with player.moving():
        read_opening(player)
    order(player, "by-hand", "always")
    begin(player)
    player.page.reload()
    player.wait_to_be_asked()
    read_opening(player)
    assert asked(player) == "give-card"
    player.page.keyboard.press("o")
    expect(player.dialog.locator("input[value=always]")).to_be_checked()
    assert player.serious_faults() == misfits(player.page, PHONES) == []
    player.dialog.locator("input[value=for-me]").check()
    with player.moving():
        player.page.keyboard.press("Escape")
    assert asked(player) not in ROUTINE


def test_undo_passes_over_the_steps_of_an_order_and_the_standing_orders_answers(player: Player):
    begin(player)
    with player.moving():
        read_opening(player)
    order(player, "never")
    player.page.locator(".plaque.target").first.wait_for()
    before = player.sight("page")
    player.page.locator(".plaque.target").first.click()
    with player.moving():
        player.page.locator("[data-order]").click()
    assert player.sight("page")["steps"] > before["steps"] + 2
    player.button("Undo").click()
    with player.moving():
        player.dialog.locator(".button.primary").click()
    assert (player.sight("page")["steps"], asked(player)) == (before["steps"], "choose-plan")
