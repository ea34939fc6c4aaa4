"""Dungeon on paper: the rules, every card, hero sheets and tokens."""

from collections.abc import Sequence
from math import ceil

from lonetable.common.markup import Node, node
from lonetable.games.dungeon.house_rules import MOST_PLAYERS
from lonetable.games.dungeon.rules.cards import (
    Attachment,
    Card,
    Door,
    Gear,
    HeroCard,
    Location,
    Monster,
    QuestCard,
    Rule,
)
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.pieces import FIRST_GLORY, FIRST_PERIL, HIGHEST_LEVEL
from lonetable.games.dungeon.rules.vocabulary import SCORES
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.cards import Face, assemble, back
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, column_width, flow, masthead, page_title

INKS = ("#14110f",)  # the art's outlines, which low ink keeps
SIGNS = ("life", "glory", "peril", *SCORES, "door-open", "door-locked", "door-trapped", "treasure", "boon", "ward")
TRACK_LENGTH, TRACK_HEIGHT = 20, 9


def pages(job: PrintJob, game: Dungeon) -> list[Page]:
    cards = [card for card in game.pack.cards if not isinstance(card, Rule)]
    faces = [face(job, game, card) for card in cards]
    decks = list(dict.fromkeys(deck_of(game, card) for card in cards))
    faces.sort(key=lambda each: decks.index(each.back.attributes["data-deck"]))
    return assemble(job, reference(job, game), faces, hero_sheets(job, game) + token_sheet(job, game))


def reference(job: PrintJob, game: Dungeon) -> list[Page]:
    width, marks = column_width(job), job.legend["marks"]
    text = [blocks.heading(job.say("dg-setting-out"), width)]
    text += [blocks.paragraph(line, width) for line in job.say("dg-set-up", boss=game.is_boss).splitlines()]
    if game.finale:
        minion, boss = (job.name(monster.id) for monster in game.finale)
        text.append(blocks.paragraph(job.say("dg-finale", minion=minion, boss=boss), width))
    if game.pack.attachments:
        text.append(blocks.paragraph(job.say("dg-attachments"), width))
    if own_rules := job.pack_rules():
        text += blocks.rules(own_rules, width)
    text.append(blocks.heading(job.say("dg-signs"), width))
    text += [
        blocks.term_row(job.art.mark(sign), marks[sign]["name"], marks[sign]["hint"] or "", width, 6) for sign in SIGNS
    ]
    for name in job.narrator.sections:
        if name != "cards":
            text += blocks.rules(job.section(name), width)
    return flow(job, job.say("rules"), masthead(job, job.say("how-to-print")), text)


def deck_of(game: Dungeon, card: Card) -> str:
    match card:
        case HeroCard():
            return "hero"
        case Location():
            return "location"
        case QuestCard():
            return "quest"
        case Gear():
            return "peril" if game.is_loot(card) else "glory"
        case Monster() if card not in game.pack.monsters:
            return "guardian"
        case Attachment(is_in_deck=False):
            return "guardian"
    return "peril"


def face(job: PrintJob, game: Dungeon, card: Card) -> Face:
    facts, deck = job.legend["cards"][card.id]["facts"], deck_of(game, card)
    kind = [facts["kind_name"]]
    if isinstance(card, Monster):
        role = "guardian" if deck == "guardian" else "boss" if card.is_boss else "monster"
        kind = [job.say("dg-monster", role=role), job.say("dg-breed", breed=card.breed)]
    figures, height = figures_of(job, game, card)
    sides = zip(SIDES, card.doors, strict=True) if isinstance(card, Location) else ()
    return Face(
        id=card.id,
        kind=facts["kind"],
        name=job.name(card.id),
        kind_name=" · ".join(kind),
        art=picture(job, card),
        lines=facts["lines"],
        flavour=facts["flavour"],
        back=deck_back(job, deck),
        copies=card.copies,
        figures=figures,
        figures_height=height,
        edges=[doorway(job, side, door) for side, door in sides],
    )


def picture(job: PrintJob, card: Card) -> Node:
    facts = job.legend["cards"][card.id]["facts"]
    if "image" in facts:
        return job.art.own_picture(facts["image"])
    return job.art.picture(*facts["picture" if job.art.has(*facts["picture"]) else "stand_in"])


def deck_back(job: PrintJob, deck: str) -> Node:
    name, art = job.say("dg-deck", deck=deck), job.art
    if art.low_ink or not art.has("cards", f"back-{deck}"):
        emblem = {"hero": "torch", "guardian": "fight", "location": "door-open"}.get(deck, deck)
        return back(deck, name, art.picture("marks", emblem, kind="emblem"))
    return back(deck, name, art.picture("cards", f"back-{deck}"))


def figure(job: PrintJob, mark: str, value: int | str, label: str = "") -> Node:
    return node("span", "figure", label and node("small", "", label), job.art.mark(mark), str(value))


def figures_of(job: PrintJob, game: Dungeon, card: Card) -> tuple[Node | None, float]:
    match card:
        case HeroCard():
            return hero_figures(job, game, card), 19
        case Monster():
            scores = zip(SCORES, card.attacks, strict=True)
            attacks = [figure(job, score, value) for score, value in scores if value >= 0]
            shown = [figure(job, "life", card.life), *attacks]
        case Location():
            shown = [figure(job, "glory", card.glory), figure(job, "peril", card.peril)]
        case Gear():
            shown = [figure(job, "glory", card.cost, job.say("dg-price"))]
        case _:
            return None, 0
    return node("div", "figures", *shown), 7


def hero_figures(job: PrintJob, game: Dungeon, hero: HeroCard) -> Node:
    cells = [node("small", "", job.say("dg-level")), *(node("small", "", str(at + 1)) for at in range(HIGHEST_LEVEL))]
    for score, values in zip(SCORES, hero.scores, strict=True):
        cells += [node("span", "score", job.art.mark(score), job.name(score))]
        cells += [node("b", "", str(value)) for value in values]
    limits = {"life": game.full_life(hero), "treasure": hero.treasures, "boon": hero.boons}
    beside = node("div", "limits", *(figure(job, mark, value) for mark, value in limits.items()))
    return node("div", "figures hero", node("div", "scores", *cells), beside)


def doorway(job: PrintJob, side: str, door: Door) -> Node:
    if door.is_wall:
        return node("div", f"wall {side}")
    target = str(door.threat.target) if door.threat else None
    return node("div", f"door {side} {door.kind}", job.art.mark(f"door-{door.kind}"), target)


def hero_sheets(job: PrintJob, game: Dungeon) -> list[Page]:
    marks, life = job.legend["marks"], max(game.full_life(hero) for hero in game.pack.heroes)

    def label(mark: str, term: str = "") -> Node:
        return node("b", "", job.art.mark(mark), marks[term or mark]["name"])

    starts, levels = {"glory": FIRST_GLORY, "peril": FIRST_PERIL}, blocks.track(HIGHEST_LEVEL, start=1)
    sheet = node(
        "div",
        "hero-sheet",
        node("div", "blanks", blocks.blank(job.say("dg-hero")), blocks.blank(job.say("player"))),
        node("div", "tracks", label("life"), blocks.track(life)),
        *(
            node("div", "tracks", label(mark), blocks.track(TRACK_LENGTH - 1, 0, start))
            for mark, start in starts.items()
        ),
        node("div", "tracks", label("level"), levels, label("point", "points"), blocks.track(9, 0)),
    )
    block, title = Block(sheet, 21 + TRACK_HEIGHT * (3 + ceil(life / TRACK_LENGTH))), job.say("dg-hero-sheets")
    return flow(job, title, page_title(title), [block] * MOST_PLAYERS, across=1)


def token_sheet(job: PrintJob, game: Dungeon) -> list[Page]:
    marks, art = job.legend["marks"], job.art

    def pawn(hero: HeroCard) -> Node:
        return node("div", "pawn", picture(job, hero), node("small", "", job.name(hero.id)))

    def group(title: str, faces: Sequence[Node]) -> list[Block]:
        return [blocks.heading(title, job.width), *blocks.tokens(faces, job.width)] if faces else []

    text = [
        *group(job.words.say("table-heroes"), [pawn(hero) for hero in game.pack.heroes]),
        *group(marks["ward"]["name"], [art.mark("ward")] * (game.wards * MOST_PLAYERS)),
        *group(marks["quest"]["name"], [art.mark("quest")] * 10),
        *group(marks["escort"]["name"], [art.mark("escort")] * 4),
        *group(job.say("dg-wounds"), [art.mark("wound")] * 20),
    ]
    return flow(job, job.say("tokens"), page_title(job.say("tokens")), text, across=1)
