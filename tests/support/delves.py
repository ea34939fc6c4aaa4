"""Positions in Dungeon on a small pack of plain cards, for tests that read like stories."""

from lonetable.games.dungeon.rules.layout import cell_at
from lonetable.games.dungeon.rules.pieces import NO_ONE, SITTING, Affliction, Foe, Quest, foe_key
from lonetable.games.dungeon.rules.turn import START_TURN
from lonetable.packs.loading import load_with_pack
from support.playing import play

OPEN = ["open"] * 4
HEROES = ("knight", "witch", "thief", "monk")

# The monster rolls first, then the hero.
WIN, LOSE = ("roll 1", "roll 6"), ("roll 6", "roll 1")
TIE = ("roll 3", "roll 3")  # between equal scores, as the knight's and the rat's or the ogre's


def hero(melee, magic, speed, **more):
    scores = {"melee": melee, "magic": magic, "speed": speed}
    return (
        {score: list(range(first, first + 4)) for score, first in scores.items()} | {"treasures": 2, "boons": 1} | more
    )


def passage(doors=OPEN, **more):
    return {"kind": "passage", "glory": 2, "peril": 1, "doors": doors} | more


def room(doors=OPEN, **more):
    return {"kind": "room", "glory": 3, "peril": 2, "doors": doors} | more


def monster(life, **more):
    return {"breed": "beast", "life": life} | more


CARDS = {
    "heroes": {"knight": hero(2, 1, 3), "witch": hero(1, 3, 2), "thief": hero(1, 1, 4), "monk": hero(2, 2, 2)},
    "locations": {
        "gate": {"kind": "entrance", "doors": OPEN},
        **{name: passage() for name in ("hall", "lane", "path", "road")},
        "stair": passage(["open", "wall", "open", "wall"]),
        **{name: room() for name in ("cave", "den", "shrine")},
        "nook": room(["open", "wall", "wall", "wall"]),
        "cell": room(["wall", "wall", "wall", "open"]),
        "vault": room(["open", "locked 7", "wall", "trapped 6"]),
        "oily": room(abilities=["always: traps -2"]),
        "chasm": room(hazard={"kind": "pit", "threat": "speed 6", "fail": "wound 1"}),
        "blades": room(hazard={"kind": "trap", "threat": "melee 6", "fail": "wound 2"}),
        "mirror": room(hazard={"kind": "fight", "guardian": "double"}),
    },
    "quests": {
        "hunt": {"kind": "slay", "rooms": ["cave"], "guardian": "troll", "reward": "glory +4"},
        "guide": {"kind": "escort", "rooms": ["cave", "den"], "life": 2, "abilities": ["hurt: escort-wound 1"]},
        "seek": {"kind": "search", "rooms": ["cave", "den"], "threat": "die 4"},
        "lift": {"kind": "threat", "rooms": ["cave"], "threat": "melee 6", "fail": "wound 1", "reward": "heal 9"},
        "tithe": {"kind": "sacrifice", "rooms": ["cave"], "sacrifice": "1 glory"},
        "gift": {"kind": "sacrifice", "rooms": ["cave"], "sacrifice": "1 treasure"},
        **{name: {"kind": "search", "rooms": ["shrine"], "threat": "die 4"} for name in ("pray", "dig", "sing")},
    },
    "guardians": {"troll": monster(2, melee=2), "double": monster(2, double=True)},
    "monsters": {
        "rat": monster(1, melee=2),
        "ogre": monster(3, melee=2, peril=4),
        "bat": monster(1, speed=3),
        "imp": monster(2, melee=2, magic=2, speed=2),
        "eel": monster(3, melee=2, abilities=["always: no-retreat"]),
        "lich": monster(2, melee=2, peril=9, boss=True, breed="undead"),
    },
    "traps": {"darts": {"threat": "speed 6", "fail": "wound 1"}},
    "curses": {"limp": {"turns": 2, "copies": 2, "abilities": ["always: speed -1"]}},
    "shifts": {"spin": {"effect": "shift-turn"}, "slide": {"effect": "shift-move"}, "swap": {"effect": "shift-swap"}},
    "warps": {"whirl": {"effect": "warp-any"}},
    "treasures": {
        "sword": {"price": 3, "abilities": ["always: melee +1"]},
        **{name: {"price": price} for name, price in {"coin": 1, "cup": 2, "crown": 5}.items()},
        "potion": {"price": 1, "copies": 2, "consumable": True, "abilities": ["use: heal 2"]},
    },
    "boons": {"luck": {"price": 2}, "grace": {"price": 2, "abilities": ["dying: heal 2, discard"]}},
}


def pack_data(**changes):
    """The small pack, with these cards of each section added or replaced. None removes one."""
    sections = {section: CARDS.get(section, {}) | changes.get(section, {}) for section in CARDS | changes}
    return {"game": "dungeon", "format": 1} | {
        section: {name: {"name": {"en": name}} | card for name, card in cards.items() if card is not None}
        for section, cards in sections.items()
    }


def small_game(cards=None, **options):
    players = options.get("players") or (2 if options.get("mode") in ("coop", "versus") else 1)
    return load_with_pack("dungeon", {"hero": list(HEROES[:players])} | options, pack_data(**cards or {}))


def delve(plan="gate hall cave den", *, cards=None, unbuilt=(), perils=None, under_way=(), shop=None, **given):
    """The knight's first turn. The plan has a line for each row, "." for a gap, and ^ after a card upside down.

    What is left of `given` after the hero's own figures (see `equip`) are the game's options.
    """
    figures = {name: given.pop(name) for name in ("at", "gear", "curses", "hurt", "glory", "peril") if name in given}
    game = small_game(cards, **given)
    state, by_id = game.blank(), game.pack.by_id
    lay_out(state, plan)
    state.location_deck.shuffled = indexes(state, unbuilt)
    if perils is not None:
        state.peril_pile.deck.shuffled = indexes(state, perils)
    state.heroes = [game.new_hero(seat, card) for seat, card in enumerate(game.chosen_heroes)]
    equip(state, 0, **figures)
    for quest in under_way:
        name, owner = (quest, NO_ONE) if isinstance(quest, str) else quest
        state.quest_pile.deck.remove(by_id[name].index)
        state.quests.append(Quest(by_id[name], owner, list(by_id[name].rooms)))
    stock = state.glory_pile.deck.cards()[-game.shop_size :] if shop is None else indexes(state, shop)
    state.shop = [take(state, state.card(index).id) for index in stock]
    state.quests_owed, state.round = 0, 1
    state.push(START_TURN)
    state.settle()
    return state


def lay_out(state, plan):
    spots = {
        name: (x, y)
        for y, row in enumerate(plan.strip().splitlines())
        for x, name in enumerate(row.split())
        if name != "."
    }
    gate_x, gate_y = spots["gate"]
    for name, (x, y) in spots.items():
        place = state.game.pack.by_id[name.rstrip("^")].index
        state.layout = state.layout.moved(place, cell_at(x - gate_x, y - gate_y), name.endswith("^"))


def indexes(state, names):
    return sorted(state.game.pack.by_id[name].index for name in names)


def take(state, name):
    """A card out of whichever deck holds it."""
    card = state.game.pack.by_id[name]
    for deck in (state.peril_pile.deck, state.glory_pile.deck):
        if card.index in deck.cards():
            deck.remove(card.index)
            break
    return card


def equip(state, seat, at=None, gear=(), curses=(), hurt=0, **figures):
    hero = state.heroes[seat]
    if at:
        hero.place = state.game.pack.by_id[at].index
    hero.gear = hero.gear + [take(state, name) for name in gear]
    hero.curses = hero.curses + [Affliction(card, card.turns) for card in (take(state, name) for name in curses)]
    hero.life -= hurt
    for name, figure in figures.items():
        setattr(hero, name, figure)
    return state


def sit(state, name, at, hurt=0):
    key, card = foe_key(SITTING, state.game.pack.by_id[at].index), take(state, name)
    state.foes[key] = Foe(key, card, card.life - hurt)
    return state


def meet(name, **position):
    """The knight steps from the gate into the hall, with 2 points left, and draws this peril card."""
    return play(delve(**position), "move east", "roll 1", f"draw {name}")


def seen(state, *fields, seat=0):
    hero = state.view(0)["heroes"][seat]
    return hero[fields[0]] if len(fields) == 1 else tuple(hero[field] for field in fields)


def spot(state, name):
    return next(place for place in state.view(0)["map"] if place["id"] == name)


def asked(state):
    return state.step.name()


def drawable(state):
    return sorted(result.removeprefix("draw ") for result, _ in state.chances())


def in_shop(state):
    return sorted(card["id"] for card in state.view(0)["shop"])


def open_quests(state):
    return {quest["id"]: quest for quest in state.view(0)["quests"]}


def rolls_where(state, is_so, *before):
    """The faces of the next die after which this holds."""
    return [roll for roll in range(1, 7) if is_so(play(state.copy(), *before, f"roll {roll}"))]
