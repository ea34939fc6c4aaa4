"""A double click or a double tap is one action, wherever it lands."""

import pytest
from playwright.sync_api import expect

from page.player import Player
from page.positions import ESCAPE, GAME, ONE_ZOMBIE, TWO_ZOMBIES

MECHANIC = {"character": "mechanic"}


@pytest.fixture(params=["mouse", "finger"])
def hand(request, new_player) -> Player:
    return new_player(phone=request.param == "finger")


def requests_to(player: Player, ending: str) -> list[str]:
    """A list that grows by each POST to such an address."""
    sent = []
    player.page.on("request", lambda each: each.method == "POST" and ending in each.url and sent.append(each.post_data))
    return sent


def test_a_double_enters_one_roll_and_the_next_press_counts(hand: Player):
    hand.create(GAME, "move up", options=MECHANIC)
    hand.sit_down()
    sent = requests_to(hand, "/actions")
    hand.double(hand.control("roll 7"), between=lambda: expect(hand.log).to_contain_text("ouse"))
    hand.wait_to_be_asked()
    assert len(sent) == 1
    hand.click(TWO_ZOMBIES[1])
    hand.double(hand.control("attack crowbar"), between=hand.control("roll 4").wait_for)
    hand.click("roll 4")
    assert len(sent) == 4


def test_a_stepper_counts_both_presses(hand: Player):
    hand.visit("new", GAME)
    hand.page.locator("summary").click()
    number = hand.page.locator(".option-number", has=hand.page.locator("input[value]")).first
    before = int(number.locator("input").input_value())
    hand.double(number.locator("button").last)
    expect(number.locator("input")).to_have_value(str(before + 2))


def test_a_double_on_a_slow_line_makes_one_game(player: Player):
    """The second press comes too late to count as a double, but before the first has been answered."""
    player.create(GAME, *ESCAPE, options={"size": 4})
    player.sit_down()
    held = []
    player.page.route("**/again*", lambda route: held.append(route))
    for _ in range(2):
        player.button("Play again").click()
    player.sight()  # by its answer, any request has been seen
    assert len(held) == 1
    held[0].continue_()
    expect(player.control("move up")).to_be_visible()


def test_a_double_on_a_preset_starts_one_game_and_makes_no_move(hand: Player):
    hand.visit("home")
    sent = requests_to(hand, "/page/games")
    hand.double(hand.page.locator(f'[data-game="{GAME}"] .preset').first, between=hand.wait_to_be_asked)
    hand.follow_into_game()
    assert (len([body for body in sent if body]), hand.sight()["revision"]) == (1, 1)


@pytest.mark.parametrize(("early", "late", "rolled"), [("1", "2", 12), ("7", "5", 5)])
def test_a_number_may_begin_while_the_last_roll_plays_out(player: Player, early, late, rolled):
    player.create(GAME, "move up")
    player.sit_down()
    sent, held = requests_to(player, "/actions"), []
    player.page.route("**/actions*", lambda route: held.append(route), times=1)
    with player.moving():
        player.page.keyboard.type(f"7{early}")
        while not held:
            player.sight()
        held[0].continue_()
    player.press(f"Digit{late}")
    assert f'"roll {rolled}"' in sent[1]


def test_a_double_on_undo_takes_back_one_step(hand: Player):
    hand.create(GAME, "move up", *ONE_ZOMBIE, "attack fists", "roll 1", "attack crowbar", options=MECHANIC)
    hand.sit_down()
    steps, sent = hand.sight()["steps"], requests_to(hand, "/undo")
    hand.double(hand.button("Undo"), between=hand.control("attack crowbar").wait_for)
    hand.wait_to_be_asked()
    assert (len(sent), hand.sight()["steps"]) == (1, steps - 1)
    expect(hand.dialog).to_have_count(0)

    # The next undo asks first, and the second press must not dismiss the question.
    hand.double(hand.button("Undo"), between=hand.dialog.wait_for)
    hand.double(hand.button("Take back"), between=hand.control("roll 1").wait_for)
    hand.wait_to_be_asked()
    assert (len(sent), hand.sight()["steps"]) == (2, steps - 2)


def test_a_double_on_try_again_makes_one_game_and_no_move_in_it(hand: Player):
    hand.create(
        GAME, "move up", *ONE_ZOMBIE, "attack fists", "roll 2", options={"character": "swat", "lives": 1, "size": 4}
    )
    hand.visit("review", hand.id, "0")
    retries, moves = requests_to(hand, "/retry"), requests_to(hand, "/actions")
    hand.page.locator(".finding").first.click()
    hand.double(hand.button("Try again from here"), between=hand.page.locator("[data-screen=play]").wait_for)
    hand.follow_into_game()
    assert (len(retries), moves, hand.sight()["steps"]) == (1, [], 3)


def test_a_double_on_import_asks_for_one_file_and_the_game_counts_once(hand: Player):
    def games_counted() -> int:
        return sum(row["games"] for game in page.request.get("/page/results").json() for row in game["rows"])

    page, choosers = hand.page, []
    hand.create(GAME, *ESCAPE, options={"size": 4})
    hand.sit_down()
    with page.expect_download() as download:
        hand.dialog.locator("button.link").last.click()
    counted = games_counted()
    hand.visit("home")
    page.on("filechooser", lambda chooser: choosers.append(chooser))
    with page.expect_file_chooser():
        hand.double(page.locator(".importer").get_by_role("button", name="Open a file"))
    choosers[0].set_files(download.value.path())
    page.locator("[data-screen=replay]").wait_for()
    assert (len(choosers), games_counted()) == (1, counted)
    assert counted > 0
