"""Dead Man's Hand: the street, with the rosters and the hand beside it."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import ClassVar

from rich.text import Text

from lonetable.common.terminal import Terminal
from lonetable.common.wording import Facts, sentence
from lonetable.games.dead_mans_hand.terminal.street import ARROWS, SEATS, Street
from lonetable.kit.narrator import Narrator, Offer, Term
from lonetable.kit.terminal.board import Board, View
from lonetable.kit.terminal.console import PlainConsole, fitted, styled
from lonetable.kit.terminal.menu import menu_lines, numbered, plain

TALLEST = 24
MENU_ROWS = 9  # with more, a window of 24 lines has too little left for the street
MOST_HINTS = 5  # more choices than this may be listed in columns, without their hints
NARROW, WIDE = 16, 27  # a roster's column
NARROWEST_STREET = 19
BORROWED = 4  # columns from the log, so that the street is not too narrow to read
GROUNDS = {"open": "", "by-cover": "+", "indoors": "#", "roof": "^"}
LATE = {"move": 1, "skip": 2}  # charges, stairs and horses come before the many plain moves
LEADERS = ("boss", "gunhand")
GUNS = {"loaded": "", "empty": "!", "jammed": "#"}
KINDS = ("move", "aim", "shoot", "reload", "recover", "free", "take")


class MainStreet(Board):
    tones: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("marked", "nerve-failed", "out-of-ammo", "hindered", "bust"), "red"),
        **dict.fromkeys(("played", "cancelled", "quick-shot", "ducking", "big-nerve", "fled", "dropped"), "yellow"),
        **dict.fromkeys(("recovered", "nerve-held", "freed", "took", "holding"), "green"),
        **dict.fromkeys(("turn", "scene", "scene-over", "duel-round"), "bold"),
        "out": "bold red",
    }

    def __init__(self, terminal: Terminal, narrator: Narrator) -> None:
        super().__init__(terminal, narrator)
        self.terms = narrator.legend()
        self.name = narrator.words.name

    # The choices.

    def arrange(self, offers: list[Offer]) -> list[Offer]:
        ordered = sorted(offers, key=lambda offer: LATE.get(offer["verb"], 0))
        offers = [self.annotated(offer, is_crowded=len(offers) > MOST_HINTS) for offer in ordered]
        window = PlainConsole().size
        width, rows = window.width - 1, max(window.height - TALLEST - 4, MENU_ROWS)
        fits = len(menu_lines(numbered(offers), width, rows)) <= rows
        if fits and all(len(offer["label"]) + 3 <= width for offer in offers):
            return offers
        return [self.shortened(offer) for offer in offers]

    def annotated(self, offer: Offer, is_crowded: bool) -> Offer:
        facts, offer = offer["facts"], offer.copy()
        if offer["verb"] in ("shoot", "quick"):
            hit = 100 - facts["miss"]
            offer["hint"] = f"{self.say('dm-odds', hit=hit, out=facts['out'])} {facts['why']}".strip()
            offer["label"] += f" {hit}/{facts['out']}%" * is_crowded
        elif offer["verb"] == "move":  # two moves may have the same length and heading
            offer["hint"] = offer["label"]
            ground = self.narrator.words.say("ground", facts) if facts["ground"] != "open" else ""
            offer["label"] = f"{stride(facts)} ({facts['x']},{facts['y']}) {ground}".strip()
        return offer

    def shortened(self, offer: Offer) -> Offer:
        """The whole label moves to the hint, which `?` shows."""
        facts, short = offer["facts"], offer.copy()
        match offer["verb"]:
            case "declare" if facts["plan"][0] in KINDS:
                short["label"] = "".join(self.say(f"dm-letter.{kind}") for kind in facts["plan"])
            case "move":
                short["label"] = stride(facts) + GROUNDS[facts["ground"]]
            case "place":
                horse = "h" if facts["mounted"] else ""
                short["label"] = f"{facts['x']},{facts['y']}{GROUNDS[facts['ground']]}{horse}"
            case "play":
                short["label"] = f"[{self.card(facts['card'])}]" + f"→{facts['other']}" * bool(facts["other"])
            case "trade":
                short["label"] = f"[{self.card(facts['card'])}]→{facts['model']}"
            case "swap":
                short["label"] = self.say("dm-swap", model=facts["model"])
            case "quick":
                short["label"] = self.say("dm-quick", model=facts["model"], hit=100 - facts["miss"], out=facts["out"])
            case "gang":
                short["label"] = ", ".join(self.recruit(word) for word in facts["roster"])
            case _:
                return offer
        short["hint"] = f"{offer['label']}. {offer['hint'] or ''}".strip()
        return short

    def recruit(self, word: str) -> str:
        rank, _, gun = word.partition(":")
        if rank in self.terms["legends"]:
            return self.name(rank)
        return f"{self.say(f'dm-short.{rank}')} {self.say(f'dm-short.{gun}') if gun else ''}".strip()

    def card(self, card: str) -> str:
        return card if card.isdigit() else self.say(f"dm-card.{card}")

    # The street, and what lies beside it.

    def picture(self, view: View, offers: Sequence[Offer], width: int, height: int) -> list[Text]:
        if view["town"] is None:
            return []
        rows = min(height, TALLEST) - 1
        across, along = view["town"]["size"]
        columns = max(min(2 * rows * across // along, width - 2 * NARROW), NARROWEST_STREET)
        column = WIDE if width >= columns + 2 * WIDE else NARROW
        lines = Street(view, columns, rows, self.name).lines()
        beside = self.rosters(view, column, rows - 1)
        beside += self.duel(view) or self.hand(view, 2 * column, rows - len(beside))
        lines = [line + " " + more for line, more in zip(lines, beside + [Text()] * rows, strict=False)]
        lines.append(styled(self.key(view, offers), "dim"))
        return [fitted(line, min(columns + 2 * column, width + BORROWED)) for line in lines]

    def rosters(self, view: View, column: int, room: int) -> list[Text]:
        """List the gangs two abreast, or by their models' numbers alone if several would not fit otherwise."""
        is_many, gangs = len(view["sides"]) > 2, []
        for seat, side in enumerate(view["sides"]):
            models = [it for it in view["models"] if it["seat"] == seat and it["status"] not in ("out", "escaped")]
            name = styled(sentence(self.name(side["gang"]))[: column - 5], SEATS[seat])
            gangs += [] if is_many and side["finished"] else [(name + styled(f" [{side['hand']}]", "dim"), models)]
        columns = [[head, *(self.model(view, it, column == WIDE) for it in models)] for head, models in gangs]
        lines = [
            fitted(left, column) + right
            for first, second in zip_longest(columns[::2], columns[1::2], fillvalue=list[Text]())
            for left, right in zip_longest(first, second, fillvalue=Text())
        ]
        if len(lines) <= room or not is_many:
            return lines
        briefly = [Text(" ").join([head, *(self.counter(view, it) for it in models)]) for head, models in gangs]
        return PlainConsole().wrap(briefly, 2 * column - 1)

    def counter(self, view: View, model: View) -> Text:
        """A model's number, with its card until it has acted and a star for each marker."""
        card = f":{self.card(model['card'])}" if model["ready"] and model["card"] else ""
        number = styled(str(model["number"]), self.tone(view, model)) + styled(card, "bold")
        return number + styled(GUNS[model["gun"]], "bold yellow") + styled("*" * model["markers"], "red")

    def tone(self, view: View, model: View) -> str:
        is_active: bool = model["number"] == (view["activation"] or {}).get("model")
        return SEATS[int(model["seat"])] + " reverse" * is_active

    def model(self, view: View, model: View, is_wide: bool) -> Text:
        line = styled(f"{model['number']:>2}", self.tone(view, model))
        line += styled(f" {self.card(model['card']) if model['ready'] and model['card'] else '':<2} ", "bold")
        who = self.called(view, model).split()[-1]
        who = who.upper() if model["rank"] in LEADERS else who
        if is_wide:
            words = f"{who[:8]:<8} {self.name(model['weapon'])[:8]}"
        else:
            words = f"{who[:4]:<4} {self.say('dm-short.' + model['weapon'])}"
        markers = f"{model['markers']}*" if model["markers"] else ""
        line += styled(words, "" if model["status"] == "in" else "dim")
        return line + styled(GUNS[model["gun"]] or " ", "bold yellow") + styled(markers, "red")

    def called(self, view: View, model: View) -> str:
        term = self.terms["names"].get(model["alias"])
        return term["name"] if term else self.rank(view, model)

    def rank(self, view: View, model: View) -> str:
        return str(self.terms["gangs"][view["sides"][model["seat"]]["gang"]]["facts"]["rank_names"][model["rank"]])

    def hand(self, view: View, width: int, room: int) -> list[Text]:
        if len(view["hand"]) > room:
            return [styled(" ".join(f"[{self.card(held['card'])}]" for held in view["hand"]), "bold yellow")]
        lines = []
        for held in view["hand"]:
            trick = self.terms["tricks"][held["trick"]]
            effect = f": {(trick['hint'] or '').partition(': ')[2]}" if width > 2 * NARROW else ""
            lines.append(
                styled(f"[{self.card(held['card'])}] ", "bold yellow") + styled(trick["name"]) + styled(effect, "dim")
            )
        return lines

    def duel(self, view: View) -> list[Text]:
        lines = []
        for seat, hand in enumerate(view["duel"] or []):
            hole = [self.card(hand["hole"]) if hand["hole"] else "?"] * hand["has_hole"]
            cards = "".join(f"[{card}]" for card in hole + [self.card(card) for card in hand["shown"]])
            total = "" if hand["total"] is None else f" = {hand['total']}"
            state = self.say("dm-duel", state="bust" if hand["bust"] else "stood" if hand["stood"] else "drawing")
            gang = styled(sentence(self.name(view["sides"][seat]["gang"])), SEATS[seat])
            lines += [Text(), gang + styled(f" {state}", "dim"), styled(cards + total, "bold")]
        return lines

    def key(self, view: View, offers: Sequence[Offer]) -> str:
        """What may be typed now besides a number."""
        for offer in offers:
            facts = offer["facts"]
            if offer["verb"] == "move":
                x, y, _ = view["models"][facts["model"] - 1]["spot"]
                return self.say("dm-type.move", model=facts["model"], point=f"{x},{y}")
            if offer["verb"] in ("place", "gang"):
                return self.say(f"dm-type.{offer['verb']}", model=facts.get("model", 0))
            if offer["verb"] == "declare" and offer["label"].isupper():
                return self.say("dm-type.declare")
        return ""

    def sheet(self, view: View) -> list[Text]:
        if not view["round"] or view["duel"]:
            return []
        if plan := (view["activation"] or {}).get("plan"):
            now = self.say("dm-then", actions=", ".join(self.narrator.words.say(f"action-{it}") for it in plan))
        else:
            now = self.say("dm-turn", round=view["round"], gang=self.name(view["sides"][view["initiative"]]["gang"]))
        return [styled(now), *(styled(self.progress(view, each), SEATS[each["seat"]]) for each in view["objectives"])]

    def progress(self, view: View, objective: View) -> str:
        facts = {
            "left": objective["needed"] - objective["done"],
            "name": sentence(self.name(objective["building"])) if objective["building"] else "",
            "role": self.role(view, objective["role"]),
            "carrier": (view["loot"] or {}).get("carrier") or 0,
            "models": ", ".join(map(str, objective["models"])),
        }
        return self.say("dm-objective", **objective | facts)

    def role(self, view: View, role: str | None) -> str:
        return str(self.terms["scenes"][view["scene"]]["facts"]["roles"].get(role, ""))

    # Help.

    def help(self, view: View) -> list[Text]:
        corner = ",".join(map(str, view["town"]["size"])) if view["town"] else None
        parts = ("street", "rosters", "choices", "typing")
        lines = [styled(self.say(f"dm-help.{part}", corner=corner)) for part in parts]
        lines += [Text(), *(self.explained(self.terms["tricks"][held["trick"]]) for held in view["hand"])]
        lines += [self.explained(self.terms["gangs"][side["gang"]]) for side in view["sides"]]
        return [
            *lines,
            Text(),
            *(self.in_full(view, model) for model in view["models"] if model["status"] == "in"),
            Text(),
        ]

    def in_full(self, view: View, model: View) -> Text:
        x, y, level = model["spot"]
        rank = ", ".join(filter(None, [self.rank(view, model), self.role(view, model["role"])])).lower()
        names = {"who": self.called(view, model), "rank": rank, "weapon": self.name(model["weapon"])}
        facts = {name: model[name] for name in ("markers", "hits", "mounted")}
        words = self.say("dm-model", point=f"{x},{y}", level=level, **names, **facts)
        knack = f" {self.terms['legends'][model['legend']]['hint']}" if model["legend"] else ""
        return styled(f"{model['number']:>2} ", SEATS[model["seat"]]) + styled(words + knack)

    def explained(self, term: Term) -> Text:
        return styled(f"{term['name']}. ", "bold") + styled(term["hint"] or "")

    def look_up(self, words: str) -> list[Text]:
        groups = [group for name, group in self.terms.items() if name != "names"]
        terms = [term for group in groups for term in group.values() if words in plain(term["name"])]
        return [self.explained(term) for term in terms] or [styled(self.say("dm-nothing", words=words))]

    def tally(self, view: View) -> str:
        scores = ", ".join(f"{sentence(self.name(side['gang']))} {side['rep_removed']}" for side in view["sides"])
        return self.say("dm-tally", round=view["round"], scores=scores)


def stride(facts: Facts) -> str:
    """A move's heading in arrows, and its length in centimetres."""
    return "".join(ARROWS[side] for side in facts["heading"].split("-")) + str(round(facts["length"] / 10))


BOARD = MainStreet
