"""The table's sounds and vibration."""

import pytest

from page.dungeon_player import INTO_A_FIGHT, Delver
from page.positions import GAME, ONE_ZOMBIE
from page.street_player import ENEMY_DUDE, Gunfight

SOUNDS = "(await import('/static/shell/table/sounds.js')).SOUNDS"
LISTEN = """
window.heard = { bursts: 0, buzzes: [] };
navigator.vibrate = (pattern) => heard.buzzes.push(pattern);
window.GainNode = class extends GainNode {
  constructor(...how) {
    super(...how);
    heard.bursts++;
  }
};
"""
FELT = f"""async () => {{
  const sounds = Object.entries({SOUNDS});
  return heard.buzzes.splice(0).map((pattern) => sounds.find(([, {{ buzz }}]) => buzz === pattern)[0]);
}}"""
RENDER = f"""async () => {{
  const {{ playBurst }} = await import("/static/shell/table/speaker.js");
  const measured = {{}};
  for (const [name, {{ bursts }}] of Object.entries({SOUNDS})) {{
    const context = new OfflineAudioContext(1, 3 * 44100, 44100);
    for (const burst of bursts) playBurst(context, burst);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    measured[name] = [levels.reduce((a, b) => Math.max(a, b)), levels.findLastIndex((level) => level > 0) / 44100];
  }}
  return measured;
}}"""


def switch_sound(player):
    player.button("Settings").click()
    player.dialog.get_by_label("Sound and vibration").click()
    player.page.keyboard.press("Escape")


@pytest.fixture
def listener(player):
    player.page.add_init_script(LISTEN)
    player.visit("home")
    switch_sound(player)
    return player


def test_each_sound_is_short_audible_and_not_clipped(player):
    player.visit("home")
    measured = player.page.evaluate(RENDER)
    assert measured.keys() >= {"dice", "card", "shot", "blow", "won", "lost"}
    assert {name: each for name, each in measured.items() if not (0.03 < each[0] < 1 and each[1] < 2)} == {}


def test_a_gun_a_wound_and_the_end_are_told_apart(listener):
    listener.create(GAME, "move up", *ONE_ZOMBIE, options={"character": "police", "lives": 2})
    listener.sit_down()
    listener.click("attack fists", "roll 2", "attack pistol", "roll 2")
    assert listener.page.evaluate(FELT) == ["wound", "shot", "lost"]
    assert listener.page.evaluate("heard.bursts") > 0
    listener.page.reload()
    listener.wait_to_be_asked()
    assert listener.page.evaluate("heard") == {"bursts": 0, "buzzes": []}


def test_the_other_games_have_their_sounds(listener):
    Delver(listener)
    listener.sit_down()
    listener.click(*INTO_A_FIGHT)
    assert "wound" in listener.page.evaluate(FELT)

    fight = Gunfight(listener)
    fight.until("choose-plan")
    listener.send("declare aim shoot shoot")
    fight.until("choose-target")
    listener.send(f"shoot {ENEMY_DUDE}")
    while "roll 20" not in fight.sight()["actions"]:
        listener.send("pass")
    listener.sit_down()
    listener.click("roll 20")
    assert listener.page.evaluate(FELT) == ["shot", "wound"]


def test_one_switch_turns_it_all_off(listener):
    listener.create(GAME, dice="computer")
    listener.sit_down()
    listener.click("move up")
    assert "dice" in listener.page.evaluate(FELT)
    listener.visit("home")
    switch_sound(listener)
    listener.create(GAME, dice="computer")
    listener.sit_down()
    listener.page.reload()
    listener.click("move up")
    assert listener.page.evaluate("heard") == {"bursts": 0, "buzzes": []}
