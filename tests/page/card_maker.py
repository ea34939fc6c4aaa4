"""Someone in the workshop, who uses only what is on the screen."""

from playwright.sync_api import Locator, expect

from page.player import Player


class CardMaker:
    def __init__(self, player: Player, title: str, name: str) -> None:
        """Start an empty draft for the game with this title."""
        self.player, self.page, self.name = player, player.page, name
        self.form = self.page.locator("form.card-form").first
        player.visit("workshop")
        self.page.get_by_role("region", name=title).get_by_role("button", name="Add cards or rules").click()
        self.page.get_by_label("The pack’s name").fill(name)

    def add(self, kind: str, name: str = "", *, copy: str = "", change: str = "") -> None:
        """Add a card, and be left in its form."""
        dialog, is_rule = self.player.dialog, kind == "House rule"
        self.page.get_by_role("button", name="House rule" if is_rule else "Card", exact=True).click()
        if not is_rule:
            dialog.get_by_label("Kind").select_option(label=kind)
        if copy or change:
            dialog.get_by_role("radio", name="A copy" if copy else "Change the game’s own").check()
            dialog.get_by_label("Which one").select_option(label=copy or change)
        if name:
            dialog.get_by_label("Name").fill(name)
        dialog.get_by_role("button", name="Add").click()
        expect(self.page.locator("#screen:not([inert]) .card-editor")).to_be_visible()

    def field(self, label: str) -> Locator:
        control = self.form.get_by_label(label, exact=True).and_(self.page.locator("input, select, textarea")).last
        if not control.is_visible():
            self.form.get_by_text("More", exact=True).click()
        return control

    def pick(self, label: str, entry: str, number: int | None = None) -> None:
        self.field(label).select_option(label=entry)
        if number is not None:
            self.field(f"{label}: number").fill(str(number))
        self.settle()

    def choose_picture(self, name: str, content: bytes) -> None:
        self.form.locator("input[type=file]").set_input_files(
            {"name": name, "mimeType": "image/png", "buffer": content}
        )

    def settle(self) -> None:
        expect(self.form).not_to_have_attribute("aria-busy", "true")

    def back(self) -> None:
        self.settle()
        self.player.link(self.name).click()
        expect(self.page.locator("#screen:not([inert]) .draft")).to_be_visible()
