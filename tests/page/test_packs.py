"""The Packs screen, from a faulty file to a game."""

import re

import pytest
from playwright.sync_api import expect

from lonetable.catalog import find_box
from lonetable.packs.library import standard_data
from support.add_ons import KNIGHT, MONSTERS
from support.example_pack import AWKWARD, awkward, example

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(player, content, name="cards.csv"):
    with player.page.expect_file_chooser() as chooser:
        player.button("Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


def test_a_faulty_pack_is_mended_played_and_deleted_and_its_game_goes_on(player):
    page, mended = player.page, awkward().replace(b"The Dark Theatre", b"Matinee")
    player.visit("home")
    player.link("Packs").click()
    choose(player, mended.replace(b",construct,", b",constrcut,"))
    fault = page.locator(".pack-faults li")
    expect(fault).to_contain_text(["Row 23 · Column S"])
    expect(fault).to_contain_text("Did you mean “construct”?")
    expect(player.button("Play")).to_have_count(0)

    player.link("Make your own").click()
    expect(page.locator(".pack-starts button")).to_contain_text(["Dead & Alive", "Dungeon"])
    expect(page.locator(".pack-writing", has_text="Dungeon")).to_contain_text("always, use, gain")

    choose(player, mended)
    expect(page.locator(".pack-gallery section").first.locator("li")).to_contain_text(list(AWKWARD.values()))
    page.get_by_role("searchbox").fill("ad lib")
    expect(page.locator(".pack-gallery .card")).to_contain_text(["Done by hand: Once a game"])
    assert player.serious_faults() == []

    player.button("Play").click()
    page.get_by_role("radio", name="<script>").check()
    player.button("Start").click()
    player.follow_into_game()
    expect(player.log).to_contain_text("<script>")

    player.visit("packs")
    player.link("Matinee").click()
    player.button("Delete").click()
    player.dialog.get_by_role("button", name="Delete").click()
    expect(player.link("Matinee")).to_have_count(0)
    player.sit_down()
    player.click(player.sight()["actions"][0])
    expect(player.table).to_contain_text("Stage Door")


def test_a_dropped_pack_goes_to_the_lab_which_says_what_it_left_out(new_player):
    player = new_player(phone=True)
    page = player.page
    player.visit("packs")
    page.evaluate(DROP, example("Ad Lib", "<b>Rhyme").decode())
    player.shorten_lab_runs(5)
    player.button("Is it winnable?").tap()
    expect(page.locator(".lab-results")).to_have_attribute("data-state", "done", timeout=60_000)
    expect(page.get_by_role("combobox", name="Pack").locator(":checked")).to_contain_text("dropped")
    expect(page.locator(".lab-headline")).to_contain_text("left out, for: <b>Rhyme.")
    expect(page.locator(".lab-headline")).to_be_in_viewport()


@pytest.fixture
def _add_ons_deleted(player):
    """Other tests share the server, and expect forms without them."""
    yield
    player.visit("home")
    for game, packs in player.page.request.get("/page/packs").json().items():
        for pack in (each["id"] for each in packs if each["adds"]):
            player.page.request.delete(f"/page/packs/{game}/{pack}")


@pytest.mark.usefixtures("_add_ons_deleted")
def test_add_ons_are_kept_and_ticked_and_the_form_follows_them(player):
    page = player.page
    for name, content in (("Rats", MONSTERS), ("Knights", KNIGHT)):
        player.visit("packs")
        choose(player, content, f"{name}.csv")
        expect(page.locator(".pack-gallery li")).to_have_count(content.count(b"\n") - 1)
        player.button("Play").click()
        expect(page.get_by_role("checkbox", name=name)).to_be_checked()

    expect(page.locator('.portraits use[href$="heroes.svg#gravedigger"]')).to_have_count(1)
    page.get_by_role("radio", name="Knight").check()
    page.get_by_role("checkbox", name="Rats").check()
    expect(player.tab).to_have_url(re.compile("knights-.*rats-"))
    expect(page.get_by_role("checkbox", name="Rats")).to_be_focused()
    expect(page.get_by_role("radio", name="Knight")).to_be_checked()
    assert player.serious_faults() == []
    page.get_by_role("checkbox", name="Knights").uncheck()
    expect(page.get_by_role("radio", name="Knight")).to_have_count(0)
    player.link("Rules").click()
    expect(page.locator(".rules").get_by_role("checkbox", name="Rats")).to_be_checked()


@pytest.mark.usefixtures("_add_ons_deleted")
def test_an_add_ons_town_is_chosen_and_its_faction_takes_one_of_three_seats(player):
    page, ours = player.page, standard_data(find_box("dead-mans-hand"))
    data = {
        "factions": {"miners": ours["factions"]["cowboys"] | {"name": {"en": "Miners"}, "like": "cowboys"}},
        "towns": {"pit": ours["towns"]["dry-gulch"] | {"name": {"en": "The Pit"}}},
    }
    added = page.request.post("/page/packs/dead-mans-hand", data={"data": data}).json()
    player.visit("new", "dead-mans-hand", "quick", added["pack"])
    page.get_by_role("radio", name="With miniatures").check()
    page.get_by_role("radio", name="Any 3").check()
    page.get_by_label("Player 3").select_option("Lawmen")
    page.get_by_label("Player 2").select_option("Miners")
    expect(page.locator(".seating legend")).to_contain_text(["Cowboys", "Miners", "Lawmen"])
    assert player.serious_faults() == []
    player.button("Start").click()
    expect(player.tab).to_have_url(re.compile("#/play/"))
    game = page.url.rsplit("/", 1)[1]
    token = page.request.post(f"/page/games/{game}/open").json()["tokens"][0]
    options = page.request.get(f"/page/games/{game}", headers={"Authorization": f"Bearer {token}"}).json()["options"]
    assert (options["factions"], options["town"]) == (["cowboys", "miners", "lawmen"], "pit")
