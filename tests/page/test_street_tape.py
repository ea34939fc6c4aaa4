"""Dead Man's Hand against a bot, with real miniatures."""

from math import dist

from playwright.sync_api import expect

from page.street_player import GAME, GANG, on_screen

OPTIONS = {"miniatures": True, "town": "dry-gulch", "good_gang": GANG, "bad_gang": GANG}


def test_a_game_with_a_bot_is_offered_with_miniatures(player):
    player.visit("companion")
    player.link("Set up a game with a bot").click()
    expect(player.page.get_by_role("radio", name="With miniatures")).to_be_checked()
    expect(player.page.locator(".dice-kinds :checked")).to_have_value("real")


def sit_down(player):
    """Close the scene's opening, and return the words of whatever order is on show."""
    player.visit("play", player.id)
    player.page.locator("[data-stage=begin]").click()
    return player.page.locator(".tape-words p")


def carry_out(player, order):
    """Press "Done" and return the words of the order, once it has gone."""
    words = order.inner_text()
    player.page.keyboard.press("KeyN")
    expect(order.filter(has_text=words)).to_have_count(0)
    return words


def test_orders_come_one_at_a_time_can_be_read_again_and_outlast_a_reload(new_player):
    player = new_player(phone=True)
    player.create(GAME, seats=["human", "steady"], options=OPTIONS | {"setup": "quick"})
    page, order = player.page, sit_down(player)
    assert "90\xa0cm from west to east" in carry_out(player, order)
    first, second = carry_out(player, order), order.inner_text()
    assert ": stands " in first
    expect(page.locator(".prompt")).to_be_hidden()
    assert player.serious_faults() == []

    page.reload()
    expect(order).to_have_text(second)
    player.button("Earlier").tap()
    expect(order).to_have_text(first)
    player.button("Next order").tap()
    expect(order).to_have_text(second)

    # The player stands still until the bot has moved.
    while "moved" not in [event["kind"] for event in player.sight()["events"]]:
        sight = player.sight()
        wanted = ("pass", "skip", "declare move move move", *sight["actions"])
        player.send(next(action for action in wanted if action in sight["actions"]))
    page.reload()
    while ", ending " not in order.inner_text():
        carry_out(player, order)
    expect(page.locator(".hinted .tape").first).to_be_attached()


def test_a_rough_touch_places_a_model_and_the_table_waits_for_each_other_placing(player):
    player.create(GAME, seats=["human", "steady"], options=OPTIONS)
    while (sight := player.sight("page"))["prompt"]["kind"] != "choose-place":
        player.send(sight["actions"][0])
    x, y, _ = sight["offers"][0]["facts"]["spot"]
    player.send(sight["actions"][0])
    page, order = player.page, sit_down(player)
    own = page.locator(".token.side-0")
    while order.is_visible():
        carry_out(player, order)

    player.wait_to_be_asked()
    page.wait_for_function("!document.getAnimations().length")
    page.mouse.click(*on_screen(page, x + 62, y))  # a little too near to the first
    expect(own).to_have_count(2)
    assert dist(player.sight()["view"]["models"][1]["spot"][:2], (x + 62, y)) <= 20
    expect(page.locator(".tape-words > .side-1")).to_be_visible()
    expect(player.table).to_have_attribute("aria-busy", "true")
    carry_out(player, order)
    page.locator("[data-place-all]").click()
    expect(page.locator(".tape-words > .side-0")).to_be_visible()


ORDERS = """async (pasts) => {
  const { OrderBook, wordsOf } = await import("/static/boards/dead-mans-hand/tape/order-book.js");
  let book = new OrderBook(0);
  return pasts.map((events) => {
    const before = book;
    book = new OrderBook(before.done);
    for (const event of events) book.hear(event, false);
    book.rewindFrom(before);
    book.close();
    const due = book.orders.filter(({ isDone }) => !isDone);
    for (const order of due) book.finish(order);
    return due.map((order) => [...order.before, wordsOf(order), ...order.results]);
  });
}"""


def test_a_models_deeds_make_one_order_and_a_take_back_has_it_put_back(player):
    def deed(kind, *clauses, place=None, model=4):
        return {"kind": kind, "facts": {"model": model, "name": "Hank", "tape": {"clauses": clauses, "place": place}}}

    def told(kind, text):
        return {"kind": kind, "facts": {}, "text": text}

    set_up = [deed("placed", "stands here", place="here")]
    turn = [deed("moved", "10 cm"), deed("moved", "9 cm", "19 cm", place="there"), deed("takes-aim", "shoots")]
    turn += [told("shot", "A miss."), told("activated", "Next."), told("shot", "A hit."), deed("out", "out", model=5)]
    player.visit("companion")
    assert player.page.evaluate(ORDERS, [set_up, set_up + turn, set_up]) == [
        [["stands here"]],
        [["19 cm; then shoots", "A miss."], ["A hit.", "out"]],
        [["The move is taken back. Put these models back:", "Hank: here."]],
    ]
