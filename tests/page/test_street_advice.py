"""Odds and hints on the street."""

from itertools import combinations

from playwright.sync_api import expect

from page.player import Player
from page.street_player import Gunfight

CROWD = "boss dude dude dude dude dude dude dude"


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_the_odds_over_a_crowd_do_not_cover_each_other(player: Player):
    fight = Gunfight(player, scene="stranger-3", good_gang="boss dude:repeater dude", bad_gang=CROWD)
    fight.until("choose-model")
    player.send("activate 2")
    fight.until("choose-plan")
    fight.sit_down()
    tags = player.page.locator(".tag.shot rect")
    expect(tags.nth(4)).to_be_visible()
    assert not any(overlap(*pair) for pair in combinations([tag.bounding_box() for tag in tags.all()], 2))


def test_a_hinted_move_is_drawn_on_the_street(player: Player):
    fight = Gunfight(player)
    fight.until("choose-plan")
    player.send("declare move shoot shoot")
    fight.sit_down()
    player.button("Hint").click()
    player.button("Switch on").click()
    player.button("It’s me").click()
    expect(player.page.locator(".hinted .tape")).to_have_count(1)
    expect(player.page.locator(".hinted .ghost")).to_have_count(1)
    player.strike("KeyH")
    expect(player.page.locator(".hinted")).to_have_count(0)
