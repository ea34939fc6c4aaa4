"""Dead & Alive on squared paper: the route in crosses, burnt blocks in circles, and the survivor's sheet."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from rich.text import Text

from lonetable.common.terminal import Terminal
from lonetable.common.wording import sentence
from lonetable.games.dead_and_alive.narration.companions import companion_name
from lonetable.games.dead_and_alive.pacing import FEW_LIVES
from lonetable.kit.narrator import Narrator, Offer, Term
from lonetable.kit.pacing import Run
from lonetable.kit.terminal.board import Board, View
from lonetable.kit.terminal.console import styled

Mark = tuple[str, str]  # a sign and its style
MARKS: dict[str, Mark] = {
    "hero": ("@", "bold yellow"),
    "visited": ("x", "blue"),
    "burnt": ("o", "red"),
    "fire": ("*", "bold red"),
    "exit": ("E", "bold green"),
    "unknown": ("·", "dim"),
}
VERBS = (
    "move",
    "attack",
    "shoot",
    "use",
    "load",
    "give",
    "take",
    "flee",
    "burn",
    "drop",
)  # the usual first, the final last
CROWD = 3
MOST_HEARTS = 10
MOST_COMPANION_LINES = 2


class CityNarrator(Board):
    tones: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("found", "survivor", "killed", "used", "cleared"), "green"),
        **dict.fromkeys(("missed", "mauled"), "red"),
        **dict.fromkeys(("zombies", "noise", "turned"), "bold red"),
        **dict.fromkeys(("broke", "emptied", "molotov", "caught"), "yellow"),
    }
    shortcuts: ClassVar[Mapping[str, str]] = {"w": "move up", "a": "move left", "s": "move down", "d": "move right"}

    def __init__(self, terminal: Terminal, narrator: Narrator) -> None:
        super().__init__(terminal, narrator)
        self.legend = narrator.legend()

    def arrange(self, offers: list[Offer]) -> list[Offer]:
        return sorted(offers, key=lambda offer: VERBS.index(offer["verb"]) if offer["verb"] in VERBS else 0)

    def picture(self, view: View, offers: Sequence[Offer], width: int, height: int) -> list[Text]:
        size = view["size"]
        down = 2 if 2 * size + 1 <= height and 4 * size + 1 <= width else 1
        across = 2 * down
        marks = {(row * down, column * across): mark for (row, column), mark in city_marks(view, offers).items()}
        for each in view["scouted"]:
            row, column = each["position"]
            if marks[row * down, column * across] == MARKS["unknown"]:
                marks[row * down, column * across] = self.initial(each["building"])
        marks |= trail(view, down, across)
        all_rows, all_columns = (size - 1) * down + 1, (size - 1) * across + 1
        rows = window(view["position"][0] * down, all_rows, height - 2)
        columns = window(view["position"][1] * across, all_columns, width - 4)

        def edge(corners: str, arrow: str, goes_on: bool) -> Text:
            line = (f" {arrow} {arrow} {arrow} " if goes_on else "").center(len(columns) + 2, "─")
            return styled(corners[0] + line + corners[1], "dim")

        west, east = ("← " if columns.start else "│ "), (" →" if columns.stop < all_columns else " │")
        lines = [Text().join(styled(*marks.get((row, column), (" ", ""))) for column in columns) for row in rows]
        return [
            edge("┌┐", "↑", rows.start > 0),
            *(styled(west, "dim") + line + styled(east, "dim") for line in lines),
            edge("└┘", "↓", rows.stop < all_rows),
        ]

    def initial(self, building: str) -> tuple[str, str]:
        term = self.legend["buildings"][building]
        return term["name"][0].lower(), "red" if term["facts"]["crowd"] >= CROWD else "green"

    def sheet(self, view: View) -> list[Text]:
        name = sentence(self.narrator.words.name(view["character"]))
        things = ", ".join(map(self.thing, view["items"])) or self.say("da-bag-empty")
        load = self.say("da-bag", count=len(view["items"]), bag=view["bag"])
        lines = [
            styled(f"{name}  ", "bold") + self.lives(lives_left(view)),
            styled(f"{load} ", "bold red" if len(view["items"]) > view["bag"] else "dim") + styled(things),
        ]
        if view["diagonals"]:
            lines.append(styled(self.say("da-diagonals", count=view["diagonals"]), "dim"))
        return [*lines, *self.party(view["companions"]), self.scene(view)]

    def party(self, companions: list[View]) -> list[Text]:
        """A line each, until there are so many that they would crowd the log out. The place is for typed actions."""
        members = [
            (
                place,
                companion_name(self.narrator.words, one["number"]),
                one["lives"],
                self.thing(one["weapon"] or "fists"),
            )
            for place, one in enumerate(companions, start=1)
        ]
        if len(members) <= MOST_COMPANION_LINES:
            return [
                styled(f"{place}) {self.say('da-companion', name=name)}  ") + self.lives(lives) + styled(f", {weapon}")
                for place, name, lives, weapon in members
            ]
        brief = (
            styled(f"{name}) ") + styled(f"♥{lives}", "red") + styled(f" {weapon}")
            for _, name, lives, weapon in members
        )
        return [styled(self.say("da-companions") + " ", "dim") + Text(", ").join(brief)]

    def lives(self, lives: int) -> Text:
        hearts = "♥" * min(lives, MOST_HEARTS) + "+" * (lives > MOST_HEARTS)
        return styled(f"{hearts} ".lstrip(), "red") + styled(
            self.say("da-lives", lives=lives), "bold red" if lives <= FEW_LIVES else ""
        )

    def thing(self, item: str) -> str:
        facts, name = self.legend["items"][item]["facts"], self.narrator.words.name(item)
        return f"{name} +{facts['bonus']}" if facts["bonus"] and not item.startswith("empty-") else name

    def scene(self, view: View) -> Text:
        fight, building = view["fight"], view["route"][-1]["building"]
        place = styled(f"{sentence(self.narrator.words.name(building))}  " if building else "", "bold")
        if not fight or not view["zombies"]:
            return place + styled(self.say("da-way", left=sum(view["position"])), "dim")
        standing = view["zombies"] - fight["coming"]
        letter = "Z" if view["foe"] not in self.narrator.words.names else self.legend["enemies"][view["foe"]]["name"][0]
        horde = styled(f"{letter} " * standing, "bold red") + styled(f"{letter.lower()} " * fight["coming"], "red")
        return place + horde + styled(" " + self.say("da-round", round=fight["round"], coming=fight["coming"]), "dim")

    def tally(self, view: View) -> str:
        killed = self.legend["figures"]["kills"]["name"]
        return self.say("da-tally", buildings=len(view["route"]) - 1, kills=view["kills"], killed=killed)

    def help(self, view: View) -> list[Text]:
        signs = Text("  ").join(
            styled(*mark) + styled(f"\u00a0{self.say(f'da-sign.{name}')}") for name, mark in MARKS.items()
        )
        terms: list[Term] = [self.legend["items"][item] for item in dict.fromkeys(view["items"])]
        things = [styled(f"{term['name']}. ") + styled(term["hint"] or "", "dim") for term in terms]
        return [signs, styled(self.say("da-keys", lives=FEW_LIVES)), *things, Text()]

    def describe_run(self, run: Run, offers: Sequence[Offer]) -> tuple[str, str]:
        attack = next(offer["label"] for offer in offers if offer["action"] == run["action"])
        return self.say("da-fight-on"), self.say("da-fight-on.hint", attack=attack)


def lives_left(view: View) -> int:
    """The rules leave a burnt hero's lives as they were. Ruins that the hero walked into don't count."""
    is_burnt = view["position"] in view["burnt"] and view["route"][-1]["building"] != "burnt"
    return 0 if is_burnt else int(view["lives"])


def city_marks(view: View, offers: Sequence[Offer]) -> dict[tuple[int, ...], Mark]:
    size = view["size"]
    marks: dict[tuple[int, ...], Mark] = {
        (row, column): MARKS["unknown"] for row in range(size) for column in range(size)
    }
    marks |= {tuple(visit["position"]): MARKS["visited"] for visit in view["route"]}
    marks |= {tuple(position): MARKS["burnt"] for position in view["burnt"]}
    marks[0, 0] = MARKS["exit"]
    for number, offer in enumerate(offers, start=1):
        if offer["verb"] == "move":
            cell = tuple(offer["facts"]["position"])
            style = "cyan" if marks[cell] == MARKS["unknown"] else marks[cell][1]
            marks[cell] = str(number), f"bold reverse {style}"
    if view["fire"]:
        marks[tuple(view["fire"]["towards"])] = MARKS["fire"]
    return marks | {tuple(view["position"]): MARKS["hero"]}


def trail(view: View, down: int, across: int) -> dict[tuple[int, int], Mark]:
    """The pencil line from cross to cross, wherever there is a gap to draw it in."""
    marks: dict[tuple[int, int], Mark] = {}
    style = MARKS["visited"][1]
    for (row, column), (to_row, to_column) in pairwise(visit["position"] for visit in view["route"]):
        if max(abs(to_row - row), abs(to_column - column)) > 1:
            continue  # put there by hand
        if row == to_row:
            start = min(column, to_column) * across
            marks |= {(row * down, start + gap): ("─", style) for gap in range(1, across)}
        elif down > 1:
            slope = (to_row - row) * (to_column - column)
            marks[row + to_row, (column + to_column) * across // 2] = {0: "│", 1: "\\", -1: "/"}[slope], style
    return marks


def window(centre: int, length: int, room: int) -> range:
    """As much as fits, around the hero."""
    shown = max(1, min(length, room))
    start = max(0, min(centre - shown // 2, length - shown))
    return range(start, start + shown)


BOARD = CityNarrator
