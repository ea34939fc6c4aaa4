"""Laying out a town on the page, on its own and as a game's set-up step."""

import tomllib
from pathlib import Path
from uuid import uuid4

from playwright.sync_api import expect

from lonetable.games.dead_mans_hand.editor import in_full
from page.town_builder import GAME, Builder
from support.towns import SAMPLE, town_of


def test_a_town_is_built_by_touch_and_played_in(new_player):
    builder, name = Builder(new_player(phone=True)), f"<b>Lone {uuid4().hex[:6]}"
    player, page = builder.player, builder.page
    player.visit("home")
    page.locator(f"[data-game={GAME}] .box-more").tap()
    player.link("Town editor").tap()
    builder.pick("A bare table")
    builder.tool("Table")
    builder.enter("West to east", "100")
    builder.drag_handle("1", 40, 0)

    builder.add("Building", "Saloon")
    builder.drag_selected((215, 510))
    builder.tap((215, 510))
    builder.drag_handle("03", -20, 40)
    builder.press("Add: Door")
    builder.drag_selected((200, 420))
    builder.press("Add: Stairs")
    builder.add("Building", "Jail")
    builder.press("Turn")

    # A fault shows while the finger is still down, and a drag that is broken off changes nothing.
    before = builder.town()
    builder.drag_selected((215, 510), lifts=False)
    expect(builder.status).to_contain_text('Jail: runs into "Saloon"')
    expect(page.locator(".editor-faulty")).to_have_count(2)
    builder.touch("Cancel")
    expect(builder.status).to_contain_text("No faults")
    assert builder.town() == before
    builder.drag_selected((520, 100))

    builder.add("Obstacle", "Fence")
    builder.drag_selected((800, 700))
    builder.drag_handle("3", 0, 200)
    builder.field("Low").tap()
    expect(builder.field("Low")).not_to_be_checked()
    builder.add("Obstacle", "Horse")
    builder.press("Undo")
    page.reload()
    builder.press("Redo")
    assert player.serious_faults() == []

    builder.tool("Play here")
    expect(player.dialog).to_contain_text("It needs a bank.")
    builder.enter("name", name)
    builder.choose("Play: The gunfight")
    player.follow_into_game()
    town = player.sight()["view"]["town"]
    saloon, jail = town["buildings"]
    assert (town["name"], town["size"], town["street"]) == ({"en": name}, [1000, 1200], [390, 0, 650, 1200])
    assert (saloon["box"], saloon["deck"]["kind"]) == ([110, 420, 300, 640], "flat")
    assert {"kind": "door", "box": [180, 420, 220, 420]} in saloon["openings"]
    assert (jail["facing"], jail["box"]) == ("south", [455, 25, 585, 175])
    assert town["obstacles"] == [{"kind": "fence", "box": [800, 650, 804, 950], "low": False}]
    assert len(town["horses"]) == 1
    page.locator("[data-stage=begin]").tap()
    for _ in range(3):
        player.wait_to_be_asked()
        player.send(player.sight()["actions"][0])
    assert player.sight()["view"]["round"] >= 1


def test_a_town_is_laid_out_by_keys_as_a_games_set_up_step(player):
    builder, page = Builder(player), player.page
    player.create(GAME, "draw lawmen", dice="real-cards", seats=["human", "human"])
    player.sit_down()
    builder.press("Lay out your own")
    builder.pick("Dry Gulch")
    for key in ("KeyN", "KeyN", "ArrowUp", "Shift+ArrowDown", "KeyN", "Delete", "Control+KeyZ"):
        page.keyboard.press(key)
    expect(page.locator(".town-editor > [role=status]")).to_contain_text("Door 1: 33 cm from the west, 18.5 cm from")
    page.reload()
    expect(builder.status).to_contain_text("No faults")
    with player.moving():
        builder.tool("Play here")
    view = player.sight()["view"]
    assert (view["town_id"], view["town"]["buildings"][0]["box"]) == ("laid out", [170, 120, 330, 290])
    assert len(view["town"]["buildings"][0]["openings"]) == 6


def test_a_town_is_saved_exported_printed_opened_and_deleted(player):
    builder, page, name = Builder(player), player.page, f"Пыль {uuid4().hex[:6]}"
    builder.start_from("A new town")
    for width in ("120", "9999"):
        builder.tool("Table")
        builder.enter("West to east", width)
        builder.tool("Save")
        builder.enter("name", name)
        builder.choose("Save")
        expect(player.dialog).to_contain_text("is saved")
        with page.expect_download() as download:
            builder.choose("TOML")
        builder.pick("Close")
    (exported,) = tomllib.loads(Path(download.value.path()).read_text(encoding="utf-8"))["towns"].values()
    assert (exported, exported["width"]) == (builder.town(), 2500)

    builder.tool("Save")
    builder.choose("Print with measurements")
    with page.context.expect_page() as opened:
        player.dialog.get_by_role("link").click()
    expect(opened.value.locator(".page").first).to_contain_text("The table is 250 cm from west to east")
    opened.value.close()
    builder.choose("Close")
    builder.pick("Close")
    builder.tool("Play here")
    builder.choose("Choose gangs, players or a story")
    expect(page.locator(".new-game option:checked", has_text=name)).to_have_count(1)
    player.visit("editor", GAME)

    # Another town of the same name asks before it takes this one's place.
    builder.forget()
    page.reload()
    builder.pick("A bare table")
    builder.tool("Save")
    builder.enter("name", name)
    builder.choose("Save")
    expect(player.dialog).to_contain_text("Replace the town of this name?")
    builder.choose("Cancel")
    builder.pick("Close")
    builder.tool("Open")
    saved = player.dialog.locator("li", has_text=name)
    expect(saved).to_contain_text("250 × 120 cm")
    builder.choose(f"Delete {name}")
    builder.choose("Delete")
    expect(saved).to_have_count(0)


DRAW = """async (towns) => {
    const folder = document.querySelector("link[href$='editor.css']").href;
    return towns.map((await import(new URL("geometry.js", folder))).pictureOf);
}"""


def test_the_editor_draws_a_town_just_as_the_rules_do(player):
    towns = [town_of(name) for name in (*SAMPLE, "yard")]
    player.visit("editor", GAME)
    drawn = player.page.evaluate(DRAW, [in_full(town) for town in towns])
    assert drawn == [town.picture() for town in towns]
