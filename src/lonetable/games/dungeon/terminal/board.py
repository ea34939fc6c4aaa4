"""Dungeon: the map with the quests and the shop or the fight below it, and the heroes' sheets beside it."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import ClassVar

from rich.text import Text

from lonetable.common.streams import printable
from lonetable.common.terminal import Terminal
from lonetable.common.wording import Facts, sentence
from lonetable.games.dungeon.terminal.map import MARKS, TALL, Canvas, Mark, bearing
from lonetable.kit.narrator import Narrator, Offer
from lonetable.kit.pacing import Run
from lonetable.kit.terminal.board import Board, View
from lonetable.kit.terminal.console import fitted, styled
from lonetable.kit.terminal.menu import plain

# The usual first, the final last.
VERBS = (
    "counter", "fight", "retreat", "climb", "attempt", "ward", "move", "explore",
    "take", "buy", "use", "duel", "offer", "ask", "drop", "end",
)  # fmt: skip
SEATS = ("bold yellow", "bold cyan", "bold green", "bold blue")
SCORES = ("melee", "magic", "speed")
LEAST_MAP = 3 * TALL  # the hero's card and its neighbours
MOST_HINTS = 6  # more choices than this may be listed in columns, without their hints
LONGEST_LABEL = 40
MOST_HEARTS = 8
FEW_LIVES = 2


class Abbey(Board):
    tones: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("passed", "struck", "healed", "found", "glory-up", "peril-down", "warded", "lifted"), "green"),
        **dict.fromkeys(("slain", "quest-done", "levelled"), "bold green"),
        **dict.fromkeys(("failed", "curse-drawn", "trap-drawn", "lost", "escort-wounded"), "red"),
        **dict.fromkeys(("fight", "wounded", "died", "escort-lost"), "bold red"),
        **dict.fromkeys(("peril-up", "warped", "turned", "shifted", "swapped", "quest-moved"), "yellow"),
        "turn": "bold",
    }
    shortcuts: ClassVar[Mapping[str, str]] = {
        **{key: f"move {side}" for key, side in zip("wdsa", ("north", "east", "south", "west"), strict=True)},
        "x": "explore",
        "e": "end",
    }

    def __init__(self, terminal: Terminal, narrator: Narrator) -> None:
        super().__init__(terminal, narrator)
        self.cards = narrator.legend()["cards"]
        self.name = narrator.words.name

    # The choices.

    def arrange(self, offers: list[Offer]) -> list[Offer]:
        ordered = sorted(offers, key=lambda offer: VERBS.index(offer["verb"]) if offer["verb"] in VERBS else 0)
        return [self.annotated(offer, is_crowded=len(offers) > MOST_HINTS) for offer in ordered]

    def annotated(self, offer: Offer, is_crowded: bool) -> Offer:
        facts, offer = offer["facts"], offer.copy()
        if "hurt" in facts:  # the odds come first, where a narrow screen does not cut them off
            is_free, score = offer["verb"] == "fight", self.name(facts["score"])
            odds = {name: facts[name] for name in ("hit", "hurt", "dodge")}
            offer["hint"] = self.say("dn-clash", free=is_free, score=score, **odds)
        if offer["verb"] == "place":
            offer["label"] += f"  {exits(facts['doors'])}"
        elif is_crowded and offer["verb"] == "use":
            effects = (offer["hint"] or "").rpartition(": ")[2].rstrip(".")
            offer["label"] = textwrap.shorten(f"{self.name(facts['card'])}: {effects}", LONGEST_LABEL, placeholder="…")
        elif is_crowded and "win" in facts:
            offer["label"] += f" {facts.get('hit', facts['win'])}:{facts.get('hurt', facts['lose'])}"
        return offer

    def describe_run(self, run: Run, offers: Sequence[Offer]) -> tuple[str, str] | None:
        """Describe fighting on, and of the walks only the one to where the hero plainly has to go."""
        if not run["route"]:
            return self.say("dn-fight-on"), self.say("dn-fight-on.hint")
        goal = run["route"][-1]
        is_bound = any(offer["facts"].get("bound_for") == goal for offer in offers)
        return (self.say("dn-walk-on"), self.name(goal)) if is_bound else None

    # The map, and what lies below it.

    def picture(self, view: View, offers: Sequence[Offer], width: int, height: int) -> list[Text]:
        width = max(min(width - 4, width * 3 // 5 + 18), 1)  # the rest goes to the log
        spare = max(height - LEAST_MAP, 0)
        below = self.below_the_map(view, width, spare)[:spare]
        lines = self.drawn_map(view, offers).around(here(view), width, height - len(below)) + below
        return [fitted(line, width) for line in lines]

    def drawn_map(self, view: View, offers: Sequence[Offer]) -> Canvas:
        canvas = Canvas()
        numbered = list(enumerate(offers, start=1))
        ways = {it["facts"]["location"]: (n, it["facts"]) for n, it in numbered if it["verb"] in ("move", "retreat")}
        for place in view["map"]:
            self.draw_place(canvas, view, place, *ways.get(place["id"], (0, {})))
        cells: dict[tuple[int, int], list[tuple[int, Facts]]] = {}
        for number, offer in numbered:
            if offer["verb"] == "place":
                cells.setdefault((offer["facts"]["x"], offer["facts"]["y"]), []).append((number, offer["facts"]))
        for placings in cells.values():
            canvas.card(dict(placings[0][1]), (", ".join(str(number) for number, _ in placings), "bold cyan"), "cyan")
        return canvas

    def draw_place(self, canvas: Canvas, view: View, place: View, number: int, way: Facts) -> None:
        printed, is_here = self.cards[place["id"]]["facts"], place is here(view)
        style = {"entrance": "bold green", "room": "bold"}.get(printed["kind"], "")
        canvas.card(place, (self.name(place["id"]), style), "yellow" if is_here else "" if number else "dim")
        letters = "".join(letter for letter, quest in my_quests(view) if place["id"] in quest["sites"])
        features = {
            "ward": place["ward"],
            "hazard": printed["hazard"] and not place["ward"],
            "spoils": place["treasures"],
        }
        marks = [(letters, MARKS["quest"][1]), *(MARKS[name] for name, is_there in features.items() if is_there)]
        canvas.corner(place, marks, is_low=False, is_right=True)
        canvas.corner(place, [(str(number), "bold reverse cyan")] if number else [], is_low=False, is_right=False)
        canvas.corner(place, figures_on(view, place), is_low=True, is_right=False)
        canvas.corner(place, threat_on(place, way), is_low=True, is_right=True)

    def below_the_map(self, view: View, width: int, room: int) -> list[Text]:
        if not view["round"] and not view["shop"]:
            return []
        head = styled("─ ", "dim") + self.progress(view) + styled(" " + "─" * width, "dim")
        head.truncate(width, overflow="crop")
        quests = [self.quest(view, letter, quest, width) for letter, quest in my_quests(view)]
        quests += [styled(f"? {self.say('dn-hidden')}", "dim")] * view["quests_hidden"]
        if not quests and view["finale"]:
            foes = ", ".join(f"{self.name(foe['id'])} ♥{foe['life']}" for foe in view["finale"] if foe["life"])
            quests = wrapped(foes, "red", width)
        lines = [head, *self.scene(view, width), *quests]
        shop = [] if is_shopping(view) else wrapped(self.shop(view), "dim", width)
        return lines + (shop if len(lines + shop) <= room else [styled(self.shop(view), "dim")])

    def shop(self, view: View) -> str:
        stock = ", ".join(f"{self.name(card['id'])}\u00a0{card['price']}" for card in view["shop"])
        return self.say("dn-shop", stock=stock or "—")

    def progress(self, view: View) -> Text:
        done = hero_of(view)["quests"] if view["rivals"] else len(view["finished"])
        words = self.say("dn-progress", round=max(view["round"], 1), done=done, needed=view["quests_needed"])
        return styled(words + " ", "dim") + bearing(here(view), view["map"][0])

    def quest(self, view: View, letter: str, quest: View, width: int) -> Text:
        places = {place["id"]: place for place in view["map"]}
        sites = [
            styled(f"{self.name(site)} ") + bearing(here(view), places[site])
            if site in places
            else styled(f"{self.name(site)} ?", "dim")
            for site in quest["sites"]
        ]
        escort = quest["escort"]
        is_led = escort is not None and escort["leader"] is not None
        task = self.say("dn-task", task="lead" if is_led else self.cards[quest["id"]]["facts"]["task"])
        life = styled(
            f" ♥{escort['life']}" if is_led else f" ♥{quest['monster']['life']}" if quest["monster"] else "", "red"
        )
        title = styled(f"  {self.name(quest['id'])}", "dim")
        line = styled(f"{letter} ", MARKS["quest"][1]) + styled(task) + life + styled(": ") + Text(", ").join(sites)
        return line + title if line.cell_len + title.cell_len <= width else line

    def scene(self, view: View, width: int) -> list[Text]:
        """The monster being fought, or the card just turned up."""
        if fight := view["fight"]:
            card = self.cards[fight["monster"]]
            scores = [
                styled(f"{self.name(score)} {value}", "bold underline" if score == fight["attack"] else "")
                for score, value in fight["scores"].items()
            ]
            title = styled(f"{card['name']} ", "bold red") + hearts(fight["life"], fight["full_life"])
            rules = [
                line for each in (fight["monster"], *fight["attached"]) for line in self.cards[each]["facts"]["lines"]
            ]
            return [Text("  ").join([title, *scores]), *wrapped(" ".join(rules), "red", width)]
        if view["drawn"]:
            card = self.cards[view["drawn"]]
            return wrapped(f"{card['name']}. {card['hint']}", "cyan", width)
        return []

    # The sheets.

    def sheet(self, view: View) -> list[Text]:
        if not view["heroes"]:
            return []
        hero, others = hero_of(view), [seat for seat in range(len(view["heroes"])) if seat != view["seat"]]
        scores = Text("  ").join(self.figure(self.name(score), hero[score]) for score in SCORES)
        stores = Text("  ").join(self.figure(self.say(f"dn-has.{it}"), hero[it]) for it in ("glory", "peril", "wards"))

        def charged(card: str) -> str:
            return f"{self.name(card)} ×{hero['charges'][card]}" if card in hero["charges"] else self.name(card)

        held = [styled(charged(card)) for card in hero["treasures"]] + [
            styled(charged(it), "blue") for it in hero["boons"]
        ]
        held += [styled(self.name(card), "magenta") for card in here(view)["attached"]]
        held += [styled(f"{self.name(it['id'])} {it['turns'] or ''}".strip(), "red") for it in hero["curses"]]
        lines = [self.brief(view, view["seat"]), scores, stores, *([Text(", ").join(held)] if held else [])]
        lines += [self.brief(view, seat) for seat in others]
        return lines + [styled(self.shop(view), "green")] * is_shopping(view)

    def title(self, view: View, seat: int) -> Text:
        hero = view["heroes"][seat]
        sign = f"@{seat + 1}" if len(view["heroes"]) > 1 else "@"
        name = styled(f"{sign} {sentence(self.name(hero['id']))} ", "dim" if hero["dead"] else SEATS[seat])
        return name + (styled(self.say("dn-dead"), "dim") if hero["dead"] else hearts(hero["life"], hero["full_life"]))

    def brief(self, view: View, seat: int) -> Text:
        return self.title(view, seat) + styled(f"  {self.say('dn-level', level=view['heroes'][seat]['level'])}", "dim")

    def figure(self, name: str, value: int) -> Text:
        return styled(f"{name}\u00a0", "dim") + styled(str(value), "bold")

    # Reading.

    def help(self, view: View) -> list[Text]:
        signs = Text("  ").join(
            styled(*mark) + styled(f"\u00a0{self.say(f'dn-sign.{name}')}") for name, mark in MARKS.items()
        )
        lines = [signs, styled(self.say("dn-map")), styled(self.say("dn-keys")), Text()]
        for seat, hero in enumerate(view["heroes"]):
            figures = [self.figure(self.name(score), hero[score]) for score in SCORES]
            figures += [self.figure(self.say(f"dn-has.{it}"), hero[it]) for it in ("glory", "peril", "wards", "quests")]
            own = [quest["id"] for quest in view["quests"] if quest["owner"] == seat]
            held = [hero["id"], *hero["treasures"], *hero["boons"], *(curse["id"] for curse in hero["curses"]), *own]
            lines += [Text("  ").join([self.title(view, seat), *figures]), *self.texts(held)]
        foes = [it["monster"]["id"] for it in view["quests"] + view["map"] if it["monster"]]
        foes += [foe["id"] for foe in view["finale"]] + ([view["fight"]["monster"]] if view["fight"] else [])
        groups = {
            "quests": [quest["id"] for quest in view["quests"] if quest["owner"] is None],
            "monsters": foes,
            "shop": [card["id"] for card in view["shop"]],
            "map": [*filter(None, [view["drawn"]]), *(place["id"] for place in view["map"])],
        }
        for group, cards in groups.items():
            lines += [styled(self.say(f"dn-group.{group}"), "bold underline"), *self.texts(cards)] if cards else []
        return lines

    def texts(self, cards: Iterable[str]) -> list[Text]:
        terms = [self.cards[card] for card in dict.fromkeys(cards)]
        return [*(styled(f"{term['name']}. ", "bold") + styled(term["hint"] or "") for term in terms), Text()]

    def look_up(self, words: str) -> list[Text]:
        lines = []
        for card, term in self.cards.items():
            if any(words in plain(name) for name in (card, term["name"], printable(term["name"]))):
                facts = term["facts"]
                lines += [
                    styled(term["name"], "bold") + styled(f"  {facts['kind_name']}", "dim"),
                    styled(term["hint"] or ""),
                ]
                lines += [styled(facts["flavour"], "italic dim"), Text()]
        return lines or [styled(self.say("dn-no-card", words=words[:40]))]


def hero_of(view: View) -> View:
    hero: View = view["heroes"][view["seat"]]
    return hero


def here(view: View) -> View:
    """The Entrance, until there is a hero."""
    location = hero_of(view)["location"] if view["heroes"] else view["map"][0]["id"]
    place: View = next(place for place in view["map"] if place["id"] == location)
    return place


def is_shopping(view: View) -> bool:
    """Then the shop moves to the sheet, where it is never cut short."""
    return bool(view["shop"]) and here(view) is view["map"][0] and not view["fight"]


def my_quests(view: View) -> list[tuple[str, View]]:
    """Those of the hero whose turn it is, each with its letter on the map."""
    quests = [quest for quest in view["quests"] if quest["owner"] in (None, view["seat"])]
    return list(zip(ascii_uppercase, quests, strict=False))


def figures_on(view: View, place: View) -> list[Mark]:
    heroes = view["heroes"]
    seats = [seat for seat, hero in enumerate(heroes) if hero["location"] == place["id"] and not hero["dead"]]
    if not seats:
        return []
    style = SEATS[view["seat"] if view["seat"] in seats else seats[0]]
    return [("@", style), *((str(seat + 1), SEATS[seat]) for seat in seats if len(heroes) > 1)]


def threat_on(place: View, way: Facts) -> list[Mark]:
    if place["monster"]:
        return [(f"{MARKS['monster'][0]}{place['monster']['life']}", MARKS["monster"][1])]
    if "encounter" not in way:
        return []
    chance = way["encounter"]
    return [(f"{chance}%", "green" if chance == 0 else "yellow" if chance <= 50 else "red")]


def exits(doors: Sequence[View]) -> str:
    """A card's doors as it would lie, as ↑ →# ←."""
    ways = [(arrow, door["kind"]) for arrow, door in zip("↑→↓←", doors, strict=True) if door["kind"] != "wall"]
    return " ".join(arrow + MARKS.get(kind, ("", ""))[0] for arrow, kind in ways)


def hearts(life: int, full: int) -> Text:
    if full > MOST_HEARTS:
        return styled(f"♥{life}/{full}", "bold red" if life <= FEW_LIVES else "red")
    return styled("♥" * life, "bold red" if life <= FEW_LIVES else "red") + styled("·" * (full - life), "dim")


def wrapped(text: str, style: str, width: int) -> list[Text]:
    return [styled(line, style) for line in textwrap.wrap(printable(text), width)]


BOARD = Abbey
