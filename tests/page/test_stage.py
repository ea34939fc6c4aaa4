"""Dead Man's Hand off the map: the form, the towns, the gang builder, the duel and a story."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import Locator, expect

from page.player import Player
from page.serving import serving

GAME = "dead-mans-hand"
AGAINST_A_BOT: dict[str, Any] = {"dice": "computer", "seats": ["human", "steady"]}
FACE_DOWN = "A face-down card"


def begin_scene(player: Player, title: str) -> None:
    opening = player.page.locator(".stage-opening")
    expect(opening.get_by_role("heading")).to_have_text(title)
    opening.locator("[data-stage=begin]").click()
    expect(opening).to_have_count(0)
    player.wait_to_be_asked()


def hurry(player: Player) -> None:
    """Play through the API until the scene is over."""
    sight, headers = player.sight(), {"Authorization": f"Bearer {player.token}"}
    while (actions := sight["actions"]) not in ([], ["continue"]):
        action = next((idle for idle in ("pass", "stand", "skip") if idle in actions), actions[0])
        body = {"revision": sight["revision"], "action": action}
        sight = player.page.request.post(f"/api/games/{player.id}/actions", data=body, headers=headers).json()


def hand(player: Player, seat: int) -> Locator:
    return player.page.locator(f'.duel-seat[data-seat="{seat}"] .duel-cards').get_by_role("img")


def total(player: Player, seat: int) -> Locator:
    return player.page.locator(f'.duel-seat[data-seat="{seat}"] .duel-total strong')


def test_the_form_takes_a_scene_or_a_story_and_seats_a_steady_bot(player: Player):
    player.visit("home")
    player.page.locator(f"[data-game={GAME}] .preset:not(.leading)").click()
    for choice in ("jailbreak", "feud-1", "cowboys"):
        player.page.locator(f"input[value={choice}]").check()
    expect(player.page.get_by_text("roster")).to_have_count(0)
    assert player.serious_faults() == []
    player.button("Start").click()
    player.follow_into_game()
    sight = player.sight()
    assert sight["seats"] == ["human", "steady"]
    assert [sight["options"][name] for name in ("scene", "story", "good", "setup")] == [
        "feud-1",
        None,
        "cowboys",
        "quick",
    ]


def test_a_gang_is_built_saved_and_fielded_after_a_reload(player: Player):
    page, name = player.page, "<b>Wild</b> & woolly"
    members, faults, muster = page.locator(".member"), page.locator(".gang-fault"), page.locator("[data-stage=muster]")
    # With real cards the lot is the player's to name, so the town is theirs to pick.
    player.create(GAME, "draw lawmen", dice="real-cards", seats=["human", "steady"])
    player.sit_down()
    expect(page.locator("svg.town-plan")).to_have_count(len(player.sight()["actions"]) - 1)
    assert player.serious_faults() == []
    player.press("Digit1")
    begin_scene(player, "The gunfight")

    player.button("Dismiss all").click()
    page.locator('[data-hire="dude:rifle"]').click()
    expect(faults).to_contain_text(["rank of boss", "rank of dude", "must carry pistols"])
    expect(muster).to_be_disabled()
    assert player.serious_faults() == []
    for word in ("boss", "boss", "dude"):
        page.locator(f'[data-hire="{word}"]').click()
    expect(faults).to_contain_text(["The limit for the rank of boss is 1"])
    members.first.click()
    expect(page.locator(".gang-points")).to_have_text("Reputation 10 of 21")
    expect(muster).to_be_enabled()
    page.get_by_label("The gang’s name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".saved-gang")).to_have_text(name)

    page.locator('[data-hire="dude"]').click()
    page.reload()
    expect(members).to_have_count(4)
    page.locator(".saved-gang").click()  # which the opening would cover, had it come back
    expect(members).to_have_count(3)
    player.button(f"Delete {name}").click()
    player.dialog.get_by_role("button", name="Delete").click()
    expect(page.locator(".saved-gang")).to_have_count(0)
    with player.moving():
        muster.click()
    fielded = [(model["rank"], model["weapon"]) for model in player.sight()["view"]["models"] if model["seat"] == 0]
    assert fielded == [("boss", "pistol"), ("dude", "rifle"), ("dude", "pistol")]


def test_the_duel_is_played_to_its_end_on_a_phone_in_russian(new_player: Callable[..., Player]):
    player = new_player(locale="ru-RU", phone=True)
    player.create(GAME, options={"scene": "feud-1", "setup": "quick"}, **AGAINST_A_BOT)
    player.sit_down()
    assert player.serious_faults() == []
    begin_scene(player, "Дуэль")
    assert player.serious_faults() == []
    while (sight := player.sight())["actions"]:
        own, other = sight["view"]["duel"]
        expect(total(player, 0)).to_have_text(str(own["total"]))
        expect(total(player, 1)).to_have_text(str(other["total"] or "?"))
        expect(hand(player, 1)).to_have_count(1 + len(other["shown"]))
        player.press("KeyS" if "stand" in sight["actions"] else "KeyA")
    expect(player.dialog.locator("img")).to_be_visible()
    expect(player.dialog.locator(".tally")).to_contain_text("Сыграно раундов")


def test_between_people_a_forced_card_is_asked_for_and_the_other_hand_stays_down(player: Player):
    options = {"scene": "feud-1", "setup": "quick", "town": "dry-gulch"}
    player.create(GAME, dice="real-cards", options=options)
    tokens = player.page.request.post(f"/page/games/{player.id}/open").json()["tokens"]
    for seat, drawn in ((0, "lawmen"), (0, "2"), (1, "k"), (0, "3"), (1, "9")):
        player.token = tokens[seat]
        player.send(f"draw {drawn}")
    player.token = tokens[0]
    player.visit("play", player.id)
    player.dialog.locator(".primary").click()
    player.wait_to_be_asked()
    begin_scene(player, "The duel")
    assert player.sight()["actions"] == ["hit"]
    expect(player.button("Stand")).to_be_disabled()
    expect(player.page.locator(".duel-calls")).to_contain_text("Not until you have 12")
    player.page.locator(".tip").get_by_role("button").first.click(trial=True)  # the card table doesn't hide it
    expect(total(player, 0)).to_have_text("5")
    expect(hand(player, 1).first).to_have_accessible_name(FACE_DOWN)

    player.click("hit")
    player.send("draw 4")
    player.page.reload()
    player.dialog.locator(".primary").click()
    expect(total(player, 1)).to_have_text("19")
    expect(total(player, 0)).to_have_text("?")
    expect(hand(player, 0).first).to_have_accessible_name(FACE_DOWN)


def test_a_story_goes_on_across_a_restart_of_the_server(new_player: Callable[..., Player], tmp_path):
    with serving("page.serve_hastily", tmp_path) as address:
        first = new_player(server=address)
        first.create(GAME, options={"story": "feud", "setup": "quick", "turn_limit": 1}, **AGAINST_A_BOT)
        first.sit_down()
        begin_scene(first, "The duel")
        hurry(first)
        first.page.reload()
        first.wait_to_be_asked()
        between = first.page.locator(".stage-intermission")
        story = first.sight()["view"]["story"]
        expect(between.locator("[data-carried=card]")).to_have_count(sum(story["extra_cards"]))
        expect(between.locator("[data-carried=fewer-points]")).to_have_count(len(story["lost_duellists"]))
        assert first.serious_faults() == []
        told = between.text_content() or ""
        first.page.close()

    with serving("page.serve_hastily", tmp_path) as address:
        player = new_player(server=address)
        player.id, player.token = first.id, first.token
        player.sit_down()
        expect(player.page.locator(".stage-intermission")).to_have_text(told)
        player.click("continue")
        expect(player.page.locator(".stage-panel")).to_contain_text("scene 2 of 3")
        hurry(player)
        player.page.reload()
        player.wait_to_be_asked()
        expect(player.page.locator(".stage-trail small")).to_have_count(2)
        player.press("Enter")
        begin_scene(player, "The final battle")
        expect(player.page.locator(".stage-race")).to_have_count(2)
        hurry(player)
        player.page.reload()
        expect(player.dialog.locator(".tally")).to_contain_text("scenes won")
        player.page.close()


def test_the_ending_says_who_won_and_that_it_was_a_bot(new_player):
    player = new_player(phone=True, locale="ru-RU")
    player.create(GAME, options={"scene": "feud-1", "setup": "quick"}, **AGAINST_A_BOT)
    while actions := player.sight()["actions"]:  # asking for cards until he is bust loses the duel
        player.send("hit" if "hit" in actions else actions[0])
    player.sit_down()
    winners = player.page.locator(".ending-winners")
    expect(winners).to_have_text("Победитель: Игрок 2 (бот)")
    expect(winners).to_be_in_viewport()
    expect(player.page.locator("[role=log]")).to_contain_text(". Верх берут бандиты.")
