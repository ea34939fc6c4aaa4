"""Play at the keyboard."""

import time
from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from lonetable.advice.hints import check_hint
from lonetable.app.messages.play import Pace
from lonetable.app.pacing import cover, pace, usual_answer
from lonetable.app.seat_view import take_back_label
from lonetable.cli.playing.adjusting import adjusting_help
from lonetable.cli.playing.hints import hint_lines
from lonetable.cli.playing.keyboard import COMMANDS, Keyboard, command_of, words_for
from lonetable.cli.playing.saves import OpenGame
from lonetable.cli.playing.screen import FOOT, Screen
from lonetable.cli.playing.story import ending, viewer
from lonetable.common.errors import IllegalAction, listing
from lonetable.common.terminal import Terminal
from lonetable.core.actions import ADJUST
from lonetable.core.events import EVERYONE
from lonetable.kit.narrator import Offer
from lonetable.kit.pacing import Run, pacing_for
from lonetable.kit.terminal.console import PlainConsole, styled
from lonetable.kit.terminal.menu import (
    Item,
    action_meant,
    full_menu,
    is_number,
    latin_key,
    menu_lines,
    numbered,
    plain,
    search_actions,
)

PAUSE = 0.25  # seconds for which a step that plays itself is shown
PLAIN_REFUSALS = ("illegal-action", "impossible-roll", "roll-needed")  # they speak of notation, not of the menu


class InteractivePlay:
    def __init__(self, terminal: Terminal, game: OpenGame, console: PlainConsole, gives_tips: bool = True) -> None:
        self.terminal = terminal
        self.say = terminal.say
        self.game = game
        self.table = table = game.table
        self.screen = Screen(terminal, table, console)
        self.keyboard = Keyboard(terminal, self.screen)
        self.board, self.narrator = self.screen.board, self.screen.narrator
        self.hides_hands = cover(table, table.record.people) is not None  # no board here can draw a veil
        self.seat = viewer(table)
        self.shown_seat: int | None = None  # whose secrets may be on the screen
        self.read = [table.steps - 1] * table.game.seats  # for each seat, the step after which events are news
        self.run: str | None = None  # the id of the run under way
        self.is_halted = False  # after an undo even an automatic step waits, or it would at once be played again
        self.has_orders = bool(pacing_for(table.box).usual_orders)
        self.follows_orders = True
        self.gives_tips = gives_tips
        self.tips_shown: set[str] = set()
        self.notice = Text()  # a tip, or the answer to the last entry

    def play(self) -> None:
        table = self.table
        # A finished game may be opened to take its last move back.
        was_over = table.state.outcome is not None and bool(table.record.people)
        with self.screen.full_screen(), suppress(EOFError):
            while (table.awaited is not None or was_over) and self.turn():
                was_over = was_over and table.state.outcome is not None
        if table.state.outcome is not None:
            self.notice = Text()
            self.screen.write(self.frame([], keys=""))

    def turn(self) -> bool:
        """Handle one step or command. Return False when the player leaves."""
        table = self.table
        if table.awaited is not None and table.awaited != self.seat:
            self.seat, self.run = table.awaited, None
        if self.hides_hands and self.shown_seat != self.seat and not self.curtain():
            return False
        offers = self.board.arrange([self.narrator.offer(table.state, action) for action in table.choices(self.seat)])
        action, is_ordered = self.automatic_action(offers)
        if action:
            if self.screen.console.is_terminal:
                self.screen.show([self.screen.title(""), *self.top([], FOOT)])
                time.sleep(PAUSE)
            self.game.act(self.seat, action, unasked=is_ordered)
            return True
        self.notice = self.notice or self.tip()
        self.screen.show(self.frame(offers, self.say("keys")))
        typed = self.keyboard.read()
        self.notice = Text()
        try:
            return self.handle_entry(typed, offers)
        except IllegalAction as error:
            self.notice = styled(self.refusal(error, typed, offers), "bold red")
            return True

    def curtain(self) -> bool:
        self.screen.show(
            [self.screen.title(""), Text(), *self.screen.wrap(styled(self.say("curtain", player=self.seat + 1)))]
        )
        self.shown_seat = self.seat
        return command_of(self.keyboard.read()) != "quit"

    def is_roll(self) -> bool:
        return self.table.state.step.chance() not in ("", "card")

    def pace(self, offers: list[Offer]) -> Pace:
        table = self.table
        return pace(table, self.seat, table.record.people, table.state.view(self.seat), offers)

    def automatic_action(self, offers: list[Offer]) -> tuple[str | None, bool]:
        """Return the action that needs no asking, and whether it is a standing order's: else a run's, or automatic."""
        if self.is_halted or self.table.state.step.chance():
            return None, False
        decided = self.pace(offers)
        for run in decided["runs"]:
            if run["id"] == self.run and run["goes_on"]:
                return run["action"], False
        self.run = None
        ordered = usual_answer(self.table, decided["standing"]) if self.follows_orders else None
        return ordered or decided["automatic"], ordered is not None

    def handle_entry(self, typed: str, offers: list[Offer]) -> bool:
        is_label = any(typed == plain(offer["label"]) for offer in offers)
        command = None if is_label else command_of(typed)
        if command == "quit":
            return False
        if command == "help":
            self.keyboard.show_pages(self.help(offers))
        elif typed.startswith("?"):
            self.keyboard.show_pages(self.board.look_up(typed[1:].strip()) or self.help(offers))
        elif command == "log":
            self.keyboard.show_pages(self.screen.log(list(self.table.record.events(self.seat)), -1), from_end=True)
        elif command == "hint":
            self.hint(offers)
        elif command == "tips":
            self.gives_tips = not self.gives_tips
            self.notice = styled(self.say("tips-switched", on=self.gives_tips), "green")
        elif command == "orders" and self.has_orders:
            self.follows_orders = not self.follows_orders
            self.notice = styled(self.say("orders-switched", on=self.follows_orders), "green")
        elif command in ("undo", "take-back"):
            self.undo(is_sure=command == "take-back")
        elif command == "adjust":
            self.keyboard.show_pages(adjusting_help(self.terminal, self.table))
        elif typed.partition(" ")[0] in words_for("adjust") and not is_label:
            self.adjust(f"{ADJUST} {typed.partition(' ')[2]}")
        elif not is_number(typed) and (cards := search_actions(typed, self.table.card_names(self.seat))):
            self.name_card(cards, offers)
        elif run := self.asked_run(typed, offers):
            self.run = run["id"] if self.choose(run["action"]) else None
        elif typed:
            self.choose(self.board.shortcuts.get(latin_key(typed)) or action_meant(typed, offers, self.is_roll()))
        return True

    def asked_run(self, typed: str, offers: list[Offer]) -> Run | None:
        for run, item in self.listed_runs(offers):
            if command_of(typed) == "run" or typed == plain(item.label):
                return run
        return None

    def listed_runs(self, offers: list[Offer]) -> list[tuple[Run, Item]]:
        """List the runs in the menu. They share one key, so there is one at most."""
        runs = [run for run in self.pace(offers)["runs"] if run["can_start"]]
        return [(run, Item("f", *words)) for run in runs if (words := self.board.describe_run(run, offers))][:1]

    def choose(self, text: str) -> bool:
        """Make a choice. Return False if the player thinks better of it after a warning."""
        table = self.table
        offer = self.narrator.preview(table.state, table.read(self.seat, text))
        if offer["warning"] and not self.confirm(offer["warning"], self.say("warning-ask", label=offer["label"])):
            return False
        self.act(offer)
        return True

    def act(self, offer: Offer) -> None:
        self.read[self.seat], self.is_halted = self.table.steps, False
        self.game.act(self.seat, offer["action"])

    def name_card(self, cards: list[str], offers: list[Offer]) -> None:
        if len(cards) == 1:
            self.choose(cards[0])
            return
        items = [item for item, offer in zip(numbered(offers), offers, strict=True) if offer["action"] in cards]
        self.notice = styled(
            self.say("which-card", cards=listing(f"{item.key} {item.label}" for item in items)), "yellow"
        )

    def adjust(self, text: str) -> None:
        table = self.table
        offer = self.narrator.offer(table.state, table.read(self.seat, text))
        if self.others_agree(self.seat, offer["label"]):
            self.run = None
            self.act(offer)

    def others_agree(self, seat: int, change: str) -> bool:
        for other in self.table.record.people:
            if other != seat and not self.confirm(change, self.say("adjust-consent", player=other + 1)):
                self.notice = styled(self.say("adjust-declined"), "yellow")
                return False
        return True

    def confirm(self, warning: str, question: str) -> bool:
        foot = [Text(), *self.screen.wrap(styled(warning, "bold red"))]
        self.screen.show([self.screen.title(""), *self.top([], len(foot)), *foot])
        return self.keyboard.confirm(question)

    def hint(self, offers: list[Offer]) -> None:
        table = self.table
        check_hint(table, self.seat)
        if table.record.hints or self.confirm(self.say("hint-first"), self.say("hint-first.ask")):
            self.notice = hint_lines(self.terminal, self.game.hint(self.seat), offers)

    def undo(self, is_sure: bool) -> None:
        table = self.table
        # At one keyboard the move to undo is the last one made, though the next player is already being asked.
        made = (entry.seat for entry in reversed(table.record.entries) if entry.by == "person" and not entry.forced)
        seat = next(made, self.seat)
        is_take_back = table.undo_kind(seat) == "take-back"
        if is_take_back and not is_sure and not self.confirm(self.say("take-back"), self.say("take-back.ask")):
            return
        if is_take_back and not self.others_agree(seat, take_back_label(table, seat, self.terminal.lang)):
            return
        self.game.undo(seat, is_take_back)
        self.run, self.is_halted = None, True
        self.read = [min(read, table.steps) for read in self.read]
        self.notice = styled(self.say("undone", take_back=is_take_back), "green")

    def refusal(self, error: IllegalAction, typed: str, offers: list[Offer]) -> str:
        if error.cause not in PLAIN_REFUSALS:
            return self.terminal.explain(error)
        if self.is_roll():
            return self.say("wrong-roll", low=offers[0]["subject"], high=offers[-1]["subject"])
        key = "wrong-card" if self.table.state.step.chance() else "wrong-entry"
        return self.say(key, typed=typed if len(typed) <= 20 else f"{typed[:19]}…", last=len(offers))

    def tip(self) -> Text:
        """Return the first tip that applies now and has not been shown."""
        table = self.table
        if table.awaited is None or not self.gives_tips:
            return Text()
        news = [event for step, event in table.record.events(self.seat) if step > self.read[self.seat]]
        for told in [self.narrator.prompt(table.state, self.seat, self.seat), *map(self.narrator.event, news)]:
            if told["tip"] and told["tip"] not in self.tips_shown:
                self.tips_shown.add(told["tip"])
                return styled(self.say("tip", tip=told["tip"]), "yellow")
        return Text()

    def items(self, offers: list[Offer]) -> list[Item]:
        if self.is_roll():
            return [Item(f"{offers[0]['subject']}–{offers[-1]['subject']}".rjust(4), self.say("type-roll"))]
        return numbered(offers) + [item for _, item in self.listed_runs(offers)]

    def frame(self, offers: list[Offer], keys: str) -> list[Text]:
        table, screen = self.table, self.screen
        foot = screen.wrap(self.notice)
        if table.awaited is None:
            foot += screen.ending(ending(self.terminal, table))
        else:
            prompt = self.narrator.prompt(table.state, self.seat, self.seat)["text"]
            if table.state.step.chance() == "card":
                prompt = f"{prompt} {self.say('type-card')}"
            if len(table.record.people) > 1:
                prompt = self.say("player-asked", player=self.seat + 1, prompt=prompt)
            items, lines = self.items(offers), max(screen.height - 1 - len(self.top(offers, FOOT)), FOOT) - len(foot)
            asked = screen.wrap(styled(prompt, "bold"))
            if len(asked) + len(items) > lines and any(item.odds for item in items):  # their hints won't be shown
                asked = screen.wrap(styled(prompt, "bold") + styled(f" {self.say('odds-legend')}", "green"))
            foot += asked + menu_lines(items, screen.width, lines - len(asked))
        return [screen.title(keys), *self.top(offers, len(foot)), *foot]

    def top(self, offers: Sequence[Offer], foot: int) -> list[Text]:
        table = self.table
        # The last frame stays on the screen for all to see.
        eyes = EVERYONE if self.hides_hands and table.awaited is None else self.seat
        events = list(table.record.events(eyes))
        return self.screen.top(table.state.view(self.seat), offers, events, self.read[self.seat], foot)

    def help(self, offers: list[Offer]) -> list[Text]:
        lines = [styled(self.say("help-entry"), "bold")]
        lines += [] if self.is_roll() else full_menu(offers)
        commands = {key: name for key, name in COMMANDS.items() if name != "orders" or self.has_orders}
        lines += [Text(), *(Item(key, self.say(f"typed-{name}.help")).line() for key, name in commands.items())]
        lines += [Text(), *self.board.help(self.table.state.view(self.seat))]
        return [*lines, styled(self.say("help-rulebook", game=self.table.game.id), "dim")]
