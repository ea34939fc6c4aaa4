"""From the home page to the end screen, with the computer's dice."""

from playwright.sync_api import expect

from page.player import Player
from page.positions import GAME


def onward(actions: list[str]) -> str:
    """Up to the top row and then left, which never walls off the exit."""
    return "move up" if "move up" in actions else "move left"


def test_the_tests_server_rolls_the_same_dice_in_every_game(player: Player):
    views = []
    for _ in range(3):
        player.create("dungeon", dice="computer")
        views.append(player.sight()["view"])
    assert views[0] == views[1] == views[2]


def play_by_mouse(player: Player) -> set[str]:
    """Play to the end, and return the kinds of question that came."""
    met = set()
    while not (sight := player.sight())["outcome"]:
        met.add(sight["prompt"]["kind"])
        if sight["prompt"]["kind"] == "attack":
            with player.moving():
                player.button("Fight on").click()
        elif sight["prompt"]["kind"] == "overfull":
            player.click(f"drop {sight['view']['items'][-1]}")
        else:
            player.click(onward(sight["actions"]))
    return met


def test_a_first_game_is_one_click_away_and_is_played_by_mouse(player: Player):
    player.create("dead-and-alive", dice="computer", preset="starter")
    player.sit_down()
    assert "overfull" in play_by_mouse(player), "the server's seed must lead to it"
    player.visit("home")
    player.page.locator(".preset.leading").first.click()
    player.follow_into_game()
    assert "attack" in play_by_mouse(player)
    sight = player.sight()
    expect(player.dialog).to_contain_text(sight["outcome"]["text"])
    finished = player.id
    player.button("Play again").click()
    expect(player.dialog).to_have_count(0)
    player.follow_into_game()
    assert player.id != finished
    assert player.sight()["options"] == sight["options"]


def test_a_whole_game_is_played_by_keyboard_in_a_russian_layout(new_player):
    player = new_player(locale="ru-RU")
    player.create(GAME, dice="computer", options={"character": "swat", "size": 5, "lives": 30, "kill_on": 5})
    player.sit_down()
    met = set()
    while not (sight := player.sight())["outcome"]:
        met.add(sight["prompt"]["kind"])
        if sight["prompt"]["kind"] == "attack":
            player.press("Digit1" if sight["view"]["fight"]["round"] == 1 else "KeyF")
        elif sight["prompt"]["kind"] == "overfull":
            player.press("Digit2", "ArrowUp", "Enter")
        else:
            player.press("KeyW" if onward(sight["actions"]) == "move up" else "KeyA")

    assert met >= {"attack", "overfull"}, "the server's seed must lead to both"
    expect(player.dialog).to_contain_text(sight["outcome"]["title"])
    expect(player.button("Сыграть ещё")).to_be_focused()
